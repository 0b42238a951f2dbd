"""A container that fails because a Service that it calls has no ready pod. Only names are taken from its log."""

import re
from collections.abc import Iterator, Sequence

from bot.api import Finding, Obj, kinds, selects
from handlers.shared.pods.backends import inspect_service
from handlers.workloads.facts import PodFacts

_NO_CONNECTION = re.compile(
    r"connection refused|connection to \S{1,260} refused|ECONNREFUSED|no route to host|i/o timeout|timed out"
    r"|no such host|(?:could not|cannot|can't|unable to|failed to) connect",
    re.IGNORECASE,
)
_HOST = r"([a-z0-9][a-z0-9.-]{0,252})"
_ADDRESS = re.compile(rf"(?<![\w.-]){_HOST}:\d{{2,5}}\b|(?:server at|host|lookup)[ =][\"']?{_HOST}")
_IN_CLUSTER = re.compile(r"([a-z][a-z0-9-]{0,62})(?:\.([a-z0-9-]{1,63})(?:\.svc(?:\..*)?)?)?")
_LAST_LINES = 20
_MAX_HOSTS = 5


def dependency_findings(facts: PodFacts, lines: Sequence[str]) -> list[Finding]:
    """Only likely: an app may log a failed connection and then fail for another reason."""
    investigation = facts.investigation
    with investigation.checking("the Services that its log names", essential=False):
        for service in _called(facts, lines):
            selector = service.spec.get("selector")
            own = service.namespace == facts.pod.namespace and selects({"matchLabels": selector}, facts.pod.labels)
            if not selector or own:
                continue
            if inspect_service(investigation, service.namespace or "", service.name).state != "ready":
                found = investigation.causes(service, f"its log shows a failed connection to {service.ref}")
                return [each.model_copy(update={"certainty": "likely"}) for each in found[:1]]
    return []


def _called(facts: PodFacts, lines: Sequence[str]) -> Iterator[Obj]:
    reader, home = facts.investigation.reader, facts.pod.namespace
    failures = [line[:2000] for line in reversed(lines[-_LAST_LINES:]) if _NO_CONNECTION.search(line[:2000])]
    hosts = dict.fromkeys(match[1] or match[2] for line in failures for match in _ADDRESS.finditer(line))
    for host in [each for each in hosts if not each.isdigit()][:_MAX_HOSTS]:
        if not (named := _IN_CLUSTER.fullmatch(host)):
            yield from (each for each in reader.list(kinds.SERVICE, home) if each.spec.get("clusterIP") == host)
        elif service := reader.get(kinds.SERVICE, named[1], named[2] or home):
            yield service
