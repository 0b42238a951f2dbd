"""`helm adopt`, judged by whether the real Helm can then install."""

import json
from dataclasses import replace

import pytest

from sandbox.cluster import objects
from sandbox.incidents.workloads import wait_rolled_out
from tests.handlers.helm.staging import explained, hook, root, settings_chart, statuses
from tests.handlers.shared.staging import RBAC, changes, has_no_plan

OWNER = "meta.helm.sh/release-name"


def role(helm, **meta):
    return objects.manifest(RBAC, "ClusterRole", helm.namespace, **meta)


def adopt(unstuck, *words, stdin=""):
    """Runs the plan, and returns the kinds and names that it changed."""
    answer = unstuck.json("helm", "adopt", *words, "--fix", "--yes", stdin=stdin)
    assert answer["result"]["state"] == "fixed"
    return sorted((kind, name) for _, kind, name in changes(answer))


@pytest.fixture
def applied(helm, cluster):
    """Three objects that Helm did not make, a bystander, and a chart that renders the three and more."""
    labels = {"app": helm.namespace}
    existing = [
        role(helm, labels=labels),
        objects.deployment("web", helm.namespace, labels=labels),
        objects.config_map("web", helm.namespace, labels=labels),
    ]
    for obj in (*existing, objects.config_map("bystander", helm.namespace)):
        cluster.create(obj)
    wait_rolled_out(cluster, "Deployment", "web", helm.namespace)
    return helm.chart(*existing, objects.secret("new", helm.namespace), hook("bystander", helm.namespace, "test"))


@pytest.mark.parametrize("by", ["names", "selector", "manifests", "errors"])
def test_an_install_that_fails_on_ownership_succeeds_after_adoption(unstuck, helm, cluster, applied, by):
    release, error = f"{helm.namespace}/web", helm.error("install", "web", applied)
    assert "invalid ownership metadata" in error
    pods = cluster.list("Pod", helm.namespace)

    if by == "names":
        changed = adopt(unstuck, release, "deploy/web", "cm/web", f"clusterrole/{helm.namespace}")
    elif by == "selector":
        changed = adopt(unstuck, release, "-l", f"app={helm.namespace}")
    elif by == "manifests":
        rendered = helm("template", "web", applied)
        assert "left to Helm: Secret `new`." in unstuck("helm", "adopt", release, "-f", "-", stdin=rendered).stdout
        changed = adopt(unstuck, release, "-f", "-", stdin=rendered)
    else:
        changed = adopt(unstuck, *error.split())
        changed += adopt(unstuck, helm.error("install", "web", applied))
        changed += adopt(unstuck, "-f", "-", stdin=helm.error("install", "web", applied))

    assert sorted(changed) == [("ClusterRole", helm.namespace), ("ConfigMap", "web"), ("Deployment", "web")]
    helm("install", "web", applied)
    assert [pod["metadata"]["uid"] for pod in cluster.list("Pod", helm.namespace)] == [pods[0]["metadata"]["uid"]]
    assert unstuck("helm", "adopt", release, "deploy/web").stdout.startswith("Nothing to adopt")


def test_explain_adopts_for_helm_4_which_then_needs_the_flag_that_it_names(unstuck, helm, cluster):
    helm = replace(helm, program="helm4")
    cluster.kubectl("apply", "-f", "-", stdin=json.dumps(objects.config_map("web", helm.namespace, {"colour": "red"})))
    install = ("upgrade", "--install", "web", settings_chart(helm))
    error = helm.error(*install)
    answer = explained(unstuck, helm, error)
    assert root(answer) == ("helm-ownership-missing", "ConfigMap", "web")
    assert "--force-conflicts" in answer["findings"][0]["advice"]
    assert unstuck.fix("explain", error)["state"] == "fixed"

    assert root(explained(unstuck, helm, helm.error(*install))) == ("helm-field-conflict", "ConfigMap", "web")
    helm(*install, "--force-conflicts")
    assert statuses(helm)[-1] == "deployed"


def test_a_live_release_elsewhere_keeps_its_object_unless_it_is_taken_over(unstuck, helm, cluster):
    first = replace(helm, namespace=cluster.namespace())
    marks = {OWNER: "web", "meta.helm.sh/release-namespace": first.namespace}
    cluster.create(role(helm, labels={"app.kubernetes.io/managed-by": "Helm"}, annotations=marks))
    chart = helm.chart(role(helm))
    first("install", "web", chart)
    error = helm.error("install", "web", chart)

    for answer in (explained(unstuck, helm, error), unstuck.json("helm", "adopt", error)):
        assert root(answer) == ("helm-owned-by-other-release", "ClusterRole", helm.namespace)
        assert f"{first.namespace}/web" in answer["findings"][0]["summary"]
        assert has_no_plan(answer)
    plan = unstuck.json("helm", "adopt", "--take-over", error)["findings"][0]["plan"]
    assert plan["risk"] == "high"
    adopt(unstuck, "--take-over", error)
    helm("install", "web", chart)

    assert "deletes them when its chart drops them" in plan["consequences"]
    first("upgrade", "web", settings_chart(first))
    assert not cluster.get("ClusterRole", helm.namespace)


def test_undo_takes_the_marks_off_again(unstuck, helm, cluster):
    cluster.create(objects.config_map("web", helm.namespace))
    run = unstuck.fix("helm", "adopt", f"{helm.namespace}/web", "cm/web")["run"]
    assert unstuck("undo", run, "--yes").status == 0
    assert "invalid ownership metadata" in helm.error("install", "web", settings_chart(helm))


def test_bad_requests_are_refused_with_the_reason(unstuck, helm, cluster):
    release = f"{helm.namespace}/web"
    cluster.create(objects.config_map("web", helm.namespace))
    error = helm.error("install", "web", settings_chart(helm))
    for words, stdin, reason in [
        ([release], "", "Name the release and its objects"),
        (["cm/web", "deploy/web"], "", "comes before its objects"),
        (["unheard-of", "cm/web"], "", "Say which namespace"),
        ([release, "web"], "", "with its kind"),
        ([release, "configmpa/web"], "", "Did you mean"),
        ([release, "-l", "app in ("], "", "is not a label selector"),
        ([release, "cm/web", "-l", "app=web"], "", "only one of"),
        ([release, "-f", "-"], "kind: [", "not valid YAML at line"),
        ([release, "-f", "-"], "", "Did `helm template` fail?"),
        ([release, "apiVersion: v1\nkind: Secret"], "", "only from a file or a pipe"),
        ([f"{helm.namespace}/other", error], "", "not the release or namespace that you named"),
        ([error.partition("; ")[0]], "", "cut off before it names the release"),
    ]:
        output = unstuck("helm", "adopt", *words, stdin=stdin)
        assert (output.status, reason in output.stderr) == (2, True), (words, output)
    assert unstuck.json("helm", "adopt", release, "cm/absent")["verdict"] == "not-found"
