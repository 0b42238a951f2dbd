about: A kind without a status is not selected by the object that should pick it up.
ask: why-stuck servicemonitor shop/web
expect:
  verdict: stuck
  cause: not-selected
  culprit: ServiceMonitor shop/web
  says: ['`release=metrics`']
objects:
- apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  metadata: {name: web, namespace: shop, labels: {team: shop}}
  spec: {selector: {matchLabels: {app: web}}, endpoints: [{port: metrics}]}
- apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: monitoring}
  spec:
    serviceMonitorSelector: {matchLabels: {release: metrics}}
    serviceMonitorNamespaceSelector: {}
  status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, labels: {app: web}}
  spec: {selector: {app: web}, ports: [{name: metrics, port: 9090, targetPort: 9090}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: web-a, namespace: shop, labels: {kubernetes.io/service-name: web}}
  addressType: IPv4
  endpoints: [{addresses: [10.0.0.5], conditions: {ready: true}}]
  ports: [{name: metrics, port: 9090}]
- apiVersion: v1
  kind: Pod
  metadata: {name: web-0, namespace: shop, labels: {app: web}}
  spec: {containers: [{name: app, image: 'app:1', ports: [{containerPort: 9090}]}]}
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
variants:
  sound:
    about: With nothing wrong, it is still not called healthy.
    change: {ServiceMonitor shop/web: {metadata: {labels: {release: metrics}}}}
    expect: {verdict: unknown, says: [has no status]}
  selector-misspelt:
    about: Its own selector nearly matches.
    change:
      ServiceMonitor shop/web:
        metadata: {labels: {release: metrics}}
        spec: {selector: {matchLabels: {app: web-app}}}
    expect:
      verdict: stuck
      cause: selector-matches-nothing
      culprit: ServiceMonitor shop/web
      says: [Service `shop/web` has `app=web`]
  port-name:
    about: The Service names its port otherwise.
    change:
      ServiceMonitor shop/web: {metadata: {labels: {release: metrics}}, spec: {endpoints: [{port: http-metrics}]}}
    expect:
      verdict: stuck
      cause: reference-part-missing
      culprit: ServiceMonitor shop/web
      says: ['`http-metrics`', '`metrics`']
