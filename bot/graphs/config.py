"""The config file's `prometheus` section."""

from typing import Annotated

from pydantic import Field

from bot.net.endpoint import Endpoint

LABEL = r"[a-zA-Z_][a-zA-Z0-9_]*"


class PrometheusConfig(Endpoint):
    labels: dict[Annotated[str, Field(pattern=f"^{LABEL}$")], str] = Field(default={})
    """What tells this cluster's series from others', on a server that holds several."""
    tenant: str | None = Field(default=None, pattern=r"^[!-~]+$")
    """Sent as `X-Scope-OrgID`."""
    timeout_seconds: float = Field(default=10, gt=0, le=60)
