"""The config file's sections on access and approval."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.approvals.oncall_config import Escalation, PagerDutyConfig, Rotation, RotationName
from bot.model.actor import Role
from bot.model.base import Strict, refuse
from bot.model.config_types import ChannelId, GroupId, Lowercase, Many, Names, NamespacePatterns, UserId, Words
from bot.model.globs import matches, matches_in_any_case
from bot.model.refs import ALL_CLUSTERS, Scope
from bot.model.text import did_you_mean


class Bounds(Strict):
    """Glob patterns. A list that is left out means all; an empty one means none."""

    clusters: Names = ("*",)
    namespaces: NamespacePatterns = ("*",)

    def reaches(self, cluster: str) -> bool:
        if cluster == ALL_CLUSTERS:
            return "*" in self.clusters
        return matches_in_any_case(cluster, self.clusters)

    def covers(self, scope: Scope) -> bool:
        if scope.namespace is None:
            return self.reaches(scope.cluster) and "*" in self.namespaces
        return self.reaches(scope.cluster) and matches(scope.namespace, self.namespaces)


class Grant(Bounds):
    role: Annotated[Role, Lowercase]
    everyone: bool = False
    users: Words[UserId] = ()
    groups: Words[GroupId] = ()
    rotations: Words[RotationName] = ()
    allow_guests: bool = False
    allow_outsiders: bool = False

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if not (self.everyone or self.users or self.groups or self.rotations):
            raise ValueError("a role needs `users`, `groups`, `rotations` or `everyone: true`")
        return self


class ChannelRules(Bounds):
    id: ChannelId
    default_cluster: str | None = None
    allow_external: bool = False


class People(Strict):
    """How many different people must approve a plan of each risk. One of them is always a lead."""

    low: int = Field(default=1, ge=1, le=5)
    medium: int = Field(default=1, ge=1, le=5)
    high: int = Field(default=2, ge=1, le=5)


class ApprovalRules(Strict):
    people: People = People()
    expiry_minutes: float = Field(default=30, gt=0, le=24 * 60)
    recheck_minutes: float = Field(default=5, gt=0, le=24 * 60)
    break_glass: bool = False


class Retention(Strict):
    requests_days: int = Field(default=30, ge=2)
    audit_days: int = Field(default=365, ge=1)
    audit_entries: int = Field(default=200_000, ge=1)


class AccessConfig(Strict):
    roles: Many[Grant] = ()
    channels: Many[ChannelRules] = ()
    approval: ApprovalRules = ApprovalRules()
    read_only: bool = False
    protected_namespaces: NamespacePatterns = ("kube-system", "kube-public", "kube-node-lease")
    disabled_actions: Words[Annotated[str, Lowercase]] = ()
    retention: Retention = Retention()
    rotations: Many[Rotation] = ()
    pagerduty: PagerDutyConfig = PagerDutyConfig()
    escalation: Escalation = Escalation()

    @model_validator(mode="after")
    def _rotations_exist(self) -> Self:
        names = [rotation.name for rotation in self.rotations]
        if len(set(names)) < len(names):
            refuse([(("rotations",), "two have the same name", None)])
        used = [(("roles", n, "rotations"), name) for n, grant in enumerate(self.roles) for name in grant.rotations]
        used += [(("rotations", n, "escalates_to"), each.escalates_to or "") for n, each in enumerate(self.rotations)]
        refuse(
            (at, f"`rotations` has none named `{name}`.{did_you_mean(name, names)}", None)
            for at, name in used
            if name and name not in names
        )
        return self

    @property
    def groups(self) -> set[str]:
        in_rotations = {rotation.group for rotation in self.rotations if rotation.group}
        return in_rotations | {group for grant in self.roles for group in grant.groups}

    def escalation_chain(self, name: str | None) -> list[Rotation]:
        remaining = {rotation.name: rotation for rotation in self.rotations}
        chain = []
        while name and (rotation := remaining.pop(name, None)):
            chain.append(rotation)
            name = rotation.escalates_to
        return chain

    def channel(self, channel_id: str) -> ChannelRules:
        listed = next((rules for rules in self.channels if rules.id == channel_id), None)
        return listed or ChannelRules.model_construct(id=channel_id)
