"""The Secrets, ConfigMaps and keys that a pod needs and does not have."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.api import (
    Answer,
    Certainty,
    Finding,
    Investigation,
    Json,
    Kind,
    Obj,
    Ref,
    Unreadable,
    dig,
    kinds,
    listing,
    no,
    unknown,
    yes,
)
from handlers.shared.pods.absent import near_names
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.secret_makers import maker_of
from handlers.shared.pods.workloads import container_specs
from handlers.workloads import causes
from handlers.workloads.log_lines import is_mild

_CAUSES = {
    (kinds.SECRET, False): causes.SECRET_MISSING,
    (kinds.SECRET, True): causes.SECRET_KEY_MISSING,
    (kinds.CONFIG_MAP, False): causes.CONFIG_MAP_MISSING,
    (kinds.CONFIG_MAP, True): causes.CONFIG_MAP_KEY_MISSING,
}
_NOT_FOUND = re.compile(r'(secret|configmap)s? \\?"([a-z0-9.-]+)\\?" not found')
ABOUT_A_REFERENCE = re.compile(rf"{_NOT_FOUND.pattern}|couldn't find key|non-existent \w+ key")


@dataclass(frozen=True)
class Need:
    kind: Kind
    name: str
    key: str | None
    user: str
    """ "container `app`" or "volume `tls`"."""


def needs_of(spec: Json) -> Iterator[Need]:
    for volume in spec.get("volumes") or []:
        for source in dig(volume, "projected", "sources") or [volume]:
            for kind, entry in _required(source, "secret", "configMap"):
                for key in [item["key"] for item in entry.get("items") or []] or [None]:
                    yield Need(kind, entry.get("secretName") or entry["name"], key, f"volume `{volume['name']}`")
    for container in container_specs(spec):
        user = f"container `{container['name']}`"
        for source in container.get("envFrom") or []:
            for kind, entry in _required(source, "secretRef", "configMapRef"):
                yield Need(kind, entry["name"], None, user)
        for variable in container.get("env") or []:
            for kind, entry in _required(variable.get("valueFrom") or {}, "secretKeyRef", "configMapKeyRef"):
                yield Need(kind, entry["name"], entry.get("key"), user)


def _required(source: Json, secret_field: str, config_map_field: str) -> Iterator[tuple[Kind, Json]]:
    for kind, field in ((kinds.SECRET, secret_field), (kinds.CONFIG_MAP, config_map_field)):
        entry = source.get(field) or {}
        name = entry.get("secretName") or entry.get("name")
        if name and not entry.get("optional") and name not in ("kube-root-ca.crt", *add_ons().made_in_every_namespace):
            yield kind, entry


def reference_findings(
    investigation: Investigation, pod: Obj, said: Sequence[str] = (), *, patient: bool = False
) -> list[Finding]:
    """What the kubelet has `said` stands in for what can't be read, though it may be out of date."""
    wanted: dict[Ref, list[Need]] = {}
    for need in needs_of(pod.spec):
        wanted.setdefault(investigation.reader.ref(need.kind, need.name, pod.namespace), []).append(need)
    findings: list[Finding] = []
    for ref, needs in wanted.items():
        try:
            found = _from_live(investigation, ref, needs)
        except Unreadable as error:
            investigation.not_checked(str(ref), error.why, essential=False)
            found = _from_kubelet(investigation, ref, needs, said)
        findings += [] if found and patient and _is_on_its_way(investigation, ref) else found
    return findings


def could_start(investigation: Investigation, pod: Obj, who: str = "a new pod") -> Answer:
    missing = reference_findings(investigation, pod)
    return no(f"{who} could not start: {missing[0].summary}") if missing else yes()


def logged_absence(investigation: Investigation, pod: Obj, lines: Sequence[str]) -> list[Finding]:
    """A program may ask the API server for a Secret or a ConfigMap that its pod's spec does not refer to."""
    own = [line for line in lines if "namespace" not in line or str(pod.namespace) in line]
    standing = (line for line in own[-5:] if not is_mild(line) and (line == own[-1] or own.count(line) > 1))
    if not (named := _NOT_FOUND.search("\n".join(standing))):
        return []
    ref = investigation.reader.ref(kinds.SECRET if named[1] == "secret" else kinds.CONFIG_MAP, named[2], pod.namespace)
    with investigation.checking(str(ref), essential=False):
        if investigation.reader.named(ref.type, ref.name):  # the line does not say in which namespace
            return []
    return _explain(investigation, ref, [Need(ref.type, ref.name, None, "its program")], False, [], "likely")


def _is_on_its_way(investigation: Investigation, ref: Ref) -> bool:
    """Whether what should make this Secret has itself only just been applied."""
    maker = maker_of(investigation, ref) if ref.type == kinds.SECRET else None
    return bool(maker and maker.created and abs(investigation.now - maker.created) < investigation.settling)


def needs_are_visible(investigation: Investigation, pod: Obj, besides: Json | None = None) -> Answer:
    """Whether all that this pod needs could be looked up. `besides` is a spec whose needs are known to be met."""
    known = {(need.kind, need.name, need.key) for need in needs_of(besides or {})}
    for need in (each for each in needs_of(pod.spec) if (each.kind, each.name, each.key) not in known):
        ref = investigation.reader.ref(need.kind, need.name, pod.namespace)
        try:
            investigation.reader.get(ref.type, ref.name, ref.namespace, metadata_only=not need.key)
        except Unreadable as error:
            investigation.not_checked(str(ref), error.why, essential=False)
            return unknown(f"{ref} could not be read, and a new pod can't start without it")
    return yes()


def _from_live(investigation: Investigation, ref: Ref, needs: list[Need]) -> list[Finding]:
    keyed = any(need.key for need in needs)
    live = investigation.reader.get(ref.type, ref.name, ref.namespace, metadata_only=not keyed)
    if live is None:
        return _explain(investigation, ref, needs, False, [], "confirmed")
    keys = [*(live.get("data") or {}), *(live.get("binaryData") or {})]
    lacking = [need for need in needs if need.key and need.key not in keys]
    seen = f"Its keys are {listing((f'`{key}`' for key in sorted(keys)), 8)}" if keys else "It is empty"
    return _explain(investigation, ref, lacking, True, [seen], "confirmed") if lacking else []


def _from_kubelet(investigation: Investigation, ref: Ref, needs: list[Need], said: Sequence[str]) -> list[Finding]:
    text, word = "\n".join(said), ref.kind.lower()
    seen = [f"The kubelet says so; the {ref.kind} itself could not be read"]
    if re.search(rf'{word}s? "{re.escape(ref.name)}" not found', text):
        return _explain(investigation, ref, needs, False, seen, "likely")
    lacking = [
        need
        for need in needs
        if f"couldn't find key {need.key} in {ref.kind} {ref.path}" in text
        or any(need.user.replace("`", '"') in line and line.endswith(f" key: {need.key}") for line in said)
    ]
    return _explain(investigation, ref, lacking, True, seen, "likely") if lacking else []


def _explain(
    investigation: Investigation, ref: Ref, needs: list[Need], exists: bool, seen: list[str], certainty: Certainty
) -> list[Finding]:
    keys = listing(dict.fromkeys(f"`{need.key}`" for need in needs if need.key))
    summary = f"{ref} has no key {keys}" if exists else f"{ref} does not exist"
    users = f"Needed by {listing(dict.fromkeys(need.user for need in needs), 3)}"
    maker = maker_of(investigation, ref)
    if maker and (deeper := investigation.causes(maker, f"{summary}, and {maker.ref} should make it")):
        return deeper
    if maker:
        seen = [*seen, f"{maker.ref} should make it, and shows no fault"]
        advice = f"Add the key in {maker.ref}, or correct the pod's reference." if exists else f"Look at {maker.ref}."
    elif exists:
        advice = "Add the key, or correct the pod's reference to it."
    else:
        advice = (
            "Nothing was found that would make it, so a person or an install hook should have. "
            f"Create it{f' with the key {keys}' if keys else ''}, or correct the name."
            f"{near_names(investigation, ref) if certainty == 'confirmed' else ''}"
        )
    cause = _CAUSES[ref.type, exists]
    advice += " The pod then starts by itself."
    return [cause.finding(ref, summary, evidence=[users, *seen], advice=advice, certainty=certainty)]
