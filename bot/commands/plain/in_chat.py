"""Runs the resolver for someone in a chat, within their scope and the channel's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.api import Command, Diagnosis, Invocation, Ref, Report, Scope, UsageError
from bot.commands.choices import Choices
from bot.commands.conversation import Conversation
from bot.commands.grammar import Syntax, usage_error
from bot.commands.inquiries import Inquiries
from bot.commands.plain.dead_ends import after_error, after_miss, again, is_dead_end
from bot.commands.plain.resolution import MAX_CHOICES, Resolution
from bot.commands.plain.setting import Setting
from bot.commands.plain.targets import subjects_for
from bot.diagnosis.lookup import CallerScope
from bot.model.messages import Content, Notice

_SEVERAL = "This thread is about several objects, so name one."


@dataclass(frozen=True)
class PlainWords:
    """For one request. All that it shows is for the caller alone."""

    inquiries: Inquiries
    commands: Sequence[Syntax]
    talk: Conversation
    text: str
    subjects: Sequence[Ref]
    run: Callable[[str], Content | None]
    """Runs the command that the words came to."""
    understood: bool
    """The text is such a command itself, so its names get no further reading."""

    def after_error(self, error: UsageError) -> None:
        setting = self._setting()
        self.inquiries.answer_later(
            self.talk, setting.cluster, lambda: self._act(after_error(setting, self.text, error))
        )

    def rescue(
        self, command: Command, invocation: Invocation, cluster: str | None, end: Diagnosis | Report | UsageError
    ) -> bool:
        """Whether it had more to offer than the dead end."""
        if not is_dead_end(end) or (self.understood and not isinstance(end, Report)):
            return False
        setting = self._setting()
        if cluster and cluster.lower() != setting.cluster.lower() and not isinstance(end, UsageError):
            return False  # another cluster was asked for by name
        if isinstance(end, UsageError):
            found = after_error(setting, self.text, end)
        else:
            found = after_miss(setting, self.text, command, invocation, end)
        if not (found.commands or found.form):
            return False
        if reply := self._act(found):
            self.talk.replier.privately(reply)
        return True

    def ask_which(self, command: Syntax, invocation: Invocation) -> None:
        if not isinstance(command, Command):
            raise usage_error(command, _SEVERAL)
        setting = self._setting()

        def work() -> Content | None:
            refs = subjects_for(setting, command)[::-1][:MAX_CHOICES]  # the latest is the likeliest
            choices = tuple(again(setting, command, invocation, ref) for ref in refs)
            return self._act(Resolution(choices=choices, why=_SEVERAL))

        self.inquiries.answer_later(self.talk, setting.cluster, work)

    def _act(self, found: Resolution) -> Content | None:
        if found.command:
            return self.run(found.command)
        if found.choices:
            return Choices(why=found.why, commands=found.choices, form=found.form, thread_ts=self.talk.place.thread_ts)
        return Notice.of(f"{found.why} {found.form}".strip())

    def _setting(self) -> Setting:
        engine, rules = self.inquiries.engine, self.inquiries.policy.config().channel(self.talk.place.channel)
        usual = self.subjects[0].cluster if self.subjects else rules.default_cluster or engine.clusters.default
        return Setting(
            self.commands,
            engine.registry,
            lambda cluster: engine.investigate(cluster, CallerScope(sees=self._sees)),
            engine.clusters.spelled(usual),
            [
                name
                for name in engine.clusters
                if self.talk.rights.has_somewhere("viewer", name) and rules.reaches(name)
            ],
            [ref for ref in self.subjects if self._sees(ref.scope)],
        )

    def _sees(self, scope: Scope) -> bool:
        return self.talk.may_see(self.inquiries.policy, [scope])
