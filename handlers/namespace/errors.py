"""The texts that a stuck namespace causes, in its conditions and in other programs' output."""

import re

from bot.api import ErrorText, Query
from handlers.namespace.terminating import TERMINATING
from handlers.shared.admission import api_services, conversion
from handlers.shared.deletion import absent_owners, cleanup_errors, finalizers, held_pods
from handlers.shared.deletion import assessment as deletion


def _namespace(match: re.Match[str]) -> list[Query]:
    return [Query("namespace", match["namespace"])]


def _described(match: re.Match[str]) -> list[Query]:
    """Conditions don't name their namespace, but the output of `kubectl get` or `describe` around them does."""
    names = re.findall(r'kubernetes\.io/metadata\.name"?[:=] ?"?([a-z0-9-]{1,63})', match.string)
    return [Query("namespace", name) for name in names[:1]]


def _api_service(match: re.Match[str]) -> list[Query]:
    return [Query("apiservice", f"{match['version']}.{match['group']}")]


_GROUP_VERSION = r"(?P<group>[a-z0-9.-]{1,253})/(?P<version>v[a-z0-9]{1,30})"
_NAME = r"(?P<namespace>[a-z0-9-]{1,63})"

ERRORS = (
    ErrorText(
        rf'jobs\.batch "(?P<job>[^"\s]{{1,253}})" is forbidden: {cleanup_errors.CREATION_REFUSED}',
        finalizers.DEADLOCK,
        "Namespace `{namespace}` is Terminating and refuses the Job `{job}`. If that is an operator's cleanup, the "
        "finalizer that waits for it never comes off by itself.",
        'jobs.batch "ray-cluster-redis-cleanup" is forbidden: unable to create new content in namespace team-a '
        "because it is being terminated",
        _namespace,
    ),
    ErrorText(
        cleanup_errors.CREATION_REFUSED,
        TERMINATING,
        "Namespace `{namespace}` is being deleted and takes nothing new. It must be gone before it can be made again.",
        'secrets "db" is forbidden: unable to create new content in namespace shop because it is being terminated',
        _namespace,
    ),
    ErrorText(
        rf'(?:object is being deleted: namespaces|Operation cannot be fulfilled on namespaces) "{_NAME}"'
        r"(?: already exists|: The system is ensuring all content is removed)",
        TERMINATING,
        "Namespace `{namespace}` is still Terminating. Deleting it again, even with `--force`, changes nothing.",
        'object is being deleted: namespaces "shop" already exists',
        _namespace,
    ),
    ErrorText(
        rf"unable to retrieve the complete list of server APIs: {_GROUP_VERSION}",
        api_services.CALL_FAILING,
        "The aggregated API `{group}/{version}` does not answer, which stalls the deletion of every namespace. "
        "Delete its APIService only if its backend is gone for good.",
        "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: "
        "metrics.k8s.io/v1beta1: the server is currently unable to handle the request",
        _api_service,
    ),
    ErrorText(
        rf"(?:stale GroupVersion discovery: |couldn't get resource list for |missing response from \S{{1,100}}?/apis/)"
        rf"{_GROUP_VERSION}",
        api_services.CALL_FAILING,
        "The API server can't reach the backend of `{group}/{version}`, which stalls the deletion of every namespace.",
        "failing or missing response from https://10.0.0.6:6443/apis/external.metrics.k8s.io/v1beta1: Get",
        _api_service,
    ),
    ErrorText(
        conversion.CALL_FAILED,
        conversion.CAUSES.failing,
        "The conversion webhook of {kind} can't be called, so those objects can be neither read nor deleted. It is set "
        "in the CRD's `spec.conversion`: deleting webhook configurations does not help. Bring its backend back, or "
        "set the strategy to `None` if the product is gone for good. Don't delete the CRD.",
        "conversion webhook for config.openservicemesh.io/v1alpha1, Kind=MeshConfig failed: Post",
        lambda match: [Query("crd", f"{match['kind'].lower()}.{match['group']}")],
    ),
    ErrorText(
        r"Some content in the namespace has finalizers remaining: (?P<finalizer>\S{1,317}) in \d+ resource instances",
        absent_owners.OWNER_UNKNOWN,
        "Objects in the namespace wait for finalizer `{finalizer}`. Remove it only if its operator is gone: "
        "`why-stuck ns <name>` finds out.",
        "Some content in the namespace has finalizers remaining: k8s.ngrok.com/finalizer in 4 resource instances",
        _described,
        title="finalizers hold objects in a Terminating namespace",
    ),
    ErrorText(
        r"Some resources are remaining: \S{1,317} has \d+ resource instances"
        r"|Failed to delete all resource types, \d+ remaining|\. has \d+ resource instances"
        r"|\bSome(?:Resources|Finalizers)Remain\b|\bContentDeletionFailed\b",
        TERMINATING,
        "A Terminating namespace still holds objects. `why-stuck ns <name>` finds what keeps each of them.",
        "Some resources are remaining: pods. has 2 resource instances",
        _described,
        precision="symptom",
    ),
    ErrorText(
        r"All content successfully deleted, may be waiting on finalization",
        TERMINATING,
        "This condition reports no fault. If the namespace stays, another condition, a pod or a finalizer on the "
        "Namespace itself holds it: `why-stuck ns <name>` finds which.",
        "All content successfully deleted, may be waiting on finalization",
        _described,
        precision="symptom",
    ),
    ErrorText(
        r"\b(?:DiscoveryFailed|FailedDiscoveryCheck|GroupVersionParsingFailed)\b"
        r"|no response from https://\S{1,300} Get",
        api_services.CALL_FAILING,
        "An aggregated API does not answer properly, which stalls the deletion of every namespace. `triage` names its "
        "APIService; delete that only if its backend is gone for good.",
        "no response from https://10.0.0.6:6443: Get https://10.0.0.6:6443: net/http: request canceled",
        _described,
        precision="symptom",
    ),
    ErrorText(
        rf'namespaces "{_NAME}" not found',
        deletion.NAMESPACE_MISSING,
        "There is no namespace `{namespace}`. If objects in it can still be read, it was force-finalized: create it "
        "again, and they can be changed and deleted.",
        'Error from server (NotFound): namespaces "team-a" not found',
        precision="broad",
        title="the namespace does not exist",
    ),
    ErrorText(
        r"failed to delete securityGroup: timed out waiting for the condition",
        finalizers.CLEANUP_FAILING,
        "The AWS Load Balancer Controller can't delete a security group, as another group's rule still refers to it. "
        "Delete that rule, or give it the description `elbv2.k8s.aws/targetGroupBinding=shared`. Removing the "
        "finalizer leaves the group behind.",
        "failed to delete securityGroup: timed out waiting for the condition",
    ),
    ErrorText(
        r"failed to (?:check if load balancer exists before cleanup|delete load balancer)",
        finalizers.CLEANUP_FAILING,
        "The cloud refuses the cleanup of a Service's load balancer. Mend the cloud's error. Remove the Service's "
        "finalizer only after seeing at the provider that the balancer is gone.",
        "Error syncing load balancer: failed to check if load balancer exists before cleanup: Internal Server Error",
    ),
    ErrorText(
        r"Node (?P<node>[a-z0-9.-]{1,253}) which was running pod [a-z0-9.-]{1,253} is unresponsive",
        held_pods.NODE_DEAD,
        "Node `{node}` is silent, so its pods can't finish terminating. Force-delete them only if the machine is off.",
        "Node node-1 which was running pod web-5p63l is unresponsive",
        lambda match: [Query("node", match["node"])],
    ),
)
