"""A shop whose objects carry the records that real ones do."""

from datetime import timedelta

from bot.capture.format import Capture
from bot.model.objects import format_time
from sandbox.cluster import objects
from tests.corpus.loading import Case

NOW = Capture.model_fields["at"].default
LONG_AGO = 30 * 24 * 60


def ago(minutes):
    return format_time(NOW - timedelta(minutes=minutes))


def written(obj, manager, minutes, *path, created=LONG_AGO):
    fields = {}
    for part in reversed(path):
        fields = {f"f:{part}": fields}
    obj["metadata"].setdefault("creationTimestamp", ago(created))
    entry = {"manager": manager, "operation": "Update", "time": ago(minutes), "fieldsV1": fields}
    obj["metadata"].setdefault("managedFields", []).append(entry)
    return obj


def web(image, memory="512Mi", password="first-hunter2"):
    container = {
        "resources": {"limits": {"memory": memory}},
        "env": [{"name": "DB", "value": password}],
        "envFrom": [{"configMapRef": {"name": "settings"}}, {"secretRef": {"name": "login"}}],
    }
    return objects.deployment("web", "shop", image=image, container=container)


def owned_by(kind, name):
    return [{"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": True}]


def replica_set(deployment, number, minutes, replicas=0, earlier=None):
    notes = {"revision": str(number), **({"revision-history": earlier} if earlier else {})}
    made = objects.manifest("apps/v1", "ReplicaSet", f"web-{number}", "shop", labels={"app": "web"})
    made["metadata"] |= {"creationTimestamp": ago(minutes), "ownerReferences": owned_by("Deployment", "web")}
    made["metadata"]["annotations"] = {f"deployment.kubernetes.io/{key}": value for key, value in notes.items()}
    return made | {"spec": deployment["spec"] | {"replicas": replicas}}


def event(kind, name, reason, message, minutes, namespace="shop"):
    about = {"kind": kind, "name": name, **({} if kind == "Node" else {"namespace": namespace})}
    made = objects.manifest("v1", "Event", f"{name}.{minutes}".lower(), namespace)
    return made | {"involvedObject": about, "reason": reason, "message": message, "lastTimestamp": ago(minutes)}


def world(*bodies, **more):
    return Case("shop", Capture.model_validate({"objects": bodies, "ask": "changes", **more}))
