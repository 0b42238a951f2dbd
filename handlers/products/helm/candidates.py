"""The live objects that a person means by names, a selector or rendered manifests."""

import re
from dataclasses import dataclass, field

from bot.api import (
    Investigation,
    Kind,
    NotFound,
    Obj,
    Ref,
    Resource,
    Unreadable,
    UsageError,
    did_you_mean,
    kinds,
    listing,
    plural,
    quote,
)
from handlers.products.deployers.helm_manifests import HOOK, BadDocument, rendered_objects
from handlers.products.helm.members import metadata_of, place_of

# Controllers copy labels onto these, and no chart renders them.
_NEVER_RENDERED = {
    kinds.EVENT,
    kinds.ENDPOINT_SLICE,
    kinds.LEASE,
    kinds.NODE,
    kinds.PV,
    Kind("", "Endpoints"),
    Kind("events.k8s.io", "Event"),
}
# Helm installs a chart's `crds/` folder apart from the release, and checks no ownership there.
_FROM_CRDS_FOLDER = re.compile(r"(?m)^# Source: (?!\S*/templates/)(?:\S*/)?crds/")


@dataclass
class Candidates:
    objects: list[Obj] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def by_names(investigation: Investigation, release: Ref, text: str) -> Candidates:
    """`kind/name` or `kind/namespace/name`, or as with kubectl a kind and then names."""
    found, kind = Candidates(), None
    words = text.replace("`", " ").replace(",", " ").split()
    if len(words) == 1 and "/" not in words[0]:
        raise UsageError(f"Name each object with its kind, as in `deploy/{quote(words[0], 80)}`.")
    for word in words:
        if kind is None and "/" not in word:
            kind = word
            continue
        parts = word.split("/") if "/" in word else [kind or "", word]
        if len(parts) > 3 or not all(parts):
            raise UsageError(f"`{quote(word, 80)}` is not `kind/name` or `kind/namespace/name`.")
        namespace = parts[1] if len(parts) == 3 else release.namespace
        found.objects.append(_named(investigation, parts[0], parts[-1], namespace))
    return found


def by_manifests(investigation: Investigation, release: Ref, text: str) -> Candidates:
    documents = re.split(r"(?m)^(?=---\s)", text)
    kept = ["\n" * each.count("\n") if _FROM_CRDS_FOLDER.search(each) else each for each in documents]
    try:
        entries = [entry for entry in rendered_objects("".join(kept), strict=True) if not entry.hook]
    except BadDocument as error:
        raise UsageError(f"The manifests can't be read: {error}. Give the output of `helm template`.") from None
    if not entries:
        raise UsageError("The manifests hold no object of a release. Did `helm template` fail?")
    reader, found, absent = investigation.reader, Candidates(), []
    for entry in entries:
        ref = place_of(reader, entry, release.namespace or "")
        if ref is None and entry.api_version in reader.catalog().failing:
            raise Unreadable(f"{quote(entry.kind)} objects", f"discovery fails for `{entry.api_version}`")
        if obj := metadata_of(reader, ref):
            found.objects.append(obj)
        else:
            absent.append(f"{quote(entry.kind, 63)} `{quote(entry.name, 80)}`")
    found.notes.append(f"The manifests hold {plural(len(entries), 'object')}; the cluster has {len(found.objects)}.")
    if absent:
        found.notes.append(f"Not in the cluster, and so left to Helm: {listing(absent)}.")
    instances = {str(name) for entry in entries if (name := entry.labels.get("app.kubernetes.io/instance"))}
    if instances and not any(release.name in instance for instance in instances):
        found.notes.append(f"They seem to be rendered for release `{quote(min(instances))}`, not `{release.name}`.")
    return found


def by_selector(investigation: Investigation, release: Ref, selector: str) -> Candidates:
    reader, matching, unread = investigation.reader, [], {}
    for resource in filter(_could_be_rendered, reader.catalog().preferred.values()):
        try:
            namespace = release.namespace if resource.namespaced else None
            matching += reader.list(resource.type, namespace, labels=selector, metadata_only=True)
        except Unreadable as error:
            if error.status == 400:
                raise UsageError(f"`{quote(selector, 80)}` is not a label selector: {error.why}") from None
            unread[resource.full_name] = error.why
    if unread:
        investigation.not_checked(f"matching {listing(unread)}", next(iter(unread.values())))
    sets = [obj.name for obj in matching if obj.type == kinds.STATEFUL_SET]
    objects = [obj for obj in matching if not _is_derived(obj, sets)]
    notes = ["A selector can match more than the chart renders: check the list."] if objects else []
    if skipped := len(matching) - len(objects):
        notes.append(f"Left out, as made by a controller or by Helm itself: {plural(skipped, 'object')}.")
    return Candidates(objects, notes)


def _named(investigation: Investigation, kind: str, name: str, namespace: str | None) -> Obj:
    reader = investigation.reader
    resources = reader.catalog().named(kind)
    if not resources:
        spellings = [spelling for each in reader.catalog().served for spelling in each.spellings]
        raise UsageError(f"The cluster has no kind `{quote(kind, 80)}`.{did_you_mean(kind, spellings)}")
    ref = reader.ref(resources[0].type, quote(name, 253), namespace if resources[0].namespaced else None)
    obj = metadata_of(reader, ref)
    if obj is None:
        raise NotFound(ref)
    return obj


def _could_be_rendered(resource: Resource) -> bool:
    return {"list", "patch"} <= resource.verbs and resource.type not in _NEVER_RENDERED


def _is_derived(obj: Obj, stateful_sets: list[str]) -> bool:
    if obj.type == kinds.PVC and any(re.search(rf"-{re.escape(name)}-\d+$", obj.name) for name in stateful_sets):
        return True
    is_record = obj.labels.get("owner") == "helm"
    return bool(obj.owners) or is_record or HOOK in obj.annotations or obj.deleting_since is not None
