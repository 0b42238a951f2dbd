about: A pod selects a node pool whose node class matches no subnet.
ask: why-stuck deploy shop/api
expect:
  verdict: stuck
  says: [NodePool `general` should add one, '`spec.subnetSelectorTerms`']
  never_says: [Correct the pod's]
  culprit: EC2NodeClass default
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: shop
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {karpenter.sh/nodepool: general}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-5c8f7
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: api, pod-template-hash: 5c8f7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api, pod-template-hash: 5c8f7}
    template:
      metadata:
        labels: {app: api, pod-template-hash: 5c8f7}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {karpenter.sh/nodepool: general}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-5c8f7-k2x9p
    namespace: shop
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {app: api, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: api-5c8f7, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/checkout:1.41.0
      resources:
        requests: {cpu: '2'}
    nodeSelector: {karpenter.sh/nodepool: general}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: '0/1
        nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.'}
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: general}
  spec:
    limits: {cpu: '100'}
    template:
      metadata:
        labels: {team: orders}
      spec:
        nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
  status:
    conditions:
    - {type: NodeClassReady, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: NodeClassNotReady, message: SubnetsReady=False}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: UnhealthyDependents, message: NodeClassReady=False}
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata: {name: default}
  spec:
    subnetSelectorTerms:
    - tags: {karpenter.sh/discovery: prod}
  status:
    conditions:
    - {type: SubnetsReady, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: SubnetsNotFound, message: SubnetSelector
        did not match any Subnets}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: UnhealthyDependents, message: SubnetsReady=False}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
variants:
  by-a-label-that-the-pool-gives:
    about: The selector names a label in the pool's template.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api}
        template:
          metadata:
            labels: {app: api}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {team: orders}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: api-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: api, pod-template-hash: 5c8f7}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {team: orders}
      status: {replicas: 1, readyReplicas: 0}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-5c8f7, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {team: orders}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: '0/1
            nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.'}
    expect:
      verdict: stuck
      says: [NodePool `general` should add one]
      culprit: EC2NodeClass default
  label-that-no-pool-gives:
    about: No pool would help, so the selector is at fault.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api}
        template:
          metadata:
            labels: {app: api}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {team: ordres}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: api-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: api, pod-template-hash: 5c8f7}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {team: ordres}
      status: {replicas: 1, readyReplicas: 0}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-5c8f7, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {team: ordres}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: '0/1
            nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.'}
    expect: {verdict: stuck, cause: scheduling-node-selector, culprit: Deployment shop/api}
  pool-does-not-exist:
    about: The selector has a typo.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api}
        template:
          metadata:
            labels: {app: api}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {karpenter.sh/nodepool: generl}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: api-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: api, pod-template-hash: 5c8f7}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {karpenter.sh/nodepool: generl}
      status: {replicas: 1, readyReplicas: 0}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-5c8f7, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {karpenter.sh/nodepool: generl}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: '0/1
            nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.'}
    expect:
      verdict: stuck
      cause: scheduling-node-selector
      culprit: Deployment shop/api
      says: ['NodePool `generl`, which does not exist']
  pool-is-at-its-limit:
    about: The pool may add no more processors.
    change:
      NodePool general:
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
          resources: {cpu: '100'}
      EC2NodeClass default:
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
    expect:
      verdict: stuck
      cause: scheduling-no-node-added
      culprit: NodePool general
      certainty: confirmed
      says: ['`spec.limits`']
  pool-says-nothing:
    about: A sound pool has had 20 minutes.
    change:
      NodePool general:
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
      EC2NodeClass default:
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
    expect: {verdict: stuck, cause: scheduling-no-node-added, culprit: NodePool general, certainty: likely}
  pool-has-had-seconds:
    about: A node may be on its way.
    change:
      NodePool general:
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
      EC2NodeClass default:
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-06-01T11:59:20Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-5c8f7, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {karpenter.sh/nodepool: general}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:59:20Z', reason: Unschedulable, message: '0/1
            nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.'}
    expect: {verdict: progressing}
  autoscaler-is-at-its-maximum:
    about: The cluster autoscaler has no objects, and says why on the pod.
    remove: [NodePool general, EC2NodeClass default]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api}
        template:
          metadata:
            labels: {app: api}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {size: large}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: api-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: api, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: api, pod-template-hash: 5c8f7}
          spec:
            containers:
            - name: app
              image: registry.example/checkout:1.41.0
              resources:
                requests: {cpu: '2'}
            nodeSelector: {size: large}
      status: {replicas: 1, readyReplicas: 0}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: api, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-5c8f7, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '2'}
        nodeSelector: {size: large}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: '0/1
            nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: api-5c8f7-k2x9p.nottriggerscaleup, namespace: shop}
      involvedObject: {apiVersion: v1, kind: Pod, name: api-5c8f7-k2x9p, namespace: shop}
      type: Normal
      reason: NotTriggerScaleUp
      message: 'pod didn''t trigger scale-up: 1 max node group size reached'
      count: 12
      firstTimestamp: '2026-06-01T11:41:00Z'
      lastTimestamp: '2026-06-01T11:59:00Z'
    expect:
      verdict: stuck
      cause: scheduling-no-node-added
      says: [maximum size]
  its-controller-logs-why:
    change:
      NodePool general: {status: {conditions: [{type: Ready, status: 'True'}]}}
      EC2NodeClass default: {status: {conditions: [{type: Ready, status: 'True'}]}}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: karpenter, namespace: system}
      spec:
        replicas: 1
        selector: {matchLabels: {app: karpenter}}
        template: {spec: {containers: [{name: controller, image: 'registry.example/controller:1'}]}}
      status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata: {name: karpenter-a, namespace: system, labels: {app: karpenter}}
      spec: {nodeName: node-1, containers: [{name: controller, image: 'registry.example/controller:1'}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T10:00:00Z'}}}]
    logs: [{pod: system/karpenter-a, container: controller, lines: [ERROR too many open files, ERROR too many open files]}]
    expect: {verdict: stuck, culprit: Pod system/karpenter-a, certainty: likely}
