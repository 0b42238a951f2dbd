"""What a pod loses when it is deleted, and whether another could start."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from bot.api import Answer, Investigation, Json, Obj, Right, all_of, dig, kinds, no, quote, unknown, yes
from handlers.shared.pods.quantities import amounts, millis, requests_of
from handlers.shared.pods.workloads import container_specs, is_ready, pod_spec

RIGHTS = (
    Right("", ("resourcequotas",), ("list",), "see whether another pod would be admitted"),
    Right("", ("namespaces",), ("get",), "see whether another pod would be admitted"),
)

_DATA = re.compile(
    r"(?<![a-z])(data|pgdata|db|storage|wal|uploads?|queue|spool|outbox)(?![a-z])|^/var/lib/", re.IGNORECASE
)
_SCRATCH = re.compile(r"tmp|temp|cache|istio|socket", re.IGNORECASE)
_RUNTIME = re.compile(r"run\b")
_DATA_SETTING = re.compile(r"PGDATA|(?:DATA|DB|DATABASE|STORAGE|UPLOADS?)_?(?:DIR|DIRECTORY|PATH|FILE|FOLDER|ROOT)$")
_DATA_IN_A_LOG = re.compile(
    r"(?<![\w/:.])(/[\w./-]{1,200}\.(?:db|sqlite3?|rdb|aof))\b|\bdata.?dir(?:ectory)?\W{1,4}?(/[\w./-]+)", re.IGNORECASE
)


def keeps_its_data(owner: Obj, spec: Json) -> Answer:
    """For a pod that runs. An `emptyDir` that is named or mounted like a store may hold the only copy."""
    ephemeral = {each["name"] for each in spec.get("volumes") or [] if "emptyDir" in each or "ephemeral" in each}
    for mount in (each for container in container_specs(spec) for each in container.get("volumeMounts") or []):
        words = (mount["name"], mount.get("mountPath", ""))
        scratch = any(map(_SCRATCH.search, words)) or (any(map(_RUNTIME.search, words)) and not _DATA.search(words[0]))
        if mount["name"] in ephemeral and any(map(_DATA.search, words)) and not scratch:
            return unknown(f"{owner.ref} seems to keep data in volume `{mount['name']}`, which goes with the pod")
    return yes()


def keeps_data_on_volumes(investigation: Investigation, owner: Obj, pods: Sequence[Obj]) -> Answer:
    """Its settings or its log may name a store in the container's own file system. Raises `Unreadable`."""
    running = next((pod for pod in pods if pod.status.get("phase") == "Running"), None)
    spec = pod_spec(running or owner)
    for container in spec.get("containers") or []:
        paths = [each.get("value") or "" for each in container.get("env") or [] if _DATA_SETTING.search(each["name"])]
        log = investigation.reader.logs(running, container["name"]) if running and is_ready(running) else []
        paths += [found[1] or found[2] for line in log if (found := _DATA_IN_A_LOG.search(line[:2000]))]
        mounts = [each["mountPath"] for each in container.get("volumeMounts") or []]
        for path in paths:
            on_a_volume = any(PurePosixPath(path).is_relative_to(mount) for mount in mounts)
            if path.startswith("/") and not on_a_volume and not _SCRATCH.search(path):
                return unknown(f"{owner.ref} seems to keep data in `{quote(path)}`, which is on no volume")
    return yes()


def would_be_admitted(investigation: Investigation, workload: Obj, more: int) -> Answer:
    """Of a new pod, when the workload gets `more` pods than it has. Running pods may predate a quota or a policy."""
    reader, spec = investigation.reader, pod_spec(workload)
    if workload.is_true("ReplicaFailure"):
        return no(f"new pods of {workload.ref} are being refused")

    def ask() -> Answer:
        quotas = reader.list(kinds.RESOURCE_QUOTA, workload.namespace)
        namespace = reader.get(kinds.NAMESPACE, workload.namespace or "")
        return all_of(*(_has_room(each, spec, more) for each in quotas), _is_allowed(namespace, spec))

    return investigation.strictly(ask)


def _has_room(quota: Obj, spec: Json, more: int) -> Answer:
    if quota.spec.get("scopes") or quota.spec.get("scopeSelector"):
        return yes()
    requests = requests_of(spec)
    limits: Counter[str] = sum((amounts(dig(each, "resources", "limits")) for each in spec["containers"]), Counter())
    for name, hard in (quota.spec.get("hard") or {}).items():
        resource = re.sub(r"^(requests\.|limits\.|count/)", "", name)
        # A limit without a request becomes the request.
        need = limits[resource] if name.startswith("limits.") else requests[resource] or limits[resource]
        if need and millis(quota.dig("status", "used", name, default=0)) + need * more > millis(hard):
            return no(f"{quota.ref} has too little `{name}` left for a new pod")
    return yes()


def _is_allowed(namespace: Obj | None, spec: Json) -> Answer:
    level = namespace.labels.get("pod-security.kubernetes.io/enforce") if namespace else None
    contexts = [each.get("securityContext") or {} for each in container_specs(spec)]
    reaches_host = (
        any(spec.get(key) for key in ("hostNetwork", "hostPID", "hostIPC"))
        or any("hostPath" in each for each in spec.get("volumes") or [])
        or any(each.get("privileged") for each in contexts)
    )
    may_escalate = any(each.get("allowPrivilegeEscalation") is not False for each in contexts)
    if (level in ("baseline", "restricted") and reaches_host) or (level == "restricted" and may_escalate):
        return no(f"its namespace enforces the `{level}` Pod Security level, which a new pod would break")
    return yes()
