"""Picks the channel for an incident, and says what its readers may not see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.api import Diagnosis, Scope
from bot.approvals.presenter import Presenter
from bot.model.actor import SYSTEM
from bot.model.messages import Place

Rooms = Callable[[str], Literal["open", "external", "unreachable"]]
"""Raises `ProviderDown` while the chat can't tell."""
Limit = Literal["external", "scope"]

WITHHELD: dict[Limit, str] = {
    "external": "No diagnosis here, as this channel is shared with another organisation.",
    "scope": "This alert is beyond the channel's scope, so its text and diagnosis are left out.",
}


@dataclass(frozen=True)
class Audience:
    """For one batch: it asks about each channel once."""

    presenter: Presenter
    rooms: Rooms
    _known: dict[str, str] = field(default_factory=dict)

    def choose(self, channels: Sequence[str], scope: Scope) -> tuple[str, Limit | None]:
        """The first channel that the bot can post in and whose scope covers this."""
        config = self.presenter.policy.config()
        covering = [channel for channel in channels if config.channel(channel).covers(scope)]
        channel = next((each for each in covering if self._room(each) != "unreachable"), (covering or channels)[0])
        return channel, self.limit(channel, scope)

    def limit(self, channel: str, scope: Scope) -> Limit | None:
        rules = self.presenter.policy.config().channel(channel)
        if not rules.covers(scope):
            return "scope"
        return "external" if self._room(channel) == "external" and not rules.allow_external else None

    def screened(self, diagnosis: Diagnosis, channel: str) -> Diagnosis:
        return self.presenter.screened(diagnosis.model_copy(update={"suggestions": ()}), SYSTEM, Place(channel=channel))

    def _room(self, channel: str) -> str:
        if channel not in self._known:
            self._known[channel] = self.rooms(channel)
        return self._known[channel]
