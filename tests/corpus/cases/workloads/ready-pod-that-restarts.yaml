about: A Ready pod has restarted 14 times, and was last OOMKilled.
ask: why-stuck deploy shop/web
expect:
  verdict: healthy
  degraded: true
  cause: container-oom-killed
  certainty: confirmed
  plan: raise-memory
  says: ['has 1 of 1 pod ready, but is degraded', restarted 14 times in 2 days, from 256Mi to 512Mi, stopgap, In Git, --requests=memory=512Mi]
  never_says: [Looked at]
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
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
            limits: {memory: 256Mi}
            requests: {memory: 256Mi}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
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
    replicas: 1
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
            limits: {memory: 256Mi}
            requests: {memory: 256Mi}
  status: {replicas: 1, readyReplicas: 1}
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
        limits: {memory: 256Mi}
        requests: {memory: 256Mi}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 14
      state:
        running: {startedAt: '2026-06-01T11:20:00Z'}
      lastState:
        terminated: {reason: OOMKilled, exitCode: 137, finishedAt: '2026-06-01T11:20:00Z'}
variants:
  the-pod:
    about: The pod says the same.
    ask: why-stuck pod shop/web-5c8f7-a
    expect: {verdict: healthy, degraded: true, cause: container-oom-killed}
  triage:
    about: It is listed, though nothing is stuck.
    ask: triage
    expect:
      rows: [container-oom-killed]
      says: [Nothing is stuck, 1 object is degraded, '"flagged": false', the logs of Ready pods]
  crash-loop:
    about: It no longer comes up, and no release is to blame.
    change:
      Pod shop/web-5c8f7-a:
        status:
          conditions:
            0: {status: 'False'}
          containerStatuses:
          - name: app
            ready: false
            restartCount: 7
            state:
              waiting: {reason: CrashLoopBackOff}
            lastState:
              terminated: {reason: OOMKilled, exitCode: 137, finishedAt: '2026-06-01T11:58:00Z'}
      Deployment shop/web:
        status: {readyReplicas: 0}
    expect: {verdict: stuck, cause: container-oom-killed, plan: raise-memory}
  crashes:
    about: It ends by itself every few hours.
    change:
      Pod shop/web-5c8f7-a:
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 14
            state:
              running: {startedAt: '2026-06-01T11:20:00Z'}
            lastState:
              terminated: {reason: Error, exitCode: 1, finishedAt: '2026-06-01T11:20:00Z'}
    expect:
      verdict: healthy
      degraded: true
      cause: container-crashing
      says: [exit code 1]
  killed-once:
    about: One kill is told, but proves no pattern.
    change:
      Pod shop/web-5c8f7-a:
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 1
            state:
              running: {startedAt: '2026-06-01T11:20:00Z'}
            lastState:
              terminated: {reason: OOMKilled, exitCode: 137, finishedAt: '2026-06-01T11:20:00Z'}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      withheld: lasted
      look_alike_of: container-oom-killed
      says: [only once]
  node-ran-out:
    about: The node killed it.
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-1.systemoom, namespace: default}
      involvedObject: {kind: Node, name: node-1}
      type: Warning
      reason: SystemOOM
      message: 'System OOM encountered, victim process: app, pid: 4411'
      firstTimestamp: '2026-06-01T11:30:00Z'
      lastTimestamp: '2026-06-01T11:58:00Z'
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      withheld: proved
      look_alike_of: container-oom-killed
      says: [run short of memory itself]
  raised-before:
    about: The last release doubled the limit, and it was reached again.
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-0aaaa
        namespace: shop
        labels: {app: web, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 0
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
                limits: {memory: 128Mi}
                requests: {memory: 128Mi}
      status: {replicas: 0}
    change:
      ReplicaSet shop/web-5c8f7:
        metadata:
          annotations: {deployment.kubernetes.io/revision: '2'}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      withheld: cures
      look_alike_of: container-oom-killed
      says: [from 128Mi already]
  quota-is-tight:
    about: The larger pod would be refused.
    add:
    - apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      spec:
        hard: {limits.memory: 512Mi}
      status:
        hard: {limits.memory: 512Mi}
        used: {limits.memory: 256Mi}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      withheld: cures
      look_alike_of: container-oom-killed
      says: [ResourceQuota `shop/team`]
  limit-range:
    about: The larger limit is not allowed.
    add:
    - apiVersion: v1
      kind: LimitRange
      metadata: {name: caps, namespace: shop}
      spec:
        limits:
        - type: Container
          max: {memory: 300Mi}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      withheld: cures
      look_alike_of: container-oom-killed
      says: [at most 300Mi]
  no-node-has-room:
    about: The larger pod would stay Pending.
    add:
    - apiVersion: v1
      kind: Node
      metadata: {name: node-1}
      status:
        allocatable: {cpu: '8', memory: 600Mi, pods: '110'}
        conditions:
        - {type: Ready, status: 'True'}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      withheld: cures
      look_alike_of: container-oom-killed
      says: [no node has room]
  asked-for:
    about: A limit is typed.
    ask: raise-memory shop/web 1Gi
    expect:
      verdict: healthy
      plan: raise-memory
      says: [from 256Mi to 1Gi, stopgap, In Git]
  asked-for-less:
    about: That would lower it.
    ask: raise-memory shop/web 128Mi
    expect: {verdict: healthy, cause: workload-change-declined}
  never-restarted:
    about: Nothing ails it.
    change:
      Pod shop/web-5c8f7-a:
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 0
            state:
              running: {startedAt: '2026-06-01T11:20:00Z'}
    expect:
      verdict: healthy
      says: ['Looked at its status, recent log lines', pods and their restarts, Services]
  killed-long-ago:
    about: It has run well for two days.
    change:
      Pod shop/web-5c8f7-a:
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 1
            state:
              running: {startedAt: '2026-05-30T12:30:00Z'}
            lastState:
              terminated: {reason: OOMKilled, exitCode: 137, finishedAt: '2026-05-30T12:30:00Z'}
    expect:
      verdict: healthy
      says: [Looked at its status]
  restarts-at-its-start:
    about: It waited for something in its first minutes.
    change:
      Pod shop/web-5c8f7-a:
        metadata: {creationTimestamp: '2026-06-01T09:00:00Z'}
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 4
            state:
              running: {startedAt: '2026-06-01T09:03:00Z'}
            lastState:
              terminated: {reason: Error, exitCode: 1, finishedAt: '2026-06-01T09:03:00Z'}
    expect:
      verdict: healthy
      says: [Looked at its status]
  node-rebooted:
    about: Reboots ended it.
    change:
      Pod shop/web-5c8f7-a:
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 3
            state:
              running: {startedAt: '2026-06-01T11:20:00Z'}
            lastState:
              terminated: {reason: Unknown, exitCode: 255, finishedAt: '2026-06-01T11:20:00Z'}
    expect:
      verdict: healthy
      says: [Looked at its status]
  quiet-triage:
    about: Nothing is listed.
    ask: triage
    change:
      Pod shop/web-5c8f7-a:
        status:
          containerStatuses:
          - name: app
            ready: true
            restartCount: 1
            state:
              running: {startedAt: '2026-06-01T11:20:00Z'}
            lastState:
              terminated: {reason: Error, exitCode: 1, finishedAt: '2026-06-01T11:20:00Z'}
    expect:
      rows: []
      never_says: [is degraded]
  files-in-memory:
    about: Its files count against the limit.
    change:
      Deployment shop/web:
        spec: {template: {spec: {volumes: [{name: work, emptyDir: {medium: Memory}}], containers: {0: {volumeMounts: [{name: work, mountPath: /work}]}}}}}
      Pod shop/web-5c8f7-a:
        spec: {volumes: [{name: work, emptyDir: {medium: Memory}}], containers: {0: {volumeMounts: [{name: work, mountPath: /work}]}}}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      look_alike_of: container-oom-killed
      withheld: cures
      says: [count as its memory]
  data-goes-with-the-pod:
    about: A rollout would erase its store.
    change:
      Deployment shop/web:
        spec: {template: {spec: {volumes: [{name: data, emptyDir: {}}], containers: {0: {volumeMounts: [{name: data, mountPath: /data}]}}}}}
      Pod shop/web-5c8f7-a:
        spec: {volumes: [{name: data, emptyDir: {}}], containers: {0: {volumeMounts: [{name: data, mountPath: /data}]}}}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      look_alike_of: container-oom-killed
      withheld: cures
      says: [seems to keep data]
  buffers-what-it-cannot-send:
    about: Any limit would fill.
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['WARN flush failed, keeping 90000 records']
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      look_alike_of: container-oom-killed
      withheld: cures
      says: [flush failed]
  whole-pod-is-limited:
    about: The limit of the pod would stay.
    change:
      Pod shop/web-5c8f7-a:
        spec: {resources: {limits: {memory: 256Mi}}}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      look_alike_of: container-oom-killed
      withheld: cures
      says: [as a whole]
  heap-follows-the-limit:
    about: The heap grows with the limit.
    change:
      Deployment shop/web:
        spec: {template: {spec: {containers: {0: {args: ['-XX:MaxRAMPercentage=100']}}}}}
    expect:
      verdict: healthy
      degraded: true
      cause: container-oom-killed
      look_alike_of: container-oom-killed
      withheld: cures
      says: [of any limit]
  takes-any-amount:
    change:
      Deployment shop/web: {spec: {template: {spec: {containers: {0: {resources: {limits: {memory: 2Gi}}}}}}}}
      Pod shop/web-5c8f7-a:
        spec: {containers: {0: {resources: {limits: {memory: 2Gi}}}}}
        status: {containerStatuses: {0: {lastState: {terminated: {startedAt: '2026-06-01T11:19:57Z'}}}}}
    expect: {degraded: true, cause: container-oom-killed, withheld: cures, says: [within seconds], look_alike_of: container-oom-killed}
  cache-is-told-to-take-more:
    change: {Deployment shop/web: {spec: {template: {spec: {containers: {0: {args: [-m, '8192']}}}}}}}
    expect: {degraded: true, cause: container-oom-killed, withheld: cures, says: [grow to 8192Mi], look_alike_of: container-oom-killed}
  heap-outgrows-any-limit:
    change: {Deployment shop/web: {spec: {template: {spec: {containers: {0: {args: [-Xmx4g]}}}}}}}
    expect: {verdict: healthy, degraded: true, withheld: cures, says: [lower that setting of `app` to about 192Mi], never_says: [set `resources]}
