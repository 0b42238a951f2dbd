about: The agent has been away for three days, and the cluster is not one of those configured.
ask: why-stuck cluster edge
expect:
  verdict: stuck
  cause: rancher-cluster-disconnected
  culprit: Cluster c-m-4x7k2p9q
  certainty: likely
  says: [the agent in cluster `Edge`]
kinds:
- {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
- {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
- {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    labels: {app: rancher}
    generation: 1
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - {name: rancher, image: 'rancher/rancher:v2.15.0'}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-7c9-x
    namespace: cattle-system
    labels: {app: rancher}
  spec:
    containers:
    - {name: rancher-audit-log, image: 'registry.example/rancher-audit-log:1'}
    - {name: rancher, image: 'registry.example/rancher:1'}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    name: edge
    namespace: fleet-default
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
  spec: {}
  status:
    clusterName: c-m-4x7k2p9q
    conditions:
    - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-05-29T12:00:00Z'}
    - {type: Connected, status: 'False', lastUpdateTime: '2026-05-29T12:00:00Z'}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    name: c-m-4x7k2p9q
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
  spec: {displayName: Edge, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-05-29T12:00:00Z'}
    - {type: Connected, status: 'False', lastUpdateTime: '2026-05-29T12:00:00Z'}
variants:
  connected:
    about: It is back.
    change:
      Cluster fleet-default/edge:
        status:
          conditions:
          - {type: Ready, status: 'True', lastUpdateTime: '2026-06-01T07:00:00Z'}
          - {type: Connected, status: 'True', lastUpdateTime: '2026-06-01T07:00:00Z'}
      Cluster c-m-4x7k2p9q:
        status:
          conditions:
          - {type: Ready, status: 'True', lastUpdateTime: '2026-06-01T07:00:00Z'}
          - {type: Connected, status: 'True', lastUpdateTime: '2026-06-01T07:00:00Z'}
    expect: {verdict: healthy}
  twenty-seconds:
    about: The tunnel dropped 20 seconds ago.
    change:
      Cluster fleet-default/edge:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
      Cluster c-m-4x7k2p9q:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
    expect:
      verdict: progressing
      says: [disconnected for 20 seconds, reconnects by itself]
  twenty-seconds-agent-in-sight:
    about: The agent is dialling again, and is not restarted.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        logs:
        - pod: cattle-system/cattle-cluster-agent-x
          lines: ['level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 203.0.113.5:443: connect:
              connection refused"']
    change:
      Cluster fleet-default/edge:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
      Cluster c-m-4x7k2p9q:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
    expect:
      verdict: progressing
      look_alike_of: rancher-cluster-disconnected
      never_says: [Restart Rancher]
  twenty-seconds-agent-deleted:
    about: An agent that is gone will not reconnect.
    others:
      edge:
        objects:
        - apiVersion: v1
          kind: Namespace
          metadata: {name: cattle-system}
    change:
      Cluster fleet-default/edge:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
      Cluster c-m-4x7k2p9q:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
    expect: {verdict: stuck, cause: rancher-agent-missing, culprit: Deployment cattle-system/cattle-cluster-agent, certainty: confirmed}
  agent-shows-nothing:
    about: A restart is only a try.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
    expect:
      verdict: stuck
      cause: rancher-cluster-disconnected
      culprit: Deployment cattle-system/cattle-cluster-agent
      certainty: likely
      withheld: proved
      says: [--anyway]
  restart-anyway:
    about: It can be asked for.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
    ask: fix cluster edge --anyway
    expect:
      verdict: stuck
      cause: rancher-cluster-disconnected
      plan: restart
      doubts: [proved, cures]
  agent-cut-off:
    about: It can't reach Rancher.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        logs:
        - pod: cattle-system/cattle-cluster-agent-x
          lines: ['ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host)']
    expect: {verdict: stuck, cause: rancher-agent-cannot-reach-server, culprit: Deployment cattle-system/cattle-cluster-agent,
      look_alike_of: rancher-cluster-disconnected}
  agent-distrusts:
    about: It does not trust Rancher's certificate.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        logs:
        - pod: cattle-system/cattle-cluster-agent-x
          lines: ['level=error msg="Failed to connect to proxy. Empty dialer response" error="x509: certificate signed by
              unknown authority"']
    expect: {verdict: stuck, cause: rancher-agent-untrusted-server, culprit: Deployment cattle-system/cattle-cluster-agent}
  agent-rejected:
    about: A proxy refuses the WebSocket.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        logs:
        - pod: cattle-system/cattle-cluster-agent-x
          lines: ['level=error msg="Failed to connect to proxy. Empty dialer response" error="websocket: bad handshake"']
    expect: {verdict: stuck, cause: rancher-agent-rejected, culprit: Deployment cattle-system/cattle-cluster-agent}
  wrong-url:
    about: Rancher has moved.
    others:
      edge:
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
            generation: 1
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: cluster-register
                  image: rancher/rancher-agent:v2.15.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
          status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-x
            namespace: cattle-system
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: cluster-register, image: 'registry.example/cluster-register:1'}
          status:
            phase: Running
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
    add:
    - apiVersion: management.cattle.io/v3
      kind: Setting
      metadata: {name: server-url}
      value: https://new.example.com
    expect: {verdict: stuck, cause: rancher-agent-wrong-url, culprit: Deployment cattle-system/cattle-cluster-agent}
  rancher-stopped:
    about: A stopped Rancher is the cause of every disconnection.
    remove: [Pod cattle-system/rancher-7c9-x]
    change:
      Deployment cattle-system/rancher:
        spec: {replicas: 0}
        status: {replicas: null, updatedReplicas: null, readyReplicas: null, availableReplicas: null}
    expect: {verdict: stuck, cause: rancher-down, culprit: Deployment cattle-system/rancher, certainty: confirmed}
  rancher-starting:
    about: Rancher's only pod is being replaced.
    remove: [Pod cattle-system/rancher-7c9-x]
    change:
      Cluster fleet-default/edge:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
      Cluster c-m-4x7k2p9q:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected, lastUpdateTime: '2026-06-01T11:59:40Z'}
          - {type: Connected, status: 'False', lastUpdateTime: '2026-06-01T11:59:40Z'}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:40Z'}
        status: {readyReplicas: null, availableReplicas: null}
    expect:
      verdict: progressing
      says: [whose pods are starting]
  connected-but-not-ready:
    about: Rancher reaches it, and says no more.
    change:
      Cluster fleet-default/edge:
        status:
          conditions:
          - {type: Ready, status: 'False', lastUpdateTime: '2026-06-01T07:00:00Z'}
          - {type: Connected, status: 'True', lastUpdateTime: '2026-06-01T07:00:00Z'}
      Cluster c-m-4x7k2p9q:
        status:
          conditions:
          - {type: Ready, status: 'False', lastUpdateTime: '2026-06-01T07:00:00Z'}
          - {type: Connected, status: 'True', lastUpdateTime: '2026-06-01T07:00:00Z'}
    expect: {verdict: stuck, cause: rancher-cluster-unknown, culprit: Cluster c-m-4x7k2p9q, certainty: likely}
