# Written by tests/upgrade/record.py. Do not edit.
names:
  commands: [argocd adopt-check, 'argocd adopt-check <1: object>', argocd hard-refresh, argocd hard-refresh --all, argocd
      hard-refresh --restart or its --no- form, argocd hard-refresh --sync, 'argocd hard-refresh <1: object>', argocd sync,
    argocd sync --prune, 'argocd sync <1: object>', argocd terminate, 'argocd terminate <1: object>', audit, audit --days
      VALUE, cert renew, 'cert renew <1: object>', cordon, 'cordon <1: object>', doctor, doctor --only VALUE, drain, drain
      --delete-emptydir-data, drain --force, drain --ignore-daemonsets, 'drain <1: object>', events, 'events <1: object>',
    events <with only 0>, explain, 'explain <1: text>', finish, 'finish <1: word>', force-finalize, 'force-finalize <1: words>',
    force-finalize <with only 0>, helm adopt, helm adopt --manifests VALUE, helm adopt --selector VALUE, helm adopt --take-over,
    helm adopt -f VALUE, helm adopt -l VALUE, 'helm adopt <1: word>', 'helm adopt <2: text>', helm adopt <with only 0>, helm
      adopt <with only 1>, helm releases, helm releases --helmfile VALUE, 'helm releases <1: word>', helm releases <with only
      0>, helm unlock, 'helm unlock <1: object>', logs, logs --container VALUE, logs --previous, logs --tail VALUE, logs -c
      VALUE, logs -p, 'logs <1: object>', oncall, pause, 'pause <1: text>', pause <with only 0>, pending, rancher ensure-admin,
    rancher finish-removal, rancher finish-removal --machines-gone, 'rancher finish-removal <1: object>', rancher leftovers,
    rancher reset-password, restart, 'restart <1: object>', resume, rollback, rollback --to-revision VALUE, 'rollback <1:
      object>', scale, scale --replicas VALUE, 'scale <1: object>', 'scale <2: word>', scale <with only 1>, serve, serve --only
      VALUE, triage, 'triage <1: word>', triage <with only 0>, uncordon, 'uncordon <1: object>', undo, 'undo <1: word>', whoami,
    why-stuck, 'why-stuck <1: object>']
  flags: [--cluster VALUE, --context VALUE, --fix, --kubeconfig VALUE, --namespace VALUE, --output VALUE, --yes, -n VALUE,
    -o VALUE, -y]
  kinds: [apiservice, app, application, applications, apps, cert, certificate, certificates, certs, cluster, clusters, crd,
    cronjob, deploy, ds, helm, helm-release, hpa, ingress, job, mutatingwebhook, namespace, node, ns, pdb, pod, pv, pvc, release,
    releases, service, sts, svc, validatingwebhook, webhook, webhooks]
  handlers: [argocd, certmanager, generic, helm, namespace, network, nodes, rancher, storage, webhooks, workloads]
  causes: [acme-account-rejected, acme-caa-forbids, acme-dns-lookup-fails, acme-name-rejected, acme-no-solver, acme-rate-limited,
    acme-validation-failed, admission-policy-denied, apiservice-backend-down, apiservice-backend-gone, apiservice-certificate-invalid,
    apiservice-service-missing, apiservice-unavailable, apiservice-wrong-port, argocd-action-declined, argocd-adopt-automated,
    argocd-adopt-cascading-finalizer, argocd-adopt-release-mismatch, argocd-adopt-resources-differ, argocd-adopt-sync-options,
    argocd-adopt-values-differ, argocd-adopt-version-mismatch, argocd-annotation-too-long, argocd-apply-forbidden, argocd-apply-rejected,
    argocd-cached-error, argocd-chart-missing, argocd-chart-repo-moved, argocd-comparison-failed, argocd-confirmation-needed,
    argocd-controller-down, argocd-deletion-blocked, argocd-destination-unknown, argocd-destination-unreachable, argocd-field-conflict,
    argocd-finalizer-orphaned, argocd-helm-protocol-unknown, argocd-hook-failed, argocd-hook-vanished, argocd-hooks-skipped,
    argocd-immutable-field, argocd-keeps-differing, argocd-kind-missing, argocd-longhorn-pre-upgrade, argocd-namespace-missing,
    argocd-namespace-not-managed, argocd-namespace-not-watched, argocd-not-reconciled, argocd-oci-not-enabled, argocd-oci-registry-unregistered,
    argocd-operation-in-the-way, argocd-operation-stuck, argocd-path-absolute, argocd-path-missing, argocd-project-forbids,
    argocd-project-missing, argocd-prune-pending, argocd-prune-would-delete-data, argocd-reconcile-skipped, argocd-redis-failing,
    argocd-render-failed, argocd-render-timeout, argocd-repo-auth, argocd-repo-server-down, argocd-repo-unreachable, argocd-repo-untrusted,
    argocd-resource-unhealthy, argocd-revision-missing, argocd-shared-resource, argocd-source-empty, argocd-spec-invalid,
    argocd-sync-failed, argocd-sync-not-retried, argocd-sync-not-started, argocd-sync-window, argocd-wave-timed-out, cert-manager-absent,
    cert-manager-down, certificate-already-issuing, certificate-key-mismatch, certificate-not-created, certificate-not-renewed,
    certificate-request-denied, certificate-request-unapproved, certificate-secret-lost, certificate-secret-overwritten, certificate-secret-shared,
    challenge-cleanup-stuck, challenge-not-presented, challenge-outdated, challenge-queued, configmap-key-missing, configmap-missing,
    container-cannot-start, container-crashing, container-exits, container-oom-killed, control-plane-cannot-reach, control-plane-firewall,
    control-plane-network-policy, controller-down, conversion-backend-down, conversion-backend-gone, conversion-call-failing,
    conversion-certificate-invalid, conversion-service-missing, conversion-wrong-port, cronjob-blocked, cronjob-not-scheduling,
    csi-driver-down, csi-driver-missing, database-login-failed, database-role-undeclared, database-undeclared, deletion-unexplained,
    dns01-mesh-intercepts, dns01-not-propagated, dns01-provider-refuses, dns01-webhook-missing, drain-bare-pods, drain-local-data,
    drain-pod-not-stopping, drain-pod-opted-out, external-issuer-silent, external-secret-failing, finalizer-cleanup-failing,
    finalizer-control-plane, finalizer-deadlock, finalizer-orphaned, finalizer-owner-down, finalizer-owner-running, finalizer-owner-unknown,
    force-finalize-useless, helm-cluster-unreachable, helm-dependency-missing, helm-diff-first-install, helm-diff-misleading,
    helm-diff-mismatched, helm-diff-missing, helm-field-conflict, helm-flux-failing, helm-hook-failed, helm-immutable-field,
    helm-kind-missing, helm-name-in-use, helm-namespace-missing, helm-no-deployed-release, helm-not-pending, helm-object-rejected,
    helm-owned-by-other-release, helm-owned-by-other-tool, helm-ownership-missing, helm-plugin-unverified, helm-record-corrupt,
    helm-record-too-large, helm-records-forbidden, helm-release-failed, helm-release-pending, helm-removed-api, helm-render-failed,
    helm-run-cancelled, helm-timed-out, helm-uninstall-interrupted, helmfile-command-removed, helmfile-duplicate-key, helmfile-insecure-features,
    helmfile-needs-gotmpl, helmfile-needs-separator, helmfile-nothing-selected, helmfile-variable-missing, hpa-metrics-api-missing,
    hpa-no-metrics, hpa-requests-missing, hpa-target-missing, http01-host-unresolved, http01-proxy-protocol-hairpin, http01-redirected,
    http01-unreachable, http01-wrong-answer, image-name-invalid, image-not-found, image-pull-denied, image-pull-failed, image-pull-rate-limited,
    image-pull-secret-missing, image-registry-unreachable, image-wrong-platform, ingress-backend-missing, ingress-class-missing,
    ingress-controller-down, ingress-no-address, ingress-no-class, ingress-sync-failed, ingress-tls-secret-missing, ingress-wrong-port,
    init-container-failing, init-container-waiting, injection-missed, injection-not-configured, injection-not-selected, injection-pod-too-old,
    injector-not-installed, injector-unreachable, injector-was-down, issuance-backing-off, issuance-failed, issuance-unexplained,
    issuer-missing, issuer-not-ready, issuer-secret-key-missing, issuer-secret-missing, issuer-wrong-kind, job-deadline-exceeded,
    job-failed, job-sidecar-running, job-suspended, limit-range-violated, liveness-probe-failing, load-balancer-failed, load-balancer-no-controller,
    load-balancer-pending, namespace-missing, namespace-not-terminating, namespace-spec-finalizer, namespace-terminating,
    namespace-unexplained, node-already-so, node-being-removed, node-cordoned, node-disk-pressure, node-memory-pressure, node-network-not-ready,
    node-not-ready, node-out-of-image-space, node-pid-pressure, node-problem, node-runtime-down, node-uninitialized, node-unreachable,
    pdb-allows-no-eviction, pdb-not-computed, pdb-overlap, pdb-pods-unhealthy, pod-cause-unknown, pod-class-missing, pod-creation-rejected,
    pod-evicted, pod-node-gone, pod-not-stopped, pod-on-dead-node, pod-sandbox-failed, pod-security-rejected, post-start-hook-failing,
    provisioner-silent, pv-attach-failed, pv-detach-failed, pv-node-gone, pv-reclaim-failed, pv-released, pv-still-bound,
    pvc-held-by-finished-pods, pvc-in-use, pvc-lost, pvc-missing, pvc-no-matching-volume, pvc-provisioning-failed, pvc-resize-failed,
    pvc-resize-needs-restart, pvc-scheduler-bypassed, pvc-source-failed, pvc-source-missing, pvc-volume-missing, pvc-volume-taken,
    quota-exceeded, quota-needs-resources, rancher-admin-ambiguous, rancher-admin-intact, rancher-admin-locked-out, rancher-admin-missing,
    rancher-admin-renamed, rancher-admin-unlabelled, rancher-agent-cannot-reach-server, rancher-agent-missing, rancher-agent-rejected,
    rancher-agent-untrusted-server, rancher-agent-wrong-url, rancher-cloud-credential-missing, rancher-cluster-disconnected,
    rancher-cluster-gone, rancher-cluster-unknown, rancher-down, rancher-drain-stuck, rancher-leftovers, rancher-local-removing,
    rancher-machine-failed, rancher-machines-gone, rancher-machines-remain, rancher-node-role-missing, rancher-not-here, rancher-password-lost,
    rancher-provider-error, rancher-removal-stalled, rancher-still-installed, rancher-waiting-on-machines, rancher-webhook-abandoned,
    rancher-webhook-certificate-expired, rancher-webhook-down, rbac-binding-wrong-namespace, rbac-forbidden, readiness-gate-unmet,
    readiness-probe-failing, rollout-paused, rollout-stalled, rollout-volume-deadlock, scheduler-silent, scheduling-failed,
    scheduling-gated, scheduling-host-port, scheduling-insufficient-resources, scheduling-no-nodes, scheduling-node-selector,
    scheduling-nodes-unavailable, scheduling-pod-affinity, scheduling-taint, scheduling-topology-spread, scheduling-volume-affinity,
    sealed-secret-failing, secret-key-missing, secret-missing, secret-operator-silent, secret-store-missing, secret-store-not-ready,
    service-account-missing, service-alias-dangling, service-network-policy, service-no-endpoints, service-no-leader, service-no-pods,
    service-pods-not-ready, service-scaled-to-zero, service-selector-mismatch, service-wrong-port, solver-class-missing, solver-class-wrong,
    solver-gateway-unusable, solver-ingress-missing, solver-network-policy, solver-path-type, solver-pod-refused, solver-sidecar,
    statefulset-pod-outdated, status-not-settling, status-reports-failure, storage-class-missing, storage-class-no-default,
    vault-permission-denied, vault-secret-missing, vault-unreachable, volume-in-use, volume-mount-failed, warning-events,
    webhook-backend-down, webhook-backend-gone, webhook-call-failing, webhook-certificate-invalid, webhook-deadlock, webhook-denied,
    webhook-service-missing, webhook-wrong-port, workload-change-declined, workload-change-reverted]
  operations that stored plans call: [argocd.idle, argocd.may-sync, argocd.no-longer-prunes, argocd.operation-ended, argocd.owns-no-claims,
    argocd.ready-to-refresh, argocd.refresh-not-requested, argocd.refresh-succeeded, argocd.start-sync, argocd.sync-succeeded,
    argocd.terminate, backends.gone, certmanager.issued, certmanager.set-class, certmanager.trigger, deletion.node-down, finalizers.owner-absent,
    helm.is-mapped, helm.is-owned, helm.is-uninstalled, helm.is-unlocked, helm.map-apis, helm.mark-failed, helm.newest-is,
    injection.all-injected, nodes.budget-allows-eviction, nodes.drained, rancher-install.absent, rancher-webhook.back, rancher-webhook.certificate-valid,
    rancher-webhook.stamp, rancher.admin-output, rancher.admin-usable, rancher.admins-are, rancher.all-gone, rancher.cluster-still-lost,
    rancher.pod-ready, webhooks.remove-entries, webhooks.still-call, workloads.observed, workloads.restarted, workloads.restore-template,
    workloads.scaled, workloads.unready]
  config keys: [alerts, alerts.alertmanager, alerts.alertmanager.clusters, alerts.alertmanager.token_env, alerts.alertmanager.url,
    alerts.alertmanager.username, alerts.channel, alerts.cluster_label, alerts.hold_seconds, alerts.ignore, alerts.quiet_hours,
    alerts.reopen_minutes, alerts.routes, alerts.routes.channel, alerts.routes.match, alerts.storm, alerts.storm.incidents,
    alerts.storm.seconds, alerts.subjects, alerts.subjects.alerts, alerts.subjects.kind, alerts.subjects.name_label, alerts.subjects.namespace_label,
    alerts.tokens, alerts.tokens.cluster, alerts.tokens.token_env, approval, approval.break_glass, approval.expiry_minutes,
    approval.people, approval.people.high, approval.people.low, approval.people.medium, approval.recheck_minutes, channels,
    channels.allow_external, channels.clusters, channels.default_cluster, channels.id, channels.namespaces, clusters, clusters.aliases,
    clusters.context, clusters.default, clusters.in_cluster, clusters.kubeconfig, clusters.name, disabled_actions, escalation,
    escalation.escalate_minutes, escalation.remind_minutes, escalation.webhook_url, handlers, handlers.disabled, heartbeat,
    heartbeat.seconds, heartbeat.url, pagerduty, pagerduty.url, pagerduty.users, pagerduty.users.email, pagerduty.users.slack_user,
    patrol, patrol.channel, patrol.cron, patrol.enabled, patrol.every_minutes, patrol.ignore, patrol.ignore.causes, patrol.ignore.clusters,
    patrol.ignore.kinds, patrol.ignore.names, patrol.ignore.namespaces, patrol.stuck_minutes, patrol.timezone, protected_namespaces,
    read_only, retention, retention.audit_days, retention.audit_entries, retention.requests_days, roles, roles.allow_guests,
    roles.allow_outsiders, roles.clusters, roles.everyone, roles.groups, roles.namespaces, roles.role, roles.role=lead, roles.role=responder,
    roles.role=viewer, roles.rotations, roles.users, rotations, rotations.escalates_to, rotations.group, rotations.name, rotations.pagerduty_policy,
    rotations.pagerduty_schedule, rotations.shifts, rotations.shifts.days, rotations.shifts.start, rotations.shifts.timezone,
    rotations.shifts.users, slack, slack.command, slack.edits_per_minute, slack.posts_per_second, slack.teams, worker, worker.concurrency,
    worker.impersonate, worker.impersonate.groups, worker.impersonate.slack_user, worker.impersonate.user, worker.lease_seconds,
    worker.marks_namespace]
  environment: [PAGERDUTY_TOKEN, REDIS_URL, SLACK_API_URL, SLACK_APP_TOKEN, SLACK_BOT_TOKEN, SLACK_SIGNING_SECRET, UNSTUCK_ALERT_TOKEN,
    UNSTUCK_CONFIG, UNSTUCK_LISTEN, UNSTUCK_LOG_LEVEL, UNSTUCK_PAGING_TOKEN, UNSTUCK_SECRET_KEY]
  chart values: [affinity, config, disruptionBudget, disruptionBudget.enabled, existingSecret, extraEnv, extraVolumeMounts,
    extraVolumes, front, front.kubeconfigSecret, front.replicas, front.resources, front.serviceAccountAnnotations, global,
    image, image.pullPolicy, image.pullPolicy=Always, image.pullPolicy=IfNotPresent, image.pullPolicy=Never, image.pullSecrets,
    image.repository, image.tag, ingress, ingress.annotations, ingress.className, ingress.enabled, ingress.host, ingress.tlsSecret,
    logLevel, logLevel=debug, logLevel=error, logLevel=info, logLevel=warning, networkPolicy, networkPolicy.egress, networkPolicy.enabled,
    networkPolicy.frontFrom, networkPolicy.workerFrom, nodeSelector, podAnnotations, podLabels, podSecurityContext, priorityClassName,
    rbacOnly, redis, redis.enabled, redis.image, redis.maxMemory, redis.persistence, redis.persistence.enabled, redis.persistence.size,
    redis.persistence.storageClass, redis.resources, redis.tlsSecret, rights, rights.exec, rights.extraReads, rights.extraReads.apiGroups,
    rights.extraReads.resources, rights.extraWrites, rights.extraWrites.apiGroups, rights.extraWrites.resources, rights.extraWrites.verbs,
    rights.extraWrites.verbs=create, rights.extraWrites.verbs=delete, rights.extraWrites.verbs=patch, rights.extraWrites.verbs=update,
    rights.secrets, rights.wildcardList, rights.wildcardPatch, rights.writes, serviceMonitor, serviceMonitor.enabled, serviceMonitor.interval,
    serviceMonitor.labels, tolerations, worker, worker.kubeconfigSecret, worker.replicas, worker.resources, worker.serviceAccountAnnotations]
  metrics: [unstuck_alerts, unstuck_audit_events, unstuck_backlog, unstuck_commands, unstuck_config_valid, unstuck_diagnosis_seconds,
    unstuck_last_patrol_seconds, unstuck_redis_up, unstuck_running_plans, unstuck_slack_sends]
bot.api:
  ANY_KIND: null
  EVERYWHERE: null
  REQUESTED: null
  Affected: ['*', text, scope]
  Argument: [name, form=, kind=, required=, '*', shown_as=]
  Assessment: [verdict, state, findings=, notes=]
  Call: ['*', name, args=]
  Catalog: [served=, failing=]
  Catalog.named: [self, word]
  Catalog.preferred: null
  Cause: [id, title]
  Cause.finding: [self, culprit, summary, '*', evidence=, advice=, plan=, certainty=, chain=, log_excerpt=]
  Certainty: null
  Certainty.confirmed: null
  Certainty.likely: null
  Command: [words, summary, run, arguments=, options=, role=, everywhere=, audited=]
  CommandOutput: [stdout, stderr, exit_code]
  Condition: ['*', text, test, object=, uid=, path=, value=, call=]
  Diagnoser: [kind, diagnose, aliases=, handles_deletion=, locate=, load=, expected=, scope=]
  Diagnosis: ['*', target, verdict, state, findings=, notes=, unchecked=, suggestions=, requested=]
  Diagnosis.headline: null
  Diagnosis.plan: null
  ErrorText: [pattern, cause, explanation, example, subjects=, precision=, title=]
  ErrorText.explain: [self, match]
  ErrorText.headline: null
  ErrorText.search: [self, text]
  ExecReport: [notes=, secret=]
  Finding: ['*', cause, title, certainty=, culprit, summary, chain=, evidence=, log_excerpt=, advice=, plan=]
  Finding.key: null
  Finding.via: [self, '*links=']
  Finding.with_plan: [self, plan]
  Goal: ['*', kind, object=, uid=, condition=]
  Handler: [name, diagnosers=, commands=, causes=, errors=, operations=, patrols=, rights=, '*', required=]
  Investigation: null
  Investigation.age: [self, since]
  Investigation.causes: [self, target, link]
  Investigation.checking: [self, what, '*', essential=]
  Investigation.cluster_known_as: [self, '*names=']
  Investigation.decline: [self, obj, finding]
  Investigation.find: [self, query]
  Investigation.follow: [self, target]
  Investigation.not_checked: [self, what, why, '*', essential=]
  Investigation.now: null
  Investigation.on: [self, cluster]
  Investigation.pasted: null
  Investigation.propose: [self, obj, plan, '*', evidence=, advice=]
  Investigation.reader: null
  Invocation: [values, namespace=]
  Json: null
  Kind: null
  Kind.group: null
  Kind.kind: null
  NotFound: null
  NotFound.diagnosis: null
  NotInstalled: null
  NotInstalled.status: null
  NotInstalled.what: null
  NotInstalled.why: null
  Obj: null
  Obj.annotations: null
  Obj.belongs_to: null
  Obj.cluster: null
  Obj.condition: [self, type_]
  Obj.conditions: null
  Obj.controller: null
  Obj.created: null
  Obj.deleting_since: null
  Obj.dig: [self, '*path=', '*', default=]
  Obj.finalizers: null
  Obj.is_true: [self, condition_type]
  Obj.kind: null
  Obj.labels: null
  Obj.metadata: null
  Obj.name: null
  Obj.namespace: null
  Obj.owned_by: [self, owner]
  Obj.owners: null
  Obj.ref: null
  Obj.spec: null
  Obj.status: null
  Obj.type: null
  Obj.uid: null
  Operation: [name, function]
  Option: [name, help, form=, short=]
  Outcome: [met, note=, hopeless=]
  Patrol: [name, suspects]
  Plan: ['*', title, action, risk=, consequences, steps, finally_steps=, goal, deadline_seconds=, affects=]
  Plan.actions: null
  Plan.all_steps: null
  Plan.identity: null
  Plan.reveals_secret: null
  Plan.scopes: null
  Plan.touched: null
  Plan.undoable: null
  Precision: null
  Precision.exact: null
  Precision.broad: null
  Precision.symptom: null
  Query: [kind, name, namespace=]
  Reader: null
  Reader.catalog: [self]
  Reader.cluster: null
  Reader.events: [self, obj]
  Reader.fetch: [self, ref]
  Reader.get: [self, kind, name, namespace=, '*', metadata_only=]
  Reader.list: [self, kind, namespace=, '*', labels=, fields=, metadata_only=]
  Reader.logs: [self, pod, container=, '*', previous=, tail=]
  Reader.named: [self, kind, name]
  Reader.owner: [self, obj]
  Reader.ref: [self, kind, name, namespace=]
  Reader.remember: [self, key, compute]
  Reader.resource: [self, kind]
  Reader.scan: [self, kind, namespace=, '*', labels=, fields=, metadata_only=]
  Reader.serves: [self, kind]
  Reader.sweep: [self, namespace]
  Reader.text: [self, path]
  Reader.wrap: [self, body]
  Ref: ['*', cluster, group, kind, namespace=, name, belongs_to=]
  Ref.key: null
  Ref.path: null
  Ref.scope: null
  Ref.type: null
  Refusal: null
  Report: ['*', title, subject=, rows=, verbatim=, notes=, unchecked=, private=, inconclusive=, diagnoses=]
  Resource: [group, version, plural, kind, namespaced, verbs, short_names=]
  Resource.api_version: null
  Resource.full_name: null
  Resource.path: [self, namespace=, name=, subresource=]
  Resource.spellings: null
  Resource.type: null
  Right: [group, resources, verbs, purpose, choice=, url=]
  Risk: null
  Risk.low: null
  Risk.medium: null
  Risk.high: null
  Row: ['*', text, subject=, culprit=, details=, flagged=, diagnosable=, data=]
  RunContext: [reader, run_id, approver, started_at, before]
  Scope: ['*', cluster, namespace=]
  Step: null
  Suspect: [obj, since]
  Sweep: [objects=, failures=, failing_groups=]
  Unchecked: ['*', what, why, essential=]
  Unreadable: null
  Unreadable.status: null
  Unreadable.what: null
  Unreadable.why: null
  UsageError: null
  Verdict: null
  Verdict.stuck: null
  Verdict.progressing: null
  Verdict.healthy: null
  Verdict.not-found: null
  Verdict.unknown: null
  combine: [plans, goal, '*', title=, then=]
  conditions: null
  conditions.unchanged: [obj, '*path=']
  conditions.equals: [ref, path, value]
  conditions.exists: [ref]
  conditions.gone: [target]
  conditions.holds: [call, text]
  declared_in: ['*modules=']
  did_you_mean: [word, candidates]
  dig: [value, '*path=', '*', default=]
  digest: [value]
  duration: [span]
  event_time: [event]
  format_time: [moment]
  goals: null
  goals.healthy: [ref]
  goals.gone: [obj]
  goals.holds: [condition]
  goals.done: []
  kinds: null
  kinds.CONFIG_MAP: null
  kinds.EVENT: null
  kinds.LIMIT_RANGE: null
  kinds.NAMESPACE: null
  kinds.NODE: null
  kinds.POD: null
  kinds.PV: null
  kinds.PVC: null
  kinds.RESOURCE_QUOTA: null
  kinds.SECRET: null
  kinds.SERVICE: null
  kinds.SERVICE_ACCOUNT: null
  kinds.DAEMON_SET: null
  kinds.DEPLOYMENT: null
  kinds.REPLICA_SET: null
  kinds.STATEFUL_SET: null
  kinds.CONTROLLER_REVISION: null
  kinds.CRON_JOB: null
  kinds.JOB: null
  kinds.HPA: null
  kinds.PDB: null
  kinds.ENDPOINT_SLICE: null
  kinds.INGRESS: null
  kinds.INGRESS_CLASS: null
  kinds.NETWORK_POLICY: null
  kinds.CSI_DRIVER: null
  kinds.CSI_NODE: null
  kinds.STORAGE_CLASS: null
  kinds.VOLUME_ATTACHMENT: null
  kinds.API_SERVICE: null
  kinds.CRD: null
  kinds.LEASE: null
  kinds.MUTATING_WEBHOOKS: null
  kinds.VALIDATING_WEBHOOKS: null
  kinds.CLUSTER_ROLE: null
  kinds.CLUSTER_ROLE_BINDING: null
  kinds.ROLE: null
  kinds.ROLE_BINDING: null
  listing: [items, limit=, word=]
  output_reader: [name]
  parse_time: [text]
  plural: [count, noun, many=]
  predicate: [name]
  printable: [text]
  quote: [text, limit=]
  readings: [pasted]
  recognise: [table, text]
  redact: [text]
  selector_text: [selector]
  selects: [selector, labels]
  shorten: [text, limit]
  similar: [word, candidates, limit=]
  steps: null
  steps.REMOVE_FINALIZERS: null
  steps.kubectl: [verb, ref, '*arguments=']
  steps.patch_line: [ref, body, subresource=]
  steps.patch: [obj, body, summary, '*', subresource=, done_if_gone=, line=, '**options=']
  steps.transform: [obj, call, summary, line, '*', subresource=, '**options=']
  steps.remove_finalizers: [obj, names, '*', already_removed=, '**options=']
  steps.create: [obj, summary, '**options=']
  steps.delete: [obj, summary=, '*', grace_seconds=, propagation=, '**options=']
  steps.restore: [obj, summary=]
  steps.revert: [obj, summary, line]
  steps.evict: [pod, '*', timeout_seconds=, '**options=']
  steps.finalize: [namespace, '**options=']
  steps.execute: [pod, container, command, summary, read_output, '*', reveals_secret=, timeout_seconds=, '**options=']
  steps.wait: [ref, until, '*', timeout_seconds=, line=, '**options=']
  transform: [name]
stored fields:
  Actor: [id, name, standing, standing=member, standing=unverified, standing=guest, standing=outsider, standing=gone, standing=system]
  Affected: [text, scope]
  Alert: [format, source, fingerprint, resolved, starts_at, received_at, labels, summary, description, runbook, left_out,
    cluster, query, remark, format=1, source=alertmanager, source=grafana, source=argocd]
  AlertText: [name, severity, text, runbook]
  Approval: [actor, at, as_lead, break_glass]
  Ask: [format, diagnosis, requester, place, command, created_at, expires_at, card, format=1]
  Asker: [user_id, response_url]
  AuditEntry: [format, at, event, actor, actor_name, text, scopes, request, steps, format=1]
  Backup: [object, before, patch]
  BackupRef: [run, step]
  Call: [name, args]
  Condition: [text, test, object, uid, path, value, call, test=exists, test=gone, test=equals, test=digest, test=predicate]
  Content: [kind, subject]
  CreateStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, body, from_backup, op=create]
  DeleteStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, grace_seconds, propagation, op=delete,
    propagation=Background, propagation=Foreground, propagation=Orphan]
  DetailsCard: [kind, subject, diagnosis, steps_only, kind=details]
  Diagnosis: [target, verdict, state, findings, notes, unchecked, suggestions, requested, verdict=stuck, verdict=progressing,
    verdict=healthy, verdict=not-found, verdict=unknown]
  DiagnosisCard: [kind, subject, diagnosis, asker, request_id, remark, kind=diagnosis]
  Digest: [kind, subject, title, entries, at, kind=digest]
  Document: [kind, subject, filename, text, kind=document]
  DrawnFrom: [format, server, format=1]
  Entry: [id, state, title, scopes, urgent, thread, state=firing, state=stuck, state=resolved, state=closed]
  Event: [at, event, actor, text]
  EvictStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, timeout_seconds, op=evict]
  ExecStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, container, command, read_output, reveals_secret,
    timeout_seconds, op=exec]
  FinalizeStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, op=finalize]
  Finding: [cause, title, certainty, culprit, summary, chain, evidence, log_excerpt, advice, plan, certainty=confirmed, certainty=likely]
  Goal: [kind, object, uid, condition, kind=healthy, kind=gone, kind=holds, kind=done]
  Handover: [format, by, to, until, replaces, format=1]
  Happening: [at, text, scope, actor, like, count]
  Incident: [format, id, channel, cluster, since, title, cause_key, cause, epitaph, subject, has_plan, fix, folded_into, has_thread,
    members, scopes, texts, remarks, history, ended_at, ending, reopened, acknowledged, snoozed, silenced, silenceable, silences,
    silencing_since, missed, proposal, cards, requests, withdrawal, format=1, fix=waiting, fix=running, fix=fixed, fix=unfixed,
    fix=refused, fix=expired]
  IncidentCard: [kind, subject, id, state, title, cause, cluster, scopes, alerts, firing, affected, affected_count, remarks,
    fix, since, ended_at, ending, reopened, acknowledged, silenced, snoozed, can_silence, history, kind=incident, state=firing,
    state=stuck, state=resolved, state=closed, fix=waiting, fix=running, fix=fixed, fix=unfixed, fix=refused, fix=expired]
  JournalFile: [format, id, started_at, diagnosis, records, backups, format=1]
  Listing: [format, channel, digest, format=1]
  Mark: [by, time]
  Member: [subject, heard_at, patrol, explained, silenceable]
  Members: [format, members, fetched_at, format=1]
  Mention: [kind, id, kind=user, kind=group, kind=channel, kind=time, kind=message]
  Notice: [kind, subject, lines, kind=notice]
  PatchStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, body, transform, from_backup, subresource,
    done_if_gone, op=patch]
  Pause: [format, by, at, reason, format=1]
  Place: [channel, thread_ts, parent]
  Plan: [title, action, risk, consequences, steps, finally_steps, goal, deadline_seconds, affects, risk=low, risk=medium,
    risk=high]
  Pointer: [format, incident, format=1]
  Post: [format, key, place, content, priority, broadcast, asker, format=1]
  Proposal: [diagnosis, asked_for]
  Query: [kind, name, namespace]
  Ref: [cluster, group, kind, namespace, name, belongs_to]
  Report: [title, subject, rows, verbatim, notes, unchecked, private, inconclusive, diagnoses]
  ReportCard: [kind, subject, report, cluster, asker, kind=report]
  Result: [state, message, notes, written, unrestored, diagnosis, state=fixed, state=still-stuck, state=failed, state=unknown,
    state=cancelled, state=obsolete]
  Row: [text, subject, culprit, details, flagged, diagnosable, data]
  Scope: [cluster, namespace]
  Secret: [format, text, format=1]
  Silenceable: [cluster, values]
  Status: [format, state, approvals, level, started_at, stopped_by, result, reveal_until, history, format=1, state=pending,
    state=queued, state=running, state=fixed, state=still-stuck, state=failed, state=unknown, state=denied, state=cancelled,
    state=expired, state=obsolete]
  StepRecord: [state, notes, state=started, state=done, state=skipped, state=failed, state=unknown, state=outdated, state=stopped]
  Track: [format, starts_at, incident, resolved_at, format=1]
  Unchecked: [what, why, essential]
  WaitStep: [object, uid, summary, kubectl, guards, when, optional, reversible, op, until, timeout_seconds, op=wait]
  _Patrolled: [format, format=1]
  _Recent: [format, incident, diagnosis, format=1]
  _Reliance: [format, incidents, format=1]
  _Weather: [format, openings, storm_until, threads_left, summary, format=1]
