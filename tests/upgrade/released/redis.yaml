# Written by tests/upgrade/record.py. Do not edit.
keys:
  unstuck:audit:
    stream:
      1798521717820-0:
        entry:
          seal: ffe9021303c049a4e7a7e6e261c5b0aa8879da321617814bf48fd12be0076809
          clear:
            format: 1
            at: '2026-12-29T05:21:57.814202Z'
            event: requested
            actor: U0RESPONDER
            actor_name: Responder
            text: Scale Deployment `shop/web` from 1 to 3 (medium risk) for Deployment `shop/web`
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 22931ddd59953add84db14b5a879ee32
            steps: []
      1798521718053-0:
        entry:
          seal: fa746649bcfd64d26fce6ad5f1cc3c1c5ffaf9cd1d6f85a386a5ebbadc8bb92b
          clear:
            format: 1
            at: '2026-12-29T05:21:58.051321Z'
            event: approved
            actor: U0LEADA
            actor_name: Lead A
            text: Scale Deployment `shop/web` from 1 to 3
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 22931ddd59953add84db14b5a879ee32
            steps: [kubectl scale deployment web -n shop --current-replicas=1 --replicas=3]
      1798521718110-0:
        entry:
          seal: 974ab9ee2c20202b65b7537bed0e66584886b8a6fbc25fb73897c0cb8d8e18ef
          clear:
            format: 1
            at: '2026-12-29T05:21:58.108581Z'
            event: running
            actor: unstuck
            actor_name: unstuck
            text: Scale Deployment `shop/web` from 1 to 3
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 22931ddd59953add84db14b5a879ee32
            steps: []
      1798521718740-0:
        entry:
          seal: 01cd44bc926ca171291e6df2d852a5680e7e65e00efc67b63c59dbafbc2602ea
          clear:
            format: 1
            at: '2026-12-29T05:21:58.739922Z'
            event: fixed
            actor: unstuck
            actor_name: unstuck
            text: 'Checked: Deployment `shop/web` runs 3 pods.'
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 22931ddd59953add84db14b5a879ee32
            steps: []
      1798521722304-0:
        entry:
          seal: 03a0280c36360e70a3bf0d87c9bbf749954709fb880dcbb793d2925cc7d1713b
          clear:
            format: 1
            at: '2026-12-29T05:22:02.303267Z'
            event: requested
            actor: unstuck
            actor_name: unstuck
            text: Remove finalizer `cleanup.departed.example/hold` from ConfigMap `shop/held` (medium risk) for ConfigMap
              `shop/held`
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: e933e57a309a23d414fb00f6d2c7348f
            steps: []
      1798521722352-0:
        entry:
          seal: 94f9e6763bad1c717f8b5a50a1b374188aa475a04c69e90e31bf2d558c597945
          clear:
            format: 1
            at: '2026-12-29T05:22:02.349233Z'
            event: handover
            actor: U0LEADB
            actor_name: Lead B
            text: primary to U0LEADA until 2026-12-29 13:22 UTC
            scopes:
            - {cluster: '*', namespace: null}
            request: null
            steps: []
      1798521722417-0:
        entry:
          seal: 9000b3396af9f882e788952b877f39903f401b22b3339d29ad1d04288c548278
          clear:
            format: 1
            at: '2026-12-29T05:22:02.416406Z'
            event: requested
            actor: U0RESPONDER
            actor_name: Responder
            text: Drill in shop (high risk) for ConfigMap `shop/main`
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 65772249dee39a3ef6abb1b633da99a4
            steps: []
      1798521722443-0:
        entry:
          seal: 161c5cb22e552c3290d036df6786328e5b26586cdd0b1b823d7da37efbd36b91
          clear:
            format: 1
            at: '2026-12-29T05:22:02.442560Z'
            event: approval
            actor: U0LEADA
            actor_name: Lead A
            text: Drill in shop
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 65772249dee39a3ef6abb1b633da99a4
            steps: []
      1798521722467-0:
        entry:
          seal: c12eda2983173010ce34b45f1b33d8fb858270ccf35d78317c3b18d0116610ea
          clear:
            format: 1
            at: '2026-12-29T05:22:02.466199Z'
            event: approved
            actor: U0LEADB
            actor_name: Lead B
            text: Drill in shop
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 65772249dee39a3ef6abb1b633da99a4
            steps: ['kubectl patch configmap guard -n shop --type=merge -p ''{"data":{"value":"off"}}''', 'kubectl patch configmap
                main -n shop --type=merge -p ''{"metadata":{"labels":{"asked":"yes"}}}''', kubectl get configmap main -n shop
                --watch, kubectl edit cm guard]
      1798521722484-0:
        entry:
          seal: e503d5f25407515acce6b14769f5a82ee3cc9ba9c5fc9cf5611aa44c10363b8c
          clear:
            format: 1
            at: '2026-12-29T05:22:02.482765Z'
            event: running
            actor: unstuck
            actor_name: unstuck
            text: Drill in shop
            scopes:
            - {cluster: sandbox, namespace: shop}
            request: 65772249dee39a3ef6abb1b633da99a4
            steps: []
      1798521722613-0:
        entry:
          seal: 46d7ec2f1d7a26785c924ffaad658de1d08ba1290067ef02a50e49a69ec909a5
          clear:
            format: 1
            at: '2026-12-29T05:22:02.612024Z'
            event: paused
            actor: U0LEADA
            actor_name: Lead A
            text: for the upgrade
            scopes:
            - {cluster: '*', namespace: null}
            request: null
            steps: []
  unstuck:incidents:open:
    zset: {a5ac627689c8155e: 1798521721896.0}
  unstuck:incidents:record:alert:6cd4498c71b2079b3984:
    seconds: 3154208399
    string:
      place: incidents:alert:6cd4498c71b2079b3984
      nonce: 985b872f3d347901d2463a70
      clear: {format: 1, starts_at: '2026-12-29T05:22:01.484954Z', incident: a5ac627689c8155e, resolved_at: null}
  unstuck:incidents:record:incident:a5ac627689c8155e:
    seconds: 2591999
    string:
      place: incidents:incident:a5ac627689c8155e
      nonce: f98da2ba196ba14e142cb36c
      clear:
        format: 1
        id: a5ac627689c8155e
        channel: C0ALERTS
        cluster: sandbox
        since: '2026-12-29T05:22:01.484954Z'
        title: 'ConfigMap `shop/held` is Terminating: probably a finalizer outlived its operator'
        cause_key: finalizer-orphaned@sandbox//ConfigMap/shop/held
        cause: 'Probable cause: ConfigMap `shop/held` waits for finalizer `cleanup.departed.example/hold` → its operator would
          remove it, but is no longer installed'
        epitaph: ConfigMap `shop/held` (a finalizer outlived its operator)
        subject: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
        has_plan: true
        fix: waiting
        folded_into: null
        has_thread: true
        members:
          6cd4498c71b2079b3984:
            subject: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
            heard_at: '2026-12-29T05:22:01.486671Z'
            patrol: false
            explained: true
            silenceable: true
        scopes:
        - {cluster: sandbox, namespace: shop}
        texts:
        - {name: ConfigMapHeld, severity: '', text: '', runbook: ''}
        remarks: []
        history:
        - at: '2026-12-29T05:22:01.484954Z'
          text: '`ConfigMapHeld` fired for ConfigMap `shop/held`.'
          scope: {cluster: sandbox, namespace: shop}
          actor: ''
          like: fired ConfigMapHeld
          count: 1
        ended_at: null
        ending: ''
        reopened: 0
        acknowledged: null
        snoozed: null
        silenced: null
        silenceable:
          cluster: sandbox
          values:
            alertname: [ConfigMapHeld]
            namespace: [shop]
            configmap: [held]
        silences: 0
        silencing_since: null
        missed: false
        proposal: null
        cards: 1
        requests: [e933e57a309a23d414fb00f6d2c7348f]
        withdrawal: ''
  unstuck:incidents:record:pointer:3dbad978991ea76c6172e3631721d608:
    seconds: 2591999
    string:
      place: incidents:pointer:3dbad978991ea76c6172e3631721d608
      nonce: 30e6c93c8c89d67d99182bf5
      clear: {format: 1, incident: a5ac627689c8155e}
  unstuck:incidents:record:pointer:b3828a1ac44bc881af5a83266dc54bf4:
    seconds: 2591999
    string:
      place: incidents:pointer:b3828a1ac44bc881af5a83266dc54bf4
      nonce: c1168c5c9369fa98f2287409
      clear: {format: 1, incident: a5ac627689c8155e}
  unstuck:incidents:record:reliance:e933e57a309a23d414fb00f6d2c7348f:
    seconds: 172799
    string:
      place: incidents:reliance:e933e57a309a23d414fb00f6d2c7348f
      nonce: 96642349dbfa6ede13f3b975
      clear:
        format: 1
        incidents: [a5ac627689c8155e]
  unstuck:journal:22931ddd59953add84db14b5a879ee32:
    seconds: 2591995
    hash:
      backup:0:
        place: journal:22931ddd59953add84db14b5a879ee32:backup:0
        nonce: 36414789d49c56c1c72d5808
        clear:
          object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
          before:
            kind: Deployment
            apiVersion: apps/v1
            metadata:
              name: web
              namespace: shop
              uid: 0e99317c-9f03-4710-bf52-d7c71d03a3c5
              resourceVersion: '229'
              generation: 1
              creationTimestamp: '2026-12-29T05:21:47Z'
              labels: {app: web}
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
              observedGeneration: 1
              replicas: 1
              updatedReplicas: 1
              readyReplicas: 1
              availableReplicas: 1
              conditions:
              - {type: Available, status: 'True', lastUpdateTime: '2026-12-29T05:21:47Z', lastTransitionTime: '2026-12-29T05:21:47Z',
                reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
              - {type: Progressing, status: 'True', lastUpdateTime: '2026-12-29T05:21:47Z', lastTransitionTime: '2026-12-29T05:21:47Z',
                reason: NewReplicaSetAvailable, message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
          patch:
            spec: {replicas: 3}
      step:0:
        place: journal:22931ddd59953add84db14b5a879ee32:step:0
        nonce: 245f5e4c7c1d1de0a67fa304
        clear:
          state: done
          notes: []
  unstuck:journal:65772249dee39a3ef6abb1b633da99a4:
    seconds: 2592000
    hash:
      step:1:
        place: journal:65772249dee39a3ef6abb1b633da99a4:step:1
        nonce: 326b934185b9692e7e4de0d2
        clear:
          state: done
          notes: []
      backup:0:
        place: journal:65772249dee39a3ef6abb1b633da99a4:backup:0
        nonce: e20fca261cc4e17b13c28bc8
        clear:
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
      backup:1:
        place: journal:65772249dee39a3ef6abb1b633da99a4:backup:1
        nonce: 474c1367bc1904917578db88
        clear:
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
      step:0:
        place: journal:65772249dee39a3ef6abb1b633da99a4:step:0
        nonce: 5f89667121adbc65547dfcff
        clear:
          state: done
          notes: []
  unstuck:lock:sandbox//ConfigMap/shop/guard: {seconds: 602, string: 65772249dee39a3ef6abb1b633da99a4}
  unstuck:lock:sandbox//ConfigMap/shop/main: {seconds: 602, string: 65772249dee39a3ef6abb1b633da99a4}
  unstuck:message:card-81f6a6c8c1081f04:
    seconds: 2591995
    hash:
      revision: '6'
      post:
        place: card-81f6a6c8c1081f04
        nonce: 35dbe1b35f8b124b38ffa506
        clear:
          format: 1
          key: card-81f6a6c8c1081f04
          place: {channel: C0INCIDENTS, thread_ts: null, parent: null}
          content:
            kind: diagnosis
            subject: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
            diagnosis:
              target: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
              verdict: healthy
              state: has 1 of 1 pod ready
              findings:
              - cause: requested
                title: someone asked for this change
                certainty: confirmed
                culprit: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                summary: Scale Deployment `shop/web` from 1 to 3
                chain: []
                evidence: []
                log_excerpt: []
                advice: ''
                plan:
                  title: Scale Deployment `shop/web` from 1 to 3
                  action: scale
                  risk: medium
                  consequences: 2 pods are added.
                  steps:
                  - object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                    uid: 0e99317c-9f03-4710-bf52-d7c71d03a3c5
                    summary: Scale Deployment `shop/web` from 1 to 3
                    kubectl: kubectl scale deployment web -n shop --current-replicas=1 --replicas=3
                    guards:
                    - text: '`spec.replicas` of Deployment `shop/web` is `1`'
                      test: equals
                      object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                      uid: null
                      path: [spec, replicas]
                      value: 1
                      call: null
                    when: null
                    optional: false
                    reversible: true
                    op: patch
                    body:
                      spec: {replicas: 3}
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
                      text: Deployment `shop/web` runs 3 pods
                      test: predicate
                      object: null
                      uid: null
                      path: []
                      value: null
                      call:
                        name: workloads.scaled
                        args:
                          workload: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                          replicas: 3
                          ready: true
                  deadline_seconds: 300
                  affects: []
              notes: []
              unchecked: []
              suggestions: []
              requested: true
            asker: U0RESPONDER
            request_id: 22931ddd59953add84db14b5a879ee32
            remark: []
          priority: 0
          broadcast: false
          asker: {user_id: U0RESPONDER, response_url: 'http://127.0.0.1:42455/respond/490739e93c9a712836792cdf'}
      thread: ''
      channel: C0INCIDENTS
      ts: '1798521717.840875'
      parent: ''
  unstuck:message:card-81f6a6c8c1081f04-steps:
    seconds: 2591995
    hash:
      revision: '1'
      post:
        place: card-81f6a6c8c1081f04-steps
        nonce: f95295880fa21e76f21eec6a
        clear:
          format: 1
          key: card-81f6a6c8c1081f04-steps
          place: {channel: C0INCIDENTS, thread_ts: null, parent: card-81f6a6c8c1081f04}
          content:
            kind: details
            subject: null
            diagnosis:
              target: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
              verdict: healthy
              state: has 1 of 1 pod ready
              findings:
              - cause: requested
                title: someone asked for this change
                certainty: confirmed
                culprit: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                summary: Scale Deployment `shop/web` from 1 to 3
                chain: []
                evidence: []
                log_excerpt: []
                advice: ''
                plan:
                  title: Scale Deployment `shop/web` from 1 to 3
                  action: scale
                  risk: medium
                  consequences: 2 pods are added.
                  steps:
                  - object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                    uid: 0e99317c-9f03-4710-bf52-d7c71d03a3c5
                    summary: Scale Deployment `shop/web` from 1 to 3
                    kubectl: kubectl scale deployment web -n shop --current-replicas=1 --replicas=3
                    guards:
                    - text: '`spec.replicas` of Deployment `shop/web` is `1`'
                      test: equals
                      object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                      uid: null
                      path: [spec, replicas]
                      value: 1
                      call: null
                    when: null
                    optional: false
                    reversible: true
                    op: patch
                    body:
                      spec: {replicas: 3}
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
                      text: Deployment `shop/web` runs 3 pods
                      test: predicate
                      object: null
                      uid: null
                      path: []
                      value: null
                      call:
                        name: workloads.scaled
                        args:
                          workload: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                          replicas: 3
                          ready: true
                  deadline_seconds: 300
                  affects: []
              notes: []
              unchecked: []
              suggestions: []
              requested: true
            steps_only: true
          priority: 2
          broadcast: false
          asker: null
      thread: '1798521717.840875'
      channel: C0INCIDENTS
      ts: '1798521717.852981'
      parent: card-81f6a6c8c1081f04
  unstuck:message:card-c07f1534507d6fef:
    seconds: 2592000
    hash:
      revision: '8'
      post:
        place: card-c07f1534507d6fef
        nonce: f711653dc0d336b70f7b2a62
        clear:
          format: 1
          key: card-c07f1534507d6fef
          place: {channel: C0INCIDENTS, thread_ts: null, parent: null}
          content:
            kind: diagnosis
            subject: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: main, belongs_to: null}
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
            asker: U0RESPONDER
            request_id: 65772249dee39a3ef6abb1b633da99a4
            remark: []
          priority: 0
          broadcast: false
          asker: {user_id: U0RESPONDER, response_url: 'http://127.0.0.1:42455/respond/166dae78ae830483387a3aa8'}
      thread: ''
      channel: C0INCIDENTS
      ts: '1798521722.426380'
      parent: ''
  unstuck:message:card-c07f1534507d6fef-steps:
    seconds: 2592000
    hash:
      revision: '1'
      post:
        place: card-c07f1534507d6fef-steps
        nonce: d1d3d92403ff4c5bcb75c6d5
        clear:
          format: 1
          key: card-c07f1534507d6fef-steps
          place: {channel: C0INCIDENTS, thread_ts: null, parent: card-c07f1534507d6fef}
          content:
            kind: details
            subject: null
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
            steps_only: true
          priority: 2
          broadcast: false
          asker: null
      thread: '1798521722.426380'
      channel: C0INCIDENTS
      ts: '1798521722.432168'
      parent: card-c07f1534507d6fef
  unstuck:message:incident-a5ac627689c8155e:
    seconds: 2591999
    hash:
      revision: '1'
      post:
        place: incident-a5ac627689c8155e
        nonce: 3127308514e8db953adbe861
        clear:
          format: 1
          key: incident-a5ac627689c8155e
          place: {channel: C0ALERTS, thread_ts: null, parent: null}
          content:
            kind: incident
            subject: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
            id: a5ac627689c8155e
            state: firing
            title: 'ConfigMap `shop/held` is Terminating: probably a finalizer outlived its operator'
            cause: 'Probable cause: ConfigMap `shop/held` waits for finalizer `cleanup.departed.example/hold` → its operator
              would remove it, but is no longer installed'
            cluster: sandbox
            scopes:
            - {cluster: sandbox, namespace: shop}
            alerts:
            - {name: ConfigMapHeld, severity: '', text: '', runbook: ''}
            firing: 1
            affected:
            - {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
            affected_count: 1
            remarks: []
            fix: waiting
            since: '2026-12-29T05:22:01.484954Z'
            ended_at: null
            ending: ''
            reopened: 0
            acknowledged: null
            silenced: null
            snoozed: null
            can_silence: false
            history:
            - at: '2026-12-29T05:22:01.484954Z'
              text: '`ConfigMapHeld` fired for ConfigMap `shop/held`.'
              scope: {cluster: sandbox, namespace: shop}
              actor: ''
              like: fired ConfigMapHeld
              count: 1
          priority: 2
          broadcast: false
          asker: null
      thread: ''
      channel: C0ALERTS
      ts: '1798521721.901684'
      parent: ''
  unstuck:message:incident-a5ac627689c8155e-card-0:
    seconds: 2591999
    hash:
      revision: '1'
      post:
        place: incident-a5ac627689c8155e-card-0
        nonce: 457ebd83dc2728f25da393dd
        clear:
          format: 1
          key: incident-a5ac627689c8155e-card-0
          place: {channel: C0ALERTS, thread_ts: null, parent: incident-a5ac627689c8155e}
          content:
            kind: diagnosis
            subject: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
            diagnosis:
              target: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
              verdict: stuck
              state: has been Terminating for 14 seconds
              findings:
              - cause: finalizer-orphaned
                title: a finalizer outlived its operator
                certainty: likely
                culprit: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
                summary: its operator would remove it, but is no longer installed
                chain: [ConfigMap `shop/held` waits for finalizer `cleanup.departed.example/hold`]
                evidence: ['No workload in the cluster has that operator''s name, image or rights']
                log_excerpt: []
                advice: 'Make sure that nothing outside this cluster owns the finalizer. If the operator is still wanted,
                  install it again instead: it then does the cleanup itself.'
                plan:
                  title: Remove finalizer `cleanup.departed.example/hold` from ConfigMap `shop/held`
                  action: remove-finalizer
                  risk: medium
                  consequences: The finalizer's cleanup is skipped, which may leave behind what the operator made outside
                    the cluster, such as cloud resources, DNS records or stored data. ConfigMap `shop/held` then goes for
                    good.
                  steps:
                  - object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
                    uid: d1fe94ca-6386-4528-936f-8f7bb2c125a9
                    summary: Remove finalizer `cleanup.departed.example/hold` from ConfigMap `shop/held`
                    kubectl: kubectl patch configmap held -n shop --type=json -p '[{"op":"test","path":"/metadata/finalizers/0","value":"cleanup.departed.example/hold"},{"op":"remove","path":"/metadata/finalizers/0"}]'
                    guards:
                    - text: no operator for `cleanup.departed.example/hold` is installed
                      test: predicate
                      object: null
                      uid: null
                      path: []
                      value: null
                      call:
                        name: finalizers.owner-absent
                        args:
                          finalizer: cleanup.departed.example/hold
                          resources:
                          - ['', configmaps, ConfigMap]
                          namespaces: [shop]
                          managers: [sandbox]
                    when: null
                    optional: false
                    reversible: false
                    op: patch
                    body: null
                    transform:
                      name: core.remove-finalizers
                      args:
                        names: [cleanup.departed.example/hold]
                    from_backup: null
                    subresource: null
                    done_if_gone: true
                  finally_steps: []
                  goal:
                    kind: gone
                    object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
                    uid: d1fe94ca-6386-4528-936f-8f7bb2c125a9
                    condition: null
                  deadline_seconds: 120
                  affects: []
              notes: []
              unchecked: []
              suggestions: []
              requested: false
            asker: null
            request_id: e933e57a309a23d414fb00f6d2c7348f
            remark: []
          priority: 2
          broadcast: false
          asker: null
      thread: '1798521721.901684'
      channel: C0ALERTS
      ts: '1798521722.320003'
      parent: incident-a5ac627689c8155e
  unstuck:message:post-0a6ae9a201cbe8bc:
    seconds: 2592000
    hash:
      revision: '1'
      post:
        place: post-0a6ae9a201cbe8bc
        nonce: 46d8d2aadbc196e5adb8b47e
        clear:
          format: 1
          key: post-0a6ae9a201cbe8bc
          place: {channel: C0INCIDENTS, thread_ts: null, parent: null}
          content:
            kind: notice
            subject: null
            lines:
            - - 'All writes were paused by '
              - {kind: user, id: U0LEADA}
              - ' '
              - {kind: time, id: '1798521722'}
              - ': for the upgrade.'
              - ' Running plans stop at their next step, and still put back what they set aside.'
          priority: 0
          broadcast: false
          asker: {user_id: U0LEADA, response_url: 'http://127.0.0.1:42455/respond/8c8ff48c10570fd5ebd8f08e'}
      thread: ''
      channel: C0INCIDENTS
      ts: '1798521722.616880'
      parent: ''
  unstuck:message:post-36433996b8539c6b:
    seconds: 2592000
    hash:
      revision: '1'
      post:
        place: post-36433996b8539c6b
        nonce: 46f34f5e607ad1565d595c15
        clear:
          format: 1
          key: post-36433996b8539c6b
          place: {channel: C0INCIDENTS, thread_ts: null, parent: null}
          content:
            kind: notice
            subject: null
            lines:
            - - {kind: user, id: U0LEADB}
              - ' handed `primary` to '
              - {kind: user, id: U0LEADA}
              - ' until '
              - {kind: time, id: '1798550522'}
              - .
          priority: 0
          broadcast: false
          asker: {user_id: U0LEADB, response_url: 'http://127.0.0.1:42455/respond/66b058e5d6bba6f28edc6e0f'}
      thread: ''
      channel: C0INCIDENTS
      ts: '1798521722.359315'
      parent: ''
  unstuck:message:post-b76c90611d2cbe9c:
    seconds: 2592000
    hash:
      revision: '1'
      post:
        place: post-b76c90611d2cbe9c
        nonce: 29fab486a206a49450dd487c
        clear:
          format: 1
          key: post-b76c90611d2cbe9c
          place: {channel: C0INCIDENTS, thread_ts: null, parent: card-c07f1534507d6fef}
          content:
            kind: notice
            subject: null
            lines:
            - - {kind: user, id: U0LEADA}
              - ' approved. It needs another person: '
              - {kind: user, id: U0RESPONDER}
              - ', '
              - {kind: user, id: U0LEADB}
              - .
          priority: 1
          broadcast: false
          asker: null
      thread: '1798521722.426380'
      channel: C0INCIDENTS
      ts: '1798521722.464005'
      parent: card-c07f1534507d6fef
  unstuck:message:result-22931ddd59953add84db14b5a879ee32:
    seconds: 2591996
    hash:
      revision: '1'
      post:
        place: result-22931ddd59953add84db14b5a879ee32
        nonce: d7c22340be36e553bcb8e64f
        clear:
          format: 1
          key: result-22931ddd59953add84db14b5a879ee32
          place: {channel: C0INCIDENTS, thread_ts: null, parent: card-81f6a6c8c1081f04}
          content:
            kind: notice
            subject: null
            lines:
            - - {kind: user, id: U0LEADA}
              - ' '
              - 'Fixed: Checked: Deployment `shop/web` runs 3 pods.'
          priority: 1
          broadcast: false
          asker: null
      thread: '1798521717.840875'
      channel: C0INCIDENTS
      ts: '1798521718.755896'
      parent: card-81f6a6c8c1081f04
  unstuck:open:
    zset: {e933e57a309a23d414fb00f6d2c7348f: 1798521722304.0, 65772249dee39a3ef6abb1b633da99a4: 1798521722417.0}
  unstuck:open:plan:1a86d7784cc4d43ce2c8e559a9770cc1df813114f05bea7fd8dbd83491efacdb: {seconds: 2592000, string: 65772249dee39a3ef6abb1b633da99a4}
  unstuck:open:plan:f9a8311762acb6bd72e2ae1609f1f56a2f787711b0a73683bf137307dee48c95: {seconds: 2591999, string: e933e57a309a23d414fb00f6d2c7348f}
  unstuck:open:target:sandbox//ConfigMap/shop/held:fix: {seconds: 2591999, string: e933e57a309a23d414fb00f6d2c7348f}
  unstuck:open:target:sandbox//ConfigMap/shop/main:drill: {seconds: 2592000, string: 65772249dee39a3ef6abb1b633da99a4}
  unstuck:outbox:sequence: {string: '22'}
  unstuck:queue:
    stream:
      1798521722467-0: {request: 65772249dee39a3ef6abb1b633da99a4}
  unstuck:request:22931ddd59953add84db14b5a879ee32:
    seconds: 2591995
    hash:
      claims: '["unstuck:open:plan:3957ffb2259f1589d7dd7f31becf2774f48eb18fa899829857a1abf7fb9e51c7","unstuck:open:target:sandbox\/apps\/Deployment\/shop\/web:scale"]'
      entry: 1798521718053-0
      attempts: '1'
      status:
        seal: c59825133ebb76466d84d3885f2f8eb8afd464dbb7fbffaf87e56551ecd0ea0d
        clear:
          format: 1
          state: fixed
          approvals:
          - actor: {id: U0LEADA, name: Lead A, standing: member}
            at: '2026-12-29T05:21:58.049409Z'
            as_lead: true
            break_glass: null
          level: 1
          started_at: '2026-12-29T05:21:58.107188Z'
          stopped_by: null
          result:
            state: fixed
            message: 'Checked: Deployment `shop/web` runs 3 pods.'
            notes: []
            written: [0]
            unrestored: []
            diagnosis: null
          reveal_until: null
          history:
          - at: '2026-12-29T05:21:57.814202Z'
            event: requested
            actor: {id: U0RESPONDER, name: Responder, standing: member}
            text: Scale Deployment `shop/web` from 1 to 3 (medium risk) for Deployment `shop/web`
          - at: '2026-12-29T05:21:58.051321Z'
            event: approved
            actor: {id: U0LEADA, name: Lead A, standing: member}
            text: Scale Deployment `shop/web` from 1 to 3
          - at: '2026-12-29T05:21:58.108581Z'
            event: running
            actor: {id: unstuck, name: unstuck, standing: system}
            text: Scale Deployment `shop/web` from 1 to 3
          - at: '2026-12-29T05:21:58.739922Z'
            event: fixed
            actor: {id: unstuck, name: unstuck, standing: system}
            text: 'Checked: Deployment `shop/web` runs 3 pods.'
      body:
        seal: 82bf1ee3646e591f45bb060605b583ede4f88560ef94ec0bfa743777380fa101
        clear:
          format: 1
          diagnosis:
            target: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
            verdict: healthy
            state: has 1 of 1 pod ready
            findings:
            - cause: requested
              title: someone asked for this change
              certainty: confirmed
              culprit: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
              summary: Scale Deployment `shop/web` from 1 to 3
              chain: []
              evidence: []
              log_excerpt: []
              advice: ''
              plan:
                title: Scale Deployment `shop/web` from 1 to 3
                action: scale
                risk: medium
                consequences: 2 pods are added.
                steps:
                - object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                  uid: 0e99317c-9f03-4710-bf52-d7c71d03a3c5
                  summary: Scale Deployment `shop/web` from 1 to 3
                  kubectl: kubectl scale deployment web -n shop --current-replicas=1 --replicas=3
                  guards:
                  - text: '`spec.replicas` of Deployment `shop/web` is `1`'
                    test: equals
                    object: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                    uid: null
                    path: [spec, replicas]
                    value: 1
                    call: null
                  when: null
                  optional: false
                  reversible: true
                  op: patch
                  body:
                    spec: {replicas: 3}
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
                    text: Deployment `shop/web` runs 3 pods
                    test: predicate
                    object: null
                    uid: null
                    path: []
                    value: null
                    call:
                      name: workloads.scaled
                      args:
                        workload: {cluster: sandbox, group: apps, kind: Deployment, namespace: shop, name: web, belongs_to: null}
                        replicas: 3
                        ready: true
                deadline_seconds: 300
                affects: []
            notes: []
            unchecked: []
            suggestions: []
            requested: true
          requester: {id: U0RESPONDER, name: Responder, standing: member}
          place: {channel: C0INCIDENTS, thread_ts: null, parent: null}
          command: scale deploy shop/web 3 --cluster sandbox
          created_at: '2026-12-29T05:21:57.806597Z'
          expires_at: '2126-12-05T05:21:57.806597Z'
          card: card-81f6a6c8c1081f04
      cards: card-81f6a6c8c1081f04
      locks: '["unstuck:lock:sandbox\/apps\/Deployment\/shop\/web"]'
      version: '3'
  unstuck:request:65772249dee39a3ef6abb1b633da99a4:
    seconds: 2592000
    hash:
      claims: '["unstuck:open:plan:1a86d7784cc4d43ce2c8e559a9770cc1df813114f05bea7fd8dbd83491efacdb","unstuck:open:target:sandbox\/\/ConfigMap\/shop\/main:drill"]'
      entry: 1798521722467-0
      attempts: '1'
      status:
        seal: 87432d1efb36da9a69fdaaf2de28aea8957417994f211a2806972abdda2cab12
        clear:
          format: 1
          state: running
          approvals:
          - actor: {id: U0LEADA, name: Lead A, standing: member}
            at: '2026-12-29T05:22:02.441567Z'
            as_lead: true
            break_glass: null
          - actor: {id: U0LEADB, name: Lead B, standing: member}
            at: '2026-12-29T05:22:02.463902Z'
            as_lead: true
            break_glass: null
          level: 1
          started_at: '2026-12-29T05:22:02.482420Z'
          stopped_by: null
          result: null
          reveal_until: null
          history:
          - at: '2026-12-29T05:22:02.416406Z'
            event: requested
            actor: {id: U0RESPONDER, name: Responder, standing: member}
            text: Drill in shop (high risk) for ConfigMap `shop/main`
          - at: '2026-12-29T05:22:02.442560Z'
            event: approval
            actor: {id: U0LEADA, name: Lead A, standing: member}
            text: Drill in shop
          - at: '2026-12-29T05:22:02.466199Z'
            event: approved
            actor: {id: U0LEADB, name: Lead B, standing: member}
            text: Drill in shop
          - at: '2026-12-29T05:22:02.482765Z'
            event: running
            actor: {id: unstuck, name: unstuck, standing: system}
            text: Drill in shop
      body:
        seal: 1b1a80ef9338caee8a2c5d829cf2b115920401b0864c6782dccdc64483635bd1
        clear:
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
      cards: card-c07f1534507d6fef
      lease: f84310b445bce985
      locks: '["unstuck:lock:sandbox\/\/ConfigMap\/shop\/guard","unstuck:lock:sandbox\/\/ConfigMap\/shop\/main"]'
      version: '3'
  unstuck:request:e933e57a309a23d414fb00f6d2c7348f:
    seconds: 2591999
    hash:
      cards: incident-a5ac627689c8155e-card-0
      claims: '["unstuck:open:plan:f9a8311762acb6bd72e2ae1609f1f56a2f787711b0a73683bf137307dee48c95","unstuck:open:target:sandbox\/\/ConfigMap\/shop\/held:fix"]'
      version: '0'
      body:
        seal: 2328e4c7210230f49da6efcbcf395d92aede332ba4cc1c85928eff385ced5d02
        clear:
          format: 1
          diagnosis:
            target: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
            verdict: stuck
            state: has been Terminating for 14 seconds
            findings:
            - cause: finalizer-orphaned
              title: a finalizer outlived its operator
              certainty: likely
              culprit: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
              summary: its operator would remove it, but is no longer installed
              chain: [ConfigMap `shop/held` waits for finalizer `cleanup.departed.example/hold`]
              evidence: ['No workload in the cluster has that operator''s name, image or rights']
              log_excerpt: []
              advice: 'Make sure that nothing outside this cluster owns the finalizer. If the operator is still wanted, install
                it again instead: it then does the cleanup itself.'
              plan:
                title: Remove finalizer `cleanup.departed.example/hold` from ConfigMap `shop/held`
                action: remove-finalizer
                risk: medium
                consequences: The finalizer's cleanup is skipped, which may leave behind what the operator made outside the
                  cluster, such as cloud resources, DNS records or stored data. ConfigMap `shop/held` then goes for good.
                steps:
                - object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
                  uid: d1fe94ca-6386-4528-936f-8f7bb2c125a9
                  summary: Remove finalizer `cleanup.departed.example/hold` from ConfigMap `shop/held`
                  kubectl: kubectl patch configmap held -n shop --type=json -p '[{"op":"test","path":"/metadata/finalizers/0","value":"cleanup.departed.example/hold"},{"op":"remove","path":"/metadata/finalizers/0"}]'
                  guards:
                  - text: no operator for `cleanup.departed.example/hold` is installed
                    test: predicate
                    object: null
                    uid: null
                    path: []
                    value: null
                    call:
                      name: finalizers.owner-absent
                      args:
                        finalizer: cleanup.departed.example/hold
                        resources:
                        - ['', configmaps, ConfigMap]
                        namespaces: [shop]
                        managers: [sandbox]
                  when: null
                  optional: false
                  reversible: false
                  op: patch
                  body: null
                  transform:
                    name: core.remove-finalizers
                    args:
                      names: [cleanup.departed.example/hold]
                  from_backup: null
                  subresource: null
                  done_if_gone: true
                finally_steps: []
                goal:
                  kind: gone
                  object: {cluster: sandbox, group: '', kind: ConfigMap, namespace: shop, name: held, belongs_to: null}
                  uid: d1fe94ca-6386-4528-936f-8f7bb2c125a9
                  condition: null
                deadline_seconds: 120
                affects: []
            notes: []
            unchecked: []
            suggestions: []
            requested: false
          requester: {id: unstuck, name: unstuck, standing: system}
          place: {channel: C0ALERTS, thread_ts: null, parent: incident-a5ac627689c8155e}
          command: null
          created_at: '2026-12-29T05:22:02.302420Z'
          expires_at: '2126-12-05T05:22:02.302420Z'
          card: incident-a5ac627689c8155e-card-0
      status:
        seal: 8a95e7a99b884d9822cc5272b3fa533ed9846a90a4e6de145f448f4c31eeac77
        clear:
          format: 1
          state: pending
          approvals: []
          level: 1
          started_at: null
          stopped_by: null
          result: null
          reveal_until: null
          history:
          - at: '2026-12-29T05:22:02.303267Z'
            event: requested
            actor: {id: unstuck, name: unstuck, standing: system}
            text: Remove finalizer `cleanup.departed.example/hold` from ConfigMap `shop/held` (medium risk) for ConfigMap
              `shop/held`
  unstuck:thread:C0ALERTS:1798521721.901684:
    seconds: 2591999
    list: [incident-a5ac627689c8155e, incident-a5ac627689c8155e-card-0]
  unstuck:thread:C0INCIDENTS:1798521717.840875:
    seconds: 2591996
    list: [card-81f6a6c8c1081f04, card-81f6a6c8c1081f04-steps, result-22931ddd59953add84db14b5a879ee32]
  unstuck:thread:C0INCIDENTS:1798521722.359315:
    seconds: 2592000
    list: [post-36433996b8539c6b]
  unstuck:thread:C0INCIDENTS:1798521722.426380:
    seconds: 2592000
    list: [card-c07f1534507d6fef, card-c07f1534507d6fef-steps, post-b76c90611d2cbe9c]
  unstuck:thread:C0INCIDENTS:1798521722.616880:
    seconds: 2592000
    list: [post-0a6ae9a201cbe8bc]
  unstuck:timers:
    zset: {'expire:22931ddd59953add84db14b5a879ee32': 4952121717.806597, 'incident:a5ac627689c8155e': 4952121721.486671, 'expire:e933e57a309a23d414fb00f6d2c7348f': 4952121722.30242,
      'expire:65772249dee39a3ef6abb1b633da99a4': 4952121722.41592}
  unstuck:value:drawn-from:
    seconds: 31535996
    string:
      place: drawn-from
      nonce: 18f6bc43035d9e5475c7a783
      clear: {format: 1, server: cc53ffaecec944c093fc99e9e32863ca4f4c28a6}
  unstuck:value:handover:primary:
    seconds: 28799
    string:
      place: handover:primary
      nonce: 1e755462ef870fa25fcaf9b7
      clear: {format: 1, by: U0LEADB, to: U0LEADA, until: '2026-12-29T13:22:02.346312Z', replaces: U0LEADB}
  unstuck:value:paused:
    string:
      place: paused
      nonce: 2506b1c7cbc5adbcc68efed1
      clear: {format: 1, by: U0LEADA, at: '2026-12-29T05:22:02.610844Z', reason: for the upgrade}
jobs taken by a worker: [1798521722467-0]
