about: The admin's password is lost.
ask: rancher reset-password
expect:
  verdict: healthy
  cause: rancher-password-lost
  culprit: User user-a
  certainty: confirmed
  plan: rancher-reset-password
  steps: [exec Pod cattle-system/rancher-7c9-x]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    labels: {app: rancher}
    generation: 1
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - {name: rancher, image: 'rancher/rancher:v2.15.0'}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-7c9-x
    namespace: cattle-system
    labels: {app: rancher}
  spec:
    containers:
    - {name: rancher-audit-log, image: 'registry.example/rancher-audit-log:1'}
    - {name: rancher, image: 'registry.example/rancher:1'}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: management.cattle.io/v3
  kind: User
  metadata:
    name: user-a
    labels: {authz.management.cattle.io/bootstrapping: admin-user}
  username: admin
- apiVersion: management.cattle.io/v3
  kind: GlobalRoleBinding
  metadata: {name: grb-a}
  userName: user-a
  globalRoleName: admin
variants:
  intact:
    about: Nothing is wrong with the account.
    ask: rancher ensure-admin
    expect: {verdict: healthy, cause: rancher-admin-intact, look_alike_of: rancher-admin-locked-out}
  missing:
    about: There is no admin to reset.
    remove: [User user-a, GlobalRoleBinding grb-a]
    add:
    - apiVersion: management.cattle.io/v3
      kind: User
      metadata:
        name: u-other
        labels: {team: ops}
      username: someone
    expect: {verdict: stuck, cause: rancher-admin-missing, plan: rancher-ensure-admin, look_alike_of: rancher-password-lost}
  disabled:
    about: The admin is disabled, and has lost its role.
    ask: rancher ensure-admin
    remove: [GlobalRoleBinding grb-a]
    change:
      User user-a: {enabled: false}
    expect: {verdict: stuck, cause: rancher-admin-locked-out, culprit: User user-a, plan: rancher-ensure-admin}
  disabled-and-password-lost:
    about: A password alone would not do.
    change:
      User user-a: {enabled: false}
    expect: {verdict: stuck, cause: rancher-admin-locked-out, culprit: User user-a, plan: rancher-ensure-admin+rancher-reset-password}
  unmarked:
    about: The admin has lost its mark.
    add:
    - apiVersion: management.cattle.io/v3
      kind: User
      metadata:
        name: user-a
        labels: {team: ops}
      username: admin
    expect: {verdict: stuck, cause: rancher-admin-unlabelled, culprit: User user-a, plan: rancher-ensure-admin+rancher-reset-password}
  without-any-label:
    about: Rancher's command would crash.
    change:
      User user-a:
        metadata: {labels: null}
    expect:
      verdict: stuck
      cause: rancher-admin-unlabelled
      culprit: User user-a
      look_alike_of: rancher-admin-unlabelled
      says: [kubectl label]
  renamed:
    about: No user is named admin, but the default admin is there.
    ask: rancher ensure-admin
    change:
      User user-a: {username: root}
    expect: {verdict: stuck, cause: rancher-admin-renamed, culprit: User user-a, plan: rancher-reset-password, look_alike_of: rancher-admin-missing}
  renamed-and-disabled:
    about: It never gets a twin.
    ask: rancher ensure-admin
    change:
      User user-a: {username: root, enabled: false}
    expect: {verdict: stuck, cause: rancher-admin-renamed, culprit: User user-a, look_alike_of: rancher-admin-renamed}
  two-marked:
    about: Two users have the mark.
    add:
    - apiVersion: management.cattle.io/v3
      kind: User
      metadata:
        name: user-b
        labels: {authz.management.cattle.io/bootstrapping: admin-user}
      username: root
    expect: {verdict: stuck, cause: rancher-admin-ambiguous, culprit: User user-b, look_alike_of: rancher-password-lost}
  another-release-name:
    about: The server is found by its container.
    remove: [Deployment cattle-system/rancher, Pod cattle-system/rancher-7c9-x]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: prod-rancher
        namespace: cattle-system
        labels: {app: rancher}
        generation: 1
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher}
        template:
          metadata:
            labels: {app: rancher}
          spec:
            containers:
            - {name: rancher, image: 'rancher/rancher:v2.15.0'}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: prod-rancher-7c9-x
        namespace: cattle-system
        labels: {app: prod-rancher}
      spec:
        containers:
        - {name: rancher-audit-log, image: 'registry.example/rancher-audit-log:1'}
        - {name: rancher, image: 'registry.example/rancher:1'}
      status:
        phase: Running
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
    expect: {verdict: healthy, cause: rancher-password-lost, plan: rancher-reset-password}
  rancher-stopped:
    about: There is no pod to run it in.
    remove: [Pod cattle-system/rancher-7c9-x]
    change:
      Deployment cattle-system/rancher:
        spec: {replicas: 0}
        status: {replicas: null, updatedReplicas: null, readyReplicas: null, availableReplicas: null}
    expect: {verdict: stuck, cause: rancher-down}
  not-installed:
    about: Rancher was never installed.
    remove: [Deployment cattle-system/rancher, User user-a, GlobalRoleBinding grb-a]
    expect:
      rows: []
      says: [not installed]
  downstream:
    about: Only the agent runs here.
    remove: [Deployment cattle-system/rancher, Pod cattle-system/rancher-7c9-x]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        labels: {app: cattle-cluster-agent}
        generation: 1
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - name: cluster-register
              image: rancher/rancher-agent:v2.15.0
              env:
              - {name: CATTLE_SERVER, value: 'https://rancher.example.com'}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {verdict: not-found, cause: rancher-not-here}
