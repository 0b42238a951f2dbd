"""The kinds that Rancher, Fleet and Cluster API add."""

from bot.api import Kind, Obj, Reader

PROVISIONING_CLUSTER = Kind("provisioning.cattle.io", "Cluster")
MANAGEMENT_CLUSTER = Kind("management.cattle.io", "Cluster")
FLEET_CLUSTER = Kind("fleet.cattle.io", "Cluster")
MACHINE = Kind("cluster.x-k8s.io", "Machine")
MANAGEMENT_NODE = Kind("management.cattle.io", "Node")
USER = Kind("management.cattle.io", "User")
GLOBAL_ROLE_BINDING = Kind("management.cattle.io", "GlobalRoleBinding")
SETTING = Kind("management.cattle.io", "Setting")


def listed(reader: Reader, kind: Kind, namespace: str | None = None) -> list[Obj]:
    """A kind that is not served has no objects: which ones are depends on Rancher's version and features."""
    return reader.list(kind, namespace) if reader.serves(kind) else []


def is_ranchers(name: str) -> bool:
    """Whether a finalizer or an API group is in Rancher's domain."""
    domain = name.partition("/")[0]
    return domain == "cattle.io" or domain.endswith(".cattle.io")
