"""`rancher reset-password` and `rancher ensure-admin`, through a real exec."""

import json

import pytest

from sandbox.cluster.kubelet import ExecResult
from sandbox.incidents import rancher
from sandbox.standins.rancher_admin import BINDING, MARK, USER, AdminCommands, admin_binding, password_hash, user


@pytest.fixture
def commands(stage):
    handler = AdminCommands(stage.cluster)
    stage.kubelet.on_exec("cattle-system", handler)
    return handler


@pytest.fixture
def ran(kubelet):
    """The commands started since the test began."""
    earlier = len(kubelet.exec_calls("cattle-system"))
    return lambda: [" ".join(call.argv) for call in kubelet.exec_calls("cattle-system")[earlier:]]


def test_a_lost_password_is_reset_and_printed_once(stage, cluster, unstuck, ran, tmp_path):
    commands = rancher.lost_password(stage)
    (finding,) = unstuck.json("rancher", "reset-password")["findings"]
    assert (finding["cause"], finding["culprit"]["name"]) == ("rancher-password-lost", "user-b7x2k")
    assert (finding["plan"]["risk"], [step["op"] for step in finding["plan"]["steps"]]) == ("high", ["exec"])
    assert ran() == []

    output = unstuck("rancher", "reset-password", "--fix", "--yes")

    (password,) = commands.printed
    assert (output.status, ran()) == (0, ["reset-password"])
    assert (output.stdout + output.stderr).count(password) == 1
    assert cluster.require(USER, "user-b7x2k")["password"] == password_hash(password)
    journals = [file.read_text() for file in (tmp_path / "state").rglob("*") if file.is_file()]
    assert journals
    assert password not in "".join(journals)


def test_a_missing_admin_is_created_instead_of_reset(commands, cluster, unstuck, ran):
    cluster.create(user("u-other", "someone"))
    answer = unstuck.json("rancher", "reset-password", "--fix", "--yes")
    assert answer["findings"][0]["cause"] == "rancher-admin-missing"
    assert (answer["result"]["state"], ran()) == ("fixed", ["ensure-default-admin"])
    (admin,) = cluster.list(USER, labels=MARK)
    assert admin["password"] == password_hash(answer["result"]["secret"])


def test_a_disabled_admin_without_its_role_is_restored_and_keeps_its_password(commands, cluster, unstuck):
    before = cluster.create(user("user-a", "admin", MARK, enabled=False))
    answer = unstuck.json("rancher", "ensure-admin", "--fix", "--yes")
    assert answer["findings"][0]["cause"] == "rancher-admin-locked-out"
    assert (answer["result"]["state"], answer["result"]["secret"]) == ("fixed", None)
    after = cluster.require(USER, "user-a")
    assert (after["enabled"], after["password"]) == (True, before["password"])
    assert [binding["userName"] for binding in cluster.list(BINDING)] == ["user-a"]
    (again,) = unstuck.json("rancher", "ensure-admin")["findings"]
    assert (again["cause"], again["plan"]) == ("rancher-admin-intact", None)


def test_an_unmarked_disabled_admin_is_restored_before_its_reset(commands, cluster, unstuck, ran, as_handler):
    cluster.create(user("user-a", "admin", {"team": "ops"}, enabled=False))
    result = unstuck.fix("rancher", "reset-password", *as_handler("exec"))
    assert (result["state"], ran()) == ("fixed", ["ensure-default-admin", "reset-password"])
    assert cluster.require(USER, "user-a")["password"] == password_hash(result["secret"])


@pytest.mark.parametrize(
    ("result", "state"),
    [
        (ExecResult("New password for default admin user (user-a):\nneverShown_0123456789\n", "conflict", 1), "failed"),
        (ExecResult("Some newer wording: neverShown_0123456789\n"), "unknown"),
    ],
)
def test_a_reset_that_is_not_proven_is_not_called_fixed_or_repeated(stage, cluster, unstuck, ran, result, state):
    cluster.create(user("user-a", "admin", MARK))
    cluster.create(admin_binding("user-a"))
    stage.kubelet.on_exec("cattle-system", lambda *_: result)
    output = unstuck("rancher", "reset-password", "--fix", "--yes", "-o", "json")
    assert (output.json["result"]["state"], ran()) == (state, ["reset-password"])
    assert "neverShown" not in output.stdout + output.stderr


@pytest.mark.parametrize("words", ["rancher reset-password", "rancher leftovers", "why-stuck cluster local"])
def test_without_rights_the_answer_is_plain(stage, control_plane, unstuck, words):
    output = unstuck(*words.split(), "--kubeconfig", control_plane.kubeconfig_for_user("nobody"), "-o", "json")
    assert output.status == 3
    assert "forbidden" in json.dumps(output.json["unchecked"])
