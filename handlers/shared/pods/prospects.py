"""What a pod loses when it is deleted, and whether another could start."""

import re
from collections import Counter

from bot.api import Answer, Investigation, Json, Obj, Right, all_of, dig, kinds, no, unknown, yes
from handlers.shared.pods.quantities import amounts, millis, requests_of
from handlers.shared.pods.workloads import container_specs

RIGHTS = (
    Right("", ("resourcequotas",), ("list",), "see whether another pod would be admitted"),
    Right("", ("namespaces",), ("get",), "see whether another pod would be admitted"),
)

_DATA = re.compile(r"(?<![a-z])(data|pgdata|db|storage|wal|uploads?|queue)(?![a-z])|^/var/lib/", re.IGNORECASE)
_SCRATCH = re.compile(r"tmp|temp|cache|run\b|istio|socket", re.IGNORECASE)


def keeps_its_data(owner: Obj, spec: Json) -> Answer:
    """For a pod that runs. An `emptyDir` that is named or mounted like a store may hold the only copy."""
    ephemeral = {each["name"] for each in spec.get("volumes") or [] if "emptyDir" in each or "ephemeral" in each}
    for mount in (each for container in container_specs(spec) for each in container.get("volumeMounts") or []):
        words = (mount["name"], mount.get("mountPath", ""))
        if mount["name"] in ephemeral and any(map(_DATA.search, words)) and not any(map(_SCRATCH.search, words)):
            return unknown(f"{owner.ref} seems to keep data in volume `{mount['name']}`, which goes with the pod")
    return yes()


def would_be_admitted(investigation: Investigation, workload: Obj, more: int) -> Answer:
    """Of a new pod, when the workload gets `more` pods than it has. Running pods may predate a quota or a policy."""
    reader, spec = investigation.reader, workload.dig("spec", "template", "spec", default={})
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
