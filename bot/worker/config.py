"""The config file's `worker` section."""

from pydantic import Field

from bot.model.base import Strict
from bot.model.config_types import Many, Namespace, UserId


class Impersonation(Strict):
    slack_user: UserId
    user: str = Field(min_length=1)
    groups: Many[str] = ()


class WorkerConfig(Strict):
    concurrency: int = Field(default=8, ge=1, le=64)
    lease_seconds: float = Field(default=15, ge=1, le=300)
    marks_namespace: Namespace | None = None
    impersonate: Many[Impersonation] = ()
