about: The error does not say where it called, and the spec has one address.
ask: why-stuck widgets.example.io shop/blue
expect: {verdict: stuck, cause: peer-failing, says: [Correct `spec.repo` of Widget `shop/blue`]}
objects:
- apiVersion: example.io/v1
  kind: Widget
  metadata: {name: blue, namespace: shop}
  spec: {repo: 'https://git.example.com/shop/blue', prefix: 'blue '}
  status: {phase: Failed, message: repository not found}
variants:
  two-addresses:
    change: {Widget shop/blue: {spec: {mirror: 'https://mirror.example.com/blue'}}}
    expect: {verdict: stuck, cause: peer-failing, says: [Correct the address]}
  address-ends-with-a-space:
    change: {Widget shop/blue: {spec: {repo: 'https://git.example.com/shop/blue '}}}
    expect: {verdict: stuck, cause: setting-at-fault, says: [Take the space out of `spec.repo`], never_says: [spec.prefix]}
  identity-is-a-missing-secret:
    change: {Widget shop/blue: {spec: {identityRef: {name: cloud-login}}, status: null}}
    expect: {verdict: stuck, cause: reference-missing, culprit: Secret shop/cloud-login}
  its-empty-service-is-no-cause:
    change: {Widget shop/blue: {status: {message: null}}}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: blue, namespace: shop, ownerReferences: [{apiVersion: example.io/v1, kind: Widget, name: blue}]}
      spec: {selector: {app: blue}, ports: [{port: 80}]}
    expect: {verdict: stuck, cause: status-reports-failure, culprit: Widget shop/blue}
  a-word-in-a-side-section-is-chance:
    change:
      Widget shop/blue:
        spec: {tolerations: [{key: dedicated, operator: Exists}], monitoring: {authMode: none}}
        status: {message: authentication failed}
    expect: {verdict: stuck, says: [Store a valid credential], never_says: [tolerations, monitoring]}
