"""A server in the config file, for some clusters, whose token is in a variable."""

from collections.abc import Mapping
from typing import Annotated

import urllib3
from pydantic import Field, HttpUrl, field_validator

from bot.model.base import Strict
from bot.model.config_types import Names
from bot.model.globs import matches_in_any_case

VariableName = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]


class Endpoint(Strict):
    url: HttpUrl
    clusters: Names = ("*",)
    token_env: VariableName | None = None
    username: str | None = None
    """With it, the token is sent as a basic-auth password."""

    @field_validator("url")
    @classmethod
    def _holds_no_secret(cls, url: HttpUrl) -> HttpUrl:
        if url.username or url.password:
            raise ValueError("keep credentials out of the URL; use `username` and `token_env`")
        return url

    def serves(self, cluster: str) -> bool:
        return matches_in_any_case(cluster, self.clusters)

    def login(self, variables: Mapping[str, str]) -> dict[str, str] | None:
        """The headers to send; None if the token's variable is not set."""
        if self.token_env is None:
            return {}
        if not (token := variables.get(self.token_env, "").strip()):
            return None
        user = self.username
        return urllib3.make_headers(basic_auth=f"{user}:{token}") if user else {"Authorization": f"Bearer {token}"}
