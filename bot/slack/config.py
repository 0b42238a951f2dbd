"""The config file's `slack` section."""

from pydantic import Field

from bot.model.base import Strict
from bot.model.config_types import TeamId, Words
from bot.store.outbox import Rates


class SlackConfig(Strict):
    command: str = Field(default="/k8s", pattern=r"^/[a-z0-9_-]{1,31}$")
    teams: Words[TeamId] = ()
    """Further workspace or Enterprise Grid ids whose people are colleagues."""
    posts_per_second: float = Field(default=1, gt=0)
    edits_per_minute: float = Field(default=50, gt=0)

    @property
    def rates(self) -> Rates:
        return Rates(
            posts_per_second=self.posts_per_second,
            post_burst=3,
            workspace_posts_per_minute=300 * self.posts_per_second,
            edits_per_minute=self.edits_per_minute,
            edit_burst=10,
        )
