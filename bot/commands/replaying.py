"""Asks a question of a capture, in place of a cluster."""

from datetime import timedelta

from bot.capture.format import Capture
from bot.capture.replay import Replay
from bot.diagnosis.engine import SETTLING, Engine
from bot.diagnosis.registry import Registry
from bot.kube.clusters import Clusters


def replaying(registry: Registry, capture: Capture) -> Engine:
    """It has no cluster, so nothing can be written through it."""
    settling = SETTLING if capture.settle_seconds is None else timedelta(seconds=capture.settle_seconds)
    return Engine(registry, Clusters({}, capture.cluster), settling, Replay(capture))
