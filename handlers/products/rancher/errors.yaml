# The error texts of Rancher, its agent and its webhook.
terms:
  call: 'failed calling (?:admission )?webhook "rancher(?:auth)?\.cattle\.io[\w.-]{0,200}".{0,400}?'
  dialling: '(?:Failed to connect to proxy|Remotedialer proxy error|Issuer of last certificate).{0,200}?'
texts:
  - cause: rancher-webhook-certificate-expired
    pattern: '${call}certificate has expired'
    explanation: >-
      Rancher's webhook serves an expired certificate. Its Secret `cattle-webhook-tls` and the mutating configuration
      must both go before a restart can make a new one.
    example: >-
      failed calling webhook "rancherauth.cattle.io": Post
      "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s": x509: certificate has expired
      or is not yet valid
    subjects: &configuration
      - {kind: mutatingwebhookconfigurations, name: rancher.cattle.io, find: '\A(?=.*/mutation)'}
      - {kind: validatingwebhookconfigurations, name: rancher.cattle.io, find: '\A(?!.*/mutation)'}
  - cause: rancher-webhook-abandoned
    pattern: '${call}service "rancher-webhook" not found'
    explanation: >-
      Rancher's webhook is uninstalled, but its configurations are still there. `rancher leftovers` lists all that
      Rancher left behind.
    example: >-
      failed calling webhook "rancherauth.cattle.io": Post
      "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s": service "rancher-webhook" not
      found
    subjects: *configuration
  - cause: rancher-webhook-down
    pattern: '${call}(?:connection refused|connection reset|no endpoints available|\bEOF\b|Bad Gateway|unknown authority)'
    explanation: The API server can't call `rancher-webhook`, so it rejects every change that the webhook guards.
    example: >-
      failed calling webhook "rancher.cattle.io": Post
      "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s": dial tcp 10.43.0.9:443:
      connect: connection refused
    subjects: *configuration
  - cause: rancher-admin-missing
    pattern: '\b0 users were found with authz\.management\.cattle\.io/bootstrapping=admin-user label'
    explanation: >-
      No user is marked as the default admin, so `reset-password` has nobody to reset. `rancher reset-password` looks at
      the users first, and proposes what will work.
    example: >-
      0 users were found with authz.management.cattle.io/bootstrapping=admin-user label. They are [].
  - cause: rancher-admin-ambiguous
    pattern: '\b(?P<count>[1-9]\d{0,3}) users were found with (?:authz\.management\.cattle\.io/bootstrapping=admin-user label|the name "admin")'
    explanation: >-
      {count} users could be the default admin, and Rancher's commands need exactly one. `rancher reset-password` names
      them, and says what to change.
    example: >-
      2 users were found with the name "admin". They are [user-a user-b].
  - cause: rancher-admin-unlabelled
    pattern: 'assignment to entry in nil map.{0,600}?ensure_admin_user\.go'
    explanation: >-
      `ensure-default-admin` crashes on an `admin` that has no labels at all, and saves nothing. `rancher ensure-admin`
      gives the label to add.
    example: >-
      panic: assignment to entry in nil map goroutine 1 [running]: pkg/data/management/ensure_admin_user.go:112
  - cause: rancher-cluster-gone
    pattern: '(?i)waiting on (?:wrangler\.cattle\.io/[\w-]{0,30}cluster-remove|(?:controller\.cattle\.io/)?cluster-scoped-gc)'
    explanation: >-
      One of Rancher's finalizers holds a cluster that is being removed. `why-stuck cluster <name>` says whether it is
      safe to take off.
    example: Waiting on wrangler.cattle.io/mgmt-cluster-remove
    title: a finalizer holds a cluster's removal
    subjects: &cluster
      - {kind: cluster, name: "{cluster}"}
      - {kind: cluster, name: "{id}", find: '\b(?P<id>c-(?:m-[a-z0-9]{8}|[a-z0-9]{5}))\b'}
  - cause: rancher-machines-remain
    pattern: '(?i)waiting for (?:cluster-api cluster \[(?:[\w.-]{1,63}/)?(?P<cluster>[\w.-]{1,253})\]|machine \[[^\]\s]{1,300}\]) to delete|error deleting machine \[[^\]\s]{1,300}\], machine must be deleted'
    explanation: >-
      Rancher deletes a cluster's machines before the cluster. That never ends if they were deleted by hand. Ask
      `why-stuck cluster <name>`.
    example: waiting for machine [fleet-default/edge-pool1-x7k2p] to delete
    subjects: *cluster
  - cause: rancher-cluster-disconnected
    pattern: '(?i)cluster agent (?:is not connected|disconnected)'
    explanation: >-
      `cattle-cluster-agent` has lost its tunnel to Rancher. The cluster itself may be fine. `why-stuck cluster <name>`
      follows it to the agent.
    example: >-
      [Disconnected] Cluster agent is not connected
    subjects: *cluster
  - cause: rancher-node-role-missing
    pattern: '(?i)waiting for at least one control plane, etcd, and worker node to be registered'
    explanation: Rancher builds nothing until each of the three roles has a machine.
    example: waiting for at least one control plane, etcd, and worker node to be registered
    subjects: *cluster
  - cause: rancher-certificates-expired
    pattern: 'waiting for probes: (?:kube-controller-manager, kube-scheduler|kube-controller-manager|kube-scheduler)(?![\w,-])'
    explanation: >-
      If the control plane nodes are over a year old, these components' self-signed serving certificates have expired:
      rotate them in Rancher. On newer nodes, the components are still starting.
    example: 'configuring bootstrap node(s) custom-47: waiting for probes: kube-controller-manager, kube-scheduler'
    title: the probes of a control plane node fail
    subjects: *cluster
  - cause: rancher-waiting-on-machines
    pattern: '(?i)waiting for (?:viable init node|agent to check in and apply initial plan|cluster agent to connect)'
    explanation: >-
      A machine has not reported to Rancher yet. That is normal for some minutes; after that, read `journalctl -u
      rancher-system-agent` on it.
    example: >-
      configuring bootstrap node(s) edge-pool1-x7k2p: waiting for agent to check in and apply initial plan
    subjects: *cluster
  - cause: rancher-agent-untrusted-server
    pattern: 'Configured cacerts checksum \(\w{1,64}\) does not match given --ca-checksum|Strict CA verification is enabled but encountered error finding root CA|Certificate chain is not complete, please check if all needed intermediate|${dialling}x509: '
    explanation: >-
      Rancher's certificate or CA is not the one that the agent expects. Make Rancher serve its whole chain, and its
      `cacerts` setting match that chain; then run the cluster's registration command from Rancher again.
    example: >-
      ERROR: Configured cacerts checksum (ab12) does not match given --ca-checksum (cd34)
    tags: [agent_log]
  - cause: rancher-agent-rejected
    pattern: '${dialling}(?:bad handshake|401 Unauthorized|403 Forbidden|cluster not found)'
    explanation: >-
      Check that the proxy in front of Rancher lets WebSockets through. If Rancher was restored or reinstalled, the
      agent's token is void; then run the cluster's registration command from Rancher again.
    example: >-
      level=error msg="Failed to connect to proxy. Response status: 400" error="websocket: bad handshake"
    tags: [agent_log]
  - cause: rancher-agent-cannot-reach-server
    pattern: 'ERROR: https://[^\s/]{1,260}/ping is not accessible|${dialling}(?:no such host|i/o timeout|connection refused|no route to host|server misbehaving)'
    explanation: >-
      The agent must reach Rancher's `server-url` from inside its cluster. Check that cluster's DNS, its egress rules
      and its proxy settings.
    example: >-
      ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)
    tags: [agent_log]
