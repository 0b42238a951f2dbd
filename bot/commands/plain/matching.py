"""Finds the objects that the words of a request name."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from fnmatch import fnmatchcase

from bot.api import Kind, Ref, kinds
from bot.commands.plain.names import WORKLOADS, Named, Names
from bot.commands.plain.vocabulary import COMMON, KIND_WORDS, LOOSE_KIND_WORDS, PRODUCTION

_USUAL = (*WORKLOADS, kinds.CRON_JOB, kinds.NODE)
_CLUSTER_HOST = re.compile(r"([\w-]+)\.([\w-]+)\.svc(?:\..*)?")
_GENERATED = re.compile(r"(?:-[a-z0-9]{6,10})?-(?=.*\d|[^aeiou]{5})[a-z0-9]{5}$")
_BEFORE_A_NAME = frozenset(("is", "are", "did", "does", "in", "on", "for", "of", "from", "to", "with", "at", "check"))
_SAME_THING = {
    "dns": ("coredns",),
    "db": ("database", "postgres", "pg", "mysql"),
    "database": ("db", "postgres", "pg", "mysql"),
}


class Fit(IntEnum):
    MISSPELT = 1
    PART = 2
    EXACT = 3


@dataclass(frozen=True)
class Match:
    ref: Ref
    fit: Fit
    words: frozenset[str]
    """Those that it accounts for."""
    elsewhere: bool
    """It is not in the namespace that was named."""


@dataclass
class Clues:
    """What the words say of an object, as far as this cluster makes sense of them."""

    words: list[str] = field(default_factory=list)
    """All but those that state a namespace or are part of a path."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    namespace: str | None = None
    """Stated as one. A bare word that spells a namespace may be an object's name too."""

    @classmethod
    def of(cls, words: Sequence[str], names: Names, namespace: str | None = None) -> "Clues":
        clues = cls(namespace=namespace)
        for word in (each for each in words if not re.fullmatch(r"\d+/\d+", each)):  # "1/3 ready"
            word = re.sub(r":\d+$", "", word)
            name, _, home = word.partition(".")
            word = f"{home}/{name}" if home in names.namespaces and "/" not in name else word
            *heads, last = (_CLUSTER_HOST.sub(r"svc/\2/\1", word) if ".svc" in word else word).split("/")
            if heads and heads[0] not in names.namespaces and names.kind(heads[0]):
                clues.words.append(heads.pop(0))
            clues.namespace = heads[-1] if heads else clues.namespace
            clues.words.append(last)
        clues.kinds = {word: kind for word in clues.words if (kind := names.kind(word))}
        for position, word in enumerate(clues.words if not clues.namespace else ()):
            before = [each for each in clues.words[:position] if each != "the"][-1:]
            beside = [clues.kinds.get(each) for each in (*before, *clues.words[position + 1 : position + 2])]
            if word in names.namespaces and (before == ["in"] or kinds.NAMESPACE in beside):
                clues.namespace = clues.words.pop(position)
                break
        return clues

    @property
    def unusual(self) -> list[str]:
        """The words that may be names."""
        return [word for word in self.words if word not in COMMON and word not in self.kinds and word != ","]

    def in_a_names_place(self, words: Sequence[str]) -> list[str]:
        """Tells a name that was not found from a word of English that is not known."""
        said = [word for word in self.words if word not in ("the", "my", "our")]
        before = dict(zip(said, ["is", *said], strict=False))
        return [
            word
            for word in words
            if not word.isalpha()
            or (
                (before[word] in _BEFORE_A_NAME or before[word] in self.kinds or len(said) <= 3)
                and not word.endswith(("ing", "ly", "ed"))
            )
        ]


@dataclass(frozen=True)
class Matcher:
    names: Names
    clues: Clues
    allowed: Sequence[Kind] | None = None
    """The kinds that the command takes, the likeliest first; None for any."""

    def best(self) -> list[Match]:
        """The first group of kinds with a match settles it, so a Deployment wins over its Service of the same name."""
        stated, general = self._stated_kinds(), self._general_kinds()
        firm = [kind for word, kind in self.clues.kinds.items() if kind in stated and word not in LOOSE_KIND_WORDS]
        attempts = [
            (stated, Fit.EXACT),
            (firm, Fit.PART),
            *((group, Fit.EXACT) for group in general),
            *((group, least) for least in (Fit.PART, Fit.MISSPELT) for group in (firm, *general, stated)),
        ]
        found: list[Match] = []
        for group, least in attempts:
            top = _top(list(self._matches(group, least, locate=group is stated)))
            if top and (not found or _improves(top[0], found[0])):
                found = top
            if found and not found[0].elsewhere and not self._has_more_to_say(found[0]):
                break
        return found or _top(list(self._common_names(general[0])))

    def _has_more_to_say(self, match: Match) -> bool:
        """In `shop checkout`, an object named `shop` must not hide the one named `checkout`."""
        return match.words <= self.names.namespaces.keys() and bool(set(self.clues.unusual) - match.words)

    def _stated_kinds(self) -> list[Kind]:
        """In "the checkout service" and "checkout pods", people mean the workload."""
        words, stated = self.clues.words, []
        for word, kind in self.clues.kinds.items():
            leads = set(words[words.index(word) + 1 :][:1]) & set(self.clues.unusual)
            if kind != kinds.NAMESPACE and (leads or word not in ("service", "services", "release")):
                stated.append(kind)
        if self.allowed is None:
            return stated or (self.names.kinds_of("flux") if "flux" in words else [])
        return [kind for kind in stated if kind in self.allowed] or (
            list(self.allowed) if len(self.allowed) == 1 else []
        )

    def _general_kinds(self) -> list[list[Kind]]:
        every = [*_USUAL, *self.names.other_kinds] if self.allowed is None else self.allowed
        usual = [kind for kind in every if kind in _USUAL]
        front = [kind for kind in every if kind in (kinds.INGRESS, kinds.JOB)]
        rest = [kind for kind in every if kind not in (*usual, *front, kinds.POD)]
        return [group for group in (usual, front, rest, [kinds.POD] * (kinds.POD in every)) if group] or [[]]

    def _matches(self, group: Sequence[Kind], least: Fit, *, locate: bool) -> Iterator[Match]:
        unusual = self.clues.unusual
        located = [each for kind in group for each in self.names.located(kind, unusual)] if locate else []
        spans = dict(self._spans())
        # A word that spells a namespace or a stage is no hint at some longer name.
        vague = {*self.names.namespaces, *PRODUCTION}
        loose = [word for word in unusual if word not in vague or group == self._firm(group)]
        for named in (*self.names.of(group), *located) if spans else ():
            exact = [words for span, words in spans.items() if any(_is(span, name) for name in named.names)]
            if exact:
                yield self._match(named, Fit.EXACT, max(exact, key=len))
            elif least <= Fit.PART and (pods := [word for word in loose if _is_pod_of(word, named.ref)]):
                yield self._match(named, Fit.MISSPELT, frozenset(pods))  # so an action on it is only offered
            elif least <= Fit.PART and (parts := [word for word in loose if _is_part(word, named)]):
                yield self._match(named, Fit.PART, frozenset(parts))
            elif least <= Fit.MISSPELT and (close := [word for word in loose if _is_misspelt(word, named)]):
                yield self._match(named, Fit.MISSPELT, frozenset(close))

    def _firm(self, group: Sequence[Kind]) -> list[Kind]:
        said = [kind for word, kind in self.clues.kinds.items() if word not in LOOSE_KIND_WORDS]
        return [kind for kind in group if kind in said or list(self.allowed or ()) == [kind]]

    def _spans(self) -> Iterator[tuple[str, frozenset[str]]]:
        """Each name that the words could spell: `payments api` may be `payments-api`."""
        words, unusual = self.clues.words, set(self.clues.unusual)
        for length in (1, 2, 3):
            for start in range(len(words) - length + 1):
                if unusual & set(run := words[start : start + length]):
                    yield from ((joint.join(run), frozenset(run)) for joint in ("-", ""))

    def _common_names(self, group: Sequence[Kind]) -> Iterator[Match]:
        """A workload may be called `events` or `cron`. The first word is the request's own."""
        words = set(self.clues.words[1:]) - KIND_WORDS.keys() if not self.clues.unusual else set()
        for named in self.names.of(group) if words else ():
            if named.ref.name in words:
                yield self._match(named, Fit.MISSPELT, frozenset([named.ref.name]))

    def _match(self, named: Named, fit: Fit, words: frozenset[str]) -> Match:
        ref, clues = named.ref, self.clues
        places = {clues.namespace} if clues.namespace else (set(clues.unusual) & self.names.namespaces.keys()) - words
        homes = {ref.namespace, ref.scope.namespace} - {None}
        return Match(ref, fit, words.union(filter(None, places & homes)), bool(places and homes and not places & homes))


def _improves(later: Match, earlier: Match) -> bool:
    return not later.elsewhere and (earlier.elsewhere or later.words > earlier.words)


def _top(matches: Sequence[Match]) -> list[Match]:
    """Equals stay, and so does a match for other words: "checkout and cart" names two."""

    def beats(one: Match, other: Match) -> bool:
        return one.words > other.words or (one.fit, len(one.words)) > (other.fit, len(other.words))

    here = [each for each in matches if not each.elsewhere] or matches
    kinds_of_match = list({(each.fit, each.words): each for each in here}.values())
    kept = [each for each in here if not any(beats(rival, each) and not beats(each, rival) for rival in kinds_of_match)]
    return list({each.ref: each for each in kept}.values())


def _is(word: str, name: str) -> bool:
    return word == name or (name.startswith("*.") and fnmatchcase(word, name))


def _is_pod_of(word: str, ref: Ref) -> bool:
    """The name of a pod that has gone still tells its workload."""
    ending = r"-\d+$" if ref.type == kinds.STATEFUL_SET else _GENERATED
    return ref.type in WORKLOADS and re.sub(ending, "", word) == ref.name


def _is_part(word: str, named: Named) -> bool:
    """`postgres` in `postgres-main`."""
    spellings = [word, f"{word}s", word.removesuffix("s"), *_SAME_THING.get(word, ())] if len(word) > 1 else []
    parts = [f"-{name.replace('.', '-')}-" for name in named.names]
    return not word.isdecimal() and any(f"-{each.replace('.', '-')}-" in name for each in spellings for name in parts)


def _is_misspelt(word: str, named: Named) -> bool:
    return len(word) > 3 and bool(difflib.get_close_matches(word, named.names, 1, 0.8))
