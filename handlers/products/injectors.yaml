# How a pod asks an injector for a sidecar, and how one sees that it got it.
# The keys are the fields of `Injector` in handlers/shared/admission/injectors.py.
- name: Vault
  gives: the Vault agent
  webhook: vault.hashicorp.com|vault.*injector
  pod_keys: [vault.hashicorp.com/agent-inject]
  adds: vault-agent(-init)?|(open)?bao-agent(-init)?
  mark: vault.hashicorp.com/agent-inject-status

- name: Istio
  gives: the Istio sidecar
  webhook: sidecar-injector.istio.io|istio-sidecar-injector|istiod
  pod_keys: [sidecar.istio.io/inject]
  adds: istio-proxy
  mark: sidecar.istio.io/status
  namespace_keys: [istio-injection, istio.io/rev]
  mesh: true
  off_in: [[istio-injection, disabled], [istio.io/dataplane-mode, ambient]]
  placeholder_image: auto

- name: Linkerd
  gives: the Linkerd proxy
  webhook: linkerd-proxy-injector
  pod_keys: [linkerd.io/inject]
  adds: linkerd-proxy
  mark: linkerd.io/proxy-version
  namespace_keys: [linkerd.io/inject]
  mesh: true

- name: OpenTelemetry
  gives: OpenTelemetry instrumentation
  webhook: opentelemetry|otel
  pod_keys: &languages
    - instrumentation.opentelemetry.io/inject-java
    - instrumentation.opentelemetry.io/inject-nodejs
    - instrumentation.opentelemetry.io/inject-python
    - instrumentation.opentelemetry.io/inject-dotnet
    - instrumentation.opentelemetry.io/inject-go
    - instrumentation.opentelemetry.io/inject-apache-httpd
    - instrumentation.opentelemetry.io/inject-nginx
    - instrumentation.opentelemetry.io/inject-sdk
  adds: opentelemetry-auto-instrumentation.*|otel-(agent|apache|nginx).*|OTEL_RESOURCE_ATTRIBUTES_POD_NAME|OTEL_POD_IP
  namespace_keys: *languages
  configured_by: [opentelemetry.io, Instrumentation]

- name: OpenTelemetry
  gives: the OpenTelemetry sidecar
  webhook: opentelemetry|otel
  pod_keys: [sidecar.opentelemetry.io/inject]
  adds: otc-container
  namespace_keys: [sidecar.opentelemetry.io/inject]
  configured_by: [opentelemetry.io, OpenTelemetryCollector]

- name: Dapr
  gives: the Dapr sidecar
  webhook: dapr
  pod_keys: [dapr.io/enabled]
  adds: daprd

- name: Consul
  gives: the Consul sidecar
  webhook: consul.*connect-injector
  pod_keys: [consul.hashicorp.com/connect-inject]
  adds: consul-dataplane.*|consul-connect-inject-init.*|envoy-sidecar
  mark: consul.hashicorp.com/connect-inject-status

- name: Kuma
  gives: the Kuma sidecar
  webhook: kuma-injector
  pod_keys: [kuma.io/sidecar-injection]
  adds: kuma-sidecar
  mark: kuma.io/sidecar-injected
  namespace_keys: [kuma.io/sidecar-injection]
  mesh: true

- name: Azure Workload Identity
  gives: an Azure identity token
  webhook: azure-workload-identity|azure-wi-webhook
  pod_keys: [azure.workload.identity/use]
  adds: azure-identity-token|AZURE_FEDERATED_TOKEN_FILE
