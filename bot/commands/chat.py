"""Takes what people type and click in a chat to the code that answers it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.api import Command, Invocation, Query, Ref, quote
from bot.commands.answering import always_answer
from bot.commands.choices import CHOOSE, choose
from bot.commands.cluster_commands import cluster_commands
from bot.commands.conversation import Button, ChatCommand, Conversation
from bot.commands.explain import EXPLAIN
from bot.commands.grammar import Grammar, HelpWanted, Parsed, as_query, usage_error
from bot.commands.help import help_report
from bot.commands.inquiries import Inquiries, Reading, taken_as
from bot.commands.plain.dead_ends import is_prose
from bot.commands.plain.in_chat import PlainWords
from bot.model import metrics
from bot.model.errors import UsageError
from bot.model.messages import Content, Notice, ReportCard
from bot.store.connection import StoreDown


class Chat:
    def __init__(self, inquiries: Inquiries, commands: Sequence[ChatCommand], prefix: str) -> None:
        self.inquiries = inquiries
        self.buttons: dict[str, Button] = {CHOOSE: choose(self.run_understood)}
        self._prefix = prefix
        self._commands: list[Command | ChatCommand] = [*cluster_commands(inquiries.engine.registry), *commands]
        self._grammar = Grammar(self._commands)

    def say(self, talk: Conversation, text: str) -> None:
        outcome = always_answer(talk.replier, lambda: self.run(talk, text))
        if outcome != "ok":
            metrics.COMMANDS.labels("any", outcome).inc()

    def click(self, talk: Conversation, action: str, value: str) -> None:
        def press() -> Content | None:
            button = self.buttons.get(action.partition(":")[0])
            if button is None:
                raise UsageError(f"This version of unstuck does not know the button `{quote(action, 60)}`.")
            return button(talk, value)

        always_answer(talk.replier, press)

    def run(self, talk: Conversation, text: str, *, understood: bool = False) -> Content | None:
        """`understood` is for a command that other words came to: its answer shows it, and it is taken literally."""
        text, subjects = text.strip().removeprefix(self._prefix), self._subjects_of_thread(talk)
        plain = PlainWords(
            self.inquiries, self._commands, talk, text, subjects, partial(self.run_understood, talk), understood
        )
        implied = as_query(subjects[0]) if subjects else None
        try:
            parsed = self._parsed(text, implied, understood)
        except UsageError as error:
            if understood:
                raise
            plain.after_error(error)
            return None
        if isinstance(parsed, ReportCard):
            return parsed
        command, invocation = parsed.command, parsed.invocation
        cluster = parsed.cluster or (subjects[0].cluster if subjects else None)
        if len(subjects) > 1 and any(value is implied for value in invocation.values.values()):
            plain.ask_which(command, invocation)
        elif isinstance(command, Command):
            shown = ("explain …" if command is EXPLAIN else quote(text, 300)) if understood else ""
            reading = Reading(shown, partial(plain.rescue, command, invocation, cluster))
            self.inquiries.ask(talk, command, invocation, cluster, text, reading)
        else:
            reply = self._run_own(talk, command, replace(invocation, values={**invocation.values, "cluster": cluster}))
            if understood and isinstance(reply, Notice):
                return Notice(lines=(*reply.lines, (taken_as(quote(text, 300)),)))
            return reply
        return None

    def run_understood(self, talk: Conversation, text: str) -> Content | None:
        return self.run(talk, text, understood=True)

    def _parsed(self, text: str, implied: Query | None, understood: bool) -> Parsed[Command | ChatCommand] | ReportCard:
        try:
            parsed = self._grammar.parse_chat(text, implied)
        except HelpWanted as wanted:
            registry = self.inquiries.engine.registry
            return ReportCard(report=help_report(self._commands, registry, self._prefix, wanted.topic))
        if not understood and is_prose(parsed.command, parsed.invocation):
            raise usage_error(parsed.command, "I did not understand that.")
        return parsed

    def _run_own(self, talk: Conversation, command: ChatCommand, invocation: Invocation) -> Content | None:
        if command.role and not talk.rights.has_somewhere(command.role):
            raise talk.refusal(self.inquiries.policy, self.inquiries.audit, command.role, [], f"use `{command.words}`")
        reply = command.run(talk, invocation)
        metrics.COMMANDS.labels(command.words, "ok").inc()
        return reply

    def _subjects_of_thread(self, talk: Conversation) -> list[Ref]:
        with suppress(StoreDown):
            if talk.place.thread_ts:
                messages = self.inquiries.outbox.thread(talk.place.channel, talk.place.thread_ts)
                return list(dict.fromkeys(filter(None, (message.post.content.subject for message in messages))))
        return []
