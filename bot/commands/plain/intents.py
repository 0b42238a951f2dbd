"""Tells which commands a sentence asks for. Any registered command is known by its own words."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass

from bot.commands.grammar import Syntax
from bot.commands.plain import vocabulary
from bot.commands.plain.sentence import Sentence
from bot.commands.plain.vocabulary import whole_words

_COURTESY = re.compile(rf"(?:(?:{vocabulary.COURTESY}) )*")
_AFTERTHOUGHT = re.compile(r"(?: (?:please|pls|plz|now|asap|thanks|thx|for me))+$")
_NEEDED = re.compile(r"(.+?) (?:needs?|could use|should be|has to be) (?:an? |to be |to )?(\S+)(.*)")
_GET_DONE = re.compile(r"(?:can|could|please|let us) (?:we |you |i )?(?:get|have) (.+) (\w+ed)(.*)")
_DOUBTING = {"no", "not", "never", "do", "does", "did", "why", "if", "whether", "when", "might", "may"}
_VERB_LAST = re.compile(r"((?:\S+ ){1,3}?)((?:rollout |roll )?\S+(?: (?:to )?\d+)?)")
_NEGATED = re.compile(r"(?:do not|never|no need to|not) (.+)")
_PARTICIPLE = re.compile(r"(?:ed|ing)$")


@dataclass(frozen=True)
class Intents:
    commands: Mapping[str, Syntax]

    def orders(self, sentence: Sentence) -> list[str]:
        """Only a verb that commands counts: "why did checkout restart" orders nothing."""
        found = dict.fromkeys(filter(None, map(self._order, sentence.clauses)))
        if "drain" in found:  # which cordons too
            found.pop("cordon", None)
        for lesser in ("fix", "approve", "ack"):  # "yes, restart it"
            if len(found) > 1:
                found.pop(lesser, None)
        return list(found)

    def question(self, sentence: Sentence) -> str | None:
        for words, pattern in vocabulary.QUESTIONS.items():
            if (words in self.commands or words == "help") and whole_words(pattern).search(sentence.text):
                return words
        said = {part for word in sentence.words for part in (word, *word.split("-"))}
        for words, command in self.commands.items():
            if " " in words and _only_reads(command) and said >= set(re.split("[ -]", words)):
                return words
        return None

    def is_declined(self, sentence: Sentence) -> bool:
        """It forbids an action, or orders one that there is no command for."""
        for clause in map(_bare, sentence.clauses):
            if (negated := _NEGATED.match(clause)) and self._verb(negated[1]):
                return True
            if _starts(vocabulary.NOT_OFFERED, clause):
                return True
        return False

    def _order(self, clause: str) -> str | None:
        bare = _bare(clause)
        if found := self._verb(bare) or self._verb(clause) or self._verb(self._respelled(bare)):
            return found
        needed = _NEEDED.fullmatch(bare) or _GET_DONE.fullmatch(_AFTERTHOUGHT.sub("", clause))
        if needed and not _DOUBTING & set(needed[1].split()):
            stem = _PARTICIPLE.sub("", needed[2])
            verbs = (f"{verb}{needed[3]} {needed[1]}" for verb in (needed[2], stem, f"{stem}e"))
            return next(filter(None, map(self._verb, verbs)), None)
        if (last := _VERB_LAST.fullmatch(bare)) and not set(last[1].split()) & vocabulary.COMMON:
            return self._verb(f"{last[2]} {last[1].strip()}")
        return None

    def _verb(self, clause: str) -> str | None:
        own = {words: _own_words(each) for words, each in self.commands.items() if not _only_reads(each)}
        for words, pattern in (*vocabulary.ORDERS.items(), *own.items()):
            if words in self.commands and _starts(pattern, clause):
                return words
        return None

    def _respelled(self, clause: str) -> str:
        first, _, rest = clause.partition(" ")
        if first in vocabulary.COMMON or not rest:
            return clause
        close = difflib.get_close_matches(first, [words.split()[-1] for words in self.commands], 1, 0.8)
        # A longer word is a name that starts like the verb, such as `scaler`.
        return f"{close[0]} {rest}" if close and not first.startswith(close[0]) else clause


def _bare(clause: str) -> str:
    return _AFTERTHOUGHT.sub("", _COURTESY.sub("", clause, count=1))


def _starts(pattern: str, clause: str) -> bool:
    first = clause.partition(" ")[0]
    return bool(whole_words(pattern).match(clause)) and not re.match(vocabulary.REPORTED, clause[len(first) :])


def _only_reads(command: Syntax) -> bool:
    return getattr(command, "role", None) in ("viewer", None) or command.words in vocabulary.QUESTIONS


def _own_words(command: Syntax) -> str:
    """The product's name may be left out where an object says which it is."""
    family, _, verb = command.words.rpartition(" ")
    names_object = any(each.form == "object" for each in command.arguments)
    head = f"(?:{re.escape(family)} ){'?' if names_object else ''}" if family else ""
    return head + "[ -]".join(map(re.escape, verb.split("-")))
