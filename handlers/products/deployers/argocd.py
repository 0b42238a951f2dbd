"""Which Argo CD Application tracks an object, and what it will do to it."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from bot.api import Investigation, Json, Kind, Obj, dig, parse_time, quote
from handlers.shared.ownership.fields import is_under, writes
from handlers.shared.ownership.gitops import Manager, everywhere
from handlers.shared.ownership.in_flight import is_recent

APPLICATION = Kind("argoproj.io", "Application")

TRACKING_ID = "argocd.argoproj.io/tracking-id"
INSTANCE_LABELS = ("argocd.argoproj.io/instance", "app.kubernetes.io/instance")
SKIP_RECONCILE = "argocd.argoproj.io/skip-reconcile"
WRITERS = ("argocd-controller", "argocd-application-controller")

_IN_CLUSTER = ("https://kubernetes.default.svc", "in-cluster")


def sources_of(app: Obj) -> list[Json]:
    """What an Application syncs from. The hydrator's branch wins over `sources`, and that over `source`."""
    if hydrator := app.spec.get("sourceHydrator"):
        synced = hydrator.get("syncSource") or {}
        url = synced.get("repoURL") or dig(hydrator, "drySource", "repoURL")
        return [{"repoURL": url, "path": synced.get("path"), "targetRevision": synced.get("targetBranch")}]
    return app.spec.get("sources") or ([app.spec["source"]] if app.spec.get("source") else [])


def revisions_in(holder: Json | None) -> list[str]:
    one = dig(holder, "revision")
    return list(dig(holder, "revisions") or ([one] if one else []))


def automation_of(app: Obj) -> Json | None:
    """An Application's automated sync policy, which may be empty, or None if it has none or has it switched off."""
    automated: Json | None = app.dig("spec", "syncPolicy", "automated")
    return None if automated is None or automated.get("enabled") is False else automated


def self_heals(app: Obj) -> bool:
    return bool(dig(automation_of(app), "selfHeal")) and not skips_reconcile(app) and not app.deleting_since


def skips_reconcile(app: Obj) -> bool:
    return app.annotations.get(SKIP_RECONCILE, "").lower() in ("true", "t", "1")


def is_in_cluster(app: Obj) -> bool:
    """Whether an Application deploys to the cluster that it is in."""
    names = (app.dig("spec", "destination", key, default="").rstrip("/") for key in ("server", "name"))
    return any(name.removesuffix(":443").removesuffix(".cluster.local") in _IN_CLUSTER for name in names)


def deploys_here(investigation: Investigation, app: Obj) -> bool:
    """Whether an Application's destination is the cluster that is being read."""
    names = [app.dig("spec", "destination", key) for key in ("server", "name")]
    cluster = app.cluster if is_in_cluster(app) else investigation.cluster_known_as(*names)
    return cluster == investigation.reader.cluster


def tracked_by(obj: Obj) -> str | None:
    """The app in the object's tracking annotation. Controllers copy annotations, so it must name the object itself."""
    instance, _, rest = obj.annotations.get(TRACKING_ID, "").partition(":")
    kind, _, place = rest.partition(":")
    namespace, _, name = place.partition("/")
    itself = kind == f"{obj.type.group}/{obj.kind}" and name == obj.name and obj.namespace in (None, namespace)
    return instance if itself else None


def manager(investigation: Investigation, obj: Obj) -> Manager | None:
    annotated = tracked_by(obj)
    labelled = [obj.labels[key] for key in INSTANCE_LABELS if obj.labels.get(key)]
    # Helm charts set the general instance label too, and controllers copy labels to what they make.
    certain = bool(annotated) or any(entry.get("manager") in WRITERS for entry in writes(obj))
    if not (annotated or labelled) or (obj.controller and not certain):
        return None
    certain |= INSTANCE_LABELS[0] in obj.labels
    instances, namesake = [annotated] if annotated else labelled, None
    what = f"Argo CD Application `{quote(instances[0])}`, which {'tracks' if certain else 'may track'} {obj.ref},"
    for hub in everywhere(investigation) if certain else [investigation]:
        with investigation.checking(what, essential=False):
            for app in _named(hub, instances):
                if not deploys_here(investigation, app):
                    namesake = app
                elif annotated or _lists(app, obj):
                    return _manager(investigation, app, obj)
    if certain and (namesake or not _has_a_known_hub(investigation, what)):
        why = "it is in none of the clusters that unstuck reads; add Argo CD's own cluster to them"
        if namesake:
            why = f"{namesake.ref} deploys to what unstuck takes for another cluster; if it is this one, add an alias"
        investigation.not_checked(what, why, essential=False)
    return None


def _named(hub: Investigation, instances: list[str]) -> Iterator[Obj]:
    for instance in instances if hub.reader.serves(APPLICATION) else ():
        namespace, _, name = instance.rpartition("_")
        yield from (app for app in hub.reader.named(APPLICATION, name) if namespace in ("", app.namespace))


def _has_a_known_hub(investigation: Investigation, what: str) -> bool:
    """If the Argo CD that deploys here is in sight and lacks the Application, the marks are left from a deleted one."""
    with investigation.checking(what, essential=False):
        hubs = (hub.reader for hub in everywhere(investigation) if hub.reader.serves(APPLICATION))
        return any(deploys_here(investigation, app) for reader in hubs for app in reader.scan(APPLICATION))
    return True  # the gap is told


def _lists(app: Obj, obj: Obj) -> bool:
    if not app.status.get("resources"):
        return obj.namespace in (None, app.dig("spec", "destination", "namespace")) and not obj.controller
    return bool(_entries(app, obj))


def _entries(app: Obj, obj: Obj) -> list[Json]:
    wanted = (obj.type.group, obj.kind, obj.name)
    return [
        entry
        for entry in app.status.get("resources") or []
        if (entry.get("group", ""), entry.get("kind"), entry.get("name")) == wanted
        and obj.namespace in (None, entry.get("namespace"))
    ]


def ignored_pointers(app: Obj, obj: Obj) -> list[str]:
    rules = [
        rule
        for rule in app.spec.get("ignoreDifferences") or []
        if fnmatchcase(obj.type.group, rule.get("group", ""))
        and fnmatchcase(obj.kind, rule.get("kind", ""))
        and rule.get("name", "") in ("", obj.name)
        and rule.get("namespace", "") in ("", obj.namespace)
    ]
    pointers = [pointer for rule in rules for pointer in rule.get("jsonPointers") or []]
    return pointers + [query.replace(".", "/") for rule in rules for query in rule.get("jqPathExpressions") or []]


def _manager(investigation: Investigation, app: Obj, obj: Obj) -> Manager:
    describe = f"Argo CD {app.ref}" + (f" in cluster `{app.cluster}`" if app.cluster != obj.cluster else "")
    # What has left the source is still tracked, but nothing is left to restore it from.
    in_source = not any(entry.get("requiresPruning") for entry in _entries(app, obj))
    return Manager(
        "argocd",
        app.ref,
        describe,
        where_to_change(app),
        enforces=in_source and (self_heals(app) or _is_retrying(app)),
        ignores=lambda path: is_under(path, ignored_pointers(app, obj)),
        writes_as=WRITERS,
        keeps_last_applied=True,
        under_way=lambda: f"{describe} {doing}" if (doing := _doing(investigation, app, obj)) else "",
    )


def _is_retrying(app: Obj) -> bool:
    """Each try applies everything again."""
    state = app.status.get("operationState") or {}
    return state.get("phase") == "Running" and bool(state.get("retryCount"))


def where_to_change(app: Obj) -> str:
    dry = app.dig("spec", "sourceHydrator", "drySource")
    sources = [dry] if dry else sources_of(app)
    if in_git := next((source for source in sources if source.get("path")), None):
        return f"in `{quote(in_git.get('repoURL'))}`, path `{quote(in_git['path'])}`"
    if values := next((source for source in sources if source.get("ref")), None):
        return f"in the Helm values in `{quote(values.get('repoURL'))}`"
    return "in that Application's Helm values" if sources else "in that Application's source"


def _doing(investigation: Investigation, app: Obj, obj: Obj) -> str:
    if app.ref == obj.ref or skips_reconcile(app):
        return ""  # an Application that manages itself must stay within reach of `terminate`
    state = app.status.get("operationState") or {}
    if _is_retrying(app) and state.get("finishedAt"):
        return ""  # between two tries, which only repeat a failure
    if state.get("phase") in ("Running", "Terminating"):
        began = parse_time(state.get("startedAt"))
        return f"has been syncing for {investigation.age(began)}" if is_recent(investigation, began) else ""
    looked = parse_time(app.status.get("reconciledAt"))
    if looked and not is_recent(investigation, looked):
        return ""  # its controller is not at work, so it starts nothing
    if app.get("operation") is not None:
        return "has a sync waiting to start"
    return "is about to sync by itself" if _will_sync(app, obj) else ""


def _will_sync(app: Obj, obj: Obj) -> bool:
    """As the controller decides: once for each revision and source, and then only to heal what differs."""
    automation, state = automation_of(app), app.status.get("operationState") or {}
    if automation is None or app.deleting_since or app.dig("status", "sync", "status") != "OutOfSync":
        return False
    differing = [entry for entry in app.status.get("resources") or [] if entry.get("status") == "OutOfSync"]
    if not any(automation.get("prune") or not entry.get("requiresPruning") for entry in differing):
        return False
    if any(each.get("type") == "SyncError" for each in app.conditions):
        return False
    tried, wanted = revisions_in(state.get("syncResult")), revisions_in(app.dig("status", "sync"))
    if not state or (tried and tried != wanted):
        return True
    itself = any(entry in differing for entry in _entries(app, obj))
    return itself and state.get("phase") == "Succeeded" and self_heals(app)
