about: An upgrade wrote the Deployment two minutes ago, and still waits.
ask: scale deploy shop/web 3
expect:
  plan: scale
  doubts: [at-rest]
  says: [has been `pending-upgrade` for 2 minutes]
  verdict: healthy
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: shop
    creationTimestamp: '2026-05-26T06:00:00Z'
    labels: {owner: helm, name: web, version: '1', status: deployed}
  type: helm.sh/release.v1
  data: {release: SDRzSUFBQUFBQUFDQTEyUFFXc0RJUkNGLzRyTXVhYnVRdmJndVpmZVN3K3RwVXpXQ1N2UlVWYWJVc0wrOTZnaExSUTgrSjV2NW50ZWdERVFhQUhmZElBSDBXVk9PSGN2THpFMTgweHJkcEdyTlZUbCtCanI5UUs1WVBuS0xXZ3ArZmhEdG9VOTV2TDVhOVRIVVkyVFZIczVUaTlxMGtyVjg5YUNsdks4dWxSdW0rR1o2ejd2eFJ4RDhsUUl0cHFaRjF4TGh3VXFhTEZnRi85Sy8vV0RZYWQyQ3JZMkc1RGRrWEliQnltbFlVenU5WmJVQWxQS2orZkI4TW14MWVLcDl3M0V4ZkNkcEEwTDBVaGFWSTdoUmxwaVBMVWZ2MzlzVjdzejY3MDdBUUFB}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}
    managedFields:
    - manager: helm
      operation: Update
      time: '2026-06-01T11:58:00Z'
      fieldsV1:
        f:spec:
          f:replicas: {}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5d9c7
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5d9c7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5d9c7}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d9c7-abcde
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    creationTimestamp: '2026-06-01T11:32:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d9c7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/web:1'}
  status:
    phase: Running
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:40:00Z'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: shop
    creationTimestamp: '2026-06-01T11:58:00Z'
    labels: {owner: helm, name: web, version: '2', status: pending-upgrade}
  type: helm.sh/release.v1
  data: {release: SDRzSUFBQUFBQUFDQTEyUFFVc0RNUkNGLzBySTJkUmtRWkdjL1FFZWlnZGRrWEV6N1laMkowT1NWcVRzZnplVFVnUWhoN3pIZS9QTlhEVEJndG9yL1kxZitrNTFXUmltN3BVNXNaaG56Q1VtYXRiUVZLUmRhdCtMTGhYcXFVaVFrVUtrdlRueFBrTkE2UnloMU0rQWZFdy9HQ1F6Mk9IUjJQYmMxam4vOE9TdGZaTmd3RExseVBVSzBDOFpHWElicG03RDFoYWFac2kxUXhlc0VLQkNGLytXLzl0VHU0M2RXTDFLZHdHS095eFMxOGFZa1lEajZ6WHBGVENYKzdNYjZSQXBlUFhjRjE2UTZrZzNraDlKS1NGNTFUZ2pDV2xPNlNDWHYzK3N2ekxEeHNWREFRQUE=}
variants:
  upgrade-ended:
    about: That upgrade has ended.
    change:
      Secret shop/sh.helm.release.v1.web.v2:
        metadata:
          labels: {status: deployed}
        data: {release: SDRzSUFBQUFBQUFDQTEyUFFVOERJUkNGL3dxWnMxdGhFNDNoN0EvdzBIaFFqQm1YYVplME8weUExcGhtLzd0QW95WW1ISGlQYitZOUxzQzRFRmdGbi9RQk42ckxMRGgxTDg5Um1ubW1sRVBrYW8xVkJkN0ZlcjFBTGxoT3VZR2U1QmkveURmNGlMbTgveHIxY2RUai9hRHJNVnRqN04yRDFmcWxnWjd5bElLVTYyWjRTaVNZQXUvVlNmWUpQY0Zhb1duR1ZIcmFRZ1U5RnV6aVgrdS9nbUEyZXFOaGJiTUxjdGhSYnVNd0RJTmpsUEI4SmExQ2tYeDdObzRQZ2IxVmo3M3dRbHdjL3lSWngwcTFKS3RxanVPV05NZDRhRjkrZlZ1L0FaTjcrNnc4QVFBQQ==}
    expect: {plan: scale, verdict: healthy}
  secrets-forbidden:
    about: Without the right to read Secrets, that cannot be told.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [Deployment `shop/web` was written 2 minutes ago, '`rights.secrets` would settle it']
      verdict: healthy
  secrets-forbidden-but-quiet:
    about: No run has left a trace for days, so Secrets are not needed.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    remove: [Secret shop/sh.helm.release.v1.web.v2]
    change:
      Deployment shop/web:
        metadata:
          managedFields:
          - manager: helm
            operation: Update
            time: '2026-05-26T12:00:00Z'
            fieldsV1:
              f:spec:
                f:replicas: {}
    expect: {plan: scale, verdict: healthy}
  secrets-forbidden-no-record:
    about: Nothing records when it was written.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    remove: [Secret shop/sh.helm.release.v1.web.v2]
    change:
      Deployment shop/web:
        metadata: {managedFields: null}
    expect:
      plan: scale
      doubts: [at-rest]
      says: ['`rights.secrets` would settle it']
      verdict: healthy
  in-its-hooks:
    about: The upgrade has only come to its first hook.
    change:
      Deployment shop/web:
        metadata:
          managedFields:
          - manager: helm
            operation: Update
            time: '2026-05-26T12:00:00Z'
            fieldsV1:
              f:spec:
                f:replicas: {}
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        namespace: shop
        creationTimestamp: '2026-06-01T11:59:00Z'
        annotations: {helm.sh/hook: pre-upgrade}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [pending-upgrade]
      verdict: healthy
  changed-a-sibling:
    about: The upgrade has changed only a ConfigMap.
    change:
      Deployment shop/web:
        metadata:
          managedFields:
          - manager: helm
            operation: Update
            time: '2026-05-26T12:00:00Z'
            fieldsV1:
              f:spec:
                f:replicas: {}
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: web
        namespace: shop
        labels: {app.kubernetes.io/managed-by: Helm}
        annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}
        managedFields:
        - manager: helm
          operation: Update
          time: '2026-06-01T11:58:00Z'
          fieldsV1:
            f:spec:
              f:replicas: {}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [pending-upgrade]
      verdict: healthy
  k3s:
    about: k3s runs Helm for it, in a Job that has just begun.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    remove: [Secret shop/sh.helm.release.v1.web.v2]
    change:
      Deployment shop/web:
        metadata: {managedFields: null}
    add:
    - apiVersion: helm.cattle.io/v1
      kind: HelmChart
      metadata: {name: web, namespace: kube-system}
      spec: {targetNamespace: shop}
      status: {jobName: helm-install-web}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: helm-install-web, namespace: kube-system, creationTimestamp: '2026-06-01T11:59:00Z'}
      status: {active: 1}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [k3s is running Helm]
      verdict: healthy
  k3s-at-rest:
    about: That Job is gone.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    remove: [Secret shop/sh.helm.release.v1.web.v2]
    change:
      Deployment shop/web:
        metadata: {managedFields: null}
    add:
    - apiVersion: helm.cattle.io/v1
      kind: HelmChart
      metadata: {name: web, namespace: kube-system}
      spec: {targetNamespace: shop}
      status: {jobName: helm-install-web}
    expect: {plan: scale, verdict: healthy}
