"""Asks a Flux controller to reconcile, as the `flux` command does, and tells when it has."""

import shlex
from collections.abc import Sequence

from bot.api import (
    Condition,
    Obj,
    Outcome,
    Ref,
    Refusal,
    RunContext,
    Step,
    conditions,
    predicate,
    quote,
    steps,
    transform,
)
from handlers.products.deployers.flux import is_at_work

_PREFIX = "reconcile.fluxcd.io/"
_REQUESTED = f"{_PREFIX}requestedAt"


@transform("flux.request")
def request(obj: Obj, run: RunContext, marks: Sequence[str]) -> None:
    """helm-controller honours `forceAt` and `resetAt` only where they equal `requestedAt`."""
    if obj.spec.get("suspend"):
        raise Refusal(f"{obj.ref} has been suspended meanwhile.")
    obj["metadata"]["annotations"] = obj.annotations | dict.fromkeys(marks, run.started_at.isoformat())


@predicate("flux.reconciled")
def reconciled(run: RunContext, target: dict[str, str], requested: bool) -> Outcome:
    obj = run.reader.fetch(Ref.model_validate(target))
    if obj is None or obj.spec.get("suspend"):
        return Outcome(False, "It has been deleted or suspended meanwhile.", hopeless=True)
    ready, generation = obj.condition("Ready"), obj.metadata.get("generation")
    # A failed run leaves the status's own generation behind, but not that of its condition.
    seen = ready.get("observedGeneration", obj.status.get("observedGeneration"))
    unhandled = requested and obj.status.get("lastHandledReconcileAt") != obj.annotations.get(_REQUESTED)
    if seen != generation or unhandled:
        return Outcome(False, "Its controller has not finished with it; see that the controller runs.")
    failed = ready.get("status") == "False" and not is_at_work(obj)
    return Outcome(ready.get("status") == "True", quote(ready.get("message", "")), hopeless=failed)


def is_reconciled(obj: Obj, *, requested: bool = True) -> Condition:
    call = reconciled(target=obj.ref.model_dump(mode="json"), requested=requested)
    return conditions.holds(call, f"Flux has reconciled {obj.ref}, and it is ready")


def request_step(obj: Obj, also: Sequence[str] = ()) -> Step:
    marks = [_REQUESTED, *(f"{_PREFIX}{word}At" for word in also)]
    values = " ".join(f'{shlex.quote(mark)}="$now"' for mark in marks)
    line = f"now=$(date +%s); {steps.kubectl('annotate', obj.ref, '--overwrite', '--field-manager=flux')} {values}"
    summary = f"Ask Flux to reconcile {obj.ref}{''.join(f', with `--{word}`' for word in also)}"
    return steps.transform(obj, request(marks=marks), summary, line, fields=())
