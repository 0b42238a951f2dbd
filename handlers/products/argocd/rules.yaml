# Texts that settle a finding by themselves. Within a tag, the first that matches counts.
texts:
  # What fails here is not the repository, though the errors look like a repository's.
  - cause: argocd-render-failed
    tags: [rendering]
    pattern: '(?i)no space left on device'
    summary: the repo-server's disk is full
    explanation: Restart the repo-server, which empties its `/tmp`. If it fills up again, give that volume more room.
    certainty: confirmed
    example: 'failed to initialize repository resources: write /tmp/a/.git/index: no space left on device'
  - cause: argocd-render-failed
    tags: [rendering]
    pattern: 'plugin sidecar failed|cmp-server plugin'
    summary: a config management plugin fails
    explanation: >-
      Mend what the end of the message names. The plugin runs in a sidecar of the repo-server, with its own
      credentials and log.
    certainty: confirmed
    example: 'plugin sidecar failed. error generating manifests in cmp: exit status 1'
  - cause: argocd-render-failed
    tags: [rendering]
    pattern: 'accumulating resources.{0,1200}(?:code 404|404 Not Found)'
    summary: a remote resource of the kustomization answers 404
    explanation: Correct that URL in `kustomization.yaml`.
    certainty: confirmed
    example: 'accumulating resources from https://git.example/a.yaml: status code 404 (Not Found)'

  # The repo-server passes Redis's errors on as if they were the repository's.
  - cause: argocd-redis-failing
    tags: [redis]
    pattern: '\b(?:NOAUTH|WRONGPASS) '
    summary: Redis refuses the password of an Argo CD component
    explanation: >-
      Redis and its clients read the password from Secret `argocd-redis` when they start. Check that each has
      `REDIS_PASSWORD`, then restart Redis, the repo-server and the controller. The repository is not at fault.
    certainty: confirmed
    example: 'failed to list refs: NOAUTH Authentication required.'
  - cause: argocd-redis-failing
    tags: [redis]
    pattern: 'tcp \S{0,300}:2?6379\b|lookup \S{0,200}redis|\bNOREPLICAS |READONLY You can''t write'
    summary: an Argo CD component gets no usable answer from Redis
    explanation: >-
      Check Argo CD's Redis, its Service and any NetworkPolicy in front of it. The repository is not at fault.
    example: 'failed to list refs: dial tcp 10.0.0.7:6379: connect: connection refused'

  - cause: argocd-namespace-not-managed
    tags: [scope]
    pattern: '[Nn]amespace "(?P<namespace>[a-z0-9-]{1,63})" for \w{1,63} "[^"]{0,253}" is not managed'
    summary: Argo CD's registration of cluster `{cluster}` does not cover namespace `{namespace}`
    explanation: >-
      Add it to `namespaces` in the cluster's Secret in Argo CD. If the Argo CD operator writes that Secret,
      label the namespace `argocd.argoproj.io/managed-by={home}` instead.
    certainty: confirmed
    example: Namespace "shop" for Service "web" is not managed
  - cause: argocd-namespace-not-managed
    tags: [scope]
    pattern: 'can not be managed when in namespaced mode'
    summary: Argo CD's registration of cluster `{cluster}` does not cover cluster-scoped objects
    explanation: Set `clusterResources` to `true` in the cluster's Secret in Argo CD.
    certainty: confirmed
    example: Cluster level ClusterRole "web" can not be managed when in namespaced mode

  - cause: argocd-source-empty
    tags: [auto_sync]
    pattern: 'wipe out all resources'
    summary: auto-sync would prune every object, so it refuses to run
    explanation: >-
      Don't sync with pruning. Check `path`, `directory.recurse`, the values and the last commit. Only if it is
      meant to be empty, set `syncPolicy.automated.allowEmpty`.
    certainty: confirmed
    example: 'Skipping sync attempt to 4f2a9c1: auto-sync will wipe out all resources'
  - cause: argocd-sync-failed
    tags: [auto_sync]
    pattern: ''
    summary: auto-sync refuses to run
    explanation: Mend what the message names.
    certainty: confirmed
    example: Failed to start the sync

  - cause: argocd-comparison-failed
    tags: [comparison]
    pattern: 'field not declared in schema'
    explanation: >-
      Argo CD's built-in schema lacks that field. If the cluster is newer than Argo CD, upgrade Argo CD, or set
      the annotation `argocd.argoproj.io/compare-options: ServerSideDiff=true`. Otherwise correct the manifest.
    example: 'error building typed value: .status.terminatingReplicas: field not declared in schema'
  - cause: argocd-comparison-failed
    tags: [comparison]
    pattern: ''
    explanation: '{reading} Argo CD compares again by itself within minutes.'
    example: failed to calculate diff

  # By a hook's `Kind/name`: those that can't succeed under Argo CD.
  - cause: argocd-longhorn-pre-upgrade
    tags: [hook]
    pattern: '^Job/.{0,253}longhorn-pre-upgrade$'
    summary: Argo CD runs Helm's pre-upgrade hook {hook} before every sync, where it can't succeed
    explanation: >-
      Set the Helm value `preUpgradeChecker.jobEnabled: false`, then sync. You then check the upgrade path
      yourself: Longhorn must never skip a minor version.
    example: Job/longhorn-pre-upgrade
