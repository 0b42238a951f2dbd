about: A monitoring agent took over the external metrics API.
ask: why-stuck scaledobject.keda.sh jobs/worker
objects:
- apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: jobs}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron}]}
  status:
    hpaName: keda-hpa-worker
    externalMetricNames: [s0-cron]
    conditions:
    - type: Ready
      status: 'True'
      reason: ScaledObjectReady
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: worker, namespace: jobs, generation: 1}
  spec:
    replicas: 0
    selector: {matchLabels: {app: worker}}
    template:
      metadata: {labels: {app: worker}}
      spec: {containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status: {observedGeneration: 1}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: keda-hpa-worker
    namespace: jobs
    ownerReferences:
    - {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: worker, controller: true}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worker}
    maxReplicas: 10
    metrics:
    - {type: External, external: {metric: {name: s0-cron}}}
  status:
    conditions:
    - type: ScalingActive
      status: 'False'
      reason: FailedGetExternalMetric
      message: 'unable to get external metric jobs/s0-cron: no metrics returned from external metrics API'
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.external.metrics.k8s.io}
  spec:
    group: external.metrics.k8s.io
    version: v1beta1
    service: {namespace: monitoring, name: agent-metrics}
  status:
    conditions:
    - type: Available
      status: 'True'
      reason: Passed
      lastTransitionTime: '2026-06-01T11:00:00Z'
expect:
  verdict: stuck
  cause: keda-metrics-api-taken
  culprit: APIService v1beta1.external.metrics.k8s.io
  certainty: confirmed
  says: [monitoring/agent-metrics]
variants:
  own-adapter:
    about: The API is KEDA's own.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.external.metrics.k8s.io}
      spec:
        group: external.metrics.k8s.io
        version: v1beta1
        service: {namespace: keda, name: keda-operator-metrics-apiserver}
      status:
        conditions:
        - type: Available
          status: 'True'
          reason: Passed
          lastTransitionTime: '2026-06-01T11:00:00Z'
    expect: {verdict: stuck, never_says: [keda-metrics-api-taken]}
  fallback:
    about: A trigger keeps failing.
    change:
      ScaledObject jobs/worker:
        spec: {fallback: {failureThreshold: 3, replicas: 6}}
        status:
          conditions:
          - type: Ready
            status: 'True'
            reason: ScaledObjectReady
            lastTransitionTime: '2026-06-01T11:00:00Z'
          - type: Fallback
            status: 'True'
            reason: FallbackExists
            lastTransitionTime: '2026-06-01T11:00:00Z'
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.external.metrics.k8s.io}
      spec:
        group: external.metrics.k8s.io
        version: v1beta1
        service: {namespace: keda, name: keda-operator-metrics-apiserver}
      status:
        conditions:
        - type: Available
          status: 'True'
          reason: Passed
          lastTransitionTime: '2026-06-01T11:00:00Z'
    expect: {verdict: stuck, also: [keda-fallback-active], says: [the 6 replicas]}
