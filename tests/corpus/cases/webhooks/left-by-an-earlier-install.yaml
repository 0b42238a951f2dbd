about: A reinstall under another name left its first configuration behind.
ask: why-stuck validatingwebhookconfiguration old
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: old}
  webhooks:
  - name: validate.runners.example.com
    failurePolicy: Fail
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig: {service: {name: gone, namespace: edge, port: 443}}
    rules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [runners]}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: new}
  webhooks:
  - name: validate.runners.example.com
    failurePolicy: Fail
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig: {service: {name: hooks, namespace: edge, port: 443}}
    rules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [runners]}]
- apiVersion: v1
  kind: Pod
  metadata: {name: hooks-1, namespace: edge, labels: {app: hooks}}
  spec: {containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: hooks, namespace: edge}, spec: {selector: {app: hooks}, ports: [{port: 443}]}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: hooks-1, namespace: edge, labels: {kubernetes.io/service-name: hooks}}
  addressType: IPv4
  endpoints: [{addresses: [10.0.0.5], conditions: {ready: true}}]
  ports: [{port: 443}]
expect: {verdict: stuck, cause: webhook-service-missing, plan: remove-webhook, says: [left from an earlier install]}
variants:
  twin-fails-open:
    about: The other configuration lets requests through when it is down, so it is no full replacement.
    change: {ValidatingWebhookConfiguration new: {webhooks: {0: {failurePolicy: Ignore}}}}
    expect: {verdict: stuck, cause: webhook-service-missing, plan: remove-webhook, never_says: [left from an earlier install]}
