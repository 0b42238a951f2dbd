"""`flux reconcile`, `flux suspend` and `flux resume`."""

from bot.api import (
    Argument,
    Command,
    Diagnosis,
    Investigation,
    Invocation,
    Obj,
    Option,
    Plan,
    Refusal,
    Step,
    UsageError,
    conditions,
    goals,
    quote,
    steps,
)
from handlers.products.deployers.flux import timeout_of
from handlers.products.flux.objects import RESOURCES, deploys, is_static, reach, sources_of
from handlers.products.flux.requests import is_reconciled, request_step

_USUAL_SECONDS, _MOST_SECONDS = 300, 900


def _target(investigation: Investigation, invocation: Invocation) -> Obj:
    obj = investigation.find(invocation["target"])
    if (
        obj.type.group not in RESOURCES
        or investigation.reader.resource(obj.type).plural not in RESOURCES[obj.type.group]
    ):
        raise UsageError(f"{obj.ref} is not a Flux Kustomization, HelmRelease, source or image automation.")
    if is_static(obj):
        raise Refusal(f"Flux does not reconcile {obj.ref}, as it is an OCI registry. Name the HelmRelease instead.")
    return obj


def _reconcile(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    obj = _target(investigation, invocation)
    extras = [word for word in ("force", "reset") if invocation[word]]
    if extras and obj.kind != "HelmRelease":
        raise UsageError(f"`--{extras[0]}` is only for a HelmRelease.")
    sources = (
        [each for each in sources_of(investigation, obj) if not is_static(each)] if invocation["with_source"] else []
    )
    for each in (obj, *sources):
        if each.spec.get("suspend"):
            resume = f"flux resume {each.kind.lower()} {each.ref.path}"
            raise Refusal(f"{each.ref} is suspended, so Flux would ignore the request. `{resume}` resumes it.")
    first: list[Step] = []
    for source in sources:
        first += [request_step(source), steps.wait(source.ref, is_reconciled(source))]
    consequences = {
        "force": "Helm upgrades the release and runs its hooks, even if nothing has changed.",
        "reset": "Its count of failures starts again, so Flux tries the install or upgrade anew.",
    }
    besides = " ".join(consequences[word] for word in extras) or "It would do so at its next interval anyway."
    plan = Plan(
        title=f"Reconcile {obj.ref}{' and its source' if sources else ''}",
        action="flux-reconcile",
        risk="medium" if extras else "low",
        consequences=f"{_effect(obj)} {besides}",
        steps=(*first, request_step(obj, extras)),
        goal=goals.holds(is_reconciled(obj)),
        deadline_seconds=_deadline(obj),
        affects=reach(obj),
    )
    spent = obj.kind == "HelmRelease" and obj.is_true("Stalled") and not extras
    advice = "It is stalled: unless its chart or values have changed, only `--reset` or `--force` makes Flux try again."
    return investigation.propose(obj, plan, evidence=_revisions(obj), advice=advice if spent else "")


def _suspend(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    obj = _target(investigation, invocation)
    if obj.spec.get("suspend"):
        raise Refusal(f"{obj.ref} is suspended already.")
    stops = "applies no change and corrects no drift" if deploys(obj) else "fetches and writes nothing new for it"
    plan = Plan(
        title=f"Suspend {obj.ref}",
        action="flux-suspend",
        risk="medium",
        consequences=f"Until someone resumes it, Flux {stops}. A run that has begun goes on to its end.",
        steps=(steps.patch(obj, {"spec": {"suspend": True}}, f"Set `spec.suspend` on {obj.ref}"),),
        goal=goals.holds(conditions.equals(obj.ref, ("spec", "suspend"), True)),
        affects=reach(obj),
    )
    return investigation.propose(obj, plan, evidence=_revisions(obj))


def _resume(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    obj = _target(investigation, invocation)
    if not obj.spec.get("suspend"):
        raise Refusal(f"{obj.ref} is not suspended. `flux reconcile` makes Flux look at it now.")
    since = " That includes all that has changed there meanwhile, and may undo changes made by hand." * deploys(obj)
    plan = Plan(
        title=f"Resume {obj.ref}",
        action="flux-resume",
        risk="medium",
        consequences=_effect(obj) + since,
        steps=(steps.patch(obj, {"spec": {"suspend": None}}, f"Take `spec.suspend` off {obj.ref}"),),
        goal=goals.holds(is_reconciled(obj, requested=False)),
        deadline_seconds=_deadline(obj),
        affects=reach(obj),
    )
    return investigation.propose(obj, plan, evidence=_revisions(obj))


def _effect(obj: Obj) -> str:
    if obj.kind == "ImageUpdateAutomation":
        return "Flux commits any newer image tags to Git now."
    if not deploys(obj):
        return "Flux fetches it now, and whatever uses it deploys what is new."
    return f"Flux deploys what its source holds now{', and deletes what has left it' if obj.spec.get('prune') else ''}."


def _deadline(obj: Obj) -> int:
    return min(_MOST_SECONDS, max(_USUAL_SECONDS, int(timeout_of(obj).total_seconds())))


def _revisions(obj: Obj) -> list[str]:
    revisions = {
        "Last applied": obj.status.get("lastAppliedRevision"),
        "Last tried": obj.status.get("lastAttemptedRevision"),
        "Last fetched": obj.dig("status", "artifact", "revision"),
    }
    return [f"{what}: `{quote(revision)}`" for what, revision in revisions.items() if revision]


_TARGET = [Argument("target", "object")]
COMMANDS = (
    Command(
        "flux reconcile",
        "have Flux reconcile a Kustomization, HelmRelease or source now",
        _reconcile,
        _TARGET,
        [
            Option("with-source", "fetch its source first"),
            Option("force", "upgrade a HelmRelease even if nothing has changed"),
            Option("reset", "forget a HelmRelease's failures, so that it is tried again"),
        ],
    ),
    Command("flux suspend", "stop Flux from reconciling an object", _suspend, _TARGET),
    Command("flux resume", "let Flux reconcile an object again", _resume, _TARGET),
)
