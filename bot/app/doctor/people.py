"""Checks that the people whom the config names exist, and that plans of each risk can be approved."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from pydantic import BaseModel

from bot.api import Scope, listing, plural
from bot.app.config import Config
from bot.app.doctor.checks import Check, fault, not_checked, ok, warning
from bot.approvals.directory import Directory, MembershipCache, ProviderDown
from bot.approvals.policy import Policy, Rights
from bot.approvals.roster import Roster
from bot.model.actor import Actor
from bot.store.values import Values

_STANDINGS = {
    "guest": "is a guest",
    "outsider": "is not a member of this workspace",
    "gone": "is deactivated, or a bot",
}


class _NoDirectory:
    """Without Slack, those who are named by id still count."""

    def actor(self, user_id: str, team_id: str | None = None) -> Actor:
        return Actor(id=user_id, standing="unverified")

    def members_of(self, group_ids: Collection[str]) -> dict[str, Iterable[str]]:
        raise ProviderDown("there is no bot token")

    def user_with_email(self, email: str) -> str | None:
        raise ProviderDown("there is no bot token")


class _NoValues(Values):
    """Keeps the check off the bot's Redis, whose cached memberships would hide a provider that is down."""

    def __init__(self) -> None:
        pass

    def put(self, name: str, value: BaseModel, seconds: float | None) -> None:
        pass

    def get(self, name: str, model: object) -> None:
        return None


def check_people(
    config: Config | None, clusters: Sequence[str], directory: Directory | None, pagerduty_token: str | None
) -> Iterator[Check]:
    if config is None:
        yield not_checked("who can approve", "there is no valid config")
        return
    if not config.roles:
        yield fault("Nobody has a role, so the bot refuses everyone.", "Add `roles` to the config: see docs/access.md.")
        return
    values = _NoValues()
    roster = Roster(lambda: config, directory or _NoDirectory(), MembershipCache(values), values, pagerduty_token)
    policy = Policy(roster)
    yield from _check_sources(config, roster)
    named = dict.fromkeys(user for grant in config.roles for user in grant.users)
    on_call = (member.user for rotation in config.rotations for member in roster.on_call(rotation.name))
    # Only approvers are looked up, as a group of viewers may be the whole company.
    approvers = [grant for grant in config.roles if grant.role != "viewer"]
    members = (user for grant in approvers for group in grant.groups for user in sorted(roster.group(group))[:50])
    people = [policy.rights(roster.directory.actor(user)) for user in dict.fromkeys([*named, *members, *on_call])]
    for rights in people:
        if rights.actor.id in named and not rights.grants:
            mend = "Compare the id with the one in their profile. For guests and outsiders, see docs/access.md."
            yield warning(f"{rights.actor.id} {_STANDINGS[rights.actor.standing]}, and so holds no role.", mend)
    if not clusters:
        yield not_checked("quorums", "no cluster is known")
    for cluster in clusters:
        yield from _check_quorums(config, people, cluster)
    if config.worker.impersonate:
        mapped = {entry.slack_user for entry in config.worker.impersonate}
        if lacking := [each.actor.id for each in people if each.has_somewhere("lead") and each.actor.id not in mapped]:
            text = f"What {listing(lacking, 10)} may approve as a lead won't run, for want of a Kubernetes identity."
            yield fault(text, "Add them under `worker.impersonate` in the config.")


def _check_sources(config: Config, roster: Roster) -> Iterator[Check]:
    for group in dict.fromkeys(group for grant in config.roles for group in grant.groups):
        if not roster.group(group):
            mend = "Check its id and its members in Slack, and that the app has the scope `usergroups:read`."
            yield fault(f"The user group {group} is empty, unknown or can't be read.", mend)
    for rotation in config.rotations:
        if (answer := roster.answer(rotation)) is None:
            mend = "Check its id, and the scope `usergroups:read` or PAGERDUTY_TOKEN."
            yield fault(f"The source of rotation `{rotation.name}` gives no answer.", mend)
        elif not answer.members:
            mend = "Check its schedule. List under `pagerduty.users` those whose address in Slack is another."
            yield warning(f"Nobody is on call in rotation `{rotation.name}` now.", mend)


def _check_quorums(config: Config, people: Sequence[Rights], cluster: str) -> Iterator[Check]:
    """Over the whole cluster, and over each set of namespaces that has a lead of its own."""
    patterns = {
        pattern
        for grant in config.roles
        if grant.role == "lead" and grant.reaches(cluster)
        for pattern in grant.namespaces
    }
    scopes = [Scope(cluster=cluster, namespace=pattern) for pattern in sorted(patterns - {"*"})]
    whole = _check_quorum(config, people, Scope(cluster=cluster))
    if scopes and "*" not in patterns:
        text = f"No lead covers all of cluster `{cluster}`, so nobody can approve a fix to a node or a webhook."
        whole = warning(text, "If that is not meant, add a lead with no `namespaces`.")
    for check in [whole, *(_check_quorum(config, people, scope) for scope in scopes if whole.status != "ok")]:
        # While nothing can be approved anyway, a missing approver breaks nothing.
        yield warning(check.text, check.mend) if config.read_only and check.status == "fault" else check


def _check_quorum(config: Config, people: Sequence[Rights], scope: Scope) -> Check:
    open_to_all = {grant.role for grant in config.roles if grant.everyone and grant.covers(scope)}
    if "lead" not in open_to_all and not any(each.has("lead", [scope]) for each in people):
        return fault(f"No lead covers {scope}, so no fix can be approved there.", "Add a lead under `roles`.")
    count = sum(each.has("responder", [scope]) for each in people)
    short = {risk: needed for risk, needed in config.approval.people if needed > count}
    if not short or open_to_all - {"viewer"}:
        return ok(f"High-risk plans can reach their quorum in {scope}.")
    text = (
        f"Only {plural(count, 'person', 'people')} can approve in {scope}, "
        f"and {listing(f'{risk}-risk' for risk in short)} plans need {max(short.values())}."
    )
    if config.approval.break_glass:
        return warning(f"{text} They can run only by break-glass.", "Add a responder or a lead under `roles`.")
    return fault(text, "Add a responder or a lead under `roles`, or set `approval.break_glass: true`.")
