about: An autoscaler is at its maximum, at 340% of a 70% target.
ask: why-stuck hpa shop/web
expect:
  verdict: healthy
  degraded: true
  cause: hpa-at-maximum
  certainty: confirmed
  plan: raise-max-replicas
  says: ['`cpu` is at 340% against a target of 70%', about 10 replicas, from 2 to 4, stopgap, In Git]
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 1
    maxReplicas: 2
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
  status:
    currentReplicas: 2
    desiredReplicas: 2
    currentMetrics:
    - type: Resource
      resource:
        name: cpu
        current: {averageUtilization: 340}
    conditions:
    - {type: AbleToScale, status: 'True'}
    - {type: ScalingActive, status: 'True'}
    - {type: ScalingLimited, status: 'True', reason: TooManyReplicas, lastTransitionTime: '2026-06-01T11:20:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/web:1.4
          resources:
            requests: {cpu: 500m}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5c8f7
    namespace: shop
    labels: {app: web, pod-template-hash: 5c8f7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 5c8f7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5c8f7}
      spec:
        containers:
        - name: app
          image: registry.example/web:1.4
          resources:
            requests: {cpu: 500m}
  status: {replicas: 2, readyReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5c8f7-a
    namespace: shop
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c8f7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: registry.example/web:1.4
      resources:
        requests: {cpu: 500m}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:20:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5c8f7-b
    namespace: shop
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c8f7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: registry.example/web:1.4
      resources:
        requests: {cpu: 500m}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:20:00Z'}
variants:
  its-deployment:
    about: What it scales is degraded too.
    ask: why-stuck deploy shop/web
    expect: {verdict: healthy, degraded: true, cause: hpa-at-maximum, plan: raise-max-replicas}
  triage:
    about: It is listed.
    ask: triage shop
    expect:
      rows: [hpa-at-maximum]
  a-spike:
    about: It got there two minutes ago.
    change:
      HorizontalPodAutoscaler shop/web:
        status:
          conditions:
            2: {lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      withheld: lasted
      look_alike_of: hpa-at-maximum
      says: []
  on-memory:
    about: More pods would each hold as much.
    change:
      HorizontalPodAutoscaler shop/web:
        spec:
          metrics:
          - type: Resource
            resource:
              name: memory
              target: {type: Utilization, averageUtilization: 70}
        status:
          currentMetrics:
          - type: Resource
            resource:
              name: memory
              current: {averageUtilization: 95}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      withheld: proved
      look_alike_of: hpa-at-maximum
      says: [scales on memory]
  pinned:
    about: Someone fixed the count.
    change:
      HorizontalPodAutoscaler shop/web:
        spec: {minReplicas: 2}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      withheld: proved
      look_alike_of: hpa-at-maximum
      says: [pinned]
  pods-are-missing:
    about: It does not even have the pods that it may.
    change:
      Deployment shop/web:
        status: {readyReplicas: 1}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      withheld: proved
      look_alike_of: hpa-at-maximum
      says: [only 1 of the 2]
  quota-is-tight:
    about: More pods would be refused.
    add:
    - apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      spec:
        hard: {cpu: 1500m}
      status:
        hard: {cpu: 1500m}
        used: {cpu: '1'}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      withheld: cures
      look_alike_of: hpa-at-maximum
      says: [ResourceQuota]
  asked-for:
    about: It is named by its workload.
    ask: raise-max-replicas deploy shop/web 6
    expect:
      verdict: healthy
      plan: raise-max-replicas
      steps: [patch HorizontalPodAutoscaler shop/web]
      says: [from 2 to 6]
  asked-for-fewer:
    about: That raises nothing.
    ask: raise-max-replicas shop/web 2
    expect: {verdict: healthy, cause: workload-change-declined}
  load-has-fallen:
    about: It waits before it scales down.
    change:
      HorizontalPodAutoscaler shop/web:
        status:
          currentMetrics:
          - type: Resource
            resource:
              name: cpu
              current: {averageUtilization: 40}
    expect:
      verdict: healthy
      says: [Looked at its status]
  at-its-minimum:
    about: It would like fewer pods.
    change:
      HorizontalPodAutoscaler shop/web:
        status:
          desiredReplicas: 1
          currentMetrics:
          - type: Resource
            resource:
              name: cpu
              current: {averageUtilization: 3}
          conditions:
            2: {reason: TooFewReplicas}
    expect:
      verdict: healthy
      says: [Looked at its status]
  database-is-the-limit:
    about: More pods would open more connections.
    logs:
    - pod: shop/web-5c8f7-b
      lines: ['FATAL: too many clients already']
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: proved
      says: [no connection is free]
  scales-on-lag:
    about: A partition has one reader.
    change:
      HorizontalPodAutoscaler shop/web:
        spec: {metrics: [{type: External, external: {metric: {name: queue_lag}, target: {averageValue: '10'}}}]}
        status: {currentMetrics: [{type: External, external: {metric: {name: queue_lag}, current: {averageValue: '30'}}}]}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: proved
      says: [more pods would lower]
  selector-matches-a-stranger:
    about: The load is that of another pod.
    change:
      Pod shop/web-5c8f7-a:
        metadata: {ownerReferences: null}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: proved
      says: [also matches]
  may-not-scale-up:
    about: Its behavior holds it, whatever the maximum.
    change:
      HorizontalPodAutoscaler shop/web:
        spec: {behavior: {scaleUp: {selectPolicy: Disabled}}}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: proved
      says: [forbids scaling up]
  in-a-rollout:
    about: Starting pods burn CPU.
    change:
      Deployment shop/web:
        status: {replicas: 3}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: proved
      says: [is rolling out]
  second-autoscaler:
    about: The other one would scale it down again.
    add:
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: other, namespace: shop}
      spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: proved
      says: [Deployment `shop/web` too]
  one-pod-per-node:
    about: Its host port is taken on every node.
    change:
      Deployment shop/web:
        spec: {template: {spec: {containers: {0: {ports: [{containerPort: 80, hostPort: 80}]}}}}}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: cures
      says: [beside the present ones]
  pods-repel-each-other:
    about: No zone is left without one.
    change:
      Deployment shop/web:
        spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
          {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}}}}}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: cures
      says: [beside the present ones]
  disk-is-held:
    about: One pod at a time may mount the claim.
    change:
      Deployment shop/web:
        spec: {template: {spec: {volumes: [{name: files, persistentVolumeClaim: {claimName: files}}]}}}
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: files, namespace: shop}
      spec: {accessModes: [ReadWriteOncePod]}
      status: {phase: Bound}
    expect:
      verdict: healthy
      degraded: true
      cause: hpa-at-maximum
      look_alike_of: hpa-at-maximum
      withheld: cures
      says: [unable to mount]
  doubt-replaces-the-advice:
    logs: [{pod: shop/web-5c8f7-a, container: app, lines: ['error: too many connections']}]
    expect: {verdict: healthy, degraded: true, withheld: proved, says: [Mend that first], never_says: [In Git]}
  owner-has-its-own-field:
    add: [{apiVersion: example.com/v1, kind: Scaler, metadata: {name: web, namespace: shop}, spec: {minReplicaCount: 1, maxReplicaCount: 2}}]
    change: &owned
      HorizontalPodAutoscaler shop/web:
        metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: Scaler, name: web, controller: true}]}
    expect: {verdict: healthy, degraded: true, withheld: kept, says: ['set `maxReplicaCount: 4`']}
  owner-has-no-such-field:
    add: [{apiVersion: example.com/v1, kind: Scaler, metadata: {name: web, namespace: shop}, spec: {size: small}}]
    change: *owned
    expect: {verdict: healthy, degraded: true, withheld: kept, says: [find the setting there]}
  target-has-a-shorter-name:
    change: {HorizontalPodAutoscaler shop/web: {spec: {scaleTargetRef: {name: web-frontend}}}}
    expect: {cause: hpa-target-missing, says: ['Did you mean `web`?']}
  target-is-like-nothing:
    change: {HorizontalPodAutoscaler shop/web: {spec: {scaleTargetRef: {name: cobweb-sweeper}}}}
    expect: {cause: hpa-target-missing, never_says: [Did you mean]}
  one-pod-is-unready:
    ask: why-stuck deploy shop/web
    change:
      Deployment shop/web: {status: {readyReplicas: 1}}
      Pod shop/web-5c8f7-b: &unready
        spec: {containers: {0: {readinessProbe: {httpGet: {path: /ready, port: 80}}}}}
        status: {conditions: {0: {status: 'False'}}, containerStatuses: {0: {ready: false}}}
    expect: {cause: readiness-probe-failing, culprit: Pod shop/web-5c8f7-b, says: [restart pod shop/web-5c8f7-b]}
  both-pods-are-unready:
    ask: why-stuck deploy shop/web
    change:
      Deployment shop/web: {status: {readyReplicas: 0}}
      Pod shop/web-5c8f7-a: *unready
      Pod shop/web-5c8f7-b: *unready
    expect: {cause: readiness-probe-failing, culprit: Deployment shop/web}
