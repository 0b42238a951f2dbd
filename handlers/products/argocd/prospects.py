"""Whether another sync would get further than the one that is stalled or has failed."""

import json
import re
from collections.abc import Sequence

from bot.api import Answer, Finding, no, unknown, yes
from handlers.products.argocd.application import App, Member, show_revisions
from handlers.products.argocd.destination import Destination
from handlers.products.argocd.errors import ERRORS
from handlers.shared.pods.workloads import WORKLOAD_KINDS


def awaited_by(app: App) -> tuple[Member, str] | None:
    """What the running operation waits for: an object, and its `healthy state`, `completion` or the like."""
    match = known[1] if (known := ERRORS.known("waiting", app.message)) else None
    return match and (app.member(match["kind"], match["name"], match["group"] or ""), match["what"])


def source_change(app: App) -> Answer:
    if app.has_moved_on:
        return yes(f"the source has moved from {show_revisions(app.attempted)} to {show_revisions(app.revisions)}")
    if app.has_other_sources:
        return yes("the Application's source or parameters have been edited")
    return no(f"the source is still at {show_revisions(app.attempted)}")


def gets_past(target: Destination, faults: Sequence[Finding]) -> Answer:
    """For a running operation. `faults` are those of what it waits for."""
    app = target.app
    changed, awaited = source_change(app), awaited_by(app)
    if awaited is None:
        stalls = no(f"a new sync would stall at the same place: {changed.why}")
        return changed if changed.is_yes or not faults else stalls
    member, what = awaited
    if not faults:
        if what == "healthy state" and has_recovered(target, member):
            return yes(f"{member}, which it waits for, is healthy now")
        if what == "completion" and not changed.is_yes:
            return no(f"a new sync would run the hook {member} from its start: {changed.why}")
    if not changed.is_yes:
        return no(f"a new sync would stall at the same place: {member} is as it was, and {changed.why}")
    if member.is_hook or what == "completion":
        return unknown(f"{changed.why}, but Argo CD does not compare hooks, so nothing shows that {member} changed")
    if mended := _changed_for(target, member, faults):
        return yes(f"{changed.why}, which changes {mended}")
    return no(f"a new sync would stall at the same place: {changed.why}, but that leaves {member} as it is")


def has_recovered(target: Destination, member: Member) -> bool:
    """By Argo CD's judgement too, which for other kinds than workloads may be stricter than ours."""
    app = target.app
    alone = member.type in WORKLOAD_KINDS and not re.search(r"and \d+ more", app.message)
    if (member.health or app.health) != "Healthy" and (member.health or not alone):
        return False
    with target.hub.checking(str(member)):
        live = target.live(member)
        return live is not None and target.hub.follow(live).verdict == "healthy"
    return False


def _changed_for(target: Destination, awaited: Member, faults: Sequence[Finding]) -> Member | None:
    """What the new revision applies no later than the awaited object, and which that object is, lacks or names."""
    app, named = target.app, ""
    with target.hub.checking(str(awaited)):
        live = target.live(awaited)
        named = json.dumps(live.spec) if live else ""
    culprits = {(fault.culprit.kind, fault.culprit.name) for fault in faults}
    for member in app.out_of_sync:
        used = member.kind in ("ConfigMap", "Secret", "ServiceAccount") and f'"{member.name}"' in named
        in_time = member not in app.extraneous and member.wave <= awaited.wave
        if in_time and (member == awaited or used or (member.kind, member.name) in culprits):
            return member
    return None
