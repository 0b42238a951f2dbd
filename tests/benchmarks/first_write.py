"""From the confirming click at the front to the worker's first real write, as the API server's audit log dates it."""

import time
from datetime import datetime

from sandbox.slack import LEAD_A
from tests.benchmarks.figures import Figure, check, duration, percentile
from tests.benchmarks.rig import timed_answer
from tests.e2e.held_objects import held_config_map, writes_to

ROUNDS = 21


def run(rig):
    namespace = rig.cluster.namespace()
    with rig.bot() as bot:
        first = approve_one(rig, bot, namespace)
        with rig.profiling("click-front", bot.fronts[0]), rig.profiling("click-worker", bot.workers[0]):
            delays = [approve_one(rig, bot, namespace) for _ in range(ROUNDS)]
    p50 = percentile(delays, 50)
    measured = f"p50 {duration(p50)}, worst {duration(max(delays))}; a new worker's first {duration(first)}"
    return [Figure("Click to first write", measured, target="p50 < 100 ms", met=p50 < 0.1)]


def approve_one(rig, bot, namespace):
    """The seconds from the click to the write, for the removal of an orphaned finalizer."""
    name = held_config_map(rig.cluster, namespace)
    _, card = timed_answer(bot, f"why-stuck configmap {namespace}/{name}")
    _, dialog = bot.slack.tap_approve(LEAD_A, card)
    bot.clicks_answered()  # as it is by the time a person has read the dialog
    clicked = time.time()
    bot.slack.confirm(LEAD_A, dialog)
    ended = bot.ended(card)
    check("Fixed." in ended.plain and rig.cluster.get("ConfigMap", name, namespace) is None, ended)
    (write,) = writes_to(rig.plane, namespace, name)
    return datetime.fromisoformat(write["requestReceivedTimestamp"]).timestamp() - clicked
