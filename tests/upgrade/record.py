"""Runs a release, and keeps what it stored and offered: `python -m tests.upgrade.record PYTHON`.

PYTHON is the interpreter of an environment in which a checkout of that release is installed with `pip install -e`.
"""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from sandbox.cluster import objects
from sandbox.cluster.client import Cluster
from sandbox.cluster.control_plane import ControlPlane
from sandbox.cluster.kubelet import Kubelet
from sandbox.slack import LEAD_A, LEAD_B, RESPONDER
from sandbox.waiting import wait_for
from tests.chaos.shapes import ORIGINAL
from tests.e2e.held_objects import held_config_map
from tests.incidents import alerts, threads
from tests.upgrade import snapshot
from tests.upgrade.setting import CENTURY_DAYS, CONFIG, MARKS, SHOP, answers, fields_of, installation

# Requests must stay open for as long as the test is run, so the config's upper limits are lifted.
_NO_UPPER_LIMITS = """
import pydantic
field = pydantic.Field
pydantic.Field = lambda *arguments, le=None, **options: field(*arguments, **options)
"""
_PATIENT = CONFIG | {
    "approval": {"expiry_minutes": CENTURY_DAYS * 24 * 60},
    "alerts": CONFIG["alerts"] | {"quiet_hours": CENTURY_DAYS * 24},
    "escalation": {"remind_minutes": 0, "escalate_minutes": 0},
}


def record(directory):
    with ControlPlane() as plane, Kubelet(Cluster(plane)) as kubelet, installation(plane, directory, _PATIENT) as bot:
        cluster = kubelet.cluster
        (directory / "site" / "sitecustomize.py").write_text(_NO_UPPER_LIMITS)
        stage(cluster)
        bot.start("front", "worker")
        bot.approve(bot.ask(RESPONDER, f"scale deploy {SHOP}/web 3"))
        run = fields_of(bot, "scale", "deploy", f"{SHOP}/cart", "2", "--fix", "--yes")
        alert = alerts.alert("ConfigMapHeld", namespace=SHOP, configmap="held")
        alerts.fire(bot, alert)
        threads.fix_card(bot, threads.parent(bot, "held"))
        bot.ask(LEAD_B, f"oncall handover <@{LEAD_A}> 8h")
        leave_running(bot)
        bot.ask(LEAD_A, "pause for the upgrade")
        wait_for(lambda: "request-moved" not in str(bot.redis.zrange("unstuck:timers", 0, -1)), "the thread's upkeep")
        threads.drained(bot)
        (journal,) = (directory / "unstuck" / "runs").iterdir()
        return {
            "redis": snapshot.take_redis(bot.redis),
            "cluster": snapshot.take_objects(cluster, (SHOP, MARKS)),
            "chat": {"alert": alert, "messages": snapshot.take_chat(bot.slack)},
            "terminal": json.loads(journal.read_text()),
            "answers": answers(bot, cluster) | {"--fix": run},
        }


def stage(cluster):
    for namespace in (SHOP, MARKS):
        cluster.ensure_namespace(namespace)
    for name in ("web", "cart"):
        cluster.wait_condition(cluster.create(objects.deployment(name, SHOP)), "Available")
    for name in ("main", "guard"):
        cluster.create(objects.config_map(name, SHOP, ORIGINAL))
    held_config_map(cluster, SHOP, "held")


def leave_running(bot):
    """Its worker dies in the middle of a plan, with something switched off that must be put back."""
    card = bot.ask(RESPONDER, f"drill switch {SHOP}/main")
    for lead in (LEAD_A, LEAD_B):
        bot.slack.approve(lead, card)
    bot.until(card, "step 3 of 4")
    bot.workers[0].kill()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.upgrade.record", description=__doc__)
    parser.add_argument("python", type=Path)
    sys.executable = str(parser.parse_args().python.absolute())  # what the sandbox starts the bot with
    script = Path(__file__).with_name("surface.py")
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        surface = subprocess.run([sys.executable, "-P", script], stdout=subprocess.PIPE, check=True)
        recorded = {"surface": json.loads(surface.stdout), **record(Path(directory))}
    for name, data in recorded.items():
        text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None)
        (snapshot.FOLDER / f"{name}.yaml").write_text(f"# Written by tests/upgrade/record.py. Do not edit.\n{text}")


if __name__ == "__main__":
    main()
