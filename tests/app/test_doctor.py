"""`unstuck doctor`, against a real cluster and Redis, and the local Slack."""

import secrets
from contextlib import ExitStack

import pytest
import yaml

from bot.slack.scopes import SCOPES
from sandbox.cluster import objects, pki
from sandbox.processes import free_port
from sandbox.redis_server import RedisServer
from sandbox.slack import ALERTS, GUEST, LEAD_A, LEAD_B, SHARED, LocalSlack

LEADS = [{"role": "lead", "users": [LEAD_A, LEAD_B]}]


@pytest.fixture
def doctor(unstuck, redis_url, monkeypatch, tmp_path):
    """Runs it on a sound installation, but for what the arguments change."""

    def run(config=None, scopes=SCOPES, **variables):
        path = tmp_path / "unstuck.yaml"
        path.write_text(yaml.safe_dump({"roles": LEADS, "alerts": {"channel": ALERTS}} | (config or {})))
        slack = stack.enter_context(LocalSlack(scopes=scopes))
        sound = {"REDIS_URL": redis_url, "UNSTUCK_CONFIG": path, "UNSTUCK_SECRET_KEY": secrets.token_hex(24)}
        for name, value in (slack.environment() | sound | variables).items():
            monkeypatch.setenv(name, str(value))
        return unstuck("doctor", "-o", "json")

    with ExitStack() as stack:
        yield run


def reported(output, status="fault"):
    found = [check for check in output.json["checks"] if check["status"] == status]
    assert all(check["mend"] for check in found)
    return "\n".join(f"{check['text']} {check['mend']}" for check in found)


def areas(output, status):
    return {check["area"] for check in output.json["checks"] if check["status"] == status}


def kubeconfig_with(control_plane, path, server):
    content = yaml.safe_load(control_plane.kubeconfig.read_text())
    content["clusters"][0]["cluster"]["server"] = server
    path.write_text(yaml.safe_dump(content))
    return path


def test_a_sound_installation_passes(doctor, unstuck):
    output = doctor()
    assert (output.status, reported(output), reported(output, "warning")) == (0, "", "")
    assert areas(output, "ok") == {"Settings", "Slack", "Redis", "People", "Cluster sandbox"}
    assert "0 faults, 0 warnings." in unstuck("doctor").stdout


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"config": {"rolls": []}}, "rolls"),
        ({"UNSTUCK_SECRET_KEY": "short"}, "UNSTUCK_SECRET_KEY"),
        ({"SLACK_BOT_TOKEN": "xoxb-revoked"}, "Slack rejects SLACK_BOT_TOKEN with `invalid_auth`"),
        ({"SLACK_APP_TOKEN": "xapp-revoked"}, "Slack rejects SLACK_APP_TOKEN"),
        ({"scopes": set(SCOPES) - {"commands"}}, "The scope `commands` is missing"),
        ({"config": {"alerts": {"channel": "C0NOWHERE"}}}, "C0NOWHERE does not exist"),
        ({"config": {"alerts": {"channel": SHARED}}}, "shared with another organisation"),
        ({"config": {"roles": [{"role": "lead", "users": [LEAD_A, GUEST]}]}}, "high-risk plans need 2"),
        ({"config": {"roles": [{"role": "viewer", "everyone": True}]}}, "No lead covers"),
    ],
)
def test_a_fault_is_named_with_its_cure(doctor, changes, said):
    output = doctor(**changes)
    assert output.status == 1
    assert said in reported(output)
    assert "revoked" not in output.stdout


def test_a_redis_that_forgets(doctor):
    with RedisServer("--appendonly", "no", "--maxmemory-policy", "allkeys-lru") as forgetful:
        faults = reported(doctor(REDIS_URL=forgetful.url))
    assert "appendonly yes" in faults
    assert "`allkeys-lru`" in faults


def test_what_is_down_hides_no_other_check_and_shows_no_password(doctor, control_plane, tmp_path):
    nothing = f"127.0.0.1:{free_port()}"
    through_rancher = kubeconfig_with(control_plane, tmp_path / "config", f"https://{nothing}/k8s/clusters/c-m-abcd")
    output = doctor(REDIS_URL=f"redis://:hunter2@{nothing}/0", KUBECONFIG=through_rancher)
    assert areas(output, "fault") == {"Redis", "Cluster sandbox"}
    assert "through Rancher's proxy" in reported(output, "warning")
    assert "hunter2" not in output.stdout + output.stderr


def test_each_missing_right_is_named(doctor, control_plane):
    faults = reported(doctor(KUBECONFIG=control_plane.kubeconfig_for_user("nobody")))
    assert "The handlers need reads that are not granted" in faults
    assert "The handlers need writes that are not granted" in faults
    assert "can't keep its marks" in faults


def test_the_custom_kinds_that_it_may_not_read_are_named(doctor, control_plane, cluster, cleanup):
    cluster.create(objects.crd("Ledger", "books.example.com"))
    warnings = reported(doctor(KUBECONFIG=control_plane.kubeconfig_for_user("nobody")), "warning")
    assert "`books.example.com` (Ledger)" in warnings


def test_a_mistake_in_a_runbook_is_a_fault(doctor, tmp_path):
    (tmp_path / "ours.yaml").write_text("runbooks:\n  - cause: x\n")
    assert "ours.yaml, line 2" in reported(doctor({"handlers": {"runbooks": str(tmp_path / "ours.yaml")}}))


def test_a_redis_behind_tls_is_reached_only_with_its_authority(doctor, tmp_path):
    authority, port = pki.authority(), free_port()
    ca_file, _ = authority.write(tmp_path / "ca")
    cert, key = pki.issue(authority, "redis", ["127.0.0.1"]).write(tmp_path / "redis")
    tls = f"--tls-port {port} --tls-cert-file {cert} --tls-key-file {key} --tls-auth-clients no"
    with RedisServer(*tls.split()):
        assert reported(doctor(REDIS_URL=f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={ca_file}")) == ""
        assert "certificate verify failed" in reported(doctor(REDIS_URL=f"rediss://127.0.0.1:{port}/0"))


def test_serving_every_context_of_a_kubeconfig_is_said_loudly(doctor, control_plane, tmp_path):
    content = yaml.safe_load(control_plane.kubeconfig.read_text())
    content["contexts"].append(content["contexts"][0] | {"name": "production"})
    (path := tmp_path / "config").write_text(yaml.safe_dump(content))
    output = doctor({"roles": [*LEADS, {"role": "viewer", "everyone": True, "clusters": "prod"}]}, KUBECONFIG=path)
    assert "ALL 2 contexts of the kubeconfig are served" in reported(output, "warning")
    assert "names `prod`, but it matches no cluster" in reported(output)


def test_a_misspelt_protected_namespace_is_pointed_out(doctor):
    warnings = reported(doctor({"protected_namespaces": "kube-sytem, vault"}), "warning")
    assert "`kube-sytem` matches no namespace here. Did you mean `kube-system`" in warnings
    assert "`kube-system` is not protected" in warnings
