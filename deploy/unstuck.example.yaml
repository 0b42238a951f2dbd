# Copy this file, put in your own Slack ids, name it in UNSTUCK_CONFIG, and run `unstuck doctor`.
# Under the chart, the same keys go under `config`. docs/configuration.md explains each.

# No grant means no access. `/k8s whoami` shows your id. A high-risk fix takes two people.
roles:
  - {role: viewer, everyone: true}
  - {role: responder, groups: [S0123], namespaces: ["shop-*"]}
  - {role: lead, users: [U0456, U0789]}

# Cards show each fix with no buttons. Set it to false once the worker has its rights.
read_only: true

# Without this list, every context of the kubeconfig is served.
clusters:
  - {name: staging, context: staging-admin}

# This list replaces the default, so keep the first three.
protected_namespaces: [kube-system, kube-public, kube-node-lease, vault]

# All that follows is optional.

# disabled_actions: [force-finalize, exec]
# approval: {people: {high: 2}, expiry_minutes: 30, break_glass: false}
# channels:
#   - {id: C0123, default_cluster: staging, namespaces: ["shop-*"]}

# alerts:
#   channel: C0789
#   routes:
#     - {match: {team: shop}, channel: C0123}
# patrol: {channel: C0789, every_minutes: 10, ignore: [{namespaces: ["preview-*"]}]}

# rotations:
#   - {name: platform, pagerduty_schedule: P0ABCDE}
# pagerduty: {users: [{email: oncall@example.com, slack_user: U0456}]}
# escalation: {remind_minutes: 5, escalate_minutes: 10}

# prometheus: [{url: "http://prometheus-operated.monitoring.svc:9090"}]
# links: [{title: Dashboard, url: "https://grafana.example.com/d/apps?var-namespace={namespace}"}]

# handlers: {disabled: [rancher]}
# slack: {command: /k8s}
# worker: {concurrency: 8}
# retention: {requests_days: 30, audit_days: 365}
# heartbeat: {url: "https://heartbeat.example.com/unstuck"}
