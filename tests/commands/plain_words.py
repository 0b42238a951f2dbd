"""`python -m tests.commands.plain_words CASE [--thread KIND/NAMESPACE/NAME]…` resolves each line of standard input."""

import sys
from pathlib import Path

from bot.api import Query
from bot.commands.bot_commands import BotCommands
from bot.commands.cluster_commands import cluster_commands
from bot.commands.muting import MuteCommands
from bot.commands.oncall import OnCallCommands
from bot.commands.plain.direct import resolve_request, setting_on
from bot.incidents.actions import IncidentActions
from bot.incidents.postmortem import postmortem_command
from bot.incidents.thread_commands import ThreadCommands
from bot.incidents.timeline import Timeline
from bot.slack.markup import typed
from tests.corpus.loading import cases_in, registry

# Only their syntax is used, so they need nothing to run on.
CHAT_COMMANDS = [
    *BotCommands(None).all,
    *OnCallCommands(None, None, None).all,
    *ThreadCommands(None, None, None).all,
    IncidentActions(*[None] * 6).command,
    Timeline(None).command,
    postmortem_command(None),
    *MuteCommands(None, None).all,
]


def resolve(case, text, thread=()):
    """`thread` names what a thread is about, each as `deploy/shop/web`."""
    inquiry = case.engine.investigate()
    paths = [path.split("/") for path in thread]
    subjects = [inquiry.find(Query(kind, name, *namespace)).ref for kind, *namespace, name in paths]
    commands = [*cluster_commands(registry()), *CHAT_COMMANDS]
    return resolve_request(setting_on(case.engine, commands, subjects=subjects), typed(text))


def outcome(found):
    if found.choices:
        return "CHOOSE " + " | ".join(found.choices)
    return found.command or f"FORM {found.why} {found.form}".replace("  ", " ").strip()


if __name__ == "__main__":
    case, thread = cases_in(Path(sys.argv[1]).resolve())[0], [word for word in sys.argv[2:] if word != "--thread"]
    for line in filter(None, map(str.strip, sys.stdin)):
        print(f"{line}\t{outcome(resolve(case, line, thread))}")
