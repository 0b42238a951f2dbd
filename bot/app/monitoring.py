"""Tells the outside how the bot is doing: gauges, and a heartbeat for a dead man's switch."""

from collections.abc import Callable

import structlog
import urllib3

from bot.app.core import Core
from bot.model import metrics
from bot.net import outbound
from bot.store.connection import StoreDown

log = structlog.get_logger()


class Monitor:
    def __init__(self, core: Core, problems: Callable[[], list[str]]) -> None:
        self.redis_problem: str | None = None
        self._core = core
        self._problems = problems

    def look_at_redis(self) -> None:
        core = self._core
        try:
            metrics.PAUSED.set(core.pause.on)  # this also keeps the pause in mind, should Redis lose it
            backlog = {
                "requests": core.ledger.open_count(),
                "queue": core.queue.length(),
                "outbox": core.outbox.backlog(),
            }
        except StoreDown as error:
            if self.redis_problem is None:
                log.error("Redis is down; diagnosis goes on without buttons", why=str(error))
            self.redis_problem = str(error)
        else:
            if self.redis_problem:
                log.info("Redis is back")
            self.redis_problem = None
            for name, count in backlog.items():
                metrics.BACKLOG.labels(name).set(count)
        metrics.REDIS_UP.set(self.redis_problem is None)

    def beat(self) -> None:
        """Stays silent while anything is wrong, since silence is what raises the alarm."""
        heartbeat = self._core.config().heartbeat
        if heartbeat is None or self.redis_problem or self._problems():
            return
        try:
            status = outbound.request("GET", str(heartbeat.url), timeout=5).status
        except urllib3.exceptions.HTTPError as error:
            log.warning("the heartbeat failed", why=type(error).__name__)  # its URL is a secret of sorts
        else:
            if status >= 400:
                log.warning("the heartbeat was refused", status=status)
