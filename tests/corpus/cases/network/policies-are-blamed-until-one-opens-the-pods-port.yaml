about: Policies are blamed until one opens the pods port.
ask: why-stuck svc storefront/web
expect: {verdict: stuck, cause: service-network-policy, culprit: NetworkPolicy storefront/deny-all, certainty: likely}
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: http}
    selector: {app: web}
    clusterIP: 127.77.208.120
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-hztq6
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 5d744cd7d6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d744cd7d6, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {name: http, containerPort: 8080, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.72
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: deny-all, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: the-services-port, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    podSelector: {}
    ingress:
    - ports:
      - {protocol: TCP, port: 80}
    policyTypes: [Ingress]
variants:
  healthy:
    add:
    - apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: the-pods-port, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        podSelector: {}
        ingress:
        - ports:
          - {protocol: TCP, port: 8080}
        policyTypes: [Ingress]
    expect: {verdict: healthy}
