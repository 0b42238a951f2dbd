about: Fleet deploys a healthy release.
ask: why-stuck release shop/web
expect:
  verdict: healthy
  says: [make changes in the bundle's Git repository]
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: shop
    creationTimestamp: '2026-05-26T06:00:00Z'
    labels: {owner: helm, name: web, version: '1', status: deployed}
  type: helm.sh/release.v1
  data: {release: SDRzSUFBQUFBQUFDQTEyUFFXc0RJUkNGLzRyTXVhYnVRdmJndVpmZVN3K3RwVXpXQ1N2UlVWYWJVc0wrOTZnaExSUTgrSjV2NW50ZWdERVFhQUhmZElBSDBXVk9PSGN2THpFMTgweHJkcEdyTlZUbCtCanI5UUs1WVBuS0xXZ3ArZmhEdG9VOTV2TDVhOVRIVVkyVFZIczVUaTlxMGtyVjg5YUNsdks4dWxSdW0rR1o2ejd2eFJ4RDhsUUl0cHFaRjF4TGh3VXFhTEZnRi85Sy8vV0RZYWQyQ3JZMkc1RGRrWEliQnltbFlVenU5WmJVQWxQS2orZkI4TW14MWVLcDl3M0V4ZkNkcEEwTDBVaGFWSTdoUmxwaVBMVWZ2MzlzVjdzejY3MDdBUUFB}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop, objectset.rio.cattle.io/id: default-platform-web}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5d9c7
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5d9c7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5d9c7}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d9c7-abcde
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    creationTimestamp: '2026-06-01T11:32:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d9c7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/web:1'}
  status:
    phase: Running
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:40:00Z'}
- apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata:
    name: platform-web
    namespace: cluster-fleet-default-local-1a2b
    labels: {fleet.cattle.io/cluster: local}
  spec: {deploymentID: 's-1:a'}
  status: {appliedDeploymentID: 's-1:a', release: 'shop/web:1'}
variants:
  listed:
    about: The list names Fleet.
    ask: helm releases shop
    expect:
      rows: []
      says: ['"managers": ["fleet"]']
  downstream:
    about: In a downstream cluster, only the marks on its objects tell.
    ask: helm releases shop
    remove: [BundleDeployment cluster-fleet-default-local-1a2b/platform-web]
    expect:
      rows: []
      says: ['"managers": ["fleet"]']
  agent-was-killed:
    about: Fleet's agent was killed during an upgrade.
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v2
        namespace: shop
        creationTimestamp: '2026-06-01T11:20:00Z'
        labels: {owner: helm, name: web, version: '2', status: pending-upgrade}
      type: helm.sh/release.v1
      data: {release: SDRzSUFBQUFBQUFDQTEyUHdXb0RNUXhFZjhYNFhLZjJIbnJ3dVIvUVEra2hkUW5xV3NtYVpHVmhPd2tsN0wvWDJoQUtCUjg4dzR5ZWROTUVNMnF2OUJXLzlaTmFaV1VZVjY5T21jVzhZS2twVTdlR3JoTHRjLy9lZEczUXpsV0NqQlFUSGN5WkR3VWlTdWNFdGUwaThpbi9ZSlRNWUljWFkvdHo3ODc1d1hwcnR4S01XTWVTdU4wQitxMGdRK25EMUdQWTBrUGpCS1d0MEJrYlJHaXdpbi9MLysycDNjWnVyRjZrT3dPbFBWYXBhMk5NSU9EMGNVOTZCY3oxK2VJQ0hSTkZyMTdYaFdla0Z1aEI4b0dVRXBKWG5STklTRlBPUjduODgydjVCYmphZ1g1REFRQUE=}
    expect:
      verdict: stuck
      cause: helm-release-pending
      plan: helm-unlock
      says: [let Fleet BundleDeployment]
      never_says: [helm rollback]
  downstream-agent-was-killed:
    about: The same in a downstream cluster.
    remove: [BundleDeployment cluster-fleet-default-local-1a2b/platform-web]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v2
        namespace: shop
        creationTimestamp: '2026-06-01T11:20:00Z'
        labels: {owner: helm, name: web, version: '2', status: pending-upgrade}
      type: helm.sh/release.v1
      data: {release: SDRzSUFBQUFBQUFDQTEyUHdXb0RNUXhFZjhYNFhLZjJIbnJ3dVIvUVEra2hkUW5xV3NtYVpHVmhPd2tsN0wvWDJoQUtCUjg4dzR5ZWROTUVNMnF2OUJXLzlaTmFaV1VZVjY5T21jVzhZS2twVTdlR3JoTHRjLy9lZEczUXpsV0NqQlFUSGN5WkR3VWlTdWNFdGUwaThpbi9ZSlRNWUljWFkvdHo3ODc1d1hwcnR4S01XTWVTdU4wQitxMGdRK25EMUdQWTBrUGpCS1d0MEJrYlJHaXdpbi9MLysycDNjWnVyRjZrT3dPbFBWYXBhMk5NSU9EMGNVOTZCY3oxK2VJQ0hSTkZyMTdYaFdla0Z1aEI4b0dVRXBKWG5STklTRlBPUjduODgydjVCYmphZ1g1REFRQUE=}
    expect:
      verdict: stuck
      cause: helm-release-pending
      plan: helm-unlock
      says: [let Fleet bundle]
      never_says: [helm rollback]
  not-adopted:
    about: Its objects are not handed to another release.
    ask: helm adopt shop/other deploy/web
    expect: {verdict: not-found, cause: helm-owned-by-other-release}
