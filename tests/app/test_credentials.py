"""Short-lived credentials are renewed while the bot runs, against the real API server."""

import json
import os
import sys

import pytest
import yaml

from bot.kube import credentials, transport
from bot.kube.client import KubeClient
from sandbox.cluster import objects

REVIEW = "/apis/authentication.k8s.io/v1/selfsubjectreviews"
PLUGIN = "import sys, time; text = open(sys.argv[1]).read(); time.sleep(3 * (text == 'hang')); print(text)"


@pytest.fixture
def tokens(cluster, namespace, monkeypatch):
    monkeypatch.setattr(transport, "RENEWAL_SECONDS", 0)
    for name in ("old", "new"):
        cluster.create(objects.manifest("v1", "ServiceAccount", name, namespace))
    return {name: cluster.token(name, namespace) for name in ("old", "new")}


def replace(path, text):
    stamp = path.stat().st_mtime + 1 if path.exists() else 0
    path.write_text(text)
    os.utime(path, (stamp, stamp))


def kubeconfig(control_plane, user):
    content = yaml.safe_load(control_plane.kubeconfig.read_text())
    content["users"][0]["user"] = user
    return yaml.safe_dump(content)


def who(client):
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
    return client.send("POST", REVIEW, body=review)["status"]["userInfo"]["username"].rpartition(":")[2]


def client_of(path):
    return KubeClient("prod", credentials.find_contexts(str(path)).named(None))


def test_a_replaced_kubeconfig_is_taken_up_and_a_broken_one_is_not(control_plane, tokens, tmp_path):
    replace(path := tmp_path / "config", kubeconfig(control_plane, {"token": tokens["old"]}))
    client = client_of(path)
    assert who(client) == "old"
    replace(path, "clusters: [")
    assert who(client) == "old"
    replace(path, kubeconfig(control_plane, {"token": tokens["new"]}))
    assert who(client) == "new"


def test_a_projected_token_is_read_again(control_plane, tokens, tmp_path):
    replace(tmp_path / "token", tokens["old"])
    replace(path := tmp_path / "config", kubeconfig(control_plane, {"tokenFile": "token"}))
    client = client_of(path)
    assert who(client) == "old"
    replace(tmp_path / "token", tokens["new"])
    assert who(client) == "new"


def test_a_plugin_runs_again_before_expiry_and_one_that_hangs_holds_nothing_up(
    control_plane, tokens, tmp_path, monkeypatch
):
    version, output = "client.authentication.k8s.io/v1", tmp_path / "output"

    def issue(name):
        status = {"token": tokens[name], "expirationTimestamp": objects.timestamp()}
        output.write_text(json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": status}))

    plugin = {"apiVersion": version, "command": sys.executable, "args": ["-c", PLUGIN, str(output)]}
    replace(path := tmp_path / "config", kubeconfig(control_plane, {"exec": plugin}))
    client = client_of(path)
    for name in ("old", "new"):
        issue(name)
        assert who(client) == name
    output.write_text("hang")
    monkeypatch.setattr(credentials, "_PLUGIN_TIMEOUT", 0.2)
    assert who(client) == "new"
