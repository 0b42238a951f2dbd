"""What the gate is told about an object's managers."""

from bot.api import Answer, FieldPath, Investigation, Obj, Ownership, no, yes
from handlers.shared.ownership.gitops import would_revert
from handlers.shared.ownership.in_flight import deployment_under_way


def keeps(investigation: Investigation, obj: Obj, path: FieldPath) -> Answer:
    adds_a_mark = len(path) > 2 and path[-2] == "annotations" and obj.dig(*path) is None
    manager = None if adds_a_mark else would_revert(investigation, obj, path)
    return no(f"{manager.describe} would revert it; make the change {manager.source}") if manager else yes()


def is_at_rest(investigation: Investigation, obj: Obj) -> Answer:
    run = deployment_under_way(investigation, obj)
    return no(run) if run else yes()


OWNERSHIP = Ownership(keeps, is_at_rest)
