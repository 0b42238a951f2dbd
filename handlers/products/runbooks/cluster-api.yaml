runbooks:
  - cause: capi-node-never-joins
    title: a machine is up, but no Node has its id
    kind: Machine.cluster.x-k8s.io
    when:
      - {field: status.phase, is: Provisioned}
      - {field: spec.providerID}
      - {field: status.nodeRef, absent: true}
      # Rancher's machines join through its agent, which its own handler follows.
      - {field: spec.bootstrap.configRef.kind, is: KubeadmConfig}
    for: 20m
    summary: no Node of cluster `{object.spec.clusterName}` has the `providerID` `{object.spec.providerID}`
    advice: >-
      List that cluster's nodes. If this one is there, nothing has set its `spec.providerID`: install or mend the cloud
      controller manager. If not, read `/var/log/cloud-init-output.log` on the machine. A new machine would fail alike.
    link: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/user/troubleshooting.md

  - cause: capi-drain-blocked
    title: its node can't be drained
    kind: Machine.cluster.x-k8s.io
    deleting: true
    when:
      - {condition: Deleting, is: "True", reason: DrainingNode, matches: '(?s)(?P<pods>Pods? .*disruption budget.*)'}
    for: 10m
    summary: "a disruption budget in cluster `{object.spec.clusterName}` refuses an eviction: {pods}"
    advice: >-
      In that cluster, get the budget's other pods ready, or add a replica. `spec.deletion.nodeDrainTimeoutSeconds` bounds
      the wait, at the cost of those pods. Don't remove the finalizer: the server would stay.
    link: &deletions https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/tasks/automated-machine-management/machine_deletions.md
    certainty: confirmed

  - cause: capi-hook-pending
    title: a deletion hook holds the machine
    kind: Machine.cluster.x-k8s.io
    deleting: true
    when:
      - {condition: Deleting, is: "True", reason: [WaitingForPreDrainHook, WaitingForPreTerminateHook]}
      - field: metadata.annotations
        matches: '"(?P<hook>pre-(?:drain|terminate)\.delete\.hook\.machine\.cluster\.x-k8s\.io[^"]*)"'
    for: 10m
    summary: it waits until its owner removes the annotation `{hook}`
    advice: >-
      Find out why the controller that set it has not finished. Remove it by hand only if that controller is gone for good;
      on a control plane, it guards etcd's membership.
    link: *deletions
    certainty: confirmed

  - cause: capi-remediation-halted
    title: too many machines are unhealthy to replace any
    kind: MachineHealthCheck.cluster.x-k8s.io
    when:
      - {condition: RemediationAllowed, is: "False", reason: TooManyUnhealthy}
    summary: only {object.status.currentHealthy} of {object.status.expectedMachines} machines are healthy, so it replaces none
    advice: >-
      Look for what they share, such as the network plugin, the image or the way to the API server. Raise the threshold only
      once you know that a new machine comes up healthy.
    link: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/tasks/automated-machine-management/healthchecking.md
    certainty: confirmed
