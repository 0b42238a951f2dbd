"""Plans that start or end a sync, and the reasons not to."""

from collections.abc import Sequence

from bot.api import (
    Cause,
    Condition,
    Finding,
    Goal,
    Json,
    Operation,
    Plan,
    Step,
    Unreadable,
    conditions,
    goals,
    listing,
    plural,
    steps,
)
from handlers.products.argocd import causes, errors, operations
from handlers.products.argocd.application import RUNNING, App, Member, show_revisions
from handlers.products.argocd.destination import Destination
from handlers.products.argocd.installation import settings
from handlers.products.argocd.machinery import halted
from handlers.products.argocd.messages import gist
from handlers.products.argocd.windows import closure_for

SYNC_SECONDS = 600
_TERMINATE_SECONDS = 120
_MAX_PRUNES_SHOWN = 30


def app_holds(app: App, operation: Operation, text: str, **args: object) -> Condition:
    return conditions.holds(operation(app=app.ref.model_dump(), **args), text)


def window_finding(target: Destination, *, manual: bool, chain: Sequence[str] = ()) -> Finding | None:
    closed = closure_for(target.hub.reader, target.app, target.hub.now, manual=manual)
    if closed is None:
        return None
    by_hand = not manual and all(window.get("manualSync") for window in closed.windows)
    way_out = (
        f"run {target.app.command('sync')}: manual syncs are allowed"
        if by_hand
        else "ask the project's owners to change `spec.syncWindows` (`manualSync: true` lets manual syncs through)"
    )
    advice = f"Wait for the window, or {way_out}."
    return causes.SYNC_WINDOW.finding(
        closed.project.ref, closed.summary, evidence=closed.evidence, advice=advice, chain=chain, certainty="confirmed"
    )


def obstacle(target: Destination) -> Finding | None:
    """Why a sync must not be started: the checks of Argo CD's API, which a direct write bypasses."""
    app = target.app
    if app.obj.deleting_since:
        return declined(app, f"{app.ref} is being deleted, so it can't be synced")
    if errors := app.messages("InvalidSpecError"):
        return declined(app, "Argo CD rejects the Application's spec, so a sync would fail", gist(errors[0]))
    if app.request is not None and app.phase not in RUNNING:
        return declined(app, "a sync has been requested already, and Argo CD has not started it yet")
    if "Replace=true" in app.sync_options:
        allowed = (settings(target.hub.reader, app.home) or {}).get("server.sync.replace.allowed", "true")
        if allowed.lower() == "false":
            return declined(app, "the Application syncs with `Replace=true`, which this Argo CD forbids")
    return halted(target.hub, app) or window_finding(target, manual=True)


def declined(app: App, summary: str, evidence: str = "", advice: str = "") -> Finding:
    return causes.DECLINED.finding(
        app.ref, summary[0].upper() + summary[1:], evidence=[evidence], advice=advice, certainty="confirmed"
    )


def offer(target: Destination, finding: Finding, plan: Plan | None = None) -> Finding:
    """The finding with a plan that ends in a sync (by default, a plain one), or with the reason why none can run."""
    try:
        blocker = obstacle(target)
    except Unreadable as error:
        target.hub.not_checked("whether a sync may start", error.why)
        return finding
    if blocker:
        return finding.model_copy(
            update={"advice": f"{finding.advice} No sync can start now: {blocker.summary}.".strip()}
        )
    if target.app.was_rolled_back and target.app.phase not in RUNNING:
        advice = (
            f"{_undoes_rollback(target.app)} Mend the source first, or run {target.app.command('sync')} if it is sound."
        )
        return finding.model_copy(update={"advice": advice})
    return finding.with_plan(plan or sync_plan(target, goals.healthy(target.app.ref)))


def _undoes_rollback(app: App) -> str:
    return f"Someone rolled back from {show_revisions(app.revisions)}, and a sync deploys it again."


def sync_again(target: Destination, cause: Cause, summary: str, *, evidence: Sequence[str] = ()) -> Finding:
    return offer(target, cause.finding(target.app.ref, summary, evidence=evidence, certainty="confirmed"))


def terminate_steps(app: App) -> list[Step]:
    if app.request is None or app.phase not in RUNNING:
        return []
    started_at = app.state.get("startedAt", "")
    line = steps.patch_line(app.ref, {"status": {"operationState": {"phase": "Terminating"}}})
    ended = app_holds(app, operations.operation_ended, f"that operation of {app.ref} has ended", started_at=started_at)
    call = operations.terminate(started_at=started_at)
    return [
        steps.transform(app.obj, call, f"Terminate the running operation of {app.ref}", line),
        steps.wait(app.ref, ended, timeout_seconds=_TERMINATE_SECONDS),
    ]


def sync_steps(
    app: App, *, pinned: bool = True, prunes: Sequence[Member] | None = None, guards: tuple[Condition, ...] = ()
) -> list[Step]:
    """`pinned` stops the plan if the source moves on; without it, the sync takes what Argo CD then has."""
    revisions = app.revisions if pinned else []
    call = operations.start_sync(revisions=revisions, prunes=None if prunes is None else [str(m) for m in prunes])
    manner = "with hooks, without pruning" if prunes is None else f"with hooks, pruning {plural(len(prunes), 'object')}"
    summary = f"Start a full sync of {app.ref} to {show_revisions(revisions)}, {manner}"
    idle = app_holds(app, operations.idle, f"no operation is running on {app.ref}, an automated one included")
    succeeded = app_holds(app, operations.sync_succeeded, f"the sync of {app.ref} has succeeded")
    may_be_busy = app.automation is not None and (app.request is not None or not pinned)
    return [
        *([steps.wait(app.ref, idle, timeout_seconds=SYNC_SECONDS)] if may_be_busy else []),
        steps.transform(app.obj, call, summary, _sync_line(app, revisions, prunes is not None), guards=guards),
        steps.wait(app.ref, succeeded, timeout_seconds=SYNC_SECONDS),
    ]


def _sync_line(app: App, revisions: list[str], prune: bool) -> str:
    sync: Json = {"syncStrategy": {"hook": {}}, "prune": prune, "syncOptions": app.sync_options}
    if revisions:
        sync |= {"revisions": revisions} if app.obj.spec.get("sources") else {"revision": revisions[0]}
    operation = {"sync": sync, "retry": app.obj.dig("spec", "syncPolicy", "retry")}
    return steps.patch_line(app.ref, {"operation": operation, "status": {"operationState": None}})


def sync_plan(target: Destination, goal: Goal, prunes: Sequence[Member] | None = None) -> Plan:
    app = target.app
    stop = terminate_steps(app)
    at_risk = target.holding_data(prunes or [])
    consequences = [
        "The running operation stops where it is; what it has applied stays." if stop else "",
        sync_consequences(app),
        _prune_consequences(app, prunes, at_risk),
    ]
    sync = f"sync {app.ref}{'' if prunes is None else ' and prune'}"
    plan = Plan(
        title=f"Terminate the running operation, then {sync}" if stop else f"S{sync[1:]}",
        action="+".join(["argocd-terminate"] * bool(stop) + ["argocd-sync"] + ["argocd-prune"] * (prunes is not None)),
        risk="high" if at_risk or recreates_objects(app) else "medium",
        consequences=" ".join(filter(None, consequences)),
        steps=(*stop, *sync_steps(app, prunes=prunes, guards=(conditions.unchanged(app.obj, "spec"),))),
        goal=goal,
        deadline_seconds=300,
        affects=target.reach(),
    )
    return minding_hooks(target, plan) if stop else plan


def minding_hooks(target: Destination, plan: Plan) -> Plan:
    """For a plan that terminates the running operation on its way to something else."""
    if not (working := _working_hooks(target)):
        return plan
    warning = f"Terminating deletes {listing(working)} in the middle of its work, which may be a migration."
    return plan.model_copy(update={"risk": "high", "consequences": f"{warning} {plan.consequences}"})


def _working_hooks(target: Destination) -> list[Member]:
    app = target.app
    hooks = [each for each in app.results if each.is_hook and each.entry.get("hookPhase") == "Running"]
    if (awaited := errors.WAITING.search(app.message)) and awaited["what"] == "completion":
        hooks.append(app.member(awaited["kind"], awaited["name"], awaited["group"]))
    with target.hub.checking("the hooks that are running", essential=False):
        live = {hook: target.live(hook) for hook in hooks}
        return [hook for hook, obj in live.items() if obj and (obj.status.get("ready") or obj.is_true("Ready"))]
    return hooks


def recreates_objects(app: App) -> bool:
    return "Force=true" in app.sync_options


def sync_consequences(app: App) -> str:
    changing = [each for each in app.out_of_sync if each not in app.extraneous]
    sentences = [
        "The sync runs every hook, migrations included, and can't be undone.",
        _undoes_rollback(app) if app.was_rolled_back else "",
        f"It changes {listing(changing)}." if changing else "",
        "With `Force=true` it may delete and recreate objects, data included." if recreates_objects(app) else "",
    ]
    return " ".join(filter(None, sentences))


def _prune_consequences(app: App, prunes: Sequence[Member] | None, at_risk: Sequence[Member]) -> str:
    if prunes is None:
        return f"It does not prune {listing(app.extraneous, 3)}." if app.extraneous else "Nothing is pruned."
    if not prunes:
        return "There is nothing to prune."
    loss = f" Data may be lost for good with {listing(at_risk, _MAX_PRUNES_SHOWN)}." if at_risk else ""
    return f"The prune deletes {listing(prunes, _MAX_PRUNES_SHOWN)}.{loss}"
