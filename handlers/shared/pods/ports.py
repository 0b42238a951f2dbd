"""A pod's ports, and the rules that name them."""

from bot.api import Json, Obj


def port_numbers(pod: Obj) -> dict[str, int]:
    declared = (port for each in pod.spec["containers"] for port in each.get("ports") or [])
    return {port["name"]: port["containerPort"] for port in declared if port.get("name")}


def opens_port(rule: Json, port: int | str, named: dict[str, int]) -> bool:
    """Whether a NetworkPolicy's rule covers the port. `named` are the ports of the pod that is called."""

    def covers(entry: Json) -> bool:
        first = named.get(entry["port"], entry["port"]) if "port" in entry else None
        if isinstance(first, int) and isinstance(port, int):
            return bool(first <= port <= entry.get("endPort", first))
        return first in (None, port)

    return not rule.get("ports") or any(map(covers, rule["ports"]))
