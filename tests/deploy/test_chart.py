"""What the chart renders and refuses, under the real helm."""

import base64
import json
import os
import re
import runpy
import subprocess

import pytest
import yaml
from prometheus_client import generate_latest

from bot.app.config import Config
from bot.app.rights import FAMILIES
from bot.model import metrics
from sandbox.binaries import binary
from tests.deploy.chart import CHART, EVERY_RIGHT, ROOT, HelmError, Release, helm, render

pytestmark = pytest.mark.slow

EVERY_OPTION = {
    "rights": EVERY_RIGHT | {"extraReads": [{"apiGroups": ["example.com"], "resources": ["*"]}]},
    "front": {"kubeconfigSecret": "front-clusters"},
    "worker": {"kubeconfigSecret": "worker-clusters", "subjects": [{"kind": "Group", "name": "bots"}]},
    "redis": {"enabled": False, "tlsSecret": "redis-tls"},
    "ingress": {"enabled": True, "className": "nginx", "host": "unstuck.example.com", "tlsSecret": "tls"},
    "networkPolicy": {"egress": [{"ports": [{"port": 443}]}]},
    "caBundle": {"configMap": "authorities"},
    "projectedTokens": [{"name": "staging", "audience": "staging.example.com"}],
    "image": {"digest": f"sha256:{'0' * 64}"},
    "config": {"worker": {"impersonate": [{"slack_user": "U0456", "user": "lead@example.com", "groups": ["sre"]}]}},
}


def rules(part, **values):
    return render(**values)[f"ClusterRole/ops:unstuck-{part}"]["rules"]


def test_the_generated_files_are_current():
    for path, content in runpy.run_path(str(CHART.parent / "generate.py"))["GENERATED"].items():
        assert path.read_text() == content(), "run deploy/helm/generate.py"


def test_helm_finds_no_fault():
    assert "0 chart(s) failed" in helm("lint", "--strict", CHART, values=EVERY_OPTION)


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"rights": {"write": True}}, "write"),
        ({"config": {"roles": [{"role": "boss", "everyone": True}]}}, "/config/roles/0/role"),
        ({"config": {"handlers": {"disabled": ["argo"]}}}, 'there is no handler "argo"'),
        ({"rights": {"wildcardPatch": True}}, "needs rights.wildcardList"),
        ({"rights": {"grants": [{"families": ["workload"], "namespaces": ["shop"]}]}}, "/rights/grants/0/families"),
        ({"rights": {"grants": [{"families": ["pods"], "namespaces": ["shop-*"]}]}}, "/rights/grants/0/namespaces"),
        ({"rights": {"grants": [{"families": ["nodes"], "namespaces": ["shop"]}]}}, "is in no namespace"),
        ({"rights": {"writes": True, "grants": [{"families": ["pods"], "namespaces": ["a"]}]}}, "Set it to false"),
        ({"front": {"serviceAccountName": "unstuck-worker"}}, "different ServiceAccounts"),
        ({"ingress": {"enabled": True}}, "needs ingress.host"),
    ],
)
def test_a_wrong_value_is_named(values, named):
    with pytest.raises(HelmError, match=named):
        render(**values)


def test_a_disabled_handler_takes_its_rights_with_it():
    def groups(**config):
        granted = rules("worker", rights={"writes": True}, config=config)
        return {group for rule in granted for group in rule.get("apiGroups", ())}

    assert "acme.cert-manager.io" in groups() - groups(handlers={"disabled": ["certmanager"]})


def test_only_the_worker_may_impersonate_and_only_those_who_are_named():
    def impersonated(part):
        granted = rules(part, **EVERY_OPTION)
        return [rule["resourceNames"] for rule in granted if "impersonate" in rule["verbs"]]

    assert impersonated("worker") == [["sre"], ["lead@example.com"]]
    assert impersonated("front") == []


def test_the_config_switches_off_what_the_worker_has_no_right_to():
    def config(**rights):
        return Config.model_validate(yaml.safe_load(render(rights=rights)["ConfigMap/unstuck"]["data"]["unstuck.yaml"]))

    assert config().read_only
    assert (config(writes=True).read_only, config(writes=True).disabled_actions) == (False, ("exec",))
    assert config(writes=True, exec=True).disabled_actions == ()


def test_every_family_everywhere_is_what_writes_grants():
    everything = EVERY_RIGHT | {"writes": False, "grants": [{"families": [*FAMILIES], "namespaces": ["*"]}]}
    assert rules("worker", rights=everything) == rules("worker", rights=EVERY_RIGHT)


def test_a_team_can_bring_its_own_accounts_and_roles():
    own = {part: {"serviceAccountName": f"our-{part}"} for part in ("front", "worker")}
    rendered = render(rights={"writes": True, "create": False}, config={"protected_namespaces": ["a-*, b"]}, **own)
    assert not [name for name in rendered if "Role" in name or name.startswith("ServiceAccount/")]
    assert rendered["Deployment/unstuck-worker"]["spec"]["template"]["spec"]["serviceAccountName"] == "our-worker"
    policy = json.dumps(rendered["ValidatingAdmissionPolicy/unstuck-worker.ops"])
    assert "system:serviceaccount:ops:our-worker" in policy
    assert "^(a-.*|b)$" in policy


def test_the_image_is_pinned_and_the_front_admits_only_those_named():
    sources = [{"namespaceSelector": {"matchLabels": {"team": "monitoring"}}}]
    rendered = render(image=EVERY_OPTION["image"], networkPolicy={"frontFrom": sources})
    [container] = rendered["Deployment/unstuck-front"]["spec"]["template"]["spec"]["containers"]
    assert container["image"].endswith(f"@sha256:{'0' * 64}")
    assert [rule["from"] for rule in rendered["NetworkPolicy/unstuck-front"]["spec"]["ingress"]] == [sources]


def test_the_alert_rules_use_only_metrics_that_the_bot_has():
    [group] = render(prometheusRule={"enabled": True})["PrometheusRule/unstuck"]["spec"]["groups"]
    used = {name for rule in group["rules"] for name in re.findall(r"unstuck_\w+", rule["expr"])}
    exposed = generate_latest().decode()
    assert metrics.PAUSED._name in used
    assert [name for name in used if f"# TYPE {name} " not in exposed] == []


def test_the_service_monitor_selects_both_parts():
    rendered = render(serviceMonitor={"enabled": True})
    selector = rendered["ServiceMonitor/unstuck"]["spec"]["selector"]["matchLabels"]
    for name in ("Service/unstuck", "Service/unstuck-worker"):
        assert selector.items() <= rendered[name]["metadata"]["labels"].items()


@pytest.mark.parametrize("part", ["front", "worker"])
def test_each_part_has_its_probes_its_budget_and_its_network_policy(part):
    rendered = render()
    template = rendered[f"Deployment/unstuck-{part}"]["spec"]["template"]
    [container] = template["spec"]["containers"]
    assert [container[probe]["httpGet"]["path"] for probe in ("livenessProbe", "readinessProbe")] == [
        "/healthz",
        "/readyz",
    ]
    for kind, field in (("PodDisruptionBudget", "selector"), ("NetworkPolicy", "podSelector")):
        selector = rendered[f"{kind}/unstuck-{part}"]["spec"][field]["matchLabels"]
        assert selector["app.kubernetes.io/component"] == part
        assert selector.items() <= template["metadata"]["labels"].items()


def test_the_api_server_accepts_every_option(cluster, namespace):
    with Release(cluster, namespace) as release:
        release.install(**EVERY_OPTION)
        assert cluster.require("Ingress", "unstuck", namespace)["spec"]["rules"][0]["host"] == "unstuck.example.com"
        assert cluster.get("StatefulSet", "unstuck-redis", namespace) is None


def test_a_cluster_is_added_for_a_bot_that_runs_elsewhere(cluster, namespace, tmp_path):
    kubectl = binary("kubectl")
    admin = {"PATH": f"{kubectl.parent}:{os.environ['PATH']}", "KUBECONFIG": str(cluster.control_plane.kubeconfig)}
    with Release(cluster, namespace) as release:
        release.install(rbacOnly=True)
        for name, lasting in (("prod", ""), ("staging", ""), ("prod", "1h")):
            argv = [ROOT / "deploy/add-cluster.sh", name, tmp_path, namespace]
            subprocess.run(
                argv, env=admin | {"HOME": str(tmp_path), "TOKEN_DURATION": lasting}, check=True, timeout=120
            )

        assert cluster.list("Deployment", namespace) == []
        for part in ("front", "worker"):
            path = tmp_path / f"{part}.kubeconfig"
            content = yaml.safe_load(path.read_text())
            assert [context["name"] for context in content["contexts"]] == ["prod", "staging"]
            assert (content["current-context"], path.stat().st_mode & 0o777) == ("prod", 0o600)
            claims = [base64.urlsafe_b64decode(f"{user['user']['token'].split('.')[1]}==") for user in content["users"]]
            assert ["exp" in json.loads(each) for each in claims] == [True, False]
            answer = subprocess.check_output([kubectl, "--kubeconfig", path, "auth", "whoami", "-ojson"], timeout=60)
            assert json.loads(answer)["status"]["userInfo"]["username"].endswith(f"{namespace}:unstuck-{part}")
