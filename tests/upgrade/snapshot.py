"""Takes an installation's Redis, cluster and chat as data, and puts them back into new servers."""

import base64
import json
from functools import cache
from pathlib import Path

import urllib3
import yaml

from tests.upgrade.format_1 import as_stored, in_the_clear

FOLDER = Path(__file__).with_name("released")
_QUEUE = "unstuck:queue"
_SHORT_LIFE_SECONDS = 60


@cache
def released(name):
    return yaml.load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def take_redis(client):
    """Leases and rates, which last seconds, are left out: they run out during any upgrade."""
    keys = [key for key in sorted(client.scan_iter()) if not 0 <= client.ttl(key) < _SHORT_LIFE_SECONDS]
    taken = [entry["message_id"] for entry in client.xpending_range(_QUEUE, "workers", "-", "+", 100)]
    return {"keys": {key: _take_key(client, key) for key in keys}, "jobs taken by a worker": taken}


def _take_key(client, key):
    name = key.removeprefix("unstuck:")

    def clear(text, field=""):
        return in_the_clear(text, [name.partition(":")[2], f"{name}:{field}", name.replace(":record", "", 1)])

    def fields(mapping):
        return {field: clear(text, field) for field, text in mapping.items()}

    readers = {
        "string": lambda: clear(client.get(key)),
        "hash": lambda: fields(client.hgetall(key)),
        "list": lambda: client.lrange(key, 0, -1),
        "zset": lambda: dict(client.zrange(key, 0, -1, withscores=True)),
        "stream": lambda: {entry: fields(content) for entry, content in client.xrange(key)},
    }
    kind, seconds = client.type(key), client.ttl(key)
    return {**({"seconds": seconds} if seconds > 0 else {}), kind: readers[kind]()}


def put_redis(client, data):
    for key, held in as_stored(data["keys"]).items():
        match held:
            case {"string": text}:
                client.set(key, text)
            case {"hash": fields}:
                client.hset(key, mapping=fields)
            case {"list": items}:
                client.rpush(key, *items)
            case {"zset": scores}:
                client.zadd(key, scores)
            case {"stream": entries}:
                for entry, fields in entries.items():
                    client.xadd(key, fields, id=entry)
        if "seconds" in held:
            client.expire(key, held["seconds"])
    client.xgroup_create(_QUEUE, "workers", id="0")
    client.xreadgroup("workers", "any", {_QUEUE: ">"}, count=len(data["jobs taken by a worker"]))


def take_objects(cluster, namespaces):
    objects = [obj for each in namespaces for kind in ("ConfigMap", "Deployment") for obj in cluster.list(kind, each)]
    objects = [obj for obj in objects if obj["metadata"]["name"] != "kube-root-ca.crt"]
    for obj in objects:
        del obj["metadata"]["resourceVersion"]
        obj["metadata"].pop("managedFields", None)
        obj.setdefault("kind", "ConfigMap" if "spec" not in obj else "Deployment")
        obj.setdefault("apiVersion", "v1" if "spec" not in obj else "apps/v1")
        if mark := obj.get("data", {}).get("mark"):
            obj["data"]["mark"] = in_the_clear(mark, [obj["metadata"]["name"]])
    return objects


def put_objects(cluster, objects):
    """Straight into etcd, as from its backup: plans are tied to UIDs, which the API server lets nobody choose."""
    argv = cluster.control_plane.api_server.argv
    etcd = next(word.partition("=")[2] for word in argv if word.startswith("--etcd-servers="))
    for obj in as_stored(objects):
        namespace, name = cluster.ensure_namespace(obj["metadata"]["namespace"]), obj["metadata"]["name"]
        entry = {"key": f"/registry/{obj['kind'].lower()}s/{namespace}/{name}", "value": json.dumps(obj)}
        body = {part: base64.b64encode(text.encode()).decode() for part, text in entry.items()}
        assert urllib3.request("POST", f"{etcd}/v3/kv/put", json=body, timeout=30).status == 200


def take_chat(slack):
    """Of each message only its place and its buttons, which is all that comes back to the bot."""
    return [
        {
            "channel": message.channel,
            "ts": message.ts,
            "thread_ts": message.thread_ts,
            "text": message.text,
            "buttons": {name: button["value"] for name, button in message.buttons.items() if "value" in button},
        }
        for message in slack.messages()
    ]


def put_chat(slack, messages):
    def put(channel, ts, thread_ts, text, buttons):
        elements = [
            {"type": "button", "action_id": name, "value": value, "text": {"type": "plain_text", "text": name}}
            for name, value in buttons.items()
        ]
        blocks = [{"type": "actions", "elements": elements}] if elements else []
        return slack.import_message(channel, ts, {"text": text, "blocks": blocks}, thread_ts)

    return [put(**message) for message in messages]
