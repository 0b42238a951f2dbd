"""The quickest real incident: an object that a finalizer of a long-gone operator holds."""

import secrets

from sandbox.cluster import objects
from sandbox.incidents.namespaces import uninstalled_operator
from sandbox.slack import VIEWER

FINALIZER = "cleanup.departed.example/hold"


def held_config_map(cluster, namespace, name=None):
    name = name or f"held-{secrets.token_hex(3)}"
    uninstalled_operator(cluster, FINALIZER)
    cluster.create(objects.config_map(name, namespace, finalizers=[FINALIZER]))
    cluster.delete("ConfigMap", name, namespace)
    return name


def card_for(bot, cluster, namespace):
    """The name of a stuck ConfigMap, and the card that proposes its fix."""
    name = held_config_map(cluster, namespace)
    return name, bot.ask(VIEWER, f"why-stuck cm {namespace}/{name}")


def writes_to(control_plane, namespace, name=None):
    """The bot's successful writes, by the API server's own audit log. Dry runs are none."""
    return [
        event
        for event in control_plane.audit_events()
        if event.get("userAgent") == "unstuck"
        and event["stage"] == "ResponseComplete"
        and event["responseStatus"]["code"] < 300
        and "dryRun" not in event["requestURI"]
        and event.get("objectRef", {}).get("namespace") == namespace
        and name in (None, event["objectRef"].get("name"))
    ]
