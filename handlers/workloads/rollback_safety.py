"""Whether the revision to go back to would work today."""

import re
from collections.abc import Iterator, Sequence

from bot.api import Answer, Json, all_of, kinds, no, unknown, yes
from handlers.shared.pods.workloads import claim_names, container_specs, is_ready, template_pod
from handlers.workloads.facts import containers_of, oldest
from handlers.workloads.images import PULL_REASONS
from handlers.workloads.references import needs_are_visible
from handlers.workloads.releases import Release
from handlers.workloads.revisions import Revision

_MIGRATES = re.compile(r"migrat|flyway|liquibase|alembic|db[ :_-]upgrade|upgrade[ _-]db|schema[ _-]up", re.IGNORECASE)
_MIGRATING = re.compile(
    r"(?:appl(?:ied|ying)|running|ran|execut\w+|perform\w+) (?:\S+ ){0,3}migrations?|\bmigrat(?:ed|ing)\b"
    r"|migrations? (?:\S+ ){0,3}(?:applied|complete|finished|succe|done|failed)|running upgrade|applying \w+\.\d{4}_"
    r"|upgrad(?:ed|ing) (?:the )?(?:database|schema|data|storage)",
    re.IGNORECASE,
)
_NOTHING_TO_MIGRATE = re.compile(r"\b(?:no|0) (?:\w+ ){0,2}migrations?|up[ -]to[ -]date|no change", re.IGNORECASE)


def is_seen_to_work(release: Release) -> Answer:
    if any(map(is_ready, release.old_pods)):
        return yes()
    return unknown(f"no pod of revision {release.earlier.number} is ready, so nothing shows that it would work today")


def has_no_known_flaw(release: Release, revisions: Sequence[Revision]) -> Answer:
    """What whoever goes back must be told, whatever their reason."""
    old_pod = template_pod(release.investigation, release.workload, release.earlier.template)
    return all_of(
        _is_not_failing(release),
        _was_not_left(release, revisions),
        _same_image(release),
        _can_still_be_pulled(release),
        data_fits(release),
        needs_are_visible(release.investigation, old_pod, besides=release.template["spec"]),
    )


def _is_not_failing(release: Release) -> Answer:
    for pod in release.old_pods:
        if any(each.waiting.endswith("BackOff") for each in containers_of(pod)):
            return no(f"pod `{pod.name}` of revision {release.earlier.number} is failing too")
    return yes()


def _was_not_left(release: Release, revisions: Sequence[Revision]) -> Answer:
    """A rollback gives an old record the next number, so the revision after an abandoned one is older than it."""
    target = release.earlier
    after = min((each for each in revisions if each.number > target.number), key=lambda each: each.number, default=None)
    if after is None or not after.predates(target) or (release.failing and any(map(is_ready, release.old_pods))):
        return yes()
    return no(f"revision {target.number} is the release that was rolled back, so this would bring its fault back")


def _same_image(release: Release) -> Answer:
    """A tag that both revisions use may have been pushed again, and going back does not undo that."""
    old = {
        each.spec.get("image"): each.status.get("imageID") for pod in release.old_pods for each in containers_of(pod)
    }
    for container in (each for pod in release.failing for each in containers_of(pod)):
        before, now = old.get(container.spec.get("image")), container.status.get("imageID")
        if before and now and before.rpartition("@")[2] != now.rpartition("@")[2]:
            earlier = f"revision {release.earlier.number}"
            return no(f"the tag of {container} now stands for another image, which {earlier} would get too")
    return yes()


def _can_still_be_pulled(release: Release) -> Answer:
    """The old pods may run from their nodes' copies of an image that the registry has dropped."""
    needed = _images(release.earlier.template) - _images(release.template)
    with release.investigation.checking("whether the earlier images can still be pulled"):
        for pod in release.investigation.reader.scan(kinds.POD, fields="status.phase=Pending") if needed else ():
            if any(each.waiting in PULL_REASONS and each.spec.get("image") in needed for each in containers_of(pod)):
                return no(f"another pod can't pull an image of revision {release.earlier.number} either")
    return yes()


def data_fits(release: Release) -> Answer:
    if release.old_pod_started_since or not _new_images(release):
        return yes()
    if sign := next(_migrations(release), None):
        return unknown(f"{sign}, and revision {release.earlier.number} may not work with the changed data")
    return yes()


def _migrations(release: Release) -> Iterator[str]:
    if any(_MIGRATING.search(line[:2000]) and not _NOTHING_TO_MIGRATE.search(line[:2000]) for line in release.log):
        yield "its log shows that the new version has begun a migration"
    for container in (each for pod in release.new_pods for each in containers_of(pod)):
        if container.is_init and container.last_exit and _migrates(container.spec):
            yield f"{container} of the new version has run, which looks like a migration"
    has_data = release.culprit and claim_names(release.culprit[0].pod)
    if has_data and _majors(release.template) != _majors(release.earlier.template):
        yield "another major version has opened its volume"
    if any(each.running or each.last_exit for pod in release.new_pods for each in containers_of(pod)):
        yield from _migration_jobs(release)
        yield from _migrating_neighbours(release)


def _migrating_neighbours(release: Release) -> Iterator[str]:
    """Another part of the same product, released with it, may have changed the data that they share."""
    new = set(map(_tag, _images(release.template))) - set(map(_tag, _images(release.earlier.template)))
    own = {pod.uid for pod in release.pods}
    with release.investigation.checking("whether another pod has migrated its data"):
        for pod in release.investigation.reader.scan(kinds.POD, release.workload.namespace):
            ran = (each.spec for each in containers_of(pod) if each.running or each.last_exit)
            if pod.uid not in own and any(_tag(str(e.get("image"))) in new and _migrates(e, pod.name) for e in ran):
                yield f"{pod.ref} has run a migration of the new version"


def _tag(image: str) -> str:
    return image.partition("@")[0].rpartition(":")[2]


def _migration_jobs(release: Release) -> Iterator[str]:
    old_began = oldest(*(pod.created for pod in release.old_pods))
    with release.investigation.checking("whether a Job has migrated its data"):
        for job in release.investigation.reader.list(kinds.JOB, release.workload.namespace):
            template, namesake = job.spec["template"], job.name.startswith(release.workload.name)
            migrates = any(_migrates(each, job.name) for each in container_specs(template["spec"]))
            recent = namesake and job.created and old_began and job.created > old_began
            if job.status.get("startTime") and migrates and (recent or _new_images(release) & _images(template)):
                yield f"{job.ref} has run for the new version"


def _migrates(container: Json, owner_name: str = "") -> bool:
    words = " ".join([container["name"], *container.get("command", ()), *container.get("args", ())])
    return bool(_MIGRATES.search(words) or _MIGRATES.search(owner_name))


def _images(template: Json) -> set[str]:
    return {str(each.get("image")) for each in container_specs(template["spec"])}


def _new_images(release: Release) -> set[str]:
    return _images(release.template) - _images(release.earlier.template)


def _majors(template: Json) -> set[str]:
    return {found[1] for image in _images(template) if (found := re.search(r":v?(\d{1,3})(?:[.-][^/]*)?$", image))}
