about: The file that configures the operator names other namespaces.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: acme-operator, namespace: acme}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: acme-operator}
    template:
      metadata:
        labels: {app: acme-operator}
      spec:
        containers:
        - {name: main, image: 'registry.example.com/main:1'}
        volumes:
        - name: etc
          configMap: {name: etc}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: acme-operator-1
    namespace: acme
    labels: {app: acme-operator}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: acme-operator, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: acme-operator}
- apiVersion: v1
  kind: Pod
  metadata:
    name: acme-operator-1-a
    namespace: acme
    labels: {app: acme-operator}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: acme-operator-1, controller: true}
  spec:
    containers:
    - {name: main, image: 'registry.example.com/main:1'}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec: {}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: etc, namespace: acme}
  data: {config.yaml: 'watchNamespaces: [lab]

      '}
expect: {verdict: unknown, cause: controller-not-watching, culprit: ConfigMap acme/etc}
