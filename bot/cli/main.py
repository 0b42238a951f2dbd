"""`unstuck`, which is also `kubectl unstuck`."""

import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

import structlog

from bot.api import Command, Invocation, Refusal, UsageError
from bot.cli.display import Display
from bot.cli.files import read_text
from bot.cli.local_commands import LOCAL_COMMANDS, LocalCommand
from bot.cli.terminal import BAD_USAGE, OK, STUCK, TERMINAL_OPTIONS, UNKNOWN, Terminal
from bot.commands.cluster_commands import cluster_commands
from bot.commands.grammar import Grammar, HelpWanted
from bot.commands.help import help_report
from bot.commands.words import straighten
from bot.diagnosis.registry import Registry
from bot.execution.journal import JournalError
from bot.model.errors import UserError
from bot.runbooks.library import places

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal's encoding may lack a character of the answer
    structlog.configure(
        processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()],
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    try:
        return _dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except (UserError, JournalError) as error:
        Display(stderr=True).line(f"unstuck: {error}")
        if isinstance(error, UsageError):
            return BAD_USAGE
        return STUCK if isinstance(error, Refusal | JournalError) else UNKNOWN
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on exit
        return STUCK


def _dispatch(words: list[str]) -> int:
    if words in (["--version"], ["version"]):
        print(f"unstuck {version('k8s-unstuck')}")
        return OK
    registry = Registry.load()
    for name, why in registry.broken.items():
        Display(stderr=True).line(f"unstuck: the handler `{name}` is left out, as it does not load: {why}")
    commands: list[Command | LocalCommand] = [*cluster_commands(registry), *LOCAL_COMMANDS]
    grammar = Grammar(commands, TERMINAL_OPTIONS, read_text)
    try:
        parsed = grammar.parse([straighten(word) for word in words], piped=_piped_text)
    except HelpWanted as wanted:
        Display().report(help_report(commands, registry, "unstuck", wanted.topic, TERMINAL_OPTIONS))
        return OK
    if isinstance(parsed.command, Command):
        registry = _with_runbooks(registry, parsed.invocation)
    terminal = Terminal(registry, parsed.invocation)
    return terminal.run(parsed.command) if isinstance(parsed.command, Command) else parsed.command.run(terminal)


def _with_runbooks(registry: Registry, invocation: Invocation) -> Registry:
    own, disabled = places(invocation["runbooks"]), ["runbooks"] if invocation["no_shipped_runbooks"] else []
    return Registry.load(disabled, own) if own or disabled else registry


def _piped_text() -> str:
    return "" if sys.stdin.isatty() else read_text("-")
