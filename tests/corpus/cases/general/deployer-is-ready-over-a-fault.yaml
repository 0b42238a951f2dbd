about: A Kustomization that does not wait for its objects is Ready, and one of them fails.
ask: why-stuck kustomization flux-system/shop
expect: {verdict: healthy, degraded: true, cause: peer-failing, culprit: Widget shop/cart, says: [it deploys Widget `shop/cart`]}
objects:
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: flux-system}
  spec: {path: ./shop}
  status:
    conditions: [{type: Ready, status: 'True', reason: ReconciliationSucceeded}]
    inventory: {entries: [{id: _shop__Namespace, v: v1}, {id: shop_cart_example.io_Widget, v: v1}]}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: 'https://git.example.com/shop.git', path: shop}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: Synced}
    health: {status: Healthy}
    resources: [{group: example.io, version: v1, kind: Widget, name: cart, namespace: shop, status: Synced}]
- apiVersion: example.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec: {url: 'https://stock.example.com'}
  status: {phase: Failed, message: 'lookup stock.example.com: no such host'}
variants:
  all-is-well:
    change: {Widget shop/cart: {status: {phase: Ready, message: null}}}
    expect: {verdict: healthy}
  it-deploys-to-another-cluster:
    change: {Kustomization flux-system/shop: {spec: {kubeConfig: {secretRef: {name: edge}}}}}
    add: [{apiVersion: v1, kind: Secret, metadata: {name: edge, namespace: flux-system}}]
    expect: {verdict: healthy}
  argo-cd-has-no-check-for-the-kind:
    ask: why-stuck app argocd/shop
    expect: {verdict: healthy, degraded: true, cause: peer-failing, culprit: Widget shop/cart}
  argo-cd-has-judged-it:
    ask: why-stuck app argocd/shop
    change: {Application argocd/shop: {status: {resources: {0: {health: {status: Healthy}}}}}}
    expect: {verdict: healthy}
  it-waits-for-a-kind-in-capitals:
    change:
      Kustomization flux-system/shop:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: HealthCheckFailed, message: "timeout waiting for: [DB/shop/cart status: 'InProgress']"}
    add: [{apiVersion: example.io/v1, kind: DB, metadata: {name: cart, namespace: shop}, status: {phase: Failed, message: quota exceeded}}]
    expect: {verdict: stuck, culprit: DB shop/cart}
  argo-cd-waits-for-a-new-object:
    ask: why-stuck app argocd/shop
    change:
      Application argocd/shop: {status: {health: {status: Degraded}}}
      Widget shop/cart: {metadata: {creationTimestamp: '2026-06-01T11:59:58Z'}, status: {phase: Error}}
    expect: {verdict: progressing, says: [waits for an object that has just changed]}
