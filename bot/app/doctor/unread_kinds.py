"""Names the custom kinds that a cluster serves and the bot may not read."""

from bot.api import listing, plural
from bot.app.doctor.checks import Check, ok, warning
from bot.app.rights import Permission, is_allowed
from bot.kube.client import KubeClient


def check_custom_kinds(client: KubeClient) -> Check:
    """Raises `ApiError`. Kubernetes's own kinds are among the handlers' rights."""
    served = [
        each
        for each in client.discovery.catalog().preferred.values()
        if "." in each.group and not each.group.endswith(".k8s.io") and "list" in each.verbs
    ]
    asked = [] if is_allowed(client, Permission("*", "*", "list")) else served
    allowed = client.pool.map(lambda each: is_allowed(client, Permission(each.group, each.plural, "list")), asked)
    unread: dict[str, list[str]] = {}
    for each, may in zip(asked, allowed, strict=True):
        if not may:
            unread.setdefault(each.group, []).append(each.kind)
    if not unread:
        return ok(f"It can read every custom kind, of which the cluster serves {len(served):,}.")
    groups = listing((f"`{group}` ({listing(sorted(kinds), 4)})" for group, kinds in sorted(unread.items())), 30)
    return warning(
        f"{plural(sum(map(len, unread.values())), 'custom kind')} can't be read, and so not diagnosed: {groups}.",
        'Add those that matter to the chart\'s `rights.extraReads`, as `{apiGroups: [example.com], resources: ["*"]}`.',
    )
