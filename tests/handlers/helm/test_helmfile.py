"""`helm releases`, and the real helmfile's list and errors."""

import json
from dataclasses import replace

import pytest
import yaml

from bot.api import UsageError
from bot.diagnosis.pasted_errors import recognise_pasted
from bot.diagnosis.registry import Registry
from handlers.products.helm.helmfile import declared_releases
from sandbox.cluster import objects
from sandbox.processes import closed_port
from tests.handlers.helm.staging import settings_chart

TABLES = [handler.errors for handler in Registry.load().handlers]
RELEASE = "releases:\n- name: web\n  chart: ./web\n"
LISTED = {"name": "web", "namespace": "shop", "enabled": True, "installed": True, "chart": "a/web", "version": "1.0.0"}


def install(helm, *names):
    for name in names:
        helm("install", name, settings_chart(helm, name))


def leading_cause(text):
    return [error.cause.id for error in recognise_pasted(TABLES, text).errors[:1]]


def test_drift_is_found_from_the_real_helmfile_list(unstuck, helm):
    declared = {
        "same": {},
        "older": {"version": "2.0.0"},
        "loose": {"version": ""},
        "ranged": {"version": "~1.0.0"},
        "swapped": {"chart": "charts/other"},
        "doomed": {"installed": False},
        "off": {"condition": "extras.enabled"},
        "placeless": {"namespace": ""},
        "absent": {},
        "removed": {"installed": False},
    }
    install(helm, *list(declared)[:-2], "stray")
    usual = {"namespace": helm.namespace, "chart": "charts/web", "version": "1.0.0"}
    parts = [
        {"environments": {"default": {"values": [{"extras": {"enabled": False}}]}}},
        {"releases": [{"name": name} | usual | fields for name, fields in declared.items()]},
    ]
    (helm.home / "helmfile.yaml").write_text(yaml.safe_dump_all(parts))
    listed = helm.helmfile("list", "--output", "json")
    assert listed.returncode == 0, listed.stderr

    compare = ("helm", "releases", helm.namespace, "--helmfile", "-", "-o", "json")
    output = unstuck(*compare, stdin=listed.stderr + listed.stdout)
    assert output.status == 1
    assert {row["name"]: row["drift"] for row in output.json["rows"]} == {
        "same": [],
        "older": ["other-version"],
        "loose": ["unpinned"],
        "ranged": ["unpinned"],
        "swapped": ["other-chart"],
        "doomed": ["to-be-uninstalled"],
        "off": ["disabled"],
        "placeless": [],
        "absent": ["missing"],
        "stray": ["extra"],
    }
    table = unstuck(*compare, stdin=helm.helmfile("list").stdout)
    assert (table.status, "helmfile list --output json" in table.stderr) == (2, True)


def test_what_helmfile_has_just_synced_shows_no_drift(unstuck, helm):
    release = {"name": "web", "namespace": helm.namespace, "chart": str(settings_chart(helm))}
    (helm.home / "helmfile.yaml").write_text(yaml.safe_dump({"releases": [release]}))
    assert helm.helmfile("sync").returncode == 0
    (helm.home / "list.json").write_text(helm.helmfile("list", "--output", "json").stdout)
    output = unstuck("helm", "releases", helm.namespace, "--helmfile", helm.home / "list.json")
    assert (output.status, "no drift" in output.stdout) == (0, True)


@pytest.mark.parametrize(
    ("cause", "file", "text", "words"),
    [
        ("helmfile-duplicate-key", "yaml", f"{RELEASE}  chart: ./other\n", "list"),
        ("helmfile-needs-gotmpl", "yaml", f"{{{{ if true }}}}\n{RELEASE}{{{{ end }}}}\n", "list"),
        ("helmfile-needs-separator", "yaml", f"environments:\n  default: {{}}\n{RELEASE}", "list"),
        ("helmfile-command-removed", "yaml", RELEASE, "delete"),
        ("helmfile-command-removed", "yaml", RELEASE, "charts"),
        ("helmfile-insecure-features", "yaml.gotmpl", RELEASE + '  version: {{ readFile "version" }}', "list"),
        ("helmfile-variable-missing", "yaml.gotmpl", RELEASE + '  version: {{ requiredEnv "TAG" }}', "list"),
        ("helmfile-nothing-selected", "yaml", RELEASE, "sync --selector name=wbe"),
        ("helm-diff-missing", "yaml", RELEASE, "diff"),
    ],
)
def test_helmfiles_real_errors_are_recognised(helm, cause, file, text, words):
    helm = replace(helm, program="helm4", variables={"HELMFILE_DISABLE_INSECURE_FEATURES": "true"})
    settings_chart(helm).rename(helm.home / "web")
    (helm.home / f"helmfile.{file}").write_text(text)
    failed = helm.helmfile(*words.split())
    assert failed.returncode != 0
    assert leading_cause(failed.stderr) == [cause], failed.stderr


def test_helms_real_errors_are_recognised(each_helm):
    helm = each_helm
    chart = settings_chart(helm)
    helm("install", "web", chart)
    needy = helm.chart(objects.config_map("a", helm.namespace, {"a": '{{ required "a is needed" .Values.a }}'}))
    lost = replace(helm, namespace=f"{helm.namespace}-lost")
    errors = {
        "helm-name-in-use": helm.error("install", "web", chart),
        "helm-no-deployed-release": helm.error("upgrade", "other", chart),
        "helm-render-failed": helm.error("install", "other", needy),
        "helm-dependency-missing": helm.error("install", "other", "charts/web"),
        "helm-kind-missing": helm.error("install", "other", helm.chart(objects.manifest("a.example/v1", "A", "a"))),
        "helm-namespace-missing": lost.error("install", "other", helm.chart(objects.manifest("v1", "Secret", "a"))),
    }
    assert {cause: error for cause, error in errors.items() if leading_cause(error) != [cause]} == {}


def test_helm_4_refuses_a_plugin_from_git_before_it_fetches_anything(helm):
    error = replace(helm, program="helm4").error(
        "plugin", "install", f"https://127.0.0.1:{closed_port()}/helm-diff.git"
    )
    assert leading_cause(error) == ["helm-plugin-unverified"], error


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "holds no JSON list"),
        (json.dumps([LISTED])[:-9], "not valid JSON at line 1"),
        (json.dumps([{"name": "web", "namespace": "shop", "revision": "1"}]), "not a release that helmfile listed"),
        (json.dumps([LISTED | {"installed": "maybe"}]), "odd `installed`"),
        (json.dumps([LISTED | {"name": "Web"}]), "the name `Web`, which Helm can't install"),
    ],
)
def test_what_is_not_helmfiles_list_is_refused_with_the_reason(text, reason):
    with pytest.raises(UsageError, match=reason):
        declared_releases(text)
