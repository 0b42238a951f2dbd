"""Gives a second reading to a command that the grammar refused, or that found nothing."""

import difflib
import re
from contextlib import suppress
from dataclasses import replace

from bot.api import Command, Diagnosis, Invocation, Query, Ref, Report, Unreadable, UsageError, listing
from bot.commands.cluster_commands import NOT_INSTALLED, answer
from bot.commands.explain import EXPLAIN
from bot.commands.grammar import Grammar, HelpWanted, Syntax, rest_of
from bot.commands.plain.resolution import MAX_CHOICES, NO_OPTION, START, Resolution, usage_form, with_form
from bot.commands.plain.resolver import Resolver
from bot.commands.plain.setting import Setting
from bot.commands.plain.targets import takes_namespace
from bot.commands.plain.vocabulary import PRONOUNS
from bot.commands.words import MAX_LENGTH
from bot.model.errors import NoSuchKind

_QUESTION = re.compile(r"(?:to me )?(?:why|what is|what's|whats|how come) [^:\n]{1,100}", re.IGNORECASE)
_SUGGESTION = re.compile(r" Did you mean `([^`]*)[^?]*\?")
_PLAIN_NAME = re.compile(r"[a-zA-Z][\w-]*")
_VAGUE_KINDS = ("app", "service", "pods", "job")
_NO_KINDS = ("up", "down", "the", "it", "this", "for", "from", "in", "of")


def is_prose(command: Syntax, invocation: Invocation) -> bool:
    """It starts with a command's word by chance: "explain why checkout is down"."""
    if command is EXPLAIN:
        return bool(_QUESTION.fullmatch(invocation["pasted_error"]))
    queries = [each for each in invocation.values.values() if isinstance(each, Query)]
    if any(
        each.kind.lower() in _NO_KINDS or (command.words == "scale" and not _has_count(invocation)) for each in queries
    ):
        return True
    if command.words == "mute":
        return invocation["cause"].lower() in (*PRONOUNS, "the", "alert", "for")
    return command.words == "undo" and not re.fullmatch(r"(?:[0-9a-fA-F]{8,32})?", invocation["request"] or "")


def is_dead_end(reply: Diagnosis | Report | UsageError) -> bool:
    if isinstance(reply, UsageError):
        return isinstance(reply, NoSuchKind)
    return reply.is_a_miss if isinstance(reply, Diagnosis) else reply.title.endswith(NOT_INSTALLED)


def after_error(setting: Setting, text: str, error: UsageError) -> Resolution:
    """Never empty: at the least it has the error."""
    start = " ".join(text.lower().split()[:2])
    families = {each.words for each in setting.commands if " " in each.words}
    heads = {words.split()[0] for words in families}
    start = start.replace("argo ", "argocd ")
    if start in heads or (start not in families and difflib.get_close_matches(start, families, 1, 0.88)):
        return Resolution(form=str(error))  # which lists the family, or mends the slip
    try:
        found = _checked(setting, Resolver(setting).resolve(text)) if len(text) <= MAX_LENGTH else Resolution()
    except Unreadable as unreadable:
        return Resolution(why=f"{unreadable}.", form=str(error))
    if found.commands:
        return with_form(found, setting.commands)
    own = {each.words for each in setting.commands if not isinstance(each, Command)}
    has_form = "Usage: " in str(error)
    if start.partition(" ")[0] in own - {"status", "undo"} or (has_form and found.why.startswith(NO_OPTION)):
        return Resolution(form=str(error))
    if not found.form:
        return Resolution(form=str(error) if has_form else f"{str(error).removesuffix(' `help` lists them.')} {START}")
    close = _SUGGESTION.search(str(error))
    return replace(
        found, why=found.why + (close[0] if close and len(words := text.split()) <= 3 and close[1] not in words else "")
    )


def after_miss(
    setting: Setting, text: str, command: Command, invocation: Invocation, reply: Diagnosis | Report
) -> Resolution:
    """Empty if the miss is all there is to say. What was spelled out is never swapped for something else unasked."""
    query = next((value for value in invocation.values.values() if isinstance(value, Query)), None)
    if isinstance(reply, Report) or (query is None and not takes_namespace(command)):
        works = setting.in_other_clusters(lambda name: answer(setting.investigate(name), command, invocation))
        there = [f"{text} --cluster {name}" for name, each in works.items() if not is_dead_end(each)]
        return Resolution(choices=tuple(there), why=reply.title if isinstance(reply, Report) else f"{reply.headline}.")
    typed = query is not None and query.kind.lower() in re.split(r"[\s/`]+", text.lower())[len(command.words.split()) :]
    found = Resolution()
    # The lookup has compared the names of a kind that was typed, so only another reading is worth more reads.
    if not query or not typed or query.kind.lower() in _VAGUE_KINDS or not _PLAIN_NAME.fullmatch(query.name):
        with suppress(Unreadable):
            found = _checked(setting, Resolver(setting).resolve(text))
    if not all(each.startswith((command.words, "triage")) for each in found.commands):
        found = Resolution()
    if found.command and not typed and not reply.state.startswith("could be"):
        return found
    refs = [ref for ref in reply.suggestions if setting.investigate(ref.cluster).sees(ref.scope)]
    hint = f" Did you mean {listing((f'`{ref.path}`' for ref in refs), 10, 'or')}?" if refs else ""
    if query and not reply.state.startswith("could be"):
        refs[:0] = setting.in_other_clusters(lambda name: setting.investigate(name).find(query).ref).values()
    choices = [again(setting, command, invocation, ref) for ref in refs] or found.commands
    if not choices and not typed and not reply.unchecked:  # the kind was only assumed
        return usage_form(command, f"{reply.headline}.")
    found = Resolution(choices=tuple(choices[:MAX_CHOICES]), why=f"{reply.headline}.{hint}")
    return with_form(found, setting.commands)


def again(setting: Setting, command: Command, invocation: Invocation, ref: Ref) -> str:
    """The same command, for this object."""
    return setting.spelled(command, ref, rest_of(command, invocation))


def _has_count(invocation: Invocation) -> bool:
    return bool(invocation.values.get("count")) or invocation.values.get("replicas") is not None


def _checked(setting: Setting, found: Resolution) -> Resolution:
    """A command is offered only if it parses."""
    try:
        for text in found.commands:
            Grammar(setting.commands).parse_chat(text)
    except HelpWanted:
        pass
    except UsageError as error:
        return Resolution(form=str(error))
    return found
