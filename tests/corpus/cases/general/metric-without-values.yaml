about: An analysis gets no values, and the metric's name is not at fault.
ask: why-stuck trial.example.com shop/web
objects:
- apiVersion: example.com/v1
  kind: Trial
  metadata: {name: web, namespace: shop}
  spec: {metrics: [{name: request-duration}]}
  status: {phase: Failed, message: no values found for metric request-duration}
expect: {verdict: stuck, cause: error-reported, says: [Send traffic], never_says: ['metrics[0].name']}
