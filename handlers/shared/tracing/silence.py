"""Leads for an object without a status, whose controller runs and says nothing of it. None of them is proof."""

import re
from collections.abc import Iterator

from bot.api import Finding, Investigation, Obj, dig, kinds, quote
from handlers.shared.tracing import causes
from handlers.shared.tracing.controller import controller_of
from handlers.shared.tracing.logs import error_beside, is_unmentioned

_SCOPE = re.compile(r"(?im)^\s*(watch(?:ed)?[-_]?namespaces?): *(\[[^\]\n]*\]|[\w,-]+) *$")
_MAX_MOUNTED, _MAX_LENGTH = 5, 20000


def leads_on_silence(investigation: Investigation, obj: Obj) -> list[Finding]:
    found: list[Finding] = []
    with investigation.checking(f"why the controller of {obj.kind} says nothing of it"):
        workload = controller_of(investigation, obj).workload
        if workload and is_unmentioned(investigation, obj):
            found += _failing_on_another(investigation, obj, workload)
            found += _scope_in_a_file(investigation, obj, workload)
    return found


def _failing_on_another(investigation: Investigation, obj: Obj, workload: Obj) -> Iterator[Finding]:
    if error := error_beside(investigation, obj):
        yield causes.ERROR_UNDERSTOOD.finding(
            workload.ref,
            f"its controller, {workload.ref}, last failed on another object, and has no recent line on this one",
            log_excerpt=[quote(error, 480)],
            advice="If it builds one configuration from many objects, one bad one holds up the rest. "
            "Mend what the log line names first.",
            certainty="likely",
        )


def _scope_in_a_file(investigation: Investigation, obj: Obj, workload: Obj) -> Iterator[Finding]:
    if obj.namespace in (None, workload.namespace):
        return
    volumes = workload.dig("spec", "template", "spec", "volumes", default=[])
    for name in list(filter(None, (dig(each, "configMap", "name") for each in volumes)))[:_MAX_MOUNTED]:
        config = investigation.reader.get(kinds.CONFIG_MAP, name, workload.namespace)
        texts = (config.get("data") or {}).values() if config else ()
        scope = next(filter(None, (_SCOPE.search(str(text)[:_MAX_LENGTH]) for text in texts)), None)
        if not config or not scope:
            continue
        watched = set(re.findall(r"[\w*-]+", scope[2]))
        if not watched & {obj.namespace, "*", "all", "true", "false"}:
            doubt = "" if watched else " An empty list means all namespaces to some operators, and their own to others."
            yield causes.NOT_WATCHED.finding(
                config.ref,
                f"{workload.ref} has no recent line on it, and `{scope[1]}` in {config.ref} lacks `{obj.namespace}`",
                advice=f"Check what it watches.{doubt} If you add `{obj.namespace}`, list all others in use too.",
                certainty="likely",
            )
