about: The nodes' role has no access to the cluster.
ask: why-stuck nodeclaim.karpenter.sh general-x7k2p
objects:
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: general-x7k2p, creationTimestamp: '2026-06-01T11:48:00Z'}
  spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}
  status:
    providerID: aws:///eu-west-1a/i-0abc
    conditions:
    - type: Launched
      status: 'True'
      reason: Launched
      lastTransitionTime: '2026-06-01T11:48:00Z'
    - type: Registered
      status: Unknown
      reason: NodeNotFound
      message: Node not registered with cluster
      lastTransitionTime: '2026-06-01T11:48:00Z'
    - type: Ready
      status: Unknown
      reason: ReconcilingDependents
      lastTransitionTime: '2026-06-01T11:48:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata: {name: default}
  spec:
    role: nodes
    subnetSelectorTerms:
    - {tags: {karpenter.sh/discovery: prod}}
    securityGroupSelectorTerms:
    - {tags: {karpenter.sh/discovery: prod}}
    amiSelectorTerms:
    - {id: ami-0abc}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-06-01T11:00:00Z'}
expect:
  verdict: stuck
  cause: karpenter-node-never-joins
  culprit: NodeClaim general-x7k2p
  certainty: confirmed
  says: [i-0abc, aws-auth]
variants:
  still-booting:
    about: Two minutes are normal.
    change:
      NodeClaim general-x7k2p:
        metadata: {creationTimestamp: '2026-06-01T11:58:00Z'}
        status:
          providerID: aws:///eu-west-1a/i-0abc
          conditions:
          - type: Launched
            status: 'True'
            reason: Launched
            lastTransitionTime: '2026-06-01T11:58:00Z'
          - type: Registered
            status: Unknown
            reason: NodeNotFound
            message: Node not registered with cluster
            lastTransitionTime: '2026-06-01T11:58:00Z'
          - type: Ready
            status: Unknown
            reason: ReconcilingDependents
            lastTransitionTime: '2026-06-01T11:58:00Z'
    expect: {verdict: progressing, never_says: [karpenter-node-never-joins]}
  pool:
    about: The pool remembers it, after the claims have timed out.
    ask: why-stuck nodepool.karpenter.sh general
    remove: [NodeClaim general-x7k2p]
    add:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      metadata: {name: general}
      spec:
        template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}
      status:
        conditions:
        - type: NodeClassReady
          status: 'True'
          reason: NodeClassReady
          lastTransitionTime: '2026-06-01T11:00:00Z'
        - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-06-01T11:00:00Z'}
        - type: NodeRegistrationHealthy
          status: 'False'
          reason: RegistrationFailed
          message: Failed to register node
          lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: karpenter-node-never-joins
      culprit: NodePool general
      certainty: confirmed
  no-device-plugin:
    about: The GPU is never advertised.
    change:
      NodeClaim general-x7k2p:
        status:
          providerID: aws:///eu-west-1a/i-0abc
          conditions:
          - type: Launched
            status: 'True'
            reason: Launched
            lastTransitionTime: '2026-06-01T11:48:00Z'
          - type: Registered
            status: 'True'
            reason: Registered
            lastTransitionTime: '2026-06-01T11:48:00Z'
          - type: Initialized
            status: Unknown
            reason: ResourceNotRegistered
            message: Resource "nvidia.com/gpu" was requested but not registered
            lastTransitionTime: '2026-06-01T11:48:00Z'
          - type: Ready
            status: Unknown
            reason: ReconcilingDependents
            lastTransitionTime: '2026-06-01T11:48:00Z'
          nodeName: ip-10-0-1-5
    add:
    - apiVersion: v1
      kind: Node
      metadata: {name: ip-10-0-1-5, labels: {kubernetes.io/hostname: ip-10-0-1-5}}
      spec: {}
      status:
        allocatable: {cpu: '2', memory: 8Gi, pods: '110'}
        conditions:
        - type: Ready
          status: 'True'
          reason: KubeletReady
          lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: karpenter-node-not-initialized
      culprit: NodeClaim general-x7k2p
      certainty: confirmed
      says: [device plugin for `nvidia.com/gpu`]
  startup-taint:
    about: The taint's agent is not installed.
    change:
      NodeClaim general-x7k2p:
        status:
          providerID: aws:///eu-west-1a/i-0abc
          conditions:
          - type: Launched
            status: 'True'
            reason: Launched
            lastTransitionTime: '2026-06-01T11:48:00Z'
          - type: Registered
            status: 'True'
            reason: Registered
            lastTransitionTime: '2026-06-01T11:48:00Z'
          - type: Initialized
            status: Unknown
            reason: StartupTaintsExist
            message: StartupTaint "node.cilium.io/agent-not-ready=true:NoExecute" still exists
            lastTransitionTime: '2026-06-01T11:48:00Z'
          - type: Ready
            status: Unknown
            reason: ReconcilingDependents
            lastTransitionTime: '2026-06-01T11:48:00Z'
          nodeName: ip-10-0-1-5
    add:
    - apiVersion: v1
      kind: Node
      metadata: {name: ip-10-0-1-5, labels: {kubernetes.io/hostname: ip-10-0-1-5}}
      spec: {}
      status:
        allocatable: {cpu: '2', memory: 8Gi, pods: '110'}
        conditions:
        - type: Ready
          status: 'True'
          reason: KubeletReady
          lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: karpenter-node-not-initialized
      culprit: NodeClaim general-x7k2p
      certainty: confirmed
      says: [agent-not-ready]
