"""How a Job has ended, and a CronJob's runs."""

from bot.api import Json, Obj, Reader, kinds


def failure_of(job: Obj) -> Json:
    return next((job.condition(name) for name in ("Failed", "FailureTarget") if job.is_true(name)), {})


def has_succeeded(job: Obj) -> bool:
    return job.is_true("Complete") or job.is_true("SuccessCriteriaMet")


def has_ended(job: Obj) -> bool:
    return has_succeeded(job) or bool(failure_of(job))


def runs_of(reader: Reader, cron: Obj) -> list[Obj]:
    """Newest first."""
    jobs = [job for job in reader.list(kinds.JOB, cron.namespace) if job.owned_by(cron)]
    return sorted(jobs, key=lambda job: (job.metadata.get("creationTimestamp", ""), job.name), reverse=True)
