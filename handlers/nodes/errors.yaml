# What `kubectl drain` and the eviction API print.
terms:
  name: '[a-z0-9][a-z0-9.-]{0,252}'
  evicting: '(?:error when evicting pods?/?\s?"(?P<pod>${name})"(?: -n "(?P<namespace>${name})")?[^:]{0,40}: )?'
subjects:
  - {kind: node, name: "{node}", find: '(?:node/|unable to drain node ")(?P<node>${name})(?:"| (?:already )?cordoned)'}
  - {kind: pdb, name: "{budget}", namespace: "{namespace}", find: 'The disruption budget (?P<budget>${name}) needs'}
  # A pod's name finds its budget.
  - {kind: pdb, name: "{pod}", namespace: "{namespace}", find: '^(?!.*(?:cordoned|unable to drain|The disruption budget))'}
texts:
  - cause: pdb-pods-unhealthy
    pattern: '${evicting}Cannot evict pod as it would violate the pod''s disruption budget'
    explanation: >-
      The pod's PodDisruptionBudget has no pod to spare. Either other pods of the app are not ready, or the budget needs
      every replica, and then only one more replica helps. Don't delete the budget or the pod.
    example: >-
      error when evicting pods/"istiod-6c86-x2k" -n "istio-system" (will retry after 5s): Cannot evict pod as it would
      violate the pod's disruption budget.
    title: a disruption budget refuses the eviction
  - cause: pdb-overlap
    pattern: '${evicting}This pod has more than one PodDisruptionBudget'
    explanation: >-
      Two budgets select the same pod, and the eviction API refuses such pods. Narrow a selector or remove one.
    example: >-
      error when evicting pods/"web-0" -n "shop": This pod has more than one PodDisruptionBudget, which the eviction
      subresource does not support.
  - cause: drain-bare-pods
    pattern: '[Pp]ods (?:that )?(?:declare no controller|not managed by ReplicationController)'
    explanation: Nothing would recreate these pods. `drain <node>` names them; `--force` deletes them for good.
    example: >-
      cannot delete Pods that declare no controller (use --force to override): shop/debug
  - cause: drain-local-data
    pattern: 'Pods with local storage \(use --delete-(?:emptydir|local)-data'
    explanation: >-
      These pods keep data in `emptyDir` volumes, which an eviction erases. `--delete-emptydir-data` accepts that.
    example: >-
      cannot delete Pods with local storage (use --delete-emptydir-data to override): shop/cache-0
  - cause: node-unreachable
    pattern: 'Kubelet (?:stopped posting|never posted) node status'
    explanation: >-
      The node is off, frozen or cut off from the API server. `why-stuck node <name>` shows what it holds up.
    example: Ready Unknown NodeStatusUnknown Kubelet stopped posting node status.
    subjects: []
  - cause: node-network-not-ready
    pattern: 'NetworkPluginNotReady|cni (?:plugin not initialized|config uninitialized)'
    explanation: The network plugin has not set the node up. `why-stuck node <name>` looks at its pod on that node.
    example: >-
      container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady
    subjects: []
  - cause: node-runtime-down
    pattern: 'PLEG is not healthy|container runtime is down'
    explanation: The kubelet gets no timely answer from the container runtime. Restart both, or replace the node.
    example: >-
      PLEG is not healthy: pleg was last seen active 3m5s ago; threshold is 3m0s
    subjects: []
