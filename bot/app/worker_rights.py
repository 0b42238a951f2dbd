"""Whether the worker may make a plan's writes. Only it can ask the API server that, so a front asks it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from bot.api import Plan, Step, Unreadable, UsageError
from bot.app.rights import Permission, is_allowed, permission_for
from bot.kube.client import KubeClient
from bot.kube.clusters import Clusters
from bot.kube.transport import ApiError
from bot.model.steps import PatchStep
from bot.store.connection import StoreDown
from bot.store.questions import Questions
from bot.worker.config import WorkerConfig

_WAIT_SECONDS = 2
_REQUESTS = {
    "patch": ("patch", None),
    "create": ("create", None),
    "delete": ("delete", None),
    "evict": ("create", "eviction"),
    "exec": ("create", "exec"),
    "finalize": ("update", "finalize"),
}


class WorkerRights:
    def __init__(self, questions: Questions, clusters: Clusters, config: Callable[[], WorkerConfig]) -> None:
        self._questions = questions
        self._clusters = clusters
        self._config = config
        self._stopping = threading.Event()
        self._is_worker = False
        self._pool = ThreadPoolExecutor(8, thread_name_prefix="rights")

    def lacking(self, plan: Plan) -> str | None:
        """Names the first right that is missing. With no answer in time, the API server still decides at the write."""
        if self._config().impersonate:
            return None  # the rights are those of whoever approves
        if not self._is_worker:
            return self._questions.ask(plan.model_dump_json(), _WAIT_SECONDS) or None
        with suppress(TimeoutError):
            return self._pool.submit(self._review, plan).result(_WAIT_SECONDS) or None
        return None

    def start(self) -> None:
        """In a worker."""
        self._is_worker = True
        threading.Thread(target=self._answer_forever, name="rights", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _answer_forever(self) -> None:
        while not self._stopping.is_set():
            try:
                if asked := self._questions.next():
                    review = self._pool.submit(self._review, Plan.model_validate_json(asked[1]))
                    review.add_done_callback(partial(self._answer, asked[0]))
            except (StoreDown, ValidationError):  # a newer front may know more steps
                self._stopping.wait(0.5)

    def _answer(self, ticket: str, review: Future[str]) -> None:
        with suppress(StoreDown):
            self._questions.answer(ticket, review.result())

    def _review(self, plan: Plan) -> str:
        in_general: dict[tuple[str, Permission, str | None], bool] = {}
        for step in (step for step in plan.all_steps if step.op in _REQUESTS and not step.optional):
            ref = step.object
            namespace = ref.name if ref.type == ("", "Namespace") and step.op != "create" else ref.namespace
            try:
                client = self._clusters[ref.cluster]
                needed = _needed_for(client, step)
                if (key := (ref.cluster, needed, namespace)) not in in_general:
                    in_general[key] = is_allowed(client, needed, namespace)
                # A team's own role may name single objects.
                if in_general[key] or (step.op != "create" and is_allowed(client, needed, namespace, ref.name)):
                    continue
            except (ApiError, Unreadable, UsageError):
                return ""
            place = f"namespace `{namespace}` of " if namespace else ""
            return (
                f"The worker may not `{needed.verb} {needed.target}` in {place}cluster `{ref.cluster}`. "
                f"In the chart's `rights.grants`, that is the family `{needed.family}`"
                f"{''.join(f', with `rights.{switch}`' for switch in needed.switches[1:])}."
            )
        return ""


def _needed_for(client: KubeClient, step: Step) -> Permission:
    resource, (verb, subresource) = client.resource(step.object.type), _REQUESTS[step.op]
    subresource = step.subresource if isinstance(step, PatchStep) else subresource
    return permission_for(resource.group, f"{resource.plural}/{subresource}" if subresource else resource.plural, verb)
