"""Containers that run now, but end again and again."""

from datetime import datetime, timedelta

from bot.api import Finding, Obj, parse_time, plural, quote
from handlers.workloads import causes, crashes
from handlers.workloads.facts import Container, PodFacts, amended, containers_of

_DAY = timedelta(days=1)
_PATTERN = 3


def restarting(pod: Obj, now: datetime) -> list[Container]:
    return [each for each in containers_of(pod) if _is_restarting(pod, each, now)]


def _is_restarting(pod: Obj, container: Container, now: datetime) -> bool:
    ending, ended = container.last_exit, container.ended_at
    began = parse_time(pod.status.get("startTime")) or pod.created
    if not container.running or container.is_init or not container.restarts or not ended or not began:
        return False
    if now - ended > _DAY or ending.get("reason") == "Unknown":  # a node's reboot ends a container so
        return False
    if ending.get("reason") == "OOMKilled":
        return True
    # Restarts that have stopped, as when it waited for a database at its start, are over.
    pace = (ended - began) / container.restarts
    return container.restarts >= _PATTERN and pace < _DAY and now - ended < _PATTERN * pace


def restart_findings(facts: PodFacts) -> list[Finding]:
    found = []
    for container in restarting(facts.pod, facts.investigation.now):
        ending, age = container.last_exit, facts.investigation.age
        history = (
            f"{container} has restarted {plural(container.restarts, 'time')} in {age(facts.pod.created)}, last "
            f"{age(container.ended_at)} ago "
            f"({quote(ending.get('reason', 'no reason'))}, exit code {ending.get('exitCode')})"
        )
        for finding in crashes.crash_findings(facts, container):
            if finding.cause == causes.EXITS.id:
                finding = amended(finding, advice="If it is meant to end now and then, nothing is wrong.")
            found.append(finding.via(history))
    return found
