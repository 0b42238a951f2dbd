"""What the gate is told about an object's managers. It takes any gap on the way for `unknown`."""

from bot.api import Answer, FieldPath, Investigation, Obj, Ownership, no, unknown, yes
from handlers.shared.ownership.gitops import Deployer, would_revert
from handlers.shared.ownership.in_flight import deployment_under_way


def keeps(investigation: Investigation, obj: Obj, path: FieldPath) -> Answer:
    if len(path) > 2 and path[-2] == "annotations" and obj.dig(*path) is None:
        return yes()  # a new mark
    if manager := would_revert(investigation, obj, path):
        name = manager.describe.replace("Its ", "its ", 1).replace("The ", "the ", 1)
        return no(f"{name} would revert it; make the change {manager.source}")
    return _unless_blind(investigation)


def is_at_rest(investigation: Investigation, obj: Obj) -> Answer:
    run = deployment_under_way(investigation, obj)
    return no(run) if run else _unless_blind(investigation)


def _unless_blind(investigation: Investigation) -> Answer:
    if investigation.extensions(Deployer):
        return yes()
    return unknown("the handler `deployers`, which knows the deployment tools, is not loaded")


OWNERSHIP = Ownership(keeps, is_at_rest)
