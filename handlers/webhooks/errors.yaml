# What the API server says when a webhook fails or denies a request.
terms:
  call_failed: 'failed calling (?:admission )?webhook "(?P<webhook>[^"\s]{1,253})"'
  then: '(?:(?!failed calling ).){0,600}?'
subjects: [{kind: webhook, name: "{webhook}"}]
texts:
  - cause: webhook-service-missing
    pattern: '${call_failed}${then}(?:service "[^" ]{1,63}" not found)'
    explanation: >-
      Webhook `{webhook}` calls a Service that does not exist. If its product was removed, its configuration is a
      leftover; otherwise the Service must come back.
    example: >-
      Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post
      "https://hook.tools.svc:443/validate?timeout=10s": service "hook" not found
    precision: broad
  - cause: webhook-backend-down
    pattern: '${call_failed}${then}(?:no endpoints available)'
    explanation: No pod behind webhook `{webhook}` is ready. Bring its backend back, and keep the webhook.
    example: >-
      Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post
      "https://hook.tools.svc:443/validate?timeout=10s": no endpoints available for service "hook"
    precision: broad
  - cause: webhook-wrong-port
    pattern: '${call_failed}${then}(?:no service port)'
    explanation: Webhook `{webhook}` calls a port that its Service does not have.
    example: >-
      Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post
      "https://hook.tools.svc:443/validate?timeout=10s": no service port 443 found for service "hook"
    precision: broad
  - cause: webhook-certificate-invalid
    pattern: '${call_failed}${then}(?:x509: |tls: |unable to load root certificates)'
    explanation: >-
      The API server does not accept the certificate of webhook `{webhook}`: it has expired, is for another name, or is
      not signed by the webhook's `caBundle`.
    example: >-
      Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post
      "https://hook.tools.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by
      unknown authority
    precision: broad
  - cause: control-plane-firewall
    pattern: '${call_failed}${then}(?:i/o timeout|deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout)'
    explanation: >-
      Calls to webhook `{webhook}` time out. If its pods are ready, a firewall probably keeps the control plane from the
      pods' port: private GKE opens only 443 and 10250. Open that port. Deleting the webhook, or making it fail open,
      lets requests through unchecked and pods start without their sidecars.
    example: >-
      Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post
      "https://hook.tools.svc:443/validate?timeout=10s": dial tcp 10.0.0.5:15017: i/o timeout
    title: calls to a webhook time out
    precision: broad
  - cause: webhook-call-failing
    pattern: '${call_failed}'
    explanation: >-
      The API server can't call webhook `{webhook}`, so it rejects what that webhook guards. `connection refused` means
      that no pod is ready, or that none listens on the Service's target port.
    example: >-
      failed calling webhook "validate.example.com": Post "https://hook.tools.svc:443/validate": connection refused
    precision: broad
  - cause: webhook-service-missing
    pattern: '\bservice "(?P<name>[a-z0-9-]{1,63})" not found'
    explanation: >-
      Something, usually a webhook, still calls Service `{name}`, which does not exist. The start of the error names the
      caller; `triage` finds dead webhooks too.
    example: service "sidecar-injector" not found
    title: a Service that is being called does not exist
    precision: symptom
    subjects: []
  - cause: webhook-call-failing
    pattern: 'failed (?:calling (?:admission )?|to call )webhook'
    explanation: >-
      The API server can't call a webhook, so it rejects what that webhook guards. Paste the whole error, which names
      it; `triage` finds dead webhooks too.
    example: failed to call webhook
    precision: symptom
    subjects: []
  - cause: webhook-denied
    pattern: 'admission webhook "(?P<webhook>[^"\s]{1,253})" denied the request'
    explanation: >-
      Webhook `{webhook}` works, and says no. Do what its message asks, or have its owner make an exception.
    example: >-
      admission webhook "validate.kyverno.svc-fail" denied the request: label `team` is required
    precision: broad
  - cause: admission-policy-denied
    pattern: 'ValidatingAdmissionPolicy ''(?P<policy>[^''\s]{1,253})''(?: with binding ''(?P<binding>[^''\s]{1,253})'')? denied request'
    explanation: >-
      The admission policy `{policy}` says no. Do what its message asks, or have its owner make an exception.
    example: >-
      ValidatingAdmissionPolicy 'replica-limit' with binding 'prod' denied request: at most 5 replicas
    precision: broad
    subjects: []
