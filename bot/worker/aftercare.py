"""What follows a request when its timers fire. All of it only reads the cluster, so any process may do it."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.api import Diagnosis
from bot.approvals.ledger import EXPIRE, Change, Ledger
from bot.approvals.presenter import Presentation, Presenter
from bot.approvals.request import Request
from bot.diagnosis.engine import Engine
from bot.model.actor import SYSTEM
from bot.model.messages import Notice, Post, Priority

FOLLOW_UP = "follow-up"
RECHECK = "recheck"
CONCEAL = "conceal"


@dataclass(frozen=True)
class Aftercare:
    engine: Engine
    ledger: Ledger
    presenter: Presenter

    @property
    def timers(self) -> dict[str, Callable[[str], object]]:
        """By kind; each takes a request's id."""
        return {EXPIRE: self._expire, FOLLOW_UP: self._follow_up, RECHECK: self._recheck, CONCEAL: self._conceal}

    def _expire(self, request_id: str) -> None:
        self.ledger.expire_if_due(self.ledger.get(request_id))

    def _follow_up(self, request_id: str) -> None:
        request = self.ledger.get(request_id)
        if request.status.result and (diagnosis := request.status.result.diagnosis):
            self._present(request, diagnosis, f"next-{request_id}")

    def _recheck(self, request_id: str) -> None:
        request = self.ledger.get(request_id)
        latest = self.engine.diagnose(request.ask.diagnosis.target)
        called = request.calling_lead
        if latest.verdict == "stuck":
            again = "again" if request.state == "fixed" else "after all"
            self._note(request, "relapsed", Notice.of(*called, f"{latest.target} is stuck {again}."), broadcast=True)
            self._present(request, latest, f"relapse-{request_id}")
        elif request.state == "unknown" or latest.verdict == "unknown":
            state = "is gone" if latest.verdict == "not-found" else latest.state
            self._note(request, "rechecked", Notice.of(f"I looked again: {latest.target} {state}."))

    def _conceal(self, request_id: str) -> None:
        change = Change("concealed", SYSTEM, "The secret was not collected in time.", {"reveal_until": None})
        self.ledger.change(request_id, lambda request: change if request.status.reveal_until else None)

    def _note(self, request: Request, event: str, notice: Notice, broadcast: bool = False) -> None:
        post = Post(
            key=f"recheck-{request.id}",
            place=request.thread,
            content=notice,
            priority=Priority.UPDATE,
            broadcast=broadcast,
        )
        change = Change(event, SYSTEM, str(notice.lines[0][-1]), posts=[post])
        self.ledger.change(
            request.id, lambda now: None if any(e.event == event for e in now.status.history) else change
        )

    def _present(self, request: Request, diagnosis: Diagnosis, key: str) -> None:
        ask = request.ask
        screened = self.presenter.screened(diagnosis, ask.requester, ask.place)
        self.presenter.present(Presentation(screened, ask.requester, request.thread, priority=Priority.UPDATE, key=key))
