# There is no published image: build the repository's Dockerfile and push it where your cluster can pull it.
image:
  repository: unstuck
  tag: "" # the chart's appVersion
  digest: "" # sha256:…, which pins the image whatever its tag says
  pullPolicy: IfNotPresent # so that a restart does not wait for a registry
  pullSecrets: [] # names of Secrets

# A Secret of your own, whose keys are the bot's environment variables. It needs SLACK_BOT_TOKEN, SLACK_APP_TOKEN or
# SLACK_SIGNING_SECRET, UNSTUCK_SECRET_KEY, and REDIS_PASSWORD (letters and digits) or, for an external Redis, REDIS_URL.
# The front gets all of its keys, and the worker only those that it uses.
existingSecret: unstuck

# The bot's config file: see docs/configuration.md. Until `roles` names someone, the bot answers nobody.
# For graphs, add `prometheus: [{url: "http://prometheus-operated.monitoring.svc:9090"}]`.
config:
  roles: []

# Your own runbooks: see docs/runbooks.md. `unstuck runbooks check` finds their mistakes before the pods do.
runbooks: []

# What the two ServiceAccounts may do, beyond reading the kinds that the enabled handlers know.
rights:
  # The fixes that the worker may run, once approved: [{families: [workloads], namespaces: [shop]}]. "*" is every
  # namespace. docs/security.md says what each family amounts to. Any other fix is shown with no buttons.
  grants: []
  # In place of `grants`: every family in every namespace. In effect this is cluster-admin.
  writes: false
  # Has the API server itself refuse the worker's writes in `config.protected_namespaces`. Needs Kubernetes 1.30.
  admissionPolicy: true
  # Off, the chart makes no role or binding, and you bring your own. `writes` and `exec` then say that yours allow those.
  create: true
  # Read Secrets: Helm releases, certificates, missing keys. With the family `settings`, also patch and delete them.
  secrets: false
  # List every kind, to see all that holds a namespace. A list returns whole objects, so this exposes every Secret.
  wildcardList: false
  # Patch every kind, to remove any orphaned finalizer. In effect this is cluster-admin. Needs `wildcardList`
  # and the family `other`.
  wildcardPatch: false
  # Run commands in pods, for Rancher's admin recovery. RBAC can't confine it to those commands. Needs the family `pods`.
  exec: false
  # Narrower than the wildcards. Both parts may list these: [{apiGroups: [example.com], resources: ["*"]}]
  extraReads: []
  # With the family `other`, the worker may change these:
  # [{apiGroups: [example.com], resources: ["*"], verbs: [patch]}]
  extraWrites: []

# Installs only the ServiceAccounts, their rights and a token for each, for a bot that runs somewhere else.
rbacOnly: false
# With `rbacOnly`. Off, no token is made that lasts for ever: use `subjects`, or tokens that expire.
staticTokens: true

front:
  replicas: 2 # at most 5 with Socket Mode
  # A Secret whose key `config` is a kubeconfig for further clusters. Each part has its own, so the front's only reads.
  kubeconfigSecret: ""
  # A ServiceAccount of your own, in place of the chart's.
  serviceAccountName: ""
  # Further identities that get this part's rights, such as a cloud's: [{kind: Group, name: unstuck-front}]
  subjects: []
  serviceAccountAnnotations: {}
  resources:
    requests: {cpu: 50m, memory: 192Mi}
    limits: {memory: 768Mi}

worker:
  replicas: 2
  kubeconfigSecret: ""
  serviceAccountName: ""
  subjects: []
  serviceAccountAnnotations: {}
  resources:
    requests: {cpu: 50m, memory: 192Mi}
    limits: {memory: 768Mi}

redis:
  # Off, the bot uses REDIS_URL of `existingSecret`: redis://, rediss:// for TLS, or redis+sentinel://.
  enabled: true
  # For an external Redis: a Secret of certificates, mounted at /etc/unstuck/redis-tls.
  tlsSecret: ""
  image: redis:8.2-alpine
  maxMemory: 512mb # past it Redis refuses writes, and evicts nothing
  persistence:
    enabled: true # off, a restart of Redis loses open requests, backups and the audit log
    size: 2Gi
    storageClass: "" # the cluster's default
  resources:
    requests: {cpu: 25m, memory: 64Mi}
    limits: {memory: 1Gi}

# For Slack over HTTP, or for alerts from outside the cluster. It exposes /slack/events and /alerts alone.
ingress:
  enabled: false
  className: ""
  host: ""
  tlsSecret: ""
  annotations: {}

networkPolicy:
  enabled: true
  # Who may reach the front, and who the worker's metrics. Redis admits only those two. The default is every pod
  # in the cluster, so name yours: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}}]
  frontFrom: [{namespaceSelector: {}}]
  workerFrom: [{namespaceSelector: {}}]
  # Empty leaves egress open. Otherwise DNS and the chart's Redis are added; name Slack, each API server and Prometheus.
  egress: []

# Lets a drain take one front and one worker at a time.
disruptionBudget:
  enabled: true

serviceMonitor:
  enabled: false
  labels: {}
  interval: 30s

# Alerts about the bot itself, as a PrometheusRule. They need its metrics to be scraped.
prometheusRule:
  enabled: false
  labels: {}

# Private certificate authorities, for Slack, PagerDuty, Alertmanager, Prometheus and a proxy (set under `extraEnv`).
caBundle:
  configMap: ""
  key: ca.crt

# Short-lived tokens of each part's own ServiceAccount, at /var/run/unstuck/<name>, for a kubeconfig's `tokenFile`:
# [{name: staging, audience: staging.example.com}]
projectedTokens: []

logLevel: info
# For the front and the worker, in Kubernetes's own form.
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

# The rest is for every pod. A high priority keeps the bot running on a cluster that is short of room.
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
# The bot must not depend on a mesh that it may be asked to diagnose.
podLabels:
  sidecar.istio.io/inject: "false"
podAnnotations:
  linkerd.io/inject: disabled
# On OpenShift, set the three ids to null.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile: {type: RuntimeDefault}
