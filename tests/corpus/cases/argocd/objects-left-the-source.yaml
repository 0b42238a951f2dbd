about: A volume kept as a backup is still tracked.
ask: why-stuck app argocd/shop
expect: {verdict: stuck, cause: argocd-prune-would-delete-data, culprit: PersistentVolumeClaim shop/backup, plan: argocd-untrack}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec:
    sourceRepos: ['*']
    destinations:
    - {server: '*', namespace: '*'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: OutOfSync, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Healthy}
    resources:
    - {version: v1, kind: PersistentVolumeClaim, namespace: shop, name: backup, status: OutOfSync, requiresPruning: true}
    - {version: v1, kind: ConfigMap, namespace: shop, name: old, status: OutOfSync, requiresPruning: true}
    operationState:
      phase: Succeeded
      message: ''
      startedAt: '2026-06-01T11:30:00Z'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      syncResult:
        revision: 4f2a9c1000000000000000000000000000000000
        resources: []
      finishedAt: '2026-06-01T11:31:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: backup
    namespace: shop
    labels: {app.kubernetes.io/instance: shop}
    annotations: {argocd.argoproj.io/tracking-id: 'shop:/PersistentVolumeClaim:shop/backup'}
  spec: {volumeName: pv-1}
  status: {phase: Bound}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: old, namespace: shop}
variants:
  prune-asked-for:
    about: A prune that reaches it is high risk.
    ask: argocd sync argocd/shop --prune
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync+argocd-prune
      says: ['"risk": "high"', lost for good with PersistentVolumeClaim `shop/backup`, shop/old]
  volume-protected:
    about: The volume has Prune=false.
    remove: [ConfigMap shop/old]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: PersistentVolumeClaim, namespace: shop, name: backup, status: OutOfSync, requiresPruning: true}
      PersistentVolumeClaim shop/backup:
        metadata:
          annotations: {argocd.argoproj.io/sync-options: Prune=false}
    expect:
      verdict: stuck
      cause: argocd-prune-pending
      says: ['`Prune=false` keeps it']
      look_alike_of: argocd-prune-would-delete-data
  application-protected:
    about: The whole Application has Prune=false.
    remove: [ConfigMap shop/old]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            syncOptions: [Prune=false]
        status:
          resources:
          - {version: v1, kind: PersistentVolumeClaim, namespace: shop, name: backup, status: OutOfSync, requiresPruning: true}
    expect:
      verdict: stuck
      cause: argocd-prune-pending
      says: ['`Prune=false` keeps it']
      look_alike_of: argocd-prune-would-delete-data
  protection-overridden:
    about: The volume's own option wins over the Application's.
    remove: [ConfigMap shop/old]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            syncOptions: [Prune=false]
        status:
          resources:
          - {version: v1, kind: PersistentVolumeClaim, namespace: shop, name: backup, status: OutOfSync, requiresPruning: true}
      PersistentVolumeClaim shop/backup:
        metadata:
          annotations: {argocd.argoproj.io/sync-options: Prune=confirm}
    expect: {verdict: stuck, cause: argocd-prune-would-delete-data, plan: argocd-untrack}
  no-volume:
    about: Only a ConfigMap is left over.
    remove: [PersistentVolumeClaim shop/backup]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: old, status: OutOfSync, requiresPruning: true}
    expect: {verdict: stuck, cause: argocd-prune-pending}
  no-volume-prune-asked-for:
    about: Pruning that is medium risk.
    ask: argocd sync argocd/shop --prune
    remove: [PersistentVolumeClaim shop/backup]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: old, status: OutOfSync, requiresPruning: true}
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync+argocd-prune
      says: ['"risk": "medium"']
  source-empty:
    about: The source renders nothing.
    remove: [PersistentVolumeClaim shop/backup, ConfigMap shop/old]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {prune: true}
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: old, status: OutOfSync, requiresPruning: true}
          conditions:
          - {type: SyncError, message: 'Skipping sync attempt to 4f2a9c1: auto-sync will wipe out all resources', lastTransitionTime: '2026-06-01T11:40:00Z'}
    expect: {verdict: stuck, cause: argocd-source-empty}
