"""Applications whose status is written as Argo CD would write it."""

import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from sandbox.cluster import objects
from sandbox.cluster.client import Cluster
from sandbox.incidents import argocd
from sandbox.standins.argocd import APP

REVISION = "4f2a9c1" + "0" * 33
NEWER = "c81e5f4" + "0" * 33
ALWAYS_DENY = {"kind": "deny", "schedule": "* * * * *", "duration": "1h", "applications": ["*"]}

_GROUPS = {
    "Deployment": "apps",
    "StatefulSet": "apps",
    "DaemonSet": "apps",
    "Job": "batch",
    "Application": "argoproj.io",
}


@contextmanager
def running_argo(cluster, replicas=2):
    home = cluster.namespace("argocd")
    try:
        with argocd.install(cluster, home, replicas) as argo:
            yield argo
    finally:
        # At once, because other tests need a cluster without Argo CD.
        cluster.delete("Deployment", "cd-argocd-application-controller", home)


def ago(**span):
    return objects.timestamp(timedelta(**span))


def operation(phase, message="", *, results=(), minutes=30, by=None, revision=REVISION, **sync):
    state = {
        "phase": phase,
        "message": message,
        "startedAt": ago(minutes=minutes),
        "operation": {"initiatedBy": by or {"username": "admin"}, "sync": {"revision": revision, **sync}},
        "syncResult": {"revision": revision, "resources": [{"group": "", "version": "v1"} | each for each in results]},
    }
    return state if phase in ("Running", "Terminating") else state | {"finishedAt": ago(minutes=minutes)}


def root(answer):
    """The first finding's cause, and its culprit's kind and name."""
    assert answer["findings"], answer
    finding = answer["findings"][0]
    return finding["cause"], finding["culprit"]["kind"], finding["culprit"]["name"]


def plan_of(answer):
    return next((finding["plan"] for finding in answer["findings"] if finding["plan"]), None)


def writes(answer):
    """The first word of each step that writes, and the kind that it writes to."""
    plan = plan_of(answer)
    assert plan, answer
    return [(s["summary"].split()[0], s["object"]["kind"]) for s in plan["steps"] if s["op"] != "wait"]


@dataclass
class Apps:
    cluster: Cluster
    home: str
    target: str

    def member(self, kind, name, status="Synced", **fields):
        named = {"group": _GROUPS.get(kind, ""), "kind": kind, "namespace": self.target, "name": name}
        return {key: value for key, value in (named | {"status": status} | fields).items() if value}

    def stage(self, sync="Synced", health="Healthy", *, state=None, error=None, resources=(), **more):
        """Returns `namespace/name`. `more` may hold `spec`, `metadata`, `status` and `operation`."""
        name = f"app-{secrets.token_hex(3)}"
        app = argocd.application(name, self.home, self.target, argocd.git("shop"))
        app["spec"] |= more.get("spec", {})
        if "sources" in app["spec"]:
            del app["spec"]["source"]
        app["metadata"] |= more.get("metadata", {})
        status = {
            "sync": {"status": sync, "revision": REVISION},
            "health": {"status": health},
            "resources": list(resources),
            "reconciledAt": ago(minutes=1),
            "controllerNamespace": self.home,
            "operationState": state,
            "conditions": [{"type": error[0], "message": error[1]}] if error else None,
        }
        app["status"] = {key: value for key, value in (status | more.get("status", {})).items() if value}
        running = state["operation"] if state and "finishedAt" not in state else None
        if request := more.get("operation", running):
            app["operation"] = request
        self.cluster.create(app)
        return "{namespace}/{name}".format(**app["metadata"])

    def get(self, path):
        namespace, name = path.split("/")
        return self.cluster.get(APP, name, namespace)

    def project(self, **spec):
        name = f"team-{secrets.token_hex(3)}"
        self.cluster.create(argocd.project(name, self.home, **spec))
        return name
