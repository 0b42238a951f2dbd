# Written by tests/upgrade/record.py. Do not edit.
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: guard, namespace: shop, uid: 426b4953-ad8e-4d60-857a-9f52d5365a59, creationTimestamp: '2026-12-29T05:21:47Z'}
  data: {value: 'off'}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: held
    namespace: shop
    uid: d1fe94ca-6386-4528-936f-8f7bb2c125a9
    creationTimestamp: '2026-12-29T05:21:47Z'
    deletionTimestamp: '2026-12-29T05:21:47Z'
    deletionGracePeriodSeconds: 0
    finalizers: [cleanup.departed.example/hold]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: main
    namespace: shop
    uid: f5a3f565-23e0-4a4d-b9d1-d52db5409530
    creationTimestamp: '2026-12-29T05:21:47Z'
    labels: {asked: 'yes'}
  data: {value: original}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart
    namespace: shop
    uid: 179e222d-8ad2-48df-b87e-9fc2d1793f36
    generation: 2
    creationTimestamp: '2026-12-29T05:21:47Z'
    labels: {app: cart}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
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
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Progressing, status: 'True', lastUpdateTime: '2026-12-29T05:21:47Z', lastTransitionTime: '2026-12-29T05:21:47Z',
      reason: NewReplicaSetAvailable, message: ReplicaSet "cart-566fb98d8f" has successfully progressed.}
    - {type: Available, status: 'True', lastUpdateTime: '2026-12-29T05:22:01Z', lastTransitionTime: '2026-12-29T05:22:01Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: 0e99317c-9f03-4710-bf52-d7c71d03a3c5
    generation: 2
    creationTimestamp: '2026-12-29T05:21:47Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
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
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: Progressing, status: 'True', lastUpdateTime: '2026-12-29T05:21:47Z', lastTransitionTime: '2026-12-29T05:21:47Z',
      reason: NewReplicaSetAvailable, message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
    - {type: Available, status: 'True', lastUpdateTime: '2026-12-29T05:21:58Z', lastTransitionTime: '2026-12-29T05:21:58Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: unstuck-run-65772249dee39a3ef6abb1b633da99a4
    namespace: marks
    uid: 40a8c3e3-c182-41e3-a5c8-40e2cab64f07
    creationTimestamp: '2026-12-29T05:22:02Z'
    labels: {unstuck/mark: 'true'}
  data:
    mark:
      place: unstuck-run-65772249dee39a3ef6abb1b633da99a4
      nonce: 40d6a4bc3641888be99d01a7
      clear:
        format: 1
        request_id: 65772249dee39a3ef6abb1b633da99a4
        ask:
          format: 1
          diagnosis:
            target: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
            verdict: healthy
            state: shows no fault
            findings:
            - cause: requested
              title: someone asked for this change
              certainty: confirmed
              culprit: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
              summary: Drill in shop
              chain: []
              evidence: []
              log_excerpt: []
              advice: ''
              plan:
                title: Drill in shop
                action: drill
                risk: high
                consequences: Only the drill's own objects change.
                steps:
                - object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: guard, belongs_to: null}
                  uid: 426b4953-ad8e-4d60-857a-9f52d5365a59
                  summary: Change ConfigMap `shop/guard`
                  kubectl: kubectl patch configmap guard -n shop --type=merge -p '{"data":{"value":"off"}}'
                  guards: []
                  when: null
                  optional: false
                  reversible: false
                  op: patch
                  body:
                    data: {value: 'off'}
                  transform: null
                  from_backup: null
                  subresource: null
                  done_if_gone: false
                - object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
                  uid: f5a3f565-23e0-4a4d-b9d1-d52db5409530
                  summary: Ask the controller of ConfigMap `shop/main`
                  kubectl: kubectl patch configmap main -n shop --type=merge -p '{"metadata":{"labels":{"asked":"yes"}}}'
                  guards: []
                  when: null
                  optional: false
                  reversible: false
                  op: patch
                  body:
                    metadata:
                      labels: {asked: 'yes'}
                  transform: null
                  from_backup: null
                  subresource: null
                  done_if_gone: false
                - object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
                  uid: null
                  summary: Wait until `metadata.labels.answered` of ConfigMap `shop/main` is `yes`
                  kubectl: kubectl get configmap main -n shop --watch
                  guards: []
                  when: null
                  optional: false
                  reversible: false
                  op: wait
                  until:
                    text: '`metadata.labels.answered` of ConfigMap `shop/main` is `yes`'
                    test: equals
                    object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
                    uid: null
                    path: [metadata, labels, answered]
                    value: 'yes'
                    call: null
                  timeout_seconds: 120
                finally_steps:
                - object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: guard, belongs_to: null}
                  uid: 426b4953-ad8e-4d60-857a-9f52d5365a59
                  summary: Switch it on again
                  kubectl: kubectl edit cm guard
                  guards: []
                  when: null
                  optional: false
                  reversible: false
                  op: patch
                  body: null
                  transform: null
                  from_backup: {run: null, step: null}
                  subresource: null
                  done_if_gone: true
                goal: {kind: done, object: null, uid: null, condition: null}
                deadline_seconds: 120
                affects: []
            notes: []
            unchecked: []
            suggestions: []
            requested: true
          requester: {id: U0RESPONDER, name: Responder, standing: member}
          place: {channel: C0INCIDENTS, thread_ts: null, parent: null}
          command: drill switch shop/main --cluster sandbox
          created_at: '2026-12-29T05:22:02.415920Z'
          expires_at: '2126-12-05T05:22:02.415920Z'
          card: card-c07f1534507d6fef
        writer: f84310b445bce985
        updated_at: '2026-12-29T05:22:02.561303Z'
        records:
          '0':
            state: done
            notes: []
          '1':
            state: done
            notes: []
        backups:
          '0':
            object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: guard, belongs_to: null}
            before:
              kind: ConfigMap
              apiVersion: v1
              metadata:
                name: guard
                namespace: shop
                uid: 426b4953-ad8e-4d60-857a-9f52d5365a59
                resourceVersion: '246'
                creationTimestamp: '2026-12-29T05:21:47Z'
                managedFields:
                - manager: sandbox
                  operation: Update
                  apiVersion: v1
                  time: '2026-12-29T05:21:47Z'
                  fieldsType: FieldsV1
                  fieldsV1:
                    f:data:
                      .: {}
                      f:value: {}
              data: {value: original}
            patch:
              data: {value: 'off'}
          '1':
            object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
            before:
              kind: ConfigMap
              apiVersion: v1
              metadata:
                name: main
                namespace: shop
                uid: f5a3f565-23e0-4a4d-b9d1-d52db5409530
                resourceVersion: '245'
                creationTimestamp: '2026-12-29T05:21:47Z'
                managedFields:
                - manager: sandbox
                  operation: Update
                  apiVersion: v1
                  time: '2026-12-29T05:21:47Z'
                  fieldsType: FieldsV1
                  fieldsV1:
                    f:data:
                      .: {}
                      f:value: {}
              data: {value: original}
            patch:
              metadata:
                labels: {asked: 'yes'}
