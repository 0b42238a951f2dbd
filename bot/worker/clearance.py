"""The worker's own check of a request, just before it runs. It trusts neither the front nor the queue."""

from bot.approvals.guardrails import forbidden
from bot.approvals.quorum import has_quorum
from bot.approvals.request import Request
from bot.worker.context import WorkerContext


def objection(context: WorkerContext, request: Request) -> str | None:
    policy, plan = context.policy, request.plan
    if why := forbidden(policy.config(), plan):
        return why
    if unknown := {step.object.cluster for step in plan.all_steps} - set(context.engine.clusters):
        return f"The worker has no cluster `{min(unknown)}`."
    standing = []
    for approval in request.status.approvals:
        actor = approval.actor
        current = actor if actor.standing == "outsider" else policy.directory.actor(actor.id)
        # While Slack can't say, the standing that was seen at the click holds.
        current = actor if current.standing == "unverified" else current
        rights = policy.rights(current, deciding=True, levels=request.status.level)
        if rights.has("responder", plan.scopes):
            standing.append(approval.model_copy(update={"as_lead": rights.has("lead", plan.scopes)}))
    if not has_quorum(policy.config().approval, plan, standing):
        return "An approver no longer has the rights to approve it."
    if context.config().impersonate and request.lead and not context.identity(request.lead.actor.id):
        return "The approving lead has no Kubernetes identity under `worker.impersonate` in the config."
    # A plan that is refused halfway would leave more to mend than it found.
    return context.presenter.lacking_right(plan) if request.status.started_at is None else None
