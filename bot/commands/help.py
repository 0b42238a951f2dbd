"""The answer to `help`."""

from collections.abc import Sequence

from bot.api import Option, Report, Row, UsageError, did_you_mean, quote
from bot.commands.grammar import COMMON_OPTIONS, Syntax, option_usage, usage
from bot.diagnosis.registry import Registry


def help_report(
    commands: Sequence[Syntax], registry: Registry, prefix: str, topic: str = "", options: Sequence[Option] = ()
) -> Report:
    """`prefix` is what comes before a command where it is asked: `/k8s` or `unstuck`."""
    chosen = [command for command in commands if f"{command.words} ".startswith(f"{topic} ") or not topic]
    if not chosen:
        close = did_you_mean(topic, [command.words for command in commands])
        raise UsageError(f"There is no help on `{quote(topic, 60)}`.{close}")
    rows = [
        Row(
            text=f"`{usage(command)}`: {command.summary}",
            details=tuple(f"`{option_usage(option)}`: {option.help}" for option in command.options if topic),
        )
        for command in chosen
    ]
    kinds = " ".join(sorted(diagnoser.aliases[0] for diagnoser in registry.diagnosers.values() if diagnoser.aliases))
    notes = [f"`{option_usage(option)}`: {option.help}" for option in (*COMMON_OPTIONS, *options)]
    if topic in ("", "why-stuck"):
        notes.insert(0, f"Kinds: `{kinds}`, and any other that kubectl knows.")
    if not topic:
        notes.append(f"`{prefix} help <command>` lists a command's own options.")
        notes.insert(0, f"Plain words work too: `{prefix} why is checkout down?`")
    title = f"{prefix} {topic}" if topic else f"Start with `{prefix} why-stuck ns <name>` or `{prefix} triage`"
    return Report(title=title, rows=tuple(rows), notes=tuple(notes), private=True)
