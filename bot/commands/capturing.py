"""Asks a question while recording what it reads, and asks it of such a capture in place of a cluster."""

import glob
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from fnmatch import fnmatchcase
from itertools import starmap, zip_longest

from bot.api import Diagnosis, Obj, PublicData, Report, Scope, Unreadable, kinds
from bot.capture.files import capture_text
from bot.capture.format import Capture
from bot.capture.recording import Recording
from bot.capture.replay import Replay
from bot.capture.scrubbing import scrubbed
from bot.diagnosis.engine import SETTLING, Engine
from bot.diagnosis.registry import Registry
from bot.kube.clusters import Clusters
from bot.model.errors import UserError
from bot.model.redaction import MASK

Question = Callable[[Engine], Diagnosis | Report]

_MASKED = re.compile(rf"{re.escape(MASK)}(?: \d+)?")


@dataclass(frozen=True)
class Captured:
    reply: Diagnosis | Report | Unreadable
    capture: Capture
    faithful: bool
    """Whether its replay comes to the same conclusion, with the secrets gone."""

    @property
    def text(self) -> str:
        return capture_text(self.capture)

    @property
    def remark(self) -> str:
        differs = "" if self.faithful else " With those gone, it gives another answer than the cluster did."
        return f"Secrets and what looks like one are masked.{differs} Read it before you share it."


def replaying(registry: Registry, capture: Capture) -> Engine:
    """It has no cluster, so nothing can be written through it."""
    settling = SETTLING if capture.settle_seconds is None else timedelta(seconds=capture.settle_seconds)
    return Engine(registry, Clusters({}, capture.cluster), settling, Replay(capture))


def captured(
    engine: Engine,
    cluster: str,
    question: Question,
    ask: str,
    namespace: str | None = None,
    sees: Callable[[Scope], bool] = lambda _: True,
) -> Captured:
    recording = Recording(engine.sight)
    reply: Diagnosis | Report | Unreadable
    try:
        reply = question(replace(engine, through=recording))
    except Unreadable as error:
        reply = error
    settle = None if engine.settling == SETTLING else int(engine.settling.total_seconds())
    raw = recording.capture(cluster, sees, ask=ask, namespace=namespace, settle_seconds=settle)
    nearby = list(_secrets_near_logs(engine, raw))
    strictest = scrubbed(raw, nearby)
    if _agrees(engine, strictest, question, reply):
        return Captured(reply, strictest, True)
    fuller = scrubbed(raw, nearby, engine.registry.extensions_of(PublicData))
    return Captured(reply, fuller, _agrees(engine, fuller, question, reply))


def _secrets_near_logs(engine: Engine, capture: Capture) -> Iterator[Obj]:
    """A program may log a password with nothing to mark it, so only its Secret tells what to mask."""
    for cluster, record in {capture.cluster: capture, **capture.others}.items():
        for namespace in {log.pod.partition("/")[0] for log in record.logs}:
            with suppress(Unreadable):
                yield from engine.reader(cluster).list(kinds.SECRET, namespace)


def _agrees(engine: Engine, capture: Capture, question: Question, reply: Diagnosis | Report | Unreadable) -> bool:
    try:
        replayed = question(replaying(engine.registry, capture))
    except UserError as error:
        return str(error) == str(reply)
    lines = zip_longest(_evidence(reply), _evidence(replayed), fillvalue="")
    return _conclusion(replayed) == _conclusion(reply) and all(starmap(_is_same_but_for_masks, lines))


def _evidence(reply: Diagnosis | Report | Unreadable) -> list[str]:
    diagnoses = reply.diagnoses if isinstance(reply, Report) else [reply] if isinstance(reply, Diagnosis) else []
    return [line for diagnosis in diagnoses for finding in diagnosis.findings for line in finding.evidence]


def _is_same_but_for_masks(live: str, replayed: str) -> bool:
    return fnmatchcase(live, "?*".join(map(glob.escape, _MASKED.split(replayed))))


def _conclusion(reply: Diagnosis | Report | Unreadable) -> object:
    if isinstance(reply, Unreadable):
        return str(reply)
    if isinstance(reply, Report):
        return reply.title, [row.text for row in reply.rows], [_conclusion(each) for each in reply.diagnoses]
    findings = [(each.key, each.certainty, each.summary) for each in reply.findings]
    return reply.headline, findings, reply.notes, reply.plan and reply.plan.identity
