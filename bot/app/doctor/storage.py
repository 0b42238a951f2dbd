"""Checks that Redis answers, keeps what it is given, and holds what this key sealed."""

from collections.abc import Iterator

from bot.api import Json, UsageError
from bot.app.doctor.checks import Check, fault, not_checked, ok, warning
from bot.app.environment import MIN_KEY_LENGTH, Environment
from bot.store.audit_trail import AuditTrail
from bot.store.connection import Store, StoreDown
from bot.store.sealing import Keyring
from bot.store.suitability import unsuitable

_OLDEST_VERSION = 7
_NEARLY_FULL = 0.8


def check_redis(environment: Environment) -> Iterator[Check]:
    if not (url := environment.optional("redis_url")):
        yield not_checked("Redis", "REDIS_URL is not set")
        return
    keys = environment.keys if environment.unstuck_secret_key else None
    try:
        store = Store(url, Keyring(keys or ["-" * MIN_KEY_LENGTH]))
        if found := unsuitable(store):
            yield fault(found.why, found.mend)
            return
        yield from _check_server(store.info())
        if keys:
            yield from _check_key(store)
    except UsageError as error:
        yield fault(str(error), "Percent-encode any `/`, `@`, `#` or `?` in its password.")
    except StoreDown as error:
        yield fault(
            f"{error}.", "See that it runs, and that the host, port, password and TLS in REDIS_URL are its own."
        )


def _check_server(info: Json) -> Iterator[Check]:
    version = str(info.get("valkey_version") or info["redis_version"])
    if int(version.partition(".")[0]) < _OLDEST_VERSION:
        yield fault(f"Redis {version} is too old.", f"Use Redis {_OLDEST_VERSION} or later, or Valkey.")
    else:
        yield ok(f"Redis {version} answers.")
    yield _check_persistence(info)
    if (policy := info.get("maxmemory_policy")) == "noeviction":
        yield ok("It evicts nothing.")
    else:
        text = f"Its eviction policy is `{policy}`, so it may drop approvals and backups when it is full."
        yield fault(text, "Set `maxmemory-policy noeviction` in Redis's configuration.")
    if (limit := info.get("maxmemory")) and (share := info["used_memory"] / limit) > _NEARLY_FULL:
        mend = "Raise `maxmemory` (the chart's `redis.maxMemory`), or shorten `retention` in the config."
        yield (fault if share >= 1 else warning)(f"It uses {share:.0%} of its memory limit.", mend)


def _check_persistence(info: Json) -> Check:
    mend = "Set `appendonly yes` in Redis's configuration, and give it a disk that lasts."
    if not info.get("aof_enabled"):
        if info.get("connected_slaves"):
            return warning("It has no append-only file, so only its replicas keep the latest approvals.", mend)
        return fault("It has no append-only file, so a restart loses approvals, backups and audit entries.", mend)
    if info.get("aof_last_write_status", "ok") != "ok":
        return fault("It can't write its append-only file.", "Free or enlarge its disk, and read its log.")
    return ok("It keeps an append-only file.")


def _check_key(store: Store) -> Iterator[Check]:
    newest = next(AuditTrail(store, lambda: (0, 0)).read(newest_first=True, since=0), None)
    if newest and not newest[1]:
        mend = "Give every process the same UNSTUCK_SECRET_KEY. To change it, rotate it as docs/security.md says."
        yield warning("The newest audit entry was not sealed with this key.", mend)
