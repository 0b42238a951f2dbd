"""Stands between a diagnosis and the clusters, and keeps what passes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeVar

from bot.capture.format import USUAL_VERBS, Capture, ClusterRecord, FailedRead, Log, Read, ServedKind
from bot.capture.replay import DISCOVERY, object_read, text_read
from bot.kube.discovery import Catalog, Resource
from bot.kube.reads import Reads, Sight
from bot.kube.transport import READ_TIMEOUT, ApiError
from bot.model.base import Json
from bot.model.objects import Obj
from bot.model.refs import Kind, Scope

T = TypeVar("T")

# The rest of `/metrics` is megabytes that no diagnosis reads.
_KEPT_METRICS = ("apiserver_admission_webhook", "process_start_time")


class Recording:
    def __init__(self, live: Sight) -> None:
        self._live = live
        self._at = live.now()
        self._clusters: dict[str, _RecordedCluster] = {}

    def reads(self, cluster: str, deadline: float = 0) -> "_RecordedCluster":
        """It serves several diagnoses, so only their readers keep the time."""
        if cluster not in self._clusters:
            self._clusters[cluster] = _RecordedCluster(self._live.reads(cluster))
        return self._clusters[cluster]

    def known_as(self, *names: str | None) -> str | None:
        for name in filter(None, names):
            if found := self._live.known_as(name):
                self.reads(found).known_as[name.rstrip("/")] = None
                return found
        return None

    def names(self) -> list[str]:
        return [self.reads(name).name for name in self._live.names()]

    def now(self) -> datetime:
        return self._at

    def capture(self, cluster: str, sees: Callable[[Scope], bool], **heading: Any) -> Capture:
        """Still with its secrets. What its owner may not see is left out, as if it had not been read."""
        others = {name: each.record(sees) for name, each in self._clusters.items() if name != cluster}
        own = dict(self.reads(cluster).record(sees))
        return Capture(capture=1, at=self._at, cluster=cluster, others=others, end=True, **heading, **own)


class _RecordedCluster:
    def __init__(self, live: Reads) -> None:
        self.name = live.name
        self.known_as: dict[str, None] = {}
        self._live = live
        self._catalog: Catalog | None = None
        self._objects: dict[str, Obj] = {}
        self._reads: dict[Read, ApiError | None] = {}
        self._logs: dict[Read, Log] = {}
        self._texts: dict[str, str] = {}

    def catalog(self, newer_than: float | None = None) -> Catalog:
        with self._noting(DISCOVERY):
            self._catalog = self._live.catalog(newer_than)
        return self._catalog

    def resource(self, kind: Kind, checked_since: float | None = None) -> Resource:
        catalog = self._catalog or self.catalog(checked_since)
        return catalog.resource(kind, self.name)

    def get(
        self, resource: Resource, name: str, namespace: str | None = None, *, metadata_only: bool = False
    ) -> Json | None:
        with self._noting(object_read(resource, namespace, name=name, metadata_only=metadata_only)):
            body = self._live.get(resource, name, namespace, metadata_only=metadata_only)
        self._keep([body] if body else [])
        return body

    def scan(
        self, resource: Resource, namespace: str | None = None, *, timeout: float = READ_TIMEOUT, **narrowed: Any
    ) -> Iterator[Json]:
        with self._noting(object_read(resource, namespace, **narrowed)):
            bodies = list(self._live.scan(resource, namespace, timeout=timeout, **narrowed))
        self._keep(bodies)
        yield from bodies

    def text(self, path: str, query: Mapping[str, Any] | None = None) -> str:
        read, options = text_read(path, query), query or {}
        with self._noting(read):
            text = self._live.text(path, query)
        if read.name:
            pod, previous = f"{read.namespace}/{read.name}", options.get("previous") == "true"
            log = Log(pod=pod, container=options.get("container"), previous=previous, lines=tuple(text.splitlines()))
            self._logs[read] = max(log, self._logs.get(read, log), key=lambda each: len(each.lines))
        elif path == "/metrics":
            kept = (line for line in text.splitlines() if line.startswith(_KEPT_METRICS) and "_bucket{" not in line)
            self._texts[path] = "\n".join(kept)
        else:
            self._texts[path] = text
        return text

    def each(self, read: Callable[[Resource], T], resources: Iterable[Resource]) -> Iterator[T]:
        return self._live.each(read, resources)

    def record(self, sees: Callable[[Scope], bool]) -> ClusterRecord:
        def shown(read: Read) -> bool:
            namespace = read.name if read.resource == "namespaces" else read.namespace
            return read == DISCOVERY or sees(Scope(cluster=self.name, namespace=namespace))

        reads = sorted(filter(shown, self._reads), key=lambda read: read.model_dump_json())
        catalog = self._catalog or Catalog()
        return ClusterRecord(
            known_as=tuple(self.known_as),
            kinds=tuple(map(_served, catalog.served)),
            failing=tuple(catalog.failing),
            objects=[dict(obj) for _, obj in sorted(self._objects.items()) if sees(obj.ref.scope)],
            logs=tuple(self._logs[read] for read in reads if read in self._logs),
            texts={path: text for path, text in self._texts.items() if shown(Read(resource=path))},
            errors=tuple(
                FailedRead(**dict(read), status=error.status, message=error.message)
                for read in reads
                if (error := self._reads[read])
            ),
            reads=tuple(read for read in reads if not self._reads[read]),
        )

    def _keep(self, bodies: Iterable[Json]) -> None:
        for body in bodies:
            obj = Obj({"apiVersion": body["apiVersion"], "kind": body["kind"], **body}, self.name)
            self._objects[obj.ref.key] = max(self._objects.get(obj.ref.key, obj), obj, key=len)

    @contextmanager
    def _noting(self, read: Read) -> Iterator[None]:
        try:
            yield
        except ApiError as error:
            self._reads[read] = error
            raise
        self._reads[read] = None


@lru_cache(maxsize=1024)
def _served(resource: Resource) -> ServedKind:
    return ServedKind(
        apiVersion=resource.api_version,
        kind=resource.kind,
        plural=resource.plural,
        namespaced=resource.namespaced,
        shortNames=resource.short_names,
        verbs=USUAL_VERBS if resource.verbs == set(USUAL_VERBS) else tuple(sorted(resource.verbs)),
    )
