about: A cluster-wide credential's Secret is in its user's namespace, not in the controller's.
ask: why-stuck scaledobject jobs/worker
expect:
  verdict: stuck
  cause: reference-wrong-namespace
  culprit: ClusterTriggerAuthentication metrics
  says: [Create Secret `metrics-keys` in `keda`]
objects:
- apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: jobs}
  spec:
    scaleTargetRef: {name: worker}
    triggers:
    - type: prometheus
      metadata: {serverAddress: 'https://metrics.example.com', authModes: custom}
      authenticationRef: {kind: ClusterTriggerAuthentication, name: metrics}
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: ScaledObjectCheckFailed
      message: failed to ensure HPA is correctly created for ScaledObject
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: v1
  kind: Event
  metadata: {name: worker.1, namespace: jobs}
  involvedObject: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: worker, namespace: jobs}
  type: Warning
  reason: KEDAScalerFailed
  message: 'error parsing prometheus metadata: no custom auth header given'
  count: 14
  lastTimestamp: '2026-06-01T11:58:00Z'
- apiVersion: keda.sh/v1alpha1
  kind: ClusterTriggerAuthentication
  metadata: {name: metrics}
  spec: {secretTargetRef: [{parameter: customAuthHeader, name: metrics-keys, key: header}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: metrics-keys, namespace: jobs}
  data: {header: eA==}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: keda-operator, namespace: keda}
  spec:
    replicas: 1
    selector: {matchLabels: {app: keda-operator}}
    template:
      metadata: {labels: {app: keda-operator}}
      spec:
        serviceAccountName: keda-operator
        containers: [{name: manager, image: 'ghcr.io/kedacore/keda:2.17.2'}]
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: keda-operator-0, namespace: keda, labels: {app: keda-operator}}
  spec:
    serviceAccountName: keda-operator
    containers: [{name: manager, image: 'ghcr.io/kedacore/keda:2.17.2'}]
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: worker, namespace: jobs}
  spec:
    replicas: 1
    selector: {matchLabels: {app: worker}}
    template:
      metadata: {labels: {app: worker}}
      spec:
        serviceAccountName: worker
        containers: [{name: manager, image: 'registry.example/worker:4'}]
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: worker-0, namespace: jobs, labels: {app: worker}}
  spec:
    serviceAccountName: worker
    containers: [{name: manager, image: 'registry.example/worker:4'}]
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
variants:
  service-misspelt:
    about: The address names a Service that has another name.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: prometheus-server, namespace: monitoring, labels: {app: prometheus-server}}
      spec: {selector: {app: prometheus-server}, ports: [{name: http, port: 80, targetPort: 80}]}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: prometheus-server-a
        namespace: monitoring
        labels: {kubernetes.io/service-name: prometheus-server}
      addressType: IPv4
      endpoints: [{addresses: [10.0.0.5], conditions: {ready: true}}]
      ports: [{name: http, port: 80}]
    - apiVersion: v1
      kind: Pod
      metadata: {name: prometheus-server-0, namespace: monitoring, labels: {app: prometheus-server}}
      spec: {containers: [{name: app, image: 'app:1', ports: [{containerPort: 80}]}]}
      status:
        conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
        phase: Running
    change:
      ScaledObject jobs/worker:
        spec:
          triggers: [{type: prometheus, metadata: {serverAddress: 'http://prometheus.monitoring.svc:80'}}]
      Event jobs/worker.1:
        message: 'Get "http://prometheus.monitoring.svc:80/api/v1/query": dial tcp: lookup prometheus.monitoring.svc on 10.96.0.10:53:
          no such host'
    expect:
      verdict: stuck
      cause: reference-missing
      culprit: Service monitoring/prometheus
      says: [prometheus-server, serverAddress]
  bounds-cross:
    about: The minimum is above the maximum.
    remove: [Event jobs/worker.1]
    change: {ScaledObject jobs/worker: {spec: {minReplicaCount: 5, maxReplicaCount: 2}}}
    expect:
      verdict: stuck
      cause: settings-contradict
      culprit: ScaledObject jobs/worker
      says: ['`maxReplicaCount`']
  second-scaler:
    about: Another object scales the same workload.
    add:
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: worker-old, namespace: jobs}
      spec: {scaleTargetRef: {name: worker}}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    change:
      Event jobs/worker.1: {message: the workload 'worker' of type 'apps/v1.Deployment' is already managed by another scaler}
    expect:
      verdict: stuck
      cause: claimed-twice
      culprit: ScaledObject jobs/worker
      says: [ScaledObject `jobs/worker-old`]
