"""Why Rancher's admin can't log in, and why its clusters get stuck."""

from bot.api import Cause

SERVER_DOWN = Cause("rancher-down", "Rancher itself is not running")
SERVER_ELSEWHERE = Cause("rancher-not-here", "Rancher's server does not run in this cluster")

PASSWORD_LOST = Cause("rancher-password-lost", "the admin needs a new password")
ADMIN_MISSING = Cause("rancher-admin-missing", "Rancher has no default admin")
ADMIN_LOCKED_OUT = Cause("rancher-admin-locked-out", "the admin is disabled or has lost its role")
ADMIN_UNLABELLED = Cause("rancher-admin-unlabelled", "the admin has lost the label that marks it")
ADMIN_RENAMED = Cause("rancher-admin-renamed", "the default admin goes by another name")
ADMIN_AMBIGUOUS = Cause("rancher-admin-ambiguous", "several users could be the default admin")
ADMIN_INTACT = Cause("rancher-admin-intact", "the admin's account is in order")

REMOVAL_ORPHANED = Cause("rancher-cluster-gone", "finalizers wait for a cluster that no longer answers")
REMOVAL_MACHINES_GONE = Cause("rancher-machines-gone", "it waits to delete machines that are already gone")
REMOVAL_MACHINES_REMAIN = Cause("rancher-machines-remain", "it waits for machines that may still exist")
REMOVAL_CONNECTED = Cause("rancher-removal-stalled", "Rancher's cleanup of a live cluster has stalled")
REMOVAL_OF_LOCAL = Cause("rancher-local-removing", "Rancher's own cluster was deleted")

DISCONNECTED = Cause("rancher-cluster-disconnected", "its agent is not connected to Rancher")
AGENT_MISSING = Cause("rancher-agent-missing", "Rancher's agent is not installed in it")
AGENT_WRONG_URL = Cause("rancher-agent-wrong-url", "its agent calls the wrong address")
AGENT_DISTRUSTS = Cause("rancher-agent-untrusted-server", "its agent does not trust Rancher's certificate")
AGENT_CUT_OFF = Cause("rancher-agent-cannot-reach-server", "its agent can't reach Rancher")
AGENT_REJECTED = Cause("rancher-agent-rejected", "Rancher or a proxy turns its agent away")

CREDENTIAL_MISSING = Cause("rancher-cloud-credential-missing", "its cloud credential no longer exists")
ROLE_MISSING = Cause("rancher-node-role-missing", "no machine has one of the three node roles")
MACHINE_FAILED = Cause("rancher-machine-failed", "a machine could not be created")
WAITING_ON_MACHINES = Cause("rancher-waiting-on-machines", "it waits for machines that don't come up")
CERTIFICATES_EXPIRED = Cause("rancher-certificates-expired", "its control plane's serving certificates have expired")
DRAIN_STUCK = Cause("rancher-drain-stuck", "its update waits for a node to drain", "symptom")
PROVIDER_ERROR = Cause("rancher-provider-error", "the cloud provider refuses Rancher's request")
CLUSTER_UNKNOWN = Cause("rancher-cluster-unknown", "the fault lies beyond what Rancher's objects show", "symptom")

LEFTOVERS = Cause("rancher-leftovers", "what Rancher left behind blocks the cluster")
STILL_INSTALLED = Cause("rancher-still-installed", "Rancher still manages this cluster")

WEBHOOK_DOWN = Cause("rancher-webhook-down", "Rancher's webhook does not answer")
WEBHOOK_EXPIRED = Cause("rancher-webhook-certificate-expired", "the certificate of Rancher's webhook has expired")
WEBHOOK_ABANDONED = Cause("rancher-webhook-abandoned", "Rancher is gone, but its broken webhook is still called")
