about: A disconnected cluster is followed to its agent.
ask: why-stuck cluster shop
expect:
  verdict: stuck
  cause: rancher-cluster-disconnected
  culprit: Cluster c-m-6f8645f4
  certainty: confirmed
  says: [the agent in cluster `shop`]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: shop
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-6f8645f4
    conditions:
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
      type: Ready}
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-6f8645f4
  spec: {displayName: shop, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
      type: Ready}
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: '', reason: '', status: 'False', type: Connected}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: rancher}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - name: rancher-audit-log
          image: registry.example/app:1.0
          resources: {}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        - name: rancher
          image: registry.example/app:1.0
          resources: {}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        securityContext: {}
        schedulerName: default-scheduler
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    revisionHistoryLimit: 10
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
    - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
      reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-cp5pg
    generateName: rancher-66fb97d7c4-
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: rancher, pod-template-hash: 66fb97d7c4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-66fb97d7c4, controller: true, blockOwnerDeletion: true}
  spec:
    volumes:
    - name: kube-api-access-kqrjv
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
    - name: rancher-audit-log
      image: registry.example/app:1.0
      resources: {}
      volumeMounts:
      - {name: kube-api-access-kqrjv, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
      terminationMessagePolicy: File
      imagePullPolicy: IfNotPresent
    - name: rancher
      image: registry.example/app:1.0
      resources: {}
      volumeMounts:
      - {name: kube-api-access-kqrjv, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
      terminationMessagePolicy: File
      imagePullPolicy: IfNotPresent
    restartPolicy: Always
    terminationGracePeriodSeconds: 30
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    nodeName: node-1
    securityContext: {}
    schedulerName: default-scheduler
    tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    priority: 0
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    hostIP: 127.0.0.1
    podIP: 198.18.0.54
    podIPs:
    - {ip: 198.18.0.54}
    startTime: '2026-06-01T11:59:04Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:04Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
      imageID: ''
      started: true
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:04Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
      imageID: ''
      started: true
    qosClass: BestEffort
variants:
  rancher-agent-missing:
    cluster: sandbox
    others:
      shop:
        kinds:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
        - {apiVersion: acme.cert-manager.io/v1, kind: Order}
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          shortNames: [app, apps]
        - apiVersion: argoproj.io/v1alpha1
          kind: AppProject
          shortNames: [appproj, appprojs]
        - apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          shortNames: [cr, crs]
        - apiVersion: cert-manager.io/v1
          kind: Certificate
          shortNames: [cert, certs]
        - apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          namespaced: false
          shortNames: [ciss]
        - apiVersion: cert-manager.io/v1
          kind: Issuer
          shortNames: [iss]
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine}
        - apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          shortNames: [es]
        - apiVersion: external-secrets.io/v1
          kind: SecretStore
          shortNames: [ss]
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
        - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
        - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
    expect: {verdict: stuck, cause: rancher-agent-missing, culprit: Deployment cattle-system/cattle-cluster-agent, certainty: confirmed}
  rancher-cluster-disconnected:
    cluster: sandbox
    others:
      shop:
        kinds:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
        - {apiVersion: acme.cert-manager.io/v1, kind: Order}
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          shortNames: [app, apps]
        - apiVersion: argoproj.io/v1alpha1
          kind: AppProject
          shortNames: [appproj, appprojs]
        - apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          shortNames: [cr, crs]
        - apiVersion: cert-manager.io/v1
          kind: Certificate
          shortNames: [cert, certs]
        - apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          namespaced: false
          shortNames: [ciss]
        - apiVersion: cert-manager.io/v1
          kind: Issuer
          shortNames: [iss]
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine}
        - apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          shortNames: [es]
        - apiVersion: external-secrets.io/v1
          kind: SecretStore
          shortNames: [ss]
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
        - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
        - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            uid: 6a46a1a4-cdd3-4dc5-8dbb-1509bc1164fb
            resourceVersion: '1950'
            generation: 1
            creationTimestamp: '2026-06-01T11:59:09Z'
            labels: {app: cattle-cluster-agent}
            annotations: {deployment.kubernetes.io/revision: '1'}
            managedFields:
            - manager: kube-controller-manager
              operation: Update
              apiVersion: apps/v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:annotations:
                    .: {}
                    f:deployment.kubernetes.io/revision: {}
                f:status:
                  f:availableReplicas: {}
                  f:conditions:
                    .: {}
                    k:{"type":"Available"}:
                      .: {}
                      f:lastTransitionTime: {}
                      f:lastUpdateTime: {}
                      f:message: {}
                      f:reason: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Progressing"}:
                      .: {}
                      f:lastTransitionTime: {}
                      f:lastUpdateTime: {}
                      f:message: {}
                      f:reason: {}
                      f:status: {}
                      f:type: {}
                  f:observedGeneration: {}
                  f:readyReplicas: {}
                  f:replicas: {}
                  f:updatedReplicas: {}
              subresource: status
            - manager: sandbox
              operation: Update
              apiVersion: apps/v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:labels:
                    .: {}
                    f:app: {}
                f:spec:
                  f:progressDeadlineSeconds: {}
                  f:replicas: {}
                  f:revisionHistoryLimit: {}
                  f:selector: {}
                  f:strategy:
                    f:rollingUpdate:
                      .: {}
                      f:maxSurge: {}
                      f:maxUnavailable: {}
                    f:type: {}
                  f:template:
                    f:metadata:
                      f:labels:
                        .: {}
                        f:app: {}
                    f:spec:
                      f:containers:
                        k:{"name":"app"}:
                          .: {}
                          f:env:
                            .: {}
                            k:{"name":"CATTLE_SERVER"}:
                              .: {}
                              f:name: {}
                              f:value: {}
                          f:image: {}
                          f:imagePullPolicy: {}
                          f:name: {}
                          f:resources: {}
                          f:terminationMessagePath: {}
                          f:terminationMessagePolicy: {}
                      f:dnsPolicy: {}
                      f:restartPolicy: {}
                      f:schedulerName: {}
                      f:securityContext: {}
                      f:terminationGracePeriodSeconds: {}
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: app
                  image: registry.example/app:1.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://old.example'}
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
                  imagePullPolicy: IfNotPresent
                restartPolicy: Always
                terminationGracePeriodSeconds: 30
                dnsPolicy: ClusterFirst
                securityContext: {}
                schedulerName: default-scheduler
            strategy:
              type: RollingUpdate
              rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
            revisionHistoryLimit: 10
            progressDeadlineSeconds: 600
          status:
            observedGeneration: 1
            replicas: 1
            updatedReplicas: 1
            readyReplicas: 1
            availableReplicas: 1
            conditions:
            - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
              reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
            - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
              reason: NewReplicaSetAvailable, message: ReplicaSet "cattle-cluster-agent-5d84f4cd46" has successfully progressed.}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-5d84f4cd46-hh849
            generateName: cattle-cluster-agent-5d84f4cd46-
            namespace: cattle-system
            uid: fd1a13fe-75ac-40ea-9beb-31d6b9198af9
            resourceVersion: '1947'
            generation: 1
            creationTimestamp: '2026-06-01T11:59:09Z'
            labels: {app: cattle-cluster-agent, pod-template-hash: 5d84f4cd46}
            ownerReferences:
            - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5d84f4cd46, uid: 57a682f8-fb60-4755-bcbe-bcb28cca7ce6,
              controller: true, blockOwnerDeletion: true}
            managedFields:
            - manager: kube-controller-manager
              operation: Update
              apiVersion: v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:generateName: {}
                  f:labels:
                    .: {}
                    f:app: {}
                    f:pod-template-hash: {}
                  f:ownerReferences:
                    .: {}
                    k:{"uid":"57a682f8-fb60-4755-bcbe-bcb28cca7ce6"}: {}
                f:spec:
                  f:containers:
                    k:{"name":"app"}:
                      .: {}
                      f:env:
                        .: {}
                        k:{"name":"CATTLE_SERVER"}:
                          .: {}
                          f:name: {}
                          f:value: {}
                      f:image: {}
                      f:imagePullPolicy: {}
                      f:name: {}
                      f:resources: {}
                      f:terminationMessagePath: {}
                      f:terminationMessagePolicy: {}
                  f:dnsPolicy: {}
                  f:enableServiceLinks: {}
                  f:restartPolicy: {}
                  f:schedulerName: {}
                  f:securityContext: {}
                  f:terminationGracePeriodSeconds: {}
            - manager: sandbox
              operation: Update
              apiVersion: v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:status:
                  f:conditions:
                    k:{"type":"ContainersReady"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Initialized"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Ready"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                  f:containerStatuses: {}
                  f:hostIP: {}
                  f:phase: {}
                  f:podIP: {}
                  f:podIPs:
                    .: {}
                    k:{"ip":"198.18.0.55"}:
                      .: {}
                      f:ip: {}
                  f:startTime: {}
              subresource: status
          spec:
            volumes:
            - name: kube-api-access-q4vwb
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
            - name: app
              image: registry.example/app:1.0
              env:
              - {name: CATTLE_SERVER, value: 'https://old.example'}
              resources: {}
              volumeMounts:
              - {name: kube-api-access-q4vwb, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            serviceAccountName: default
            serviceAccount: default
            nodeName: node-1
            securityContext: {}
            schedulerName: default-scheduler
            tolerations:
            - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
            - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
            priority: 0
            enableServiceLinks: true
            preemptionPolicy: PreemptLowerPriority
          status:
            phase: Running
            conditions:
            - {type: PodScheduled, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: Initialized, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: Ready, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: ContainersReady, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            hostIP: 127.0.0.1
            podIP: 198.18.0.55
            podIPs:
            - {ip: 198.18.0.55}
            startTime: '2026-06-01T11:59:09Z'
            containerStatuses:
            - name: app
              state:
                running: {startedAt: '2026-06-01T11:59:09Z'}
              lastState: {}
              ready: true
              restartCount: 0
              image: registry.example/app:1.0
              imageID: ''
              started: true
            qosClass: BestEffort
    change:
      Cluster fleet-default/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
            type: Ready}
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Cluster c-m-6f8645f4:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
            type: Ready}
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          startTime: '2026-06-01T11:59:03Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cattle-cluster-agent}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              env:
              - {name: CATTLE_SERVER, value: 'https://old.example'}
              resources: {}
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        revisionHistoryLimit: 10
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
          reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
          reason: NewReplicaSetAvailable, message: ReplicaSet "cattle-cluster-agent-5d84f4cd46" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cattle-cluster-agent-5d84f4cd46-hh849
        generateName: cattle-cluster-agent-5d84f4cd46-
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cattle-cluster-agent, pod-template-hash: 5d84f4cd46}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5d84f4cd46, controller: true, blockOwnerDeletion: true}
      spec:
        volumes:
        - name: kube-api-access-q4vwb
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
        - name: app
          image: registry.example/app:1.0
          env:
          - {name: CATTLE_SERVER, value: 'https://old.example'}
          resources: {}
          volumeMounts:
          - {name: kube-api-access-q4vwb, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        nodeName: node-1
        securityContext: {}
        schedulerName: default-scheduler
        tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        priority: 0
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        hostIP: 127.0.0.1
        podIP: 198.18.0.55
        podIPs:
        - {ip: 198.18.0.55}
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          lastState: {}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
          imageID: ''
          started: true
        qosClass: BestEffort
    expect:
      verdict: stuck
      cause: rancher-cluster-disconnected
      culprit: Deployment cattle-system/cattle-cluster-agent
      certainty: likely
      plan: restart
      steps: [patch Deployment cattle-system/cattle-cluster-agent, wait Deployment cattle-system/cattle-cluster-agent]
  rancher-agent-cannot-reach-server:
    cluster: sandbox
    others:
      shop:
        kinds:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
        - {apiVersion: acme.cert-manager.io/v1, kind: Order}
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          shortNames: [app, apps]
        - apiVersion: argoproj.io/v1alpha1
          kind: AppProject
          shortNames: [appproj, appprojs]
        - apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          shortNames: [cr, crs]
        - apiVersion: cert-manager.io/v1
          kind: Certificate
          shortNames: [cert, certs]
        - apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          namespaced: false
          shortNames: [ciss]
        - apiVersion: cert-manager.io/v1
          kind: Issuer
          shortNames: [iss]
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine}
        - apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          shortNames: [es]
        - apiVersion: external-secrets.io/v1
          kind: SecretStore
          shortNames: [ss]
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
        - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
        - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            uid: 6a46a1a4-cdd3-4dc5-8dbb-1509bc1164fb
            resourceVersion: '1950'
            generation: 1
            creationTimestamp: '2026-06-01T11:59:09Z'
            labels: {app: cattle-cluster-agent}
            annotations: {deployment.kubernetes.io/revision: '1'}
            managedFields:
            - manager: kube-controller-manager
              operation: Update
              apiVersion: apps/v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:annotations:
                    .: {}
                    f:deployment.kubernetes.io/revision: {}
                f:status:
                  f:availableReplicas: {}
                  f:conditions:
                    .: {}
                    k:{"type":"Available"}:
                      .: {}
                      f:lastTransitionTime: {}
                      f:lastUpdateTime: {}
                      f:message: {}
                      f:reason: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Progressing"}:
                      .: {}
                      f:lastTransitionTime: {}
                      f:lastUpdateTime: {}
                      f:message: {}
                      f:reason: {}
                      f:status: {}
                      f:type: {}
                  f:observedGeneration: {}
                  f:readyReplicas: {}
                  f:replicas: {}
                  f:updatedReplicas: {}
              subresource: status
            - manager: sandbox
              operation: Update
              apiVersion: apps/v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:labels:
                    .: {}
                    f:app: {}
                f:spec:
                  f:progressDeadlineSeconds: {}
                  f:replicas: {}
                  f:revisionHistoryLimit: {}
                  f:selector: {}
                  f:strategy:
                    f:rollingUpdate:
                      .: {}
                      f:maxSurge: {}
                      f:maxUnavailable: {}
                    f:type: {}
                  f:template:
                    f:metadata:
                      f:labels:
                        .: {}
                        f:app: {}
                    f:spec:
                      f:containers:
                        k:{"name":"app"}:
                          .: {}
                          f:env:
                            .: {}
                            k:{"name":"CATTLE_SERVER"}:
                              .: {}
                              f:name: {}
                              f:value: {}
                          f:image: {}
                          f:imagePullPolicy: {}
                          f:name: {}
                          f:resources: {}
                          f:terminationMessagePath: {}
                          f:terminationMessagePolicy: {}
                      f:dnsPolicy: {}
                      f:restartPolicy: {}
                      f:schedulerName: {}
                      f:securityContext: {}
                      f:terminationGracePeriodSeconds: {}
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: app
                  image: registry.example/app:1.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://old.example'}
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
                  imagePullPolicy: IfNotPresent
                restartPolicy: Always
                terminationGracePeriodSeconds: 30
                dnsPolicy: ClusterFirst
                securityContext: {}
                schedulerName: default-scheduler
            strategy:
              type: RollingUpdate
              rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
            revisionHistoryLimit: 10
            progressDeadlineSeconds: 600
          status:
            observedGeneration: 1
            replicas: 1
            updatedReplicas: 1
            readyReplicas: 1
            availableReplicas: 1
            conditions:
            - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
              reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
            - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
              reason: NewReplicaSetAvailable, message: ReplicaSet "cattle-cluster-agent-5d84f4cd46" has successfully progressed.}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-5d84f4cd46-hh849
            generateName: cattle-cluster-agent-5d84f4cd46-
            namespace: cattle-system
            uid: fd1a13fe-75ac-40ea-9beb-31d6b9198af9
            resourceVersion: '1947'
            generation: 1
            creationTimestamp: '2026-06-01T11:59:09Z'
            labels: {app: cattle-cluster-agent, pod-template-hash: 5d84f4cd46}
            ownerReferences:
            - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5d84f4cd46, uid: 57a682f8-fb60-4755-bcbe-bcb28cca7ce6,
              controller: true, blockOwnerDeletion: true}
            managedFields:
            - manager: kube-controller-manager
              operation: Update
              apiVersion: v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:generateName: {}
                  f:labels:
                    .: {}
                    f:app: {}
                    f:pod-template-hash: {}
                  f:ownerReferences:
                    .: {}
                    k:{"uid":"57a682f8-fb60-4755-bcbe-bcb28cca7ce6"}: {}
                f:spec:
                  f:containers:
                    k:{"name":"app"}:
                      .: {}
                      f:env:
                        .: {}
                        k:{"name":"CATTLE_SERVER"}:
                          .: {}
                          f:name: {}
                          f:value: {}
                      f:image: {}
                      f:imagePullPolicy: {}
                      f:name: {}
                      f:resources: {}
                      f:terminationMessagePath: {}
                      f:terminationMessagePolicy: {}
                  f:dnsPolicy: {}
                  f:enableServiceLinks: {}
                  f:restartPolicy: {}
                  f:schedulerName: {}
                  f:securityContext: {}
                  f:terminationGracePeriodSeconds: {}
            - manager: sandbox
              operation: Update
              apiVersion: v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:status:
                  f:conditions:
                    k:{"type":"ContainersReady"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Initialized"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Ready"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                  f:containerStatuses: {}
                  f:hostIP: {}
                  f:phase: {}
                  f:podIP: {}
                  f:podIPs:
                    .: {}
                    k:{"ip":"198.18.0.55"}:
                      .: {}
                      f:ip: {}
                  f:startTime: {}
              subresource: status
          spec:
            volumes:
            - name: kube-api-access-q4vwb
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
            - name: app
              image: registry.example/app:1.0
              env:
              - {name: CATTLE_SERVER, value: 'https://old.example'}
              resources: {}
              volumeMounts:
              - {name: kube-api-access-q4vwb, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            serviceAccountName: default
            serviceAccount: default
            nodeName: node-1
            securityContext: {}
            schedulerName: default-scheduler
            tolerations:
            - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
            - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
            priority: 0
            enableServiceLinks: true
            preemptionPolicy: PreemptLowerPriority
          status:
            phase: Running
            conditions:
            - {type: PodScheduled, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: Initialized, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: Ready, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: ContainersReady, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            hostIP: 127.0.0.1
            podIP: 198.18.0.55
            podIPs:
            - {ip: 198.18.0.55}
            startTime: '2026-06-01T11:59:09Z'
            containerStatuses:
            - name: app
              state:
                running: {startedAt: '2026-06-01T11:59:09Z'}
              lastState: {}
              ready: true
              restartCount: 0
              image: registry.example/app:1.0
              imageID: ''
              started: true
            qosClass: BestEffort
        logs:
        - pod: cattle-system/cattle-cluster-agent-5d84f4cd46-hh849
          container: app
          previous: false
          lines: ['ERROR: https://old.example/ping is not accessible']
    change:
      Cluster fleet-default/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
            type: Ready}
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Cluster c-m-6f8645f4:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
            type: Ready}
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          startTime: '2026-06-01T11:59:03Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cattle-cluster-agent}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              env:
              - {name: CATTLE_SERVER, value: 'https://old.example'}
              resources: {}
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        revisionHistoryLimit: 10
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
          reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
          reason: NewReplicaSetAvailable, message: ReplicaSet "cattle-cluster-agent-5d84f4cd46" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cattle-cluster-agent-5d84f4cd46-hh849
        generateName: cattle-cluster-agent-5d84f4cd46-
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cattle-cluster-agent, pod-template-hash: 5d84f4cd46}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5d84f4cd46, controller: true, blockOwnerDeletion: true}
      spec:
        volumes:
        - name: kube-api-access-q4vwb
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
        - name: app
          image: registry.example/app:1.0
          env:
          - {name: CATTLE_SERVER, value: 'https://old.example'}
          resources: {}
          volumeMounts:
          - {name: kube-api-access-q4vwb, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        nodeName: node-1
        securityContext: {}
        schedulerName: default-scheduler
        tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        priority: 0
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        hostIP: 127.0.0.1
        podIP: 198.18.0.55
        podIPs:
        - {ip: 198.18.0.55}
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          lastState: {}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
          imageID: ''
          started: true
        qosClass: BestEffort
    expect: {verdict: stuck, cause: rancher-agent-cannot-reach-server, culprit: Deployment cattle-system/cattle-cluster-agent,
      certainty: likely}
  rancher-agent-wrong-url:
    cluster: sandbox
    others:
      shop:
        kinds:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
        - {apiVersion: acme.cert-manager.io/v1, kind: Order}
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          shortNames: [app, apps]
        - apiVersion: argoproj.io/v1alpha1
          kind: AppProject
          shortNames: [appproj, appprojs]
        - apiVersion: cert-manager.io/v1
          kind: CertificateRequest
          shortNames: [cr, crs]
        - apiVersion: cert-manager.io/v1
          kind: Certificate
          shortNames: [cert, certs]
        - apiVersion: cert-manager.io/v1
          kind: ClusterIssuer
          namespaced: false
          shortNames: [ciss]
        - apiVersion: cert-manager.io/v1
          kind: Issuer
          shortNames: [iss]
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine}
        - apiVersion: external-secrets.io/v1
          kind: ExternalSecret
          shortNames: [es]
        - apiVersion: external-secrets.io/v1
          kind: SecretStore
          shortNames: [ss]
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
        - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
        - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
        - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
        - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
        objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: cattle-cluster-agent
            namespace: cattle-system
            uid: 6a46a1a4-cdd3-4dc5-8dbb-1509bc1164fb
            resourceVersion: '1950'
            generation: 1
            creationTimestamp: '2026-06-01T11:59:09Z'
            labels: {app: cattle-cluster-agent}
            annotations: {deployment.kubernetes.io/revision: '1'}
            managedFields:
            - manager: kube-controller-manager
              operation: Update
              apiVersion: apps/v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:annotations:
                    .: {}
                    f:deployment.kubernetes.io/revision: {}
                f:status:
                  f:availableReplicas: {}
                  f:conditions:
                    .: {}
                    k:{"type":"Available"}:
                      .: {}
                      f:lastTransitionTime: {}
                      f:lastUpdateTime: {}
                      f:message: {}
                      f:reason: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Progressing"}:
                      .: {}
                      f:lastTransitionTime: {}
                      f:lastUpdateTime: {}
                      f:message: {}
                      f:reason: {}
                      f:status: {}
                      f:type: {}
                  f:observedGeneration: {}
                  f:readyReplicas: {}
                  f:replicas: {}
                  f:updatedReplicas: {}
              subresource: status
            - manager: sandbox
              operation: Update
              apiVersion: apps/v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:labels:
                    .: {}
                    f:app: {}
                f:spec:
                  f:progressDeadlineSeconds: {}
                  f:replicas: {}
                  f:revisionHistoryLimit: {}
                  f:selector: {}
                  f:strategy:
                    f:rollingUpdate:
                      .: {}
                      f:maxSurge: {}
                      f:maxUnavailable: {}
                    f:type: {}
                  f:template:
                    f:metadata:
                      f:labels:
                        .: {}
                        f:app: {}
                    f:spec:
                      f:containers:
                        k:{"name":"app"}:
                          .: {}
                          f:env:
                            .: {}
                            k:{"name":"CATTLE_SERVER"}:
                              .: {}
                              f:name: {}
                              f:value: {}
                          f:image: {}
                          f:imagePullPolicy: {}
                          f:name: {}
                          f:resources: {}
                          f:terminationMessagePath: {}
                          f:terminationMessagePolicy: {}
                      f:dnsPolicy: {}
                      f:restartPolicy: {}
                      f:schedulerName: {}
                      f:securityContext: {}
                      f:terminationGracePeriodSeconds: {}
          spec:
            replicas: 1
            selector:
              matchLabels: {app: cattle-cluster-agent}
            template:
              metadata:
                labels: {app: cattle-cluster-agent}
              spec:
                containers:
                - name: app
                  image: registry.example/app:1.0
                  env:
                  - {name: CATTLE_SERVER, value: 'https://old.example'}
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
                  imagePullPolicy: IfNotPresent
                restartPolicy: Always
                terminationGracePeriodSeconds: 30
                dnsPolicy: ClusterFirst
                securityContext: {}
                schedulerName: default-scheduler
            strategy:
              type: RollingUpdate
              rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
            revisionHistoryLimit: 10
            progressDeadlineSeconds: 600
          status:
            observedGeneration: 1
            replicas: 1
            updatedReplicas: 1
            readyReplicas: 1
            availableReplicas: 1
            conditions:
            - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
              reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
            - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
              reason: NewReplicaSetAvailable, message: ReplicaSet "cattle-cluster-agent-5d84f4cd46" has successfully progressed.}
        - apiVersion: v1
          kind: Pod
          metadata:
            name: cattle-cluster-agent-5d84f4cd46-hh849
            generateName: cattle-cluster-agent-5d84f4cd46-
            namespace: cattle-system
            uid: fd1a13fe-75ac-40ea-9beb-31d6b9198af9
            resourceVersion: '1947'
            generation: 1
            creationTimestamp: '2026-06-01T11:59:09Z'
            labels: {app: cattle-cluster-agent, pod-template-hash: 5d84f4cd46}
            ownerReferences:
            - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5d84f4cd46, uid: 57a682f8-fb60-4755-bcbe-bcb28cca7ce6,
              controller: true, blockOwnerDeletion: true}
            managedFields:
            - manager: kube-controller-manager
              operation: Update
              apiVersion: v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:metadata:
                  f:generateName: {}
                  f:labels:
                    .: {}
                    f:app: {}
                    f:pod-template-hash: {}
                  f:ownerReferences:
                    .: {}
                    k:{"uid":"57a682f8-fb60-4755-bcbe-bcb28cca7ce6"}: {}
                f:spec:
                  f:containers:
                    k:{"name":"app"}:
                      .: {}
                      f:env:
                        .: {}
                        k:{"name":"CATTLE_SERVER"}:
                          .: {}
                          f:name: {}
                          f:value: {}
                      f:image: {}
                      f:imagePullPolicy: {}
                      f:name: {}
                      f:resources: {}
                      f:terminationMessagePath: {}
                      f:terminationMessagePolicy: {}
                  f:dnsPolicy: {}
                  f:enableServiceLinks: {}
                  f:restartPolicy: {}
                  f:schedulerName: {}
                  f:securityContext: {}
                  f:terminationGracePeriodSeconds: {}
            - manager: sandbox
              operation: Update
              apiVersion: v1
              time: '2026-06-01T11:59:09Z'
              fieldsType: FieldsV1
              fieldsV1:
                f:status:
                  f:conditions:
                    k:{"type":"ContainersReady"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Initialized"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                    k:{"type":"Ready"}:
                      .: {}
                      f:lastProbeTime: {}
                      f:lastTransitionTime: {}
                      f:status: {}
                      f:type: {}
                  f:containerStatuses: {}
                  f:hostIP: {}
                  f:phase: {}
                  f:podIP: {}
                  f:podIPs:
                    .: {}
                    k:{"ip":"198.18.0.55"}:
                      .: {}
                      f:ip: {}
                  f:startTime: {}
              subresource: status
          spec:
            volumes:
            - name: kube-api-access-q4vwb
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
            - name: app
              image: registry.example/app:1.0
              env:
              - {name: CATTLE_SERVER, value: 'https://old.example'}
              resources: {}
              volumeMounts:
              - {name: kube-api-access-q4vwb, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            serviceAccountName: default
            serviceAccount: default
            nodeName: node-1
            securityContext: {}
            schedulerName: default-scheduler
            tolerations:
            - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
            - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
            priority: 0
            enableServiceLinks: true
            preemptionPolicy: PreemptLowerPriority
          status:
            phase: Running
            conditions:
            - {type: PodScheduled, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: Initialized, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: Ready, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            - {type: ContainersReady, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-06-01T11:59:09Z'}
            hostIP: 127.0.0.1
            podIP: 198.18.0.55
            podIPs:
            - {ip: 198.18.0.55}
            startTime: '2026-06-01T11:59:09Z'
            containerStatuses:
            - name: app
              state:
                running: {startedAt: '2026-06-01T11:59:09Z'}
              lastState: {}
              ready: true
              restartCount: 0
              image: registry.example/app:1.0
              imageID: ''
              started: true
            qosClass: BestEffort
    change:
      Cluster fleet-default/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
            type: Ready}
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Cluster c-m-6f8645f4:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
            type: Ready}
          - {lastUpdateTime: '2026-05-29T11:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          startTime: '2026-06-01T11:59:03Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cattle-cluster-agent}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              env:
              - {name: CATTLE_SERVER, value: 'https://old.example'}
              resources: {}
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        revisionHistoryLimit: 10
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
          reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
          reason: NewReplicaSetAvailable, message: ReplicaSet "cattle-cluster-agent-5d84f4cd46" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cattle-cluster-agent-5d84f4cd46-hh849
        generateName: cattle-cluster-agent-5d84f4cd46-
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cattle-cluster-agent, pod-template-hash: 5d84f4cd46}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5d84f4cd46, controller: true, blockOwnerDeletion: true}
      spec:
        volumes:
        - name: kube-api-access-q4vwb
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
        - name: app
          image: registry.example/app:1.0
          env:
          - {name: CATTLE_SERVER, value: 'https://old.example'}
          resources: {}
          volumeMounts:
          - {name: kube-api-access-q4vwb, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        nodeName: node-1
        securityContext: {}
        schedulerName: default-scheduler
        tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        priority: 0
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        hostIP: 127.0.0.1
        podIP: 198.18.0.55
        podIPs:
        - {ip: 198.18.0.55}
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          lastState: {}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
          imageID: ''
          started: true
        qosClass: BestEffort
    - apiVersion: management.cattle.io/v3
      kind: Setting
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: server-url}
      value: https://new.example
    expect: {verdict: stuck, cause: rancher-agent-wrong-url, culprit: Deployment cattle-system/cattle-cluster-agent, certainty: likely}
