# The texts that a stuck namespace causes, in its conditions and in other programs' output.
terms:
  group_version: '(?P<group>[a-z0-9.-]{1,253})/(?P<version>v[a-z0-9]{1,30})'
  name: '(?P<namespace>[a-z0-9-]{1,63})'
# Conditions don't name their namespace, but the output of `kubectl get` or `describe` around them does.
subjects:
  - {kind: namespace, name: "{namespace}", find: 'kubernetes\.io/metadata\.name"?[:=] ?"?${name}'}
texts:
  - cause: finalizer-deadlock
    pattern: 'jobs\.batch "(?P<job>[^"\s]{1,253})" is forbidden: unable to create new content in namespace ${name} because it is being terminated'
    explanation: >-
      Namespace `{namespace}` is Terminating and refuses the Job `{job}`. If that is an operator's cleanup, the
      finalizer that waits for it never comes off by itself.
    example: >-
      jobs.batch "ray-cluster-redis-cleanup" is forbidden: unable to create new content in namespace team-a because it
      is being terminated
    subjects: [{kind: namespace, name: "{namespace}"}]
  - cause: namespace-terminating
    pattern: 'unable to create new content in namespace ${name} because it is being terminated'
    explanation: >-
      Namespace `{namespace}` is being deleted and takes nothing new. It must be gone before it can be made again.
    example: >-
      secrets "db" is forbidden: unable to create new content in namespace shop because it is being terminated
    subjects: [{kind: namespace, name: "{namespace}"}]
  - cause: namespace-terminating
    pattern: '(?:object is being deleted: namespaces|Operation cannot be fulfilled on namespaces) "${name}"(?: already exists|: The system is ensuring all content is removed)'
    explanation: >-
      Namespace `{namespace}` is still Terminating. Deleting it again, even with `--force`, changes nothing.
    example: >-
      object is being deleted: namespaces "shop" already exists
    subjects: [{kind: namespace, name: "{namespace}"}]
  - cause: apiservice-unavailable
    pattern: 'unable to retrieve the complete list of server APIs: ${group_version}'
    explanation: >-
      The aggregated API `{group}/{version}` does not answer, which stalls the deletion of every namespace. Delete its
      APIService only if its backend is gone for good.
    example: >-
      Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs:
      metrics.k8s.io/v1beta1: the server is currently unable to handle the request
    subjects: [{kind: apiservice, name: "{version}.{group}"}]
  - cause: apiservice-unavailable
    pattern: '(?:stale GroupVersion discovery: |couldn''t get resource list for |missing response from \S{1,100}?/apis/)${group_version}'
    explanation: >-
      The API server can't reach the backend of `{group}/{version}`, which stalls the deletion of every namespace.
    example: >-
      failing or missing response from https://10.0.0.6:6443/apis/external.metrics.k8s.io/v1beta1: Get
    subjects: [{kind: apiservice, name: "{version}.{group}"}]
  - cause: conversion-call-failing
    pattern: 'conversion webhook for (?P<group>[a-z0-9.-]{1,253})/[a-z0-9]{1,63}, Kind=(?P<kind>\w{1,63}?)(?:List)? failed'
    explanation: >-
      The conversion webhook of {kind} can't be called, so those objects can be neither read nor deleted. It is set in
      the CRD's `spec.conversion`: deleting webhook configurations does not help. Bring its backend back, or set the
      strategy to `None` if the product is gone for good. Don't delete the CRD.
    example: >-
      conversion webhook for config.openservicemesh.io/v1alpha1, Kind=MeshConfig failed: Post
    subjects: [crd]
  - cause: finalizer-owner-unknown
    pattern: 'Some content in the namespace has finalizers remaining: (?P<finalizer>\S{1,317}) in \d+ resource instances'
    explanation: >-
      Objects in the namespace wait for finalizer `{finalizer}`. Remove it only if its operator is gone: `why-stuck ns
      <name>` finds out.
    example: >-
      Some content in the namespace has finalizers remaining: k8s.ngrok.com/finalizer in 4 resource instances
    title: finalizers hold objects in a Terminating namespace
  - cause: namespace-terminating
    pattern: 'Some resources are remaining: \S{1,317} has \d+ resource instances|Failed to delete all resource types, \d+ remaining|\. has \d+ resource instances|\bSome(?:Resources|Finalizers)Remain\b|\bContentDeletionFailed\b'
    explanation: A Terminating namespace still holds objects. `why-stuck ns <name>` finds what keeps each of them.
    example: >-
      Some resources are remaining: pods. has 2 resource instances
    precision: symptom
  - cause: namespace-terminating
    pattern: 'All content successfully deleted, may be waiting on finalization'
    explanation: >-
      This condition reports no fault. If the namespace stays, another condition, a pod or a finalizer on the Namespace
      itself holds it: `why-stuck ns <name>` finds which.
    example: All content successfully deleted, may be waiting on finalization
    precision: symptom
  - cause: apiservice-unavailable
    pattern: '\b(?:DiscoveryFailed|FailedDiscoveryCheck|GroupVersionParsingFailed)\b|no response from https://\S{1,300} Get'
    explanation: >-
      An aggregated API does not answer properly, which stalls the deletion of every namespace. `triage` names its
      APIService; delete that only if its backend is gone for good.
    example: >-
      no response from https://10.0.0.6:6443: Get https://10.0.0.6:6443: net/http: request canceled
    precision: symptom
  - cause: namespace-missing
    pattern: 'namespaces "${name}" not found'
    explanation: >-
      There is no namespace `{namespace}`. If objects in it can still be read, it was force-finalized: create it again,
      and they can be changed and deleted.
    example: >-
      Error from server (NotFound): namespaces "team-a" not found
    title: the namespace does not exist
    precision: broad
    subjects: []
  - cause: finalizer-cleanup-failing
    pattern: 'failed to delete securityGroup: timed out waiting for the condition'
    explanation: >-
      The AWS Load Balancer Controller can't delete a security group, as another group's rule still refers to it. Delete
      that rule, or give it the description `elbv2.k8s.aws/targetGroupBinding=shared`. Removing the finalizer leaves the
      group behind.
    example: >-
      failed to delete securityGroup: timed out waiting for the condition
    subjects: []
  - cause: finalizer-cleanup-failing
    pattern: 'failed to (?:check if load balancer exists before cleanup|delete load balancer)'
    explanation: >-
      The cloud refuses the cleanup of a Service's load balancer. Mend the cloud's error. Remove the Service's finalizer
      only after seeing at the provider that the balancer is gone.
    example: >-
      Error syncing load balancer: failed to check if load balancer exists before cleanup: Internal Server Error
    subjects: []
  - cause: pod-on-dead-node
    pattern: 'Node (?P<node>[a-z0-9.-]{1,253}) which was running pod [a-z0-9.-]{1,253} is unresponsive'
    explanation: >-
      Node `{node}` is silent, so its pods can't finish terminating. Force-delete them only if the machine is off.
    example: Node node-1 which was running pod web-5p63l is unresponsive
    subjects: [{kind: node, name: "{node}"}]
