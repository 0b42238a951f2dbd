"""Resolves plain words to the command that they mean. It only reads names, and runs nothing."""

import re
from dataclasses import dataclass

from bot.api import Command, Unreadable, UsageError, kinds, quote
from bot.commands.grammar import COMMON_OPTIONS, Syntax
from bot.commands.plain import misgivings, particulars
from bot.commands.plain.intents import Intents
from bot.commands.plain.matching import Clues, Fit, Matcher
from bot.commands.plain.names import WORKLOADS
from bot.commands.plain.resolution import MAX_CHOICES, NO_OPTION, SEVERAL_OBJECTS, START, Resolution, one_of, usage_form
from bot.commands.plain.sentence import Sentence
from bot.commands.plain.setting import Setting
from bot.commands.plain.targets import Request, Targets, takes_namespace
from bot.commands.plain.vocabulary import PRODUCTION

_MAX_WORDS = 80
_CHANGES_AT_ONCE = (
    "ack",
    "silence",
    "snooze",
    "pause",
    "resume",
    "mute",
    "unmute",
    "oncall handover",
    "oncall handback",
)
_PASTE = re.compile(r"(?i)\b(?:error|failed|fatal|panic)\b[^:\n]{0,60}: \S+ \S+ \S|what does .+ mean")


@dataclass(frozen=True)
class Resolver:
    setting: Setting

    def resolve(self, text: str) -> Resolution:
        sentence = Sentence.of(text[:2000])
        known = {each.words: each for each in self.setting.commands}
        intents = Intents(known)
        if len(sentence.words) > _MAX_WORDS or _PASTE.search(text[:2000]) or self._is_known_error(text, sentence):
            return Resolution(command=f"explain {text}")
        orders = intents.orders(sentence)
        asked = orders or list(filter(None, [intents.question(sentence)]))
        if asked == ["help"]:
            return Resolution(command="help")
        if not asked and intents.is_declined(sentence):
            return Resolution(why="I have no command for that.", form=START)
        found = [self._for(known[words], sentence, meant=bool(asked)) for words in asked or ["why-stuck"]]
        if len(found) > 1:
            choices = tuple(choice for each in found for choice in each.commands)[:MAX_CHOICES]
            return Resolution(choices=choices, why="That asks for several things.") if choices else found[0]
        if asked and found[0].why == SEVERAL_OBJECTS:
            narrow = self._for(known[asked[0]], intents.narrowed(sentence, asked[0]), meant=True)
            found = [narrow] if narrow.command in found[0].choices else found
        order = intents.order_in(sentence, orders[0]) if orders else ""
        return _unless_in_doubt(found[0], known[asked[0]] if asked else None, sentence, order)

    def _for(self, command: Syntax, sentence: Sentence, *, meant: bool) -> Resolution:
        options, sentence = sentence.take_options([*command.options, *COMMON_OPTIONS])
        unknown = [word for word in sentence.words if word.startswith("-")]
        if unknown := unknown or [f"--{name}" for name in options if not isinstance(command, Command)]:
            return usage_form(command, f"{NO_OPTION} `{quote(unknown[0], 60)}` for that.")
        if not isinstance(command, Command):
            text = " ".join([command.words, *particulars.of_chat_command(command, sentence)])
            if command.words not in _CHANGES_AT_ONCE:
                return Resolution(command=text)
            if any(each.required for each in command.arguments):
                return usage_form(command, "")
            return Resolution(choices=(text,), why="Plain words only propose.")
        cluster, sentence = self._cluster_in(sentence, options.pop("cluster", None))
        if cluster not in self.setting.clusters:
            return Resolution(why=f"`{quote(cluster, 60)}` is no cluster that you can ask about here.", form=START)
        namespace = options.pop("namespace", None)
        if not command.arguments:
            return Resolution(command=f"{command.words} {self.setting.option_for(cluster)}".strip())
        if command.words == "can-reach":
            return self._between(command, sentence, cluster, namespace)
        if command.arguments[0].form != "object" and not takes_namespace(command):
            return usage_form(command, "")
        rest, sentence = particulars.of_cluster_command(command, sentence, options)
        request = Request(command, sentence, rest or [], namespace, meant)
        found = Targets(self.setting).about(request, cluster)
        if rest is None and found.command:
            return Resolution(why="Say how many.", form=f"Type `{found.command} <count>`.")
        return found

    def _between(self, command: Command, sentence: Sentence, cluster: str, namespace: str | None) -> Resolution:
        names, (caller, called, port) = self.setting.names(cluster, namespace), particulars.two_ends(sentence)
        ends = []
        for side in (caller, called):
            clues = Clues.of(side.words, names, namespace)
            found = Matcher(names, clues, [*WORKLOADS, kinds.SERVICE, kinds.POD]).best()
            place = next((word for word in clues.unusual if word in names.namespaces), clues.namespace)
            inside = [each.ref.path for each in names.of(WORKLOADS) if each.ref.namespace == place]
            outside = [word for word in clues.unusual if "." in word and side is called]
            own = [ref.path for ref in self.setting.subjects if side is caller and not clues.unusual]
            ends.append(
                [each.ref.path for each in found if each.fit == Fit.EXACT or not outside] or outside or own or inside
            )
        if not all(ends):  # "I can't reach checkout" names one end
            why_stuck = next(each for each in self.setting.commands if each.words == "why-stuck")
            return self._for(why_stuck, sentence, meant=True)
        tail = f"{f':{port}' if port else ''} {self.setting.option_for(cluster)}".rstrip()
        return one_of([f"{command.words} {start} {end}{tail}" for start in ends[0] for end in ends[1]])

    def _cluster_in(self, sentence: Sentence, typed: str | None) -> tuple[str, Sentence]:
        by_word = {name.lower(): name for name in self.setting.clusters}
        if typed:
            return by_word.get(typed, typed), sentence
        if len(stage := [name for word, name in by_word.items() if PRODUCTION & set(word.split("-"))]) == 1:
            by_word = dict.fromkeys(PRODUCTION, stage[0]) | by_word
        words = sentence.words
        for place, word in enumerate(words):
            head, _, path = word.partition("/")
            if head in by_word and ("cluster" in words or not self._is_a_namespace(head)):
                rest = (*words[:place], *filter(None, [path]), *words[place + 1 :])
                return by_word[head], Sentence(tuple(each for each in rest if each != "cluster") or ("triage",))
        return self.setting.cluster, sentence

    def _is_a_namespace(self, word: str) -> bool:
        try:
            return (
                self.setting.cluster in self.setting.clusters
                and word in self.setting.names(self.setting.cluster).namespaces
            )
        except (Unreadable, UsageError):
            return False

    def _is_known_error(self, text: str, sentence: Sentence) -> bool:
        if len(sentence.words) <= 5 or not re.search(r': |"', text):
            return False
        return bool(self.setting.registry.recognise(text).errors)


def _unless_in_doubt(found: Resolution, meant: Syntax | None, sentence: Sentence, order: str) -> Resolution:
    """`meant` is None where the words name no command, and a diagnosis is only the likeliest wish."""
    if not found.commands or not (meant is None or isinstance(meant, Command)):
        return found
    if part := misgivings.ignored(sentence, order, found.commands[0]):
        why = f"I can't follow `{quote(part, 60)}` there."
        return usage_form(meant, why) if meant else Resolution(why=why, form=START)
    if meant or not found.command or not misgivings.wants_no_diagnosis(sentence, found.command):
        return found
    return Resolution(choices=found.commands, why="I am not sure what you ask for, but I can diagnose it.")
