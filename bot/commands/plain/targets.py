"""Settles what a request is about: an object, the thread's, a namespace or the cluster."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.api import Command, Kind, Ref, kinds, listing, quote
from bot.commands.plain.matching import Clues, Fit, Match, Matcher
from bot.commands.plain.names import WORKLOADS, Names
from bot.commands.plain.resolution import MAX_CHOICES, START, Resolution, one_of, usage_form
from bot.commands.plain.sentence import Sentence
from bot.commands.plain.setting import Setting
from bot.commands.plain.vocabulary import EVERYTHING, OTHER_STAGES, PRODUCTION, PRONOUNS, TROUBLE


@dataclass(frozen=True)
class Request:
    command: Command
    sentence: Sentence
    rest: Sequence[str]
    namespace: str | None
    meant: bool
    """The words ask for this command. Otherwise it is `why-stuck`, for want of another."""

    @property
    def reads(self) -> bool:
        return self.command.role == "viewer" or self.command.words == "logs"

    @property
    def is_about_something(self) -> bool:
        """As "thanks" is not."""
        return self.meant or bool(set(self.sentence.words) & (TROUBLE | {"cause", "state", "know"}))

    @property
    def is_bare(self) -> bool:
        return self.sentence.words[:1] in (("why-stuck",), ("fix",)) or self.sentence.words == ("why",)


@dataclass(frozen=True)
class Targets:
    setting: Setting

    def about(self, request: Request, cluster: str) -> Resolution:
        command, names = request.command, self.setting.names(cluster, request.namespace)
        clues, matches = self._search(request, cluster)
        if request.namespace and clues.namespace != request.namespace:
            return Resolution()
        if matches and (request.meant or matches[0].fit == Fit.EXACT or _is_a_question(request.sentence, clues)):
            return self._pick(request, clues, matches)
        place = _namespace_in(clues, names)
        unknown = [word for word in clues.unusual if word not in (place, *PRODUCTION) and not word.isdecimal()]
        unknown = clues.in_a_names_place(unknown) if request.reads else unknown
        points_back = not unknown or (request.reads and PRONOUNS & set(clues.words))
        everything = request.reads and set(clues.words) & (EVERYTHING - {"what"})
        if self.setting.subjects and points_back and not place and not everything and request.is_about_something:
            return one_of(
                [self.setting.spelled(command, ref, request.rest) for ref in subjects_for(self.setting, command)]
            )
        if unknown and cluster == self.setting.cluster and (far := self._far_matches(request)):
            return Resolution(choices=far[:MAX_CHOICES], why=f"That is not in cluster `{cluster}`, but in another.")
        pair = re.search(r"(\S+) (?:and|or) (\S+)", request.sentence.text)
        if pair and request.reads and len(both := [each for each in pair.groups() if each in names.namespaces]) == 2:
            wholes = [self._whole_namespace(request, clues, names.namespaces[each], ()) for each in both]
            return one_of([choice for each in wholes if each for choice in each.commands])
        if place and (whole := self._whole_namespace(request, clues, names.namespaces[place], unknown)):
            return whole
        wide = "triage" if command.words in ("why-stuck", "fix") else command.words
        needs_nothing = wide == "triage" or not command.arguments[0].required
        is_asking = request.is_about_something or bool(clues.kinds)
        vague = not unknown or (everything and TROUBLE & set(clues.words))
        if vague and needs_nothing and not clues.namespace and is_asking and not request.is_bare:
            return Resolution(command=" ".join(filter(None, [wide, *request.rest, self.setting.option_for(cluster)])))
        if not is_asking and not (unknown and _is_a_question(request.sentence, clues)):
            return Resolution(why="I did not understand that.", form=START)
        named = listing((f"`{quote(word, 60)}`" for word in unknown or filter(None, [clues.namespace])), 3, "or")
        blind = " Not everything could be read." if names.gaps else ""
        return usage_form(
            command, f"I see nothing named {named} in cluster `{cluster}`.{blind}" if named else "Name it."
        )

    def _search(self, request: Request, cluster: str) -> tuple[Clues, list[Match]]:
        names = self.setting.names(cluster, request.namespace)
        clues = Clues.of(request.sentence.words, names, request.namespace)
        allowed = _kinds_taken(request.command, names)
        matches = Matcher(names, clues, allowed).best() if allowed != [] else []
        # "What is broken in payments" asks about the namespace, though an Application may share its name.
        if matches and matches[0].words <= names.namespaces.keys() and allowed is None:
            stated = set(clues.kinds.values())
            matches = [each for each in matches if each.ref.type in (*WORKLOADS, *stated) or len(each.words) > 1]
        return clues, matches

    def _pick(self, request: Request, clues: Clues, matches: Sequence[Match]) -> Resolution:
        near = [
            each
            for each in matches
            if each.ref in self.setting.subjects or each.ref.namespace == self.setting.namespace
        ]
        if len({each.words for each in matches}) == 1 and len(near) == 1 and near[0].ref.namespace:
            matches = near
        choices = [self.setting.spelled(request.command, each.ref, request.rest) for each in matches]
        first, words = matches[0], clues.words
        strange = set(clues.unusual) - first.words - (PRODUCTION if len(self.setting.clusters) == 1 else set())
        after_in = {words[place + 1] for place, word in enumerate(words[:-1]) if word in ("in", "on")}
        if first.elsewhere or strange & (OTHER_STAGES | PRODUCTION if request.reads else after_in | OTHER_STAGES):
            return Resolution(choices=tuple(choices[:MAX_CHOICES]), why="I did not find it where you said.")
        if first.fit == Fit.MISSPELT and not request.reads:
            return Resolution(choices=tuple(choices[:MAX_CHOICES]), why="Nothing has exactly that name.")
        return one_of(choices)

    def _whole_namespace(self, request: Request, clues: Clues, ref: Ref, unknown: Sequence[str]) -> Resolution | None:
        command, names = request.command, self.setting.names(ref.cluster)
        allowed, stated = _kinds_taken(command, names), set(clues.kinds.values())
        if unknown and not (request.reads and set(clues.words) & EVERYTHING):
            return None
        if allowed == []:
            return Resolution(command=self.setting.spelled(command, ref, request.rest))
        narrowed = [kind for kind in allowed or stated if kind not in (kinds.NAMESPACE, kinds.POD)]
        inside = [each.ref for each in names.of(narrowed) if each.ref.scope.namespace == ref.name]
        choices = [self.setting.spelled(command, each, request.rest) for each in inside]
        if len(inside) == 1 and request.reads and not unknown:
            return one_of(choices)
        if allowed:
            why = f"`{ref.name}` is a namespace."
            return Resolution(choices=tuple(choices[:MAX_CHOICES]), why=why) if choices and not unknown else None
        if command.words in ("why-stuck", "fix") and not _is_the_namespace_itself(request, names, ref):
            return Resolution(command=f"triage {ref.name} {self.setting.option_for(ref.cluster)}".strip())
        return Resolution(command=self.setting.spelled(command, ref, request.rest))

    def _far_matches(self, request: Request) -> tuple[str, ...]:
        def look(cluster: str) -> list[str]:
            clues, matches = self._search(request, cluster)
            exact = [each.ref for each in matches if each.fit == Fit.EXACT and not each.elsewhere]
            names = self.setting.names(cluster)
            if not exact and (place := _namespace_in(clues, names)):
                whole = self._whole_namespace(request, clues, names.namespaces[place], ())
                return [whole.command] if whole and whole.command else []
            return [self.setting.spelled(request.command, ref, request.rest) for ref in exact]

        return tuple(choice for choices in self.setting.in_other_clusters(look).values() for choice in choices)


def _is_a_question(sentence: Sentence, clues: Clues) -> bool:
    return len(sentence.words) <= 2 or bool(clues.kinds) or bool((TROUBLE | {"not"}) & set(sentence.words))


def takes_namespace(command: Command) -> bool:
    match command.arguments:
        case [only]:
            return only.form != "object" and "namespace" in (only.shown_as or only.name)
    return False


def subjects_for(setting: Setting, command: Command) -> Sequence[Ref]:
    """A triage's thread is about its namespace too, which is no choice for a command such as `restart`."""
    taken = _kinds_taken(command, setting.names(setting.cluster))
    passed_over = kinds.NAMESPACE if taken and kinds.NAMESPACE not in taken else None
    return [ref for ref in setting.subjects if ref.type != passed_over] or setting.subjects


def _kinds_taken(command: Command, names: Names) -> list[Kind] | None:
    """Empty for a command that takes a namespace, and None for one that takes any kind."""
    first = command.arguments[0]
    if first.form != "object":
        return []
    if command.words == "run-job":
        return [kinds.CRON_JOB, kinds.JOB]
    kind = names.kind(first.kind) if first.kind else None
    if not first.required or command.words == "graph":
        return None
    if kind in (kinds.DEPLOYMENT, kinds.POD):
        more = {"restart": [kinds.POD], "logs": [kinds.POD, kinds.JOB, kinds.CRON_JOB]}
        return [*WORKLOADS, *more.get(command.words, [kinds.POD] if kind == kinds.POD else [])]
    if diagnoser := names.inquiry.registry.aliases.get(first.kind or ""):
        return [diagnoser.kind]
    family, _, verb = command.words.partition(" ")
    return [kind] if kind else (verb and names.kinds_of(family)) or None


def _namespace_in(clues: Clues, names: Names) -> str | None:
    words = [clues.namespace] if clues.namespace else clues.unusual
    joined = map("-".join, zip(clues.words, clues.words[1:], strict=False))
    exact = next((word for word in (*joined, *words) if word in names.namespaces), None)
    if exact and exact not in words:
        clues.words = " ".join(clues.words).replace(exact.replace("-", " "), exact).split()
    return exact


def _is_the_namespace_itself(request: Request, names: Names, ref: Ref) -> bool:
    """Unless it is being deleted, what ails a namespace is what is in it."""
    if request.is_bare or {"terminating", "delete", "deleting"} & set(request.sentence.words):
        return True
    found = names.inquiry.reader.get(kinds.NAMESPACE, ref.name, metadata_only=True)
    return bool(found and found.deleting_since) and "in" not in request.sentence.words
