about: The IAM policy is older than the controller.
ask: why-stuck nodepool.karpenter.sh general
objects:
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: general}
  spec:
    template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}
  status:
    conditions:
    - type: NodeClassReady
      status: 'False'
      reason: UnhealthyDependents
      message: SubnetsReady=False
      lastTransitionTime: '2026-06-01T11:00:00Z'
    - type: Ready
      status: 'False'
      reason: UnhealthyDependents
      message: NodeClassReady=False
      lastTransitionTime: '2026-06-01T11:00:00Z'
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
    - type: ValidationSucceeded
      status: 'False'
      reason: RunInstancesAuthCheckFailed
      message: Controller isn't authorized to call ec2:RunInstances
      lastTransitionTime: '2026-06-01T11:00:00Z'
    - type: Ready
      status: 'False'
      reason: UnhealthyDependents
      message: ValidationSucceeded=False
      lastTransitionTime: '2026-06-01T11:00:00Z'
expect:
  verdict: stuck
  cause: karpenter-rights-missing
  culprit: EC2NodeClass default
  certainty: confirmed
  says: [RunInstancesAuthCheckFailed]
