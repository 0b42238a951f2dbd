"""The choice between Rancher's two commands, and the reading of what they print."""

import pytest

from bot.api import CommandOutput, Obj
from handlers.products.rancher import HANDLER
from handlers.products.rancher.admin_output import read_output
from handlers.products.rancher.admin_rules import ENSURE, RESET, Admins, for_lost_account, for_lost_password
from sandbox.standins.rancher_admin import MARK, user

OTHER = {"cattle.io/creator": "norman"}
PASSWORD = "-q3Zk_9TfLw0aB7cXy1-"


@pytest.mark.parametrize(
    ("users", "cause", "for_password", "for_account"),
    [
        ([user("a", "admin", MARK, enabled=False)], "locked-out", (ENSURE, RESET), (ENSURE,)),
        ([user("unbound", "admin", MARK)], "locked-out", (ENSURE, RESET), (ENSURE,)),
        ([user("a", "someone", OTHER)], "missing", (ENSURE,), (ENSURE,)),
        ([user("a", "admin", OTHER)], "unlabelled", (ENSURE, RESET), (ENSURE,)),
        ([user("a", "admin")], "unlabelled", (), ()),
        ([user("a", "root", MARK)], "renamed", (RESET,), (RESET,)),
        ([user("a", "root", MARK), user("b", "admin", OTHER)], "renamed", (RESET,), (RESET,)),
        ([user("a", "root", MARK, enabled=False)], "renamed", (), ()),
        ([user("a", "root", MARK), user("b", "ops", MARK)], "ambiguous", (), ()),
        ([user("a", "admin", OTHER), user("b", "admin", OTHER)], "ambiguous", (), ()),
        ([user("a", "admin", MARK), user("b", "admin", OTHER)], "ambiguous", (RESET,), ()),
        ([user("a", "admin", MARK)], "intact", (RESET,), ()),
    ],
)
def test_only_commands_that_will_work_are_chosen(users, cause, for_password, for_account):
    admins = Admins([Obj(each) for each in users], frozenset({"a", "b"}))
    password, account = for_lost_password(admins), for_lost_account(admins)
    assert (password.commands, account.commands) == (for_password, for_account)
    assert account.cause.id == f"rancher-admin-{cause}"
    assert all(choice.commands or choice.advice for choice in (password, account))


def test_a_failed_command_gives_up_no_password_on_either_stream():
    printed = f"New password for default admin user (user-a):\n{PASSWORD}\n"
    report = read_output.function(CommandOutput(printed, f"could not save {PASSWORD}: conflict\n", 1))
    assert report.secret is None
    assert "conflict" in report.notes[0]
    assert PASSWORD not in " ".join(report.notes)


def test_a_password_is_read_from_lines_that_end_in_crlf():
    printed = f"New password for default admin user (user-a):\r\n{PASSWORD}\r\n"
    assert read_output.function(CommandOutput(printed, "", 0)).secret == PASSWORD


@pytest.mark.parametrize("entry", HANDLER.errors, ids=lambda entry: entry.cause.id)
def test_each_error_text_is_the_first_to_match_its_example(entry):
    assert next(each for each in HANDLER.errors if each.search(entry.example)) is entry
