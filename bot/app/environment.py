"""The settings that come from environment variables: addresses and secrets."""

import os
from collections.abc import Iterable
from typing import Self
from urllib.parse import urlsplit

from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.api import UsageError

MIN_KEY_LENGTH = 32

NEEDED_FOR = {
    "slack_bot_token": "It is the Slack app's bot token, xoxb-….",
    "redis_url": "It looks like redis://localhost:6379/0.",
    "unstuck_secret_key": "Make one with `openssl rand -hex 32`.",
    "unstuck_config": "It is the path of the YAML file that grants the roles.",
}


class Environment(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True, hide_input_in_errors=True)

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_api_url: str | None = None
    redis_url: SecretStr | None = None
    unstuck_secret_key: SecretStr | None = None
    unstuck_alert_token: SecretStr | None = None
    unstuck_paging_token: SecretStr | None = None
    pagerduty_token: SecretStr | None = None
    pagerduty_routing_key: SecretStr | None = None
    unstuck_listen: str = "127.0.0.1:8080"
    unstuck_config: str | None = None
    unstuck_log_level: str = "info"

    @classmethod
    def read(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            problems = (
                f"{str(each['loc'][0]).upper()} {each['msg'].removeprefix('Value error, ')}" for each in error.errors()
            )
            raise UsageError(" ".join(problems)) from None

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        """A Secret made from a file usually ends in a newline."""
        return value.strip() if isinstance(value, str) else value

    @field_validator("unstuck_secret_key")
    @classmethod
    def _long_enough(cls, keys: SecretStr | None) -> SecretStr | None:
        if keys and any(len(key.strip()) < MIN_KEY_LENGTH for key in keys.get_secret_value().split(",")):
            raise ValueError(f"must be at least {MIN_KEY_LENGTH} characters long, each key of a comma-separated list.")
        return keys

    @field_validator("unstuck_listen")
    @classmethod
    def _host_and_port(cls, text: str) -> str:
        _, colon, port = text.rpartition(":")
        if not colon or not port.isdigit() or int(port) > 65535:
            raise ValueError("must be host:port, such as 0.0.0.0:8080.")
        return text

    @field_validator("slack_api_url")
    @classmethod
    def _http_url(cls, text: str | None) -> str | None:
        if text and urlsplit(text).scheme not in ("http", "https"):
            raise ValueError("must start with https:// or http://.")
        return text

    @field_validator("unstuck_log_level")
    @classmethod
    def _known_level(cls, text: str) -> str:
        if text.lower() not in ("debug", "info", "warning", "error"):
            raise ValueError("must be debug, info, warning or error.")
        return text.lower()

    @property
    def listen(self) -> tuple[str, int]:
        host, _, port = self.unstuck_listen.rpartition(":")
        return host.strip("[]") or "0.0.0.0", int(port)

    @property
    def keys(self) -> list[str]:
        return [key.strip() for key in self.value("unstuck_secret_key").split(",")]

    @property
    def secrets(self) -> list[str]:
        """All that must never be logged."""
        held = [value.get_secret_value() for value in vars(self).values() if isinstance(value, SecretStr)]
        return [*held, *(self.keys if self.unstuck_secret_key else [])]

    def secrets_with(self, variables: Iterable[str]) -> list[str]:
        """Also what these variables, which the config names, hold."""
        return [*self.secrets, *filter(None, (os.environ.get(name, "").strip() for name in variables))]

    def require(self, *names: str) -> None:
        if missing := [name for name in names if not getattr(self, name)]:
            raise UsageError(" ".join(f"{name.upper()} is not set. {NEEDED_FOR[name]}" for name in missing))

    def value(self, name: str) -> str:
        self.require(name)
        return self.optional(name) or ""

    def optional(self, name: str) -> str | None:
        held = getattr(self, name)
        return held.get_secret_value() if isinstance(held, SecretStr) else held
