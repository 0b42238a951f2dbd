# Written by tests/upgrade/record.py. Do not edit.
format: 1
id: 20261229-052201-aa9ab0
started_at: '2026-12-29T05:22:01.194337Z'
diagnosis:
  target: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: cart, belongs_to: null}
  verdict: healthy
  state: has 1 of 1 pod ready
  findings:
  - cause: requested
    title: someone asked for this change
    certainty: confirmed
    culprit: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: cart, belongs_to: null}
    summary: Scale Deployment `shop/cart` from 1 to 2
    chain: []
    evidence: []
    log_excerpt: []
    advice: ''
    plan:
      title: Scale Deployment `shop/cart` from 1 to 2
      action: scale
      risk: medium
      consequences: 1 pod is added.
      steps:
      - object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: cart, belongs_to: null}
        uid: 179e222d-8ad2-48df-b87e-9fc2d1793f36
        summary: Scale Deployment `shop/cart` from 1 to 2
        kubectl: kubectl scale deployment cart -n shop --current-replicas=1 --replicas=2
        guards:
        - text: '`spec.replicas` of Deployment `shop/cart` is `1`'
          test: equals
          object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: cart, belongs_to: null}
          uid: null
          path: [spec, replicas]
          value: 1
          call: null
        when: null
        optional: false
        reversible: true
        op: patch
        body:
          spec: {replicas: 2}
        transform: null
        from_backup: null
        subresource: null
        done_if_gone: false
      finally_steps: []
      goal:
        kind: holds
        object: null
        uid: null
        condition:
          text: Deployment `shop/cart` runs 2 pods
          test: predicate
          object: null
          uid: null
          path: []
          value: null
          call:
            name: workloads.scaled
            args:
              workload: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: cart, belongs_to: null}
              replicas: 2
              ready: true
      deadline_seconds: 300
      affects: []
  notes: []
  unchecked: []
  suggestions: []
  requested: true
records:
  '0':
    state: done
    notes: []
backups:
  '0':
    object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: cart, belongs_to: null}
    before:
      kind: Deployment
      apiVersion: apps/v1
      metadata:
        name: cart
        namespace: shop
        uid: 179e222d-8ad2-48df-b87e-9fc2d1793f36
        resourceVersion: '244'
        generation: 1
        creationTimestamp: '2026-12-29T05:21:47Z'
        labels: {app: cart}
        annotations: {deployment.kubernetes.io/revision: '1'}
        managedFields:
        - manager: kube-controller-manager
          operation: Update
          apiVersion: apps/v1
          time: '2026-12-29T05:21:47Z'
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
          time: '2026-12-29T05:21:47Z'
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
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastUpdateTime: '2026-12-29T05:21:47Z', lastTransitionTime: '2026-12-29T05:21:47Z',
          reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastUpdateTime: '2026-12-29T05:21:47Z', lastTransitionTime: '2026-12-29T05:21:47Z',
          reason: NewReplicaSetAvailable, message: ReplicaSet "cart-566fb98d8f" has successfully progressed.}
    patch:
      spec: {replicas: 2}
