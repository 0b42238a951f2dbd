about: Certificates are checked without any call.
ask: why-stuck webhook storefront
expect: {verdict: healthy}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 22782}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVRXNPT2VjbHdVbjdBMk00TGxvZ0QrR2J0K1Rvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpKYUZ3MHlOekV5TWprdwpOVEUyTWpKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRa2loR3p4U3NMZ0lod3VIWHE3SXMwcXdWaTI1NFZ2SWtENGFDRjhkalZWRjJFQWU2SmFNQUYKL1UrVjV6T2k5Qk1DK1hvSDVwMTR2WDdWWHh1c3lpd1hvMEl3UURBZEJnTlZIUTRFRmdRVXFHdk1RNEN6ODhNbgpDdXZ4bHBHNWR5TjlOWW93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUtFSU1OVmZWcHBzTm12S2taenFHeTZIdC90OVhnY214Y3JvQkxHcVJORG8KQWlFQXV0Y2lWWEgzVzI0aVJGM0s4OEJtOUd6N25kOGxMaVRhczJORUVZUVM5ODA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector:
      matchLabels: {app: guarded}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 22782, targetPort: 22782}
    selector: {app: guard}
    clusterIP: 127.77.115.129
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-5fbbdc77b6-hkbpl
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard, pod-template-hash: 5fbbdc77b6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-5fbbdc77b6, controller: true}
  spec:
    volumes:
    - name: tls
      secret: {secretName: serving, defaultMode: 420}
    - name: kube-api-access-jhk9s
      projected:
        sources:
        - serviceAccountToken: {expirationSeconds: 3607, path: token}
        - configMap:
            name: kube-root-ca.crt
            items:
            - {key: ca.crt, path: ca.crt}
        - downwardAPI:
            items:
            - path: namespace
              fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
        defaultMode: 420
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.21
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        volumes:
        - name: tls
          secret: {secretName: serving, defaultMode: 420}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-5fbbdc77b6" has successfully progressed.}
- apiVersion: v1
  kind: Secret
  metadata: {name: serving, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJyRENDQVZLZ0F3SUJBZ0lVWTljMnZlYWs1Y1VrbVdwWmVsa1FkNW9ENFdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpKYUZ3MHlOekV5TWprdwpOVEUyTWpKYU1CQXhEakFNQmdOVkJBTU1CV2QxWVhKa01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEClFnQUU4S2JjcGFMTHo4Nzdldjhsek51VlJ0djI0YzdWQkxvam5PbDVML1d4a1Bucm5Ya2gwcWE1Ri81Tnd6VzYKTUtsZWF6MUlma21HOVYrS25ZeWx4SVlvNjZPQmhEQ0JnVEFkQmdOVkhRNEVGZ1FVek5RYzR2N0g2Qm5sZ1dOdApWczhTL3BnazBCTXdIUVlEVlIwbEJCWXdGQVlJS3dZQkJRVUhBd0VHQ0NzR0FRVUZCd01DTUI4R0ExVWRJd1FZCk1CYUFGS2hyekVPQXMvUERKd3JyOFphUnVYY2pmVFdLTUNBR0ExVWRFUVFaTUJlQ0ZXZDFZWEprTG5SbGMzUXQKWlRBNU5XTTFMbk4yWXpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlBRmtPeFBPd3FzR1gxMnpKMGpGdCtpQmd0agp6S2tzUTdFZ28xTGlvZFpKOHdJaEFQN1ZDd1NOUlRUSDZIMlhZOUVGR1hBTy91elVWdmo5d0tpM2JxanNvS3Y1Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
  type: Opaque
- apiVersion: v1
  kind: Event
  metadata: {name: guarded-7c6df9dd4c.18f5a1aa8e44b5df, namespace: operators, creationTimestamp: '2026-06-01T11:59:08Z'}
  involvedObject: {kind: ReplicaSet, namespace: operators, name: guarded-7c6df9dd4c, apiVersion: apps/v1}
  reason: FailedCreate
  message: 'Error creating: Internal error occurred: failed calling webhook "operators.sandbox.example": failed to call webhook:
    Post "https://guarded.operators.svc:22782/validate?timeout=5s": dial tcp 127.77.244.6:22782: connect: connection refused'
  source: {component: replicaset-controller}
  firstTimestamp: '2026-06-01T11:59:08Z'
  lastTimestamp: '2026-06-01T11:59:08Z'
  count: 8
  type: Warning
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: guarded-7c6df9dd4c
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: guarded, pod-template-hash: 7c6df9dd4c}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: guarded, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: guarded, pod-template-hash: 7c6df9dd4c}
    template:
      metadata:
        labels: {app: guarded, pod-template-hash: 7c6df9dd4c}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 2}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guarded
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: guarded}
    annotations: {deployment.kubernetes.io/revision: '2'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guarded}
    template:
      metadata:
        labels: {app: guarded}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:08Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guarded-654457cc88" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: backoffice
    generation: 3
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {app: guard}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 20634, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 3
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-677b5c7f86" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
variants:
  webhook-certificate-invalid:
    ask: why-stuck webhook test-e095c5
    at: '2026-12-29T05:17:13Z'
    remove: [ValidatingWebhookConfiguration storefront, Service storefront/guard, Pod storefront/guard-5fbbdc77b6-hkbpl, Deployment
        storefront/guard, Secret storefront/serving, Event operators/guarded-7c6df9dd4c.18f5a1aa8e44b5df, ReplicaSet operators/guarded-7c6df9dd4c,
      Deployment operators/guarded, Deployment backoffice/guard]
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: test-e095c5, generation: 1, creationTimestamp: '2026-12-29T05:16:22Z'}
      webhooks:
      - name: test-e095c5.sandbox.example
        clientConfig:
          service: {namespace: test-e095c5, name: guard, path: /validate, port: 22782}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVRXNPT2VjbHdVbjdBMk00TGxvZ0QrR2J0K1Rvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpKYUZ3MHlOekV5TWprdwpOVEUyTWpKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRa2loR3p4U3NMZ0lod3VIWHE3SXMwcXdWaTI1NFZ2SWtENGFDRjhkalZWRjJFQWU2SmFNQUYKL1UrVjV6T2k5Qk1DK1hvSDVwMTR2WDdWWHh1c3lpd1hvMEl3UURBZEJnTlZIUTRFRmdRVXFHdk1RNEN6ODhNbgpDdXZ4bHBHNWR5TjlOWW93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUtFSU1OVmZWcHBzTm12S2taenFHeTZIdC90OVhnY214Y3JvQkxHcVJORG8KQWlFQXV0Y2lWWEgzVzI0aVJGM0s4OEJtOUd6N25kOGxMaVRhczJORUVZUVM5ODA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
        rules:
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [configmaps]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: test-e095c5}
        objectSelector:
          matchLabels: {app: guarded}
        timeoutSeconds: 5
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: test-e095c5, creationTimestamp: '2026-12-29T05:16:22Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 22782, targetPort: 22782}
        selector: {app: guard}
        clusterIP: 127.77.115.129
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: guard-5fbbdc77b6-hkbpl
        namespace: test-e095c5
        generation: 1
        creationTimestamp: '2026-12-29T05:16:22Z'
        labels: {app: guard, pod-template-hash: 5fbbdc77b6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-5fbbdc77b6, controller: true}
      spec:
        volumes:
        - name: tls
          secret: {secretName: serving, defaultMode: 420}
        - name: kube-api-access-jhk9s
          projected:
            sources:
            - serviceAccountToken: {expirationSeconds: 3607, path: token}
            - configMap:
                name: kube-root-ca.crt
                items:
                - {key: ca.crt, path: ca.crt}
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
            defaultMode: 420
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
        podIP: 198.18.0.21
        startTime: '2026-12-29T05:16:22Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-12-29T05:16:22Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard
        namespace: test-e095c5
        generation: 1
        creationTimestamp: '2026-12-29T05:16:22Z'
        labels: {app: guard}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: guard}
        template:
          metadata:
            labels: {app: guard}
          spec:
            volumes:
            - name: tls
              secret: {secretName: serving, defaultMode: 420}
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "guard-5fbbdc77b6" has successfully progressed.}
    - apiVersion: v1
      kind: Secret
      metadata: {name: serving, namespace: test-e095c5, creationTimestamp: '2026-12-29T05:16:22Z'}
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJyVENDQVZLZ0F3SUJBZ0lVZDh6K05ncXhzRy9UWEFvK3F2YXEwNGlndzBZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qY3dOVEUyTWpOYUZ3MHlOakV5TWpndwpOVEUyTWpOYU1CQXhEakFNQmdOVkJBTU1CV2QxWVhKa01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEClFnQUVXQ2w5OWpoZkNScWRlejhNSkcrN3lHZGYyZTlYRWJmNVNPN3RaaExHQ2hZYk0rRUFtU0tQSDR3b3JBbFkKUDJSaW50WndaeTRVR1dvMHArSFZHdjRNSktPQmhEQ0JnVEFkQmdOVkhRNEVGZ1FVRW9OZ2FSQUlxc2Z3Q2J5MQpWWGhPb2NZNTBuZ3dIUVlEVlIwbEJCWXdGQVlJS3dZQkJRVUhBd0VHQ0NzR0FRVUZCd01DTUI4R0ExVWRJd1FZCk1CYUFGS2hyekVPQXMvUERKd3JyOFphUnVYY2pmVFdLTUNBR0ExVWRFUVFaTUJlQ0ZXZDFZWEprTG5SbGMzUXQKWlRBNU5XTTFMbk4yWXpBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQXRoQ0xpOEpPbnd1MkdFa2txQmE4ZmdEVQozUmF5NUpySUpQQkFMK2RxL0djQ0lRREdJOGo4S3lBSFdodmp1dUFoeDNSUHpCWE53T1Fod2E5dy84MW96L3UyCjNBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}
      type: Opaque
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: Secret test-e095c5/serving
      certainty: confirmed
      says: [certificate expired on]
  webhook-certificate-invalid-2:
    ask: why-stuck webhook test-e095c5
    remove: [ValidatingWebhookConfiguration storefront, Service storefront/guard, Pod storefront/guard-5fbbdc77b6-hkbpl, Deployment
        storefront/guard, Secret storefront/serving, Event operators/guarded-7c6df9dd4c.18f5a1aa8e44b5df, ReplicaSet operators/guarded-7c6df9dd4c,
      Deployment operators/guarded, Deployment backoffice/guard]
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: test-e095c5, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      webhooks:
      - name: test-e095c5.sandbox.example
        clientConfig:
          service: {namespace: test-e095c5, name: guard, path: /validate, port: 22782}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVRXNPT2VjbHdVbjdBMk00TGxvZ0QrR2J0K1Rvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpKYUZ3MHlOekV5TWprdwpOVEUyTWpKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRa2loR3p4U3NMZ0lod3VIWHE3SXMwcXdWaTI1NFZ2SWtENGFDRjhkalZWRjJFQWU2SmFNQUYKL1UrVjV6T2k5Qk1DK1hvSDVwMTR2WDdWWHh1c3lpd1hvMEl3UURBZEJnTlZIUTRFRmdRVXFHdk1RNEN6ODhNbgpDdXZ4bHBHNWR5TjlOWW93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUtFSU1OVmZWcHBzTm12S2taenFHeTZIdC90OVhnY214Y3JvQkxHcVJORG8KQWlFQXV0Y2lWWEgzVzI0aVJGM0s4OEJtOUd6N25kOGxMaVRhczJORUVZUVM5ODA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
        rules:
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [configmaps]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: test-e095c5}
        objectSelector:
          matchLabels: {app: guarded}
        timeoutSeconds: 5
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: test-e095c5, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 22782, targetPort: 22782}
        selector: {app: guard}
        clusterIP: 127.77.115.129
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: guard-5fbbdc77b6-hkbpl
        namespace: test-e095c5
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: guard, pod-template-hash: 5fbbdc77b6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-5fbbdc77b6, controller: true}
      spec:
        volumes:
        - name: tls
          secret: {secretName: serving, defaultMode: 420}
        - name: kube-api-access-jhk9s
          projected:
            sources:
            - serviceAccountToken: {expirationSeconds: 3607, path: token}
            - configMap:
                name: kube-root-ca.crt
                items:
                - {key: ca.crt, path: ca.crt}
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
            defaultMode: 420
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.21
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard
        namespace: test-e095c5
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: guard}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: guard}
        template:
          metadata:
            labels: {app: guard}
          spec:
            volumes:
            - name: tls
              secret: {secretName: serving, defaultMode: 420}
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "guard-5fbbdc77b6" has successfully progressed.}
    - apiVersion: v1
      kind: Secret
      metadata: {name: serving, namespace: test-e095c5, creationTimestamp: '2026-06-01T11:59:09Z'}
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJyRENDQVZLZ0F3SUJBZ0lVSy8vMHNlaWRhdmYrNXBPM2M5M2tVRktXcE9Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpOYUZ3MHlOekV5TWprdwpOVEUyTWpOYU1CQXhEakFNQmdOVkJBTU1CV2QxWVhKa01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEClFnQUVDQkRrb1dIUWUyU2J6ZVNjVUJvRmZmdzBEQXdsbUovZVZFbnNlNlcrZXZMcHVVbVF2d2Y4bnl5MTdHSzcKb0VMZHAxNzF4d1dWeGpDa0tsNThISWRteGFPQmhEQ0JnVEFkQmdOVkhRNEVGZ1FVWDdMMDFpTFBpM1h0cHhIbApaajdJTmtTMEhTTXdIUVlEVlIwbEJCWXdGQVlJS3dZQkJRVUhBd0VHQ0NzR0FRVUZCd01DTUI4R0ExVWRJd1FZCk1CYUFGR1dwbjhVd0ltTGtYVnRHam96a1crdVJ0UkdwTUNBR0ExVWRFUVFaTUJlQ0ZXZDFZWEprTG5SbGMzUXQKWlRBNU5XTTFMbk4yWXpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQWgzY2s3Z1FvWTV6SU9xMDhVSG5keFhYMwpFYjFkY1g1ZzNPaGUrbGhHSk9JQ0lEZnFkRFUwMTZpUWl0MHN0NVI1VEliQWhOSWNsaG9qbmtiV3JiRG1BT3JFCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
      type: Opaque
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: ValidatingWebhookConfiguration test-e095c5
      certainty: confirmed
      says: [not signed by]
  webhook-certificate-invalid-3:
    at: '2026-12-29T05:17:13Z'
    remove: [Secret storefront/serving, Event operators/guarded-7c6df9dd4c.18f5a1aa8e44b5df, ReplicaSet operators/guarded-7c6df9dd4c,
      Deployment operators/guarded, Deployment backoffice/guard]
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {generation: 2, creationTimestamp: '2026-12-29T05:16:22Z'}
        webhooks:
        - name: storefront.sandbox.example
          clientConfig:
            service: {namespace: storefront, name: guard, path: /validate, port: 22782}
            caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVV084YUNTdEVGUXdCNiswK2w1Tm9seU0vZG9Rd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qY3dOVEUyTWpOYUZ3MHlOakV5TWpndwpOVEUyTWpOYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdDd1SWRsbExidldadUcyMU8yRDN0QzdqMUFjVWpzNVpTdGhDOGlVMnZyRFlTckZCcmV5V3IKZDB3SzJxUjZjK1BSc2h2aUR6UUJSeEs5V2lkRVhyRkZvMEl3UURBZEJnTlZIUTRFRmdRVVdoWFNwK2FrL1pVaApmTHJ2NXlydFd2d2xMY1l3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnYjErYWRzVVRwUFJRcW1NT2VqcVVVODBISkpZR3JOai9TTkVMeW12Z21kY0MKSVFDZkdLZ0pDbktNdVpVcVp1Z3RBbkUxUWNmZTBpME9KZ2dUQkxRcXJWdU1YUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
          rules:
          - operations: [CREATE]
            apiGroups: ['']
            apiVersions: ['*']
            resources: [configmaps]
            scope: '*'
          failurePolicy: Fail
          matchPolicy: Equivalent
          namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: storefront}
          objectSelector:
            matchLabels: {app: guarded}
          timeoutSeconds: 5
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-12-29T05:16:22Z'}
      Pod storefront/guard-5fbbdc77b6-hkbpl:
        metadata: {creationTimestamp: '2026-12-29T05:16:22Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z'}
          startTime: '2026-12-29T05:16:22Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-12-29T05:16:22Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment storefront/guard:
        metadata: {creationTimestamp: '2026-12-29T05:16:22Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:16:22Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-5fbbdc77b6" has successfully progressed.}
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: ValidatingWebhookConfiguration storefront
      certainty: confirmed
      says: ['`caBundle` expired on']
