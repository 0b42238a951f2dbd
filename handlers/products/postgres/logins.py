"""A PostgreSQL login that fails, held against what its CloudNativePG Cluster declares."""

import json
import re

from bot.api import Cause, Finding, Investigation, Json, Kind, Obj, listing, quote
from handlers.shared.pods.add_ons import FailingContainer
from handlers.shared.pods.settings import settings_of

ROLE_UNDECLARED = Cause("database-role-undeclared", "the database cluster does not declare its role")
DATABASE_UNDECLARED = Cause("database-undeclared", "the database cluster does not declare its database")
DATABASE_LOGIN = Cause("database-login-failed", "the database refuses its login")

CLUSTER = Kind("postgresql.cnpg.io", "Cluster")
DATABASE = Kind("postgresql.cnpg.io", "Database")

LOGIN_FAILED = r"""password authentication failed for user \\?["'](?P<name>[\w.@-]{1,63})"""
_NO_ROLE = r'FATAL: +role \\?"(?P<name>[\w.@-]{1,63})\\?" does not exist'
_NO_DATABASE = r'database \\?"(?P<name>[\w.-]{1,63})\\?" does not exist'
_INHERITANCE = "A repository that redeclares an umbrella chart inherits none of its values, so declare it there."


def database_findings(investigation: Investigation, client: FailingContainer) -> list[Finding]:
    log = client.log
    role = re.search(LOGIN_FAILED, log) or re.search(_NO_ROLE, log)
    match = role or re.search(_NO_DATABASE, log)
    if not match:
        return []
    name = match["name"]
    refusal = f"PostgreSQL refuses the login of `{name}`" if role else f"PostgreSQL has no database `{name}`"
    seen = ""
    with investigation.checking("CloudNativePG clusters"):
        if found := _cluster_of(investigation, client):
            cluster, certain = found
            declared = _roles(cluster) if role else _databases(investigation, cluster)
            if name not in declared and not re.search(rf"\b{re.escape(name)}\b", _init_sql(cluster)):
                return [_undeclared(cluster, name, declared, bool(role), certain).via(refusal)]
            seen = f"{cluster.ref} declares it"
    advice = "Check that the role exists, and that the app and the database hold the same password."
    advice = advice if role else "Create the database, or correct its name in the app's settings."
    return [DATABASE_LOGIN.finding(client.workload, refusal, evidence=[seen], advice=advice, certainty="likely")]


def _cluster_of(investigation: Investigation, client: FailingContainer) -> tuple[Obj, bool] | None:
    """The Cluster, and whether the pod names it. Otherwise it is the only one near by."""
    reader = investigation.reader
    clusters = reader.list(CLUSTER) if reader.serves(CLUSTER) else []
    told = settings_of(investigation, client.workload, {"containers": [client.spec]}) if clusters else []
    settings = " ".join(f"{each.value} {each.holder.name if each.holder != client.workload else ''}" for each in told)
    for cluster in clusters:
        pattern = rf"(?<![\w-]){re.escape(cluster.name)}-(?:rw|ro|r|app)(?![\w-])(?:\.([a-z0-9-]+))?"
        if any((place or client.pod.namespace) == cluster.namespace for place in re.findall(pattern, settings)):
            return cluster, True
    near = [cluster for cluster in clusters if cluster.namespace == client.pod.namespace]
    return (near[0], False) if len(near) == 1 else None


def _bootstrap(cluster: Obj) -> Json:
    return next((each for each in (cluster.spec.get("bootstrap") or {}).values() if isinstance(each, dict)), {})


def _init_sql(cluster: Obj) -> str:
    return json.dumps([value for key, value in _bootstrap(cluster).items() if key.startswith("postInit")])


def _roles(cluster: Obj) -> list[str]:
    managed = cluster.dig("spec", "managed", "roles", default=[])
    owner = _bootstrap(cluster).get("owner") or _bootstrap(cluster).get("database") or "app"
    return ["postgres", owner, *(role.get("name") for role in managed if role.get("ensure") != "absent")]


def _databases(investigation: Investigation, cluster: Obj) -> list[str]:
    reader = investigation.reader
    listed = reader.list(DATABASE, cluster.namespace) if reader.serves(DATABASE) else []
    own = [each.spec.get("name", "") for each in listed if each.dig("spec", "cluster", "name") == cluster.name]
    return ["postgres", _bootstrap(cluster).get("database") or "app", *own]


def _undeclared(cluster: Obj, name: str, declared: list[str], is_role: bool, certain: bool) -> Finding:
    database = "a `Database` object (before CloudNativePG 1.25, run `CREATE DATABASE` by hand)"
    if is_role:
        cause, noun = ROLE_UNDECLARED, "role"
        advice = f"Add `{name}` to `spec.managed.roles`, with `login: true` and a `passwordSecret`. "
        advice += f"Its database needs {database}."
    else:
        cause, noun, advice = DATABASE_UNDECLARED, "database", f"Add {database}."
    restored = set(cluster.spec.get("bootstrap") or {}) - {"initdb"}
    return cause.finding(
        cluster.ref,
        f"CloudNativePG {cluster.ref} declares no {noun} `{name}`",
        evidence=[f"It declares {listing(f'`{quote(each, 63)}`' for each in declared)}"],
        advice=f"{advice} {_INHERITANCE}",
        certainty="confirmed" if certain and not restored else "likely",
    )
