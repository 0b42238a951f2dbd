"""The worker's journals: in Redis, mirrored in the cluster where needed, and in memory as a last resort."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import structlog

from bot.approvals.decisions import Secret, secret_name
from bot.approvals.request import Request
from bot.execution.journal import Backup, Halted, JournalError, StepRecord
from bot.execution.step_runner import polling
from bot.kube.transport import ApiError
from bot.model.base import utc_now
from bot.store.connection import StoreDown
from bot.store.job_queue import JobQueue, Lease
from bot.store.request_records import Superseded
from bot.store.sealing import BrokenSeal
from bot.store.values import Values
from bot.worker.marks import Mark, Marks

T = TypeVar("T")

REVEAL_SECONDS = 600
_PATIENCE_SECONDS = 20

log = structlog.get_logger()


class RecordUnavailable(JournalError):
    """Redis is down or has lost the request, so no other worker can be running it either."""


class LeaseLost(JournalError):
    """Another worker has the request, or Redis has gone back to a time before this one claimed it."""


def patiently(call: Callable[[], T]) -> T:
    """Rides out a restart or a failover of Redis."""
    for _ in polling(_PATIENCE_SECONDS):
        try:
            return call()
        except StoreDown as error:
            problem = error
        except Superseded:
            raise LeaseLost("The request is no longer this worker's.") from None
    raise RecordUnavailable(str(problem))


def read_journal(queue: JobQueue, request_id: str) -> tuple[dict[int, StepRecord], dict[int, Backup]]:
    fields = [(*name.split(":"), text) for name, text in queue.journal(request_id).items()]
    return (
        {int(index): StepRecord.model_validate_json(text) for kind, index, text in fields if kind == "step"},
        {int(index): Backup.model_validate_json(text) for kind, index, text in fields if kind == "backup"},
    )


class MemoryJournal:
    """Enough to run `finally` steps when nothing can be stored."""

    def __init__(self, records: Mapping[int, StepRecord], backups: Mapping[int, Backup]) -> None:
        self._records = dict(records)
        self._backups = dict(backups)

    def records(self) -> dict[int, StepRecord]:
        return dict(self._records)

    def record(self, index: int, record: StepRecord, backup: Backup | None = None) -> None:
        self._records[index] = record
        if backup:
            self._backups[index] = backup

    def backups(self, run: str | None = None) -> dict[int, Backup]:
        return dict(self._backups)

    def keep_secret(self, secret: str) -> None:
        raise JournalError("There is nowhere to keep the command's output.")

    def stop_reason(self) -> str | None:
        return None


class EarlierBackups(MemoryJournal):
    """For working out what an undo would change."""

    def __init__(self, queue: JobQueue) -> None:
        super().__init__({}, {})
        self._queue = queue

    def backups(self, run: str | None = None) -> dict[int, Backup]:
        try:
            return read_journal(self._queue, run)[1] if run else {}
        except BrokenSeal:
            return {}


class RedisJournal(MemoryJournal):
    def __init__(
        self,
        request: Request,
        lease: Lease,
        queue: JobQueue,
        values: Values,
        marks: Marks | None,
        stop_reason: Callable[[], str | None],
    ) -> None:
        super().__init__(*patiently(lambda: read_journal(queue, request.id)))
        self._request = request
        self._lease = lease
        self._queue = queue
        self._values = values
        self._marks = marks
        self._mark_version: str | None = None
        self._stop_reason = stop_reason
        self.unrecorded: int | None = None
        """A step that was done, but whose checkpoint failed."""
        self._catch_up_with_mark()

    def record(self, index: int, record: StepRecord, backup: Backup | None = None) -> None:
        fields = {f"step:{index}": record.model_dump_json()}
        if backup:
            fields[f"backup:{index}"] = backup.model_dump_json()
        if record.state == "done":
            super().record(index, record)  # it has happened, whether or not Redis takes note
            self.unrecorded = index
        patiently(lambda: self._queue.checkpoint(self._lease, fields))
        self.unrecorded = None
        super().record(index, record, backup)
        # Only the intent to change something must be on record; putting things back never waits for a mark.
        self._save_mark(essential=record.state == "started" and index < len(self._request.plan.steps))

    def backups(self, run: str | None = None) -> dict[int, Backup]:
        if run is None:
            return super().backups()
        try:
            return patiently(lambda: read_journal(self._queue, run))[1]
        except BrokenSeal as error:
            raise Halted("failed", f"The backups can't be used. {error}") from None

    def keep_secret(self, secret: str) -> None:
        patiently(lambda: self._values.put(secret_name(self._request.id), Secret(text=secret), REVEAL_SECONDS))

    def stop_reason(self) -> str | None:
        return self._stop_reason()

    def mark_only(self, records: Mapping[int, StepRecord]) -> bool:
        """Records in the cluster what Redis can't take. False if the mark shows that another worker has the run."""
        self._records = dict(records)
        return self._save_mark(essential=False)

    def _catch_up_with_mark(self) -> None:
        marks = self._marks
        if marks is None:
            return
        found = None
        try:
            found = self._persistently(lambda: marks.load(self._request.id))
        except ApiError as error:
            if error.transient:
                raise JournalError(f"The run's mark can't be read: {error.message}") from None
        if found:
            mark, self._mark_version = found
            self._backups = mark.backups | self._backups
            for index, record in mark.records.items():
                if index not in self._records or self._records[index].state == "started":
                    self._records[index] = record

    def _save_mark(self, *, essential: bool) -> bool:
        """False if another worker has written it."""
        marks, request = self._marks, self._request
        if marks is None:
            return True
        mark = Mark(
            request_id=request.id,
            ask=request.ask,
            writer=self._lease.token,
            updated_at=utc_now(),
            records=self._records,
            backups=self._backups,
        )
        try:
            self._mark_version = self._persistently(lambda: self._write_mark(marks, mark), essential)
        except ApiError as error:
            if error.status == 409 and essential:
                raise JournalError("Another worker has written the run's mark.") from None
            if essential and (marks.required or error.transient):
                raise Halted("failed", f"The run could not be marked in the cluster: {error.message}") from None
            log.warning("the run is not marked in the cluster", why=error.message)
            return error.status != 409
        return True

    def _write_mark(self, marks: Marks, mark: Mark) -> str:
        try:
            return marks.save(mark, self._mark_version)
        except ApiError as error:
            # A write of ours whose answer was lost looks like a conflict too.
            found = marks.load(mark.request_id) if error.status == 409 else None
            if found is None or found[0].writer != mark.writer:
                raise
            return marks.save(mark, found[1])

    @staticmethod
    def _persistently(call: Callable[[], T], insist: bool = True) -> T:
        for _ in polling(_PATIENCE_SECONDS) if insist else ():
            try:
                return call()
            except ApiError as error:
                if not error.transient:
                    raise
        return call()
