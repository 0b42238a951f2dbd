about: The workload cluster has no cloud controller manager.
ask: why-stuck machine.cluster.x-k8s.io fleet/prod-md-0
objects:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: prod-md-0, namespace: fleet, creationTimestamp: '2026-06-01T11:00:00Z'}
  spec:
    clusterName: prod
    providerID: openstack:///4f1c
    bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: prod-md-0}}
  status:
    phase: Provisioned
    conditions:
    - type: NodeHealthy
      status: Unknown
      reason: InspectionFailed
      message: Waiting for a Node with spec.providerID openstack:///4f1c to exist
      lastTransitionTime: '2026-06-01T11:00:00Z'
    - type: Ready
      status: Unknown
      reason: ReadyUnknown
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata: {name: prod-md-0, namespace: fleet}
  spec: {}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: prod, namespace: fleet}
  spec: {}
  status:
    phase: Provisioned
    conditions:
    - type: Available
      status: 'True'
      reason: Available
      lastTransitionTime: '2026-06-01T11:00:00Z'
expect:
  verdict: stuck
  cause: capi-node-never-joins
  culprit: Machine fleet/prod-md-0
  certainty: likely
  says: [cloud controller manager]
variants:
  drain:
    about: A budget refuses the eviction.
    change:
      Machine fleet/prod-md-0:
        metadata: {deletionTimestamp: '2026-06-01T11:00:00Z', finalizers: [machine.cluster.x-k8s.io]}
        status:
          phase: Deleting
          conditions:
          - type: Deleting
            status: 'True'
            reason: DrainingNode
            message: 'Drain not completed yet (started at 2026-06-01T11:00:00Z):

              * Pod shop/db-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget
              db needs 1 healthy pods and has 1 currently'
            lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: capi-drain-blocked
      culprit: Machine fleet/prod-md-0
      certainty: confirmed
      says: [shop/db-0]
  hook:
    about: A hook's controller was uninstalled.
    change:
      Machine fleet/prod-md-0:
        metadata:
          deletionTimestamp: '2026-06-01T11:00:00Z'
          finalizers: [machine.cluster.x-k8s.io]
          annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: backup-operator}
        status:
          phase: Deleting
          conditions:
          - type: Deleting
            status: 'True'
            reason: WaitingForPreDrainHook
            message: Waiting for pre-drain hooks to succeed
            lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: capi-hook-pending
      culprit: Machine fleet/prod-md-0
      certainty: confirmed
      says: [x-k8s.io/backup]
  health-check:
    about: Four of five machines are unhealthy.
    ask: why-stuck machinehealthcheck.cluster.x-k8s.io fleet/workers
    add:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineHealthCheck
      metadata: {name: workers, namespace: fleet}
      spec: {clusterName: prod}
      status:
        currentHealthy: 1
        expectedMachines: 5
        conditions:
        - type: RemediationAllowed
          status: 'False'
          reason: TooManyUnhealthy
          message: Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy
          lastTransitionTime: '2026-06-01T11:00:00Z'
    remove: [Machine fleet/prod-md-0]
    expect:
      verdict: stuck
      cause: capi-remediation-halted
      culprit: MachineHealthCheck fleet/workers
      certainty: confirmed
      says: [only 1 of 5]
