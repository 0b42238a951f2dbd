"""Takes what people type and click in a chat to the code that answers it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.api import Command, Query, Ref, listing, quote
from bot.approvals.audit import AuditEntry
from bot.approvals.decisions import Refused, lacking
from bot.commands.answering import always_answer
from bot.commands.cluster_commands import cluster_commands
from bot.commands.conversation import Button, ChatCommand, Conversation
from bot.commands.grammar import Grammar, HelpWanted
from bot.commands.help import help_report
from bot.commands.inquiries import Inquiries
from bot.model import metrics
from bot.model.errors import UsageError
from bot.model.messages import Content, ReportCard
from bot.store.connection import StoreDown


class Chat:
    def __init__(self, inquiries: Inquiries, commands: Sequence[ChatCommand], prefix: str) -> None:
        self.inquiries = inquiries
        self.buttons: dict[str, Button] = {}
        self._prefix = prefix
        self._commands: list[Command | ChatCommand] = [*cluster_commands(inquiries.engine.registry), *commands]
        self._grammar = Grammar(self._commands)

    def add_buttons(self, buttons: Mapping[str, Button]) -> None:
        self.buttons.update(buttons)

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

    def run(self, talk: Conversation, text: str) -> Content | None:
        subjects = self._subjects_of_thread(talk)
        subject = next(iter(subjects), None)
        implied = _as_query(subject) if subject else None
        try:
            parsed = self._grammar.parse_chat(text.strip().removeprefix(self._prefix), implied)
        except HelpWanted as wanted:
            registry = self.inquiries.engine.registry
            return ReportCard(report=help_report(self._commands, registry, self._prefix, wanted.topic))
        command = parsed.command
        if isinstance(command, Command):
            if len(subjects) > 1 and any(value is implied for value in parsed.invocation.values.values()):
                raise _which(talk, command, subjects)
            cluster = parsed.cluster or (subject.cluster if subject else None)
            self.inquiries.ask(talk, command, parsed.invocation, cluster, text)
            return None
        if command.role and not talk.rights.has_somewhere(command.role):
            refused = Refused(*lacking(self.inquiries.policy, talk.rights, command.role, [], f"use `{command.words}`"))
            self.inquiries.audit.record(AuditEntry.of("refused", talk.actor, str(refused), []))
            raise refused
        reply = command.run(talk, parsed.invocation)
        metrics.COMMANDS.labels(command.words, "ok").inc()
        return reply

    def _subjects_of_thread(self, talk: Conversation) -> list[Ref]:
        with suppress(StoreDown):
            if talk.place.thread_ts:
                messages = self.inquiries.outbox.thread(talk.place.channel, talk.place.thread_ts)
                return list(dict.fromkeys(filter(None, (message.post.content.subject for message in messages))))
        return []


def _which(talk: Conversation, command: Command, subjects: Sequence[Ref]) -> UsageError:
    one_cluster = len({ref.cluster for ref in subjects}) == 1
    choices = [
        f"`{command.words} {ref.kind.lower()} {ref.path}{'' if one_cluster else f' --cluster {ref.cluster}'}`"
        for ref in subjects
        if talk.rights.sees(ref.scope)
    ]
    return UsageError(f"This thread is about several objects, so name one. {listing(choices, 6, 'or')}".strip())


def _as_query(ref: Ref) -> Query:
    return Query(f"{ref.kind}.{ref.group}".rstrip("."), ref.name, ref.namespace)
