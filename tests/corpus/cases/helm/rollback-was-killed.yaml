about: A rollback was killed, and the records are ConfigMaps.
ask: why-stuck release storefront/web
at: '2026-12-29T05:29:31Z'
expect:
  verdict: stuck
  cause: helm-release-pending
  culprit: ConfigMap storefront/sh.helm.release.v1.web.v3
  certainty: confirmed
  plan: helm-unlock
  steps: [patch ConfigMap storefront/sh.helm.release.v1.web.v3]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:32Z'
    labels: {createdAt: '1798521452', name: web, owner: helm, status: failed, version: '1'}
  data: {release: H4sIAAAAAAACA5VT247aMBD9lSh95ZKEwm5S9QHYhbIFVt3dEpJSVY5jgsF2otgBwop/7yQs1z4VKZJn7DlnznDmXReIE93RNyTQKzoV81h33vU5TaX6E5KExTkJ4doyrFbVtKqW/WY0HfPOaVg1y27d27Z93/KhkqH/LAgJI6p8WgYSpzRRNBaQGAhF0jRL4PqLxlG6IqGGpDZHlMEpyLVMSJXhFRRKhVQmoeZwqe8rOl6gVBUiOFEoRAoV5yuVa5LKA5NZM2oGZFBCJ6fk2ipgWAwEjsgYq+iK8IQhRYDo1wnrlKwbtRxxVsgo2XRv2kkmfJJji62DZRxBvMG5bY1+JClym6tn2nn0px0ZNJjy3abR5SYL+72VN31ZPEdxNOhvFx6fSLyLvw+6bYh7G/wQR6E1oV3ajgLeU/7bTTwdbzx3zADbgLMxfFsZY6tHR+1kh/uTZYn77Ynh/jbxrN7umba3RS22JtJ3x0bQGLSKeNDtKOhjiR5veoCv0AH4Dd8dQA54XHMT9HsG9PLR542Osq6zCHhzDXkDuXYGeBFpGCdMqKe+u92d3/+rFzDOGg6Yy8BqGp7LMn/6dFmrBn2mPDcs5pD7bpjgxktOXpuM9HsKtLNhI2TeMt4Ol+1s1L7kbC4C92er5G7HX/X9bzAKYlnxpx9cIPGCcHSM5uC3jytwC0eCzokE3+nVanUmPmmvcZZi4mhgufqtVWbibDhHQ0ki62tzJlZUhI72UC4RJ0LNxNHCzkxoGkMBYbI8akVRiV1EhSGvApmgghoIVdX+fIcCYyZkQnBZmwI+xUg6mlmEEvYQqzj9wOVI4cXwkuma6yjl+PyywfKtEDHsJAgDgvf9Mc2uEa8xoYljc8UPx0IhKmA8p1RVoxxFICklEZUqzWtki6ARUgcIp9ziM/RhHEAwE5fLblb002zK9T0NR9//Bfcty14HBQAA}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:39Z'
    labels: {app: web, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1.0.0'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:39Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5677d8d76" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:39Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5677d8d76}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5677d8d76}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1.0.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:35Z'
    labels: {createdAt: '1798521452', name: web, owner: helm, status: failed, version: '2'}
  data: {release: H4sIAAAAAAACA4VT247aMBD9lSh95RKcDWxS9QHYhdKyrLq7JSSlqhzHgMFxotgBwop/7yQs1z4UKZJn7HPOnGHmXRc4orqjb2igV3QmZrHuvOszlkr1J6QJj3MawjUyULPaQFVkvxmW02g5Jqohu3lv2/Z90wckx/8D3NVaqNWyDMu0C0BIOVXl0zKQJGWJYrGAxEAomqZZAteftQinKxpqWGozzDicglzLhFQZWQFQKqwyCZjDpb6v6GSBU1WYiKjCIVa4OF+5XNNUHpRQzagZkMEJG5+Sa1TQ8BgEHJFxXtEVjRKOFQWhXyeuU7Ju1HIc8cJGqaZ7k04yjsY5QXwdLOM5xBuS2+jpR5Ji11o9s86jP+nIwOTKdy2jGzV42O+tvMnL4nkezwf97cKLxpLs4u+Dbhvi3oY8xPMQjVmXtedB1FP+2008GW08d8SB24CzMXxbGSPUY0/tZEf642XJ+/UbJ/1t4qHe7pm1twWWoLH03ZERmINmEQ+6HQV1LPHjTQ3wFT6A3/TdAeRAx21sgn7PgFo+6rzxUeI6iyCy1pA3sGtnwDenpnHiBDzz3e3u/P5fv8Bx9nDgXAbIMjyXZ/7k2yVWDfpceW5Y9CH33TAh5ktOXy1O+z0F3vnQDLm3jPPhsp09tS81rUXg/myW2u34i77/DYOCeVb86YcpkGRBI3yMZjBvH1cwLREWbEYlzJ1erVan4pP2GmcpoY4GI1e/HZWpOA+co+EkkfV1YypWTISO9lAuUUSFmorjCDtToWkcB5TL8qgVoJK7iIqBvApkggtpEFRV+66FA2MqZEJJiU2BnxEsHa1RhBL2kKg4/eCNsCKL4aXStdbRyvH5ZYHlWyFi2EkwBgLv+2OaXzNec0IRx+KKH4mFwkxAe06pqsYiPAdLKZ0zqdK8RrcYCqF1oHDKLT5TH9oBAlNxueyoop96U67vqTn6/i/w+scBBwUAAA==}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: sh.helm.release.v1.web.v3
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:39Z'
    labels: {createdAt: '1798521459', name: web, owner: helm, status: pending-rollback, version: '3'}
  data: {release: H4sIAAAAAAAC/4RT23KjOBD9FUr7ih2Bgyeoah+MZ2CZSezaTNZc1ltbQihYtpBUSL6m/O9bkPiWfRg/6bT7nO7TdL8BgWsKENjSAtiAiVcJ0Bt4ZY02/5ZUcbmnJUDAhe6w57g913+BHnK+oIHbd/3hg+/7D8Mc2IDjXxH8vuPdw4d76HgtoaScmi61A5o0TBkmBUDgWXJeYLKyjLQcYANtsFlrgICiomSi6jUfCeBoA7LAjWl7rqnBJTa4fd+Y2tBGvws7fdiHwAZYsdk5uHFbGS7JCiCx5twGhtaKY0M1QH+ftc7BO9jf45q3XXfVQJYGalbP9sTlm2IpqywNtmTvu09/qgYn3mrKgm95GuhiwE2eeHBcO7yMwlWWPi+mlaziaLfI6pkmB/kjHo+qOAq35KusSnfGxmxUFXVo8pdPOJ1ss2TCpyyAeTqBjy8rOHFD9jRSBxLNlp3uH985iXYqc8PDlI12LZe4M50nE1gM4mGL43FgsvR5ib996mE86nxMWTDIk/hHPA5gnjjbIgph/nLq85OPjhcsitrblFEIceKvyUFWdADPmkUUsjzZHS75//cbj4OLh3fNZeF6MEv4Ok+/X3NNHHGTJWU7h32elIoMnvf0p8dpFBoS7fjjoOTZUu4el6P10+i6prcokr+GXe2R/B0c/7HBBvN1+9Hft0CTBa3xCb0yfvrraIMaC/ZKtQEI9Hq9ufjN+inXDaHI2tLi7vOqzMVl4ZCFldJ3G2cuVkyUyPra3UxNhZmL0wqjubAsjgvKdfe0WlKn3aJ2IW+AVrgtbag2Pf/+Cy7gXGhFScdtqOKMYI0sp4WackqMbD50a2zI4vG60m2tk5VT+nWDXa4Q0uD2bjWy3o6nML9VvNW0rHNz7Y9IYTATtLnk9yxW44oiq6EV06bZ9+kO14rTuy0tUHfFF+n3cWCl5uL62Ac2OM+mO9/zcMDxvwAAAP//0fKbdvYEAAA=}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5677d8d76-d5hgq
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:39Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5677d8d76, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/web:1.0.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:39Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:39Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:39Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:39Z'}
    podIP: 198.18.0.66
    startTime: '2026-12-29T05:17:39Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-29T05:17:39Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:1.0.0
variants:
  secrets-forbidden:
    about: Records in ConfigMaps need no right to read Secrets.
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: helm-release-pending, certainty: confirmed, plan: helm-unlock}
