"""A message may say itself what to do."""

import re
from collections.abc import Iterator, Sequence

from bot.api import Finding, Obj, listing, quote
from handlers.shared.messages import understand
from handlers.shared.tracing import causes
from handlers.shared.tracing.fields import fields_of, words_of
from handlers.shared.tracing.trail import Trail

_TELLS = re.compile(
    r"\b(you (should|must|need to|can|may|have to)|please|make sure|ensure that|consider \w+ing|did you mean"
    r"|to (fix|resolve|avoid|allow|enable|override|proceed)|(use|set) \S+ (instead|to))\b"
    r"|^(check|set|use|add|remove|delete|enable|disable|run|try|specify|provide|install|upgrade|increase) "
    r"(the|an?|your|that|it|whether|if|--\S+|spec\.\S+|[\"'`]\S+) ",
    re.IGNORECASE,
)
_RULE = re.compile(r"\b(must|(is|are) required|not supported|can ?not be \w+er than)\b", re.IGNORECASE)
_EMPTY = re.compile(r"\b(see|refer to|contact|try again|retry|wait|logs?|report)\b", re.IGNORECASE)
_ACTS = re.compile(r"\b(set|add|remove|delete|enable|disable) (the|an?|your) ", re.IGNORECASE)
_MARK = re.compile(r"(?<![\w/.:-])([a-z0-9-]+(?:\.[a-z0-9-]+)+/[A-Za-z][\w.-]*\w)(?![\w/:])")
_UNSET = re.compile(r"\b(?:is missing|missing required field|no) ([a-z]+[A-Z][A-Za-z]{2,40})\b(?! (?:found|match))")
_NAMES = r"[a-z][\w-]{2,40}(?: [a-z]+)?"
_REQUIRED = re.compile(rf"(?:(\w+):|\.) (?!an? |the )({_NAMES}(?: or {_NAMES})?) (?:is|are) required\b")
_OWN_NAME = re.compile(r"(?<![\w.-])name (must|should|has to|is too long|is invalid|does ?n[o']t match)", re.IGNORECASE)


def instruction(text: str) -> str:
    """The sentence that gives one, quoted, or nothing."""
    sentences = re.split(r"(?<=[.;!?])\s+|: (?=[A-Z])", text)
    telling = (each for each in sentences if _TELLS.search(each) and (_ACTS.search(each) or not _EMPTY.search(each)))
    return quote(next(telling, ""), 300)


def states_a_rule(text: str) -> bool:
    return _RULE.search(text) is not None


def asked_for(trail: Trail, sources: Sequence[Obj]) -> Iterator[Finding]:
    """An annotation, a label or a setting that a message wants, or a rule for the object's own name."""
    for text in trail.texts:
        for holder, summary, advice in _wants(trail, text, sources):
            yield trail.citing(text, causes.SETTING_AT_FAULT, holder.ref, summary, advice)
            return


def _wants(trail: Trail, text: str, sources: Sequence[Obj]) -> Iterator[tuple[Obj, str, str]]:
    """The object to change, a summary and advice."""
    obj, noun, mark = trail.obj, re.search(r"annotation|label", text), _MARK.search(text)
    if noun and mark and not re.search(r"selector|invalid|immutable|match", text, re.IGNORECASE):
        before = words_of(text[max(0, mark.start() - 60) : mark.start()])
        holder = next((each for each in sources[1:] if words_of(each.kind)[-1] in before), obj)
        key = quote(mark[1], 120)
        present = {**holder.labels, **holder.annotations}.get(mark[1])
        value = f" to include `{obj.namespace}`" if "namespace" in key and holder is not obj else " as it asks"
        state = "lacks it" if present is None else f"has `{quote(present, 80)}`"
        summary = f"the error turns on the {noun[0]} `{key}`, and {holder.ref} {state}"
        yield holder, summary, f"Set the {noun[0]} `{key}` on {holder.ref}{value}."
    if (unset := _UNSET.search(text)) and not any(unset[1] in each.key for each in fields_of(obj)):
        holders = [*(each for each in sources[1:] if each.kind in text), obj]
        places = listing((each.ref for each in holders), word="or")
        yield holders[0], f"`{unset[1]}` is needed, and set nowhere", f"Set `{unset[1]}` in {places}."
    if (needed := _REQUIRED.search(text)) and (section := _section_lacking(obj, needed)):
        names = " or ".join(f"`{each}`" for each in needed[2].split(" or "))
        yield obj, f"its controller requires {names}, which {section} lacks", f"Set {names} in {section}."
    if _OWN_NAME.search(text) and "name" not in obj.spec:
        advice = f"Create {obj.ref} again, under a name that meets the error's rule."
        yield obj, f"its controller refuses the name `{obj.name}`", advice


def _section_lacking(obj: Obj, needed: re.Match[str]) -> str:
    """The section that the message names just before, or else the spec. Nothing if the setting is there."""
    fields, said = fields_of(obj), understand(needed.string)
    of_another_class = said.id not in ("", "setting-missing", "one-required") and not said.vague
    if not obj.spec or of_another_class or any(words_of(needed[2])[0] in each.words for each in fields):
        return ""
    named = [each for each in fields if each.key == needed[1] and isinstance(each.value, dict)]
    return str(named[0]) if len(named) == 1 else f"the spec of {obj.ref}"
