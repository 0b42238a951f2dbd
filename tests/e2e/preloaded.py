"""What every forked bot starts from: the code, and no state."""

import gc

import kubernetes.client.rest
import kubernetes.config  # noqa: F401

import bot.app.serve
import bot.cli.main  # noqa: F401
import tests.e2e.forked_bot  # noqa: F401
from bot.api import kinds
from bot.diagnosis.registry import Registry
from bot.model.base import Frozen
from handlers.shared.messages import understand


def build_validators(model):
    model.model_rebuild(raise_errors=False)
    for each in model.__subclasses__():
        build_validators(each)


# What each fork would otherwise parse and compile when it first needs it.
Registry.load().runbooks.about(kinds.POD)
build_validators(Frozen)
understand("no known fault")
gc.freeze()
