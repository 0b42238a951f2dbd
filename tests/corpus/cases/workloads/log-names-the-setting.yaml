about: A container's last error is read with the catalogue, and held against its pod's settings.
ask: why-stuck pod shop/web
expect: {verdict: stuck, cause: container-crashing, culprit: Pod shop/web, says: [Set `DATABASE_URL` in `env`, It has `DATABASE_URI`]}
logs:
- {pod: shop/web, container: app, lines: [starting, 'Error: DATABASE_URL is not set']}
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: registry.example/web:2
      args: [--legacy-mode]
      env: [{name: DATABASE_URI, value: orders}]
      securityContext: {readOnlyRootFilesystem: true}
      volumeMounts: [{name: config, mountPath: /etc/web}, {name: data, mountPath: /data}]
    volumes:
    - {name: config, configMap: {name: web}}
    - {name: data, persistentVolumeClaim: {claimName: data}}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:00:00Z'}]
    containerStatuses:
    - name: app
      ready: false
      restartCount: 7
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:57:57Z', finishedAt: '2026-06-01T11:58:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: web, namespace: shop}, data: {web.yml: 'mode: fastest'}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: pv-1}, status: {phase: Bound}}
- {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv-1}, spec: {claimRef: {name: data, namespace: shop}}, status: {phase: Bound}}
- {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
variants:
  flag:
    logs: [{pod: shop/web, container: app, lines: ['flag provided but not defined: -legacy-mode']}]
    expect: {cause: container-crashing, says: [Remove or rename the flag `legacy-mode`]}
  file-under-another-key:
    logs: [{pod: shop/web, container: app, lines: ['open /etc/web/web.yaml: no such file or directory']}]
    expect: {cause: container-crashing, culprit: ConfigMap shop/web, says: ['has `web.yml`, and no key `web.yaml`']}
  quoted-value:
    logs: [{pod: shop/web, container: app, lines: ['fatal: unknown mode "fastest"']}]
    expect: {cause: container-crashing, culprit: ConfigMap shop/web, says: [Correct key `web.yml`]}
  volume-of-another-user:
    logs: [{pod: shop/web, container: app, lines: ['mkdir /data/cache: permission denied']}]
    expect: {cause: container-crashing, says: [Set `securityContext.fsGroup`]}
  read-only-root:
    logs: [{pod: shop/web, container: app, lines: ['error: open /tmp/pid: read-only file system']}]
    expect: {cause: container-crashing, says: [mount an `emptyDir` for `/tmp/pid`]}
  kernel-setting:
    logs: [{pod: shop/web, container: app, lines: ['vm.max_map_count [65530] is too low, increase to at least [262144]']}]
    expect: {cause: container-crashing, says: [Raise or set `vm.max_map_count`]}
  only-a-warning:
    logs: [{pod: shop/web, container: app, lines: ['WARN CACHE_DIR is not set', bye]}]
    expect: {cause: container-crashing, never_says: [Set `CACHE_DIR`]}
  unready-without-a-probe:
    change:
      Pod shop/web:
        status:
          containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:00:00Z'}}}]
    expect: {cause: pod-cause-unknown, says: [Set `DATABASE_URL` in `env`]}
  mount-error:
    change:
      Pod shop/web: &creating
        status:
          phase: Pending
          containerStatuses: [{name: app, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.1, namespace: shop}
      involvedObject: {kind: Pod, namespace: shop, name: web, apiVersion: v1}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "pv-1" : mount.nfs: mounting nas:/export failed, reason given by server: No such file or directory'
      lastTimestamp: '2026-06-01T11:59:10Z'
      type: Warning
    expect: {cause: volume-mount-failed, says: [Correct the path in PersistentVolume `pv-1`]}
  sandbox-error:
    change: {Pod shop/web: *creating}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.1, namespace: shop}
      involvedObject: {kind: Pod, namespace: shop, name: web, apiVersion: v1}
      reason: FailedCreatePodSandBox
      message: 'failed to get sandbox runtime: no runtime for "gvisor" is configured'
      lastTimestamp: '2026-06-01T11:59:10Z'
      type: Warning
    expect: {cause: pod-sandbox-failed, culprit: Node node-1, says: [Add that runtime to the engine's configuration]}
  service-link:
    logs: [{pod: shop/web, container: app, lines: ['invalid port "tcp://10.96.4.4:80"']}]
    add: [{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {clusterIP: 10.96.4.4}}]
    expect: {cause: container-crashing, says: [sets `WEB_PORT`, 'enableServiceLinks: false']}
  folder-of-a-node:
    logs: [{pod: shop/web, container: app, lines: ['mkdir /data/cache: permission denied']}]
    change: {PersistentVolume pv-1: {spec: {hostPath: {path: /opt/data}}}}
    expect: {cause: container-crashing, says: ['`fsGroup` does not reach']}
  operator-passes-a-flag:
    logs: [{pod: shop/web, container: app, lines: ['E20260601 11:58:00 with 8 threads, 2GiB are needed']}]
    change:
      Pod shop/web:
        metadata: {ownerReferences: [{apiVersion: example.io/v1, kind: Cache, name: main, controller: true}]}
        spec: {containers: {0: {args: [--io-threads=8]}}}
    add: [{apiVersion: example.io/v1, kind: Cache, metadata: {name: main, namespace: shop}}]
    expect: {cause: container-crashing, says: [Change `--io-threads`, make any change to it in Cache `shop/main`]}
  webhook-fails-behind-the-api-server:
    logs:
    - pod: shop/web
      container: app
      lines: ['Error: failed calling webhook "check.example.com": Post "https://check.policy.svc:443/": service "check" not found']
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: check}
      webhooks: [{name: check.example.com, failurePolicy: Fail, clientConfig: {service: {name: check, namespace: policy}}}]
    expect: {cause: webhook-service-missing, culprit: ValidatingWebhookConfiguration check, plan: remove-webhook}
  plugin-policy-selects-it:
    logs: [{pod: shop/web, container: app, lines: ['fatal: dial tcp 203.0.113.9:443: i/o timeout']}]
    add:
    - apiVersion: cilium.io/v2
      kind: CiliumNetworkPolicy
      metadata: {name: no-metadata, namespace: shop}
      spec: {endpointSelector: {}, egressDeny: [{toCIDR: [198.51.100.0/24]}]}
    expect: {cause: network-policy-blocks-call, culprit: CiliumNetworkPolicy shop/no-metadata, certainty: likely}
  another-pod-holds-the-lock:
    logs: [{pod: shop/web, container: app, lines: ['error: /data/LOCK is locked by another process']}]
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web-old, namespace: shop}
      spec:
        containers: [{name: app, image: 'registry.example/web:1'}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    expect: {cause: container-crashing, says: [Pod `shop/web-old` runs on the same volume]}
  another-program-shares-the-volume:
    logs: [{pod: shop/web, container: app, lines: ['error: /data/LOCK is locked by another process']}]
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: editor, namespace: shop}
      spec:
        containers: [{name: app, image: 'registry.example/editor:1'}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    expect: {cause: container-crashing, never_says: [runs on the same volume]}
  only-login-is-refused:
    logs: [{pod: shop/web, container: app, lines: ['fatal: API key k1 is not valid']}]
    change: {Pod shop/web: {spec: {containers: {0: {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}]}}}}}
    add: [{apiVersion: v1, kind: Secret, metadata: {name: api, namespace: shop}, data: {token: eA==}}]
    expect: {cause: dependency-denies-access, culprit: Secret shop/api, says: [They are in key `token` of Secret `shop/api`]}
  each-run-fails:
    logs: [{pod: shop/web, container: app, lines: [run 1, 'ERROR run 1: bucket "b" does not exist', run 2, 'ERROR run 2: bucket "b" does not exist']}]
    change:
      Pod shop/web: &ready
        status:
          conditions: [{type: Ready, status: 'True'}]
          containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:00:00Z'}}}]
    expect: {verdict: healthy, degraded: true, cause: log-repeats-error, says: [logged before]}
  last-run-worked:
    logs: [{pod: shop/web, container: app, lines: ['ERROR run 1: no', 'ERROR run 2: no', run 3 done]}]
    change: {Pod shop/web: *ready}
    expect: {verdict: healthy}
  device-is-behind-a-taint:
    change:
      Pod shop/web:
        spec: {nodeName: null, containers: {0: {resources: {requests: {example.com/gpu: '1'}}}}}
        status:
          phase: Pending
          containerStatuses: null
          conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-06-01T11:00:00Z'}]
      Node node-1: {status: {allocatable: {cpu: '4', pods: '110'}}}
    add:
    - apiVersion: v1
      kind: Node
      metadata: {name: gpu-1}
      spec: {taints: [{key: gpu, effect: NoSchedule}]}
      status: {allocatable: {cpu: '4', pods: '110', example.com/gpu: '1'}, conditions: [{type: Ready, status: 'True'}]}
    expect: {cause: scheduling-taint, says: ['`gpu-1` comes closest']}
  maker-of-its-secret-is-not-applied:
    change:
      Pod shop/web:
        spec: {containers: {0: {envFrom: [{secretRef: {name: web-login}}]}}}
        status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: CreateContainerConfigError, message: secret "web-login" not found}}}]}
    add:
    - apiVersion: example.io/v1
      kind: Bundle
      metadata: {name: config, namespace: delivery}
      status: {conditions: [{type: Ready, status: 'False', message: &refused 'Login/shop/web dry-run failed: exceeded quota'}]}
    - apiVersion: v1
      kind: Event
      metadata: {name: config.1, namespace: delivery}
      involvedObject: {kind: Bundle, namespace: delivery, name: config, apiVersion: example.io/v1}
      message: *refused
      lastTimestamp: '2026-06-01T11:59:10Z'
      type: Warning
    expect: {verdict: stuck, culprit: Bundle delivery/config}
  waits-for-its-members:
    logs: [{pod: shop/web, container: app, lines: [waiting for peers]}]
    change:
      Pod shop/web:
        spec: {containers: {0: {readinessProbe: {tcpSocket: {port: 80}}}}}
        status:
          containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:00:00Z'}}}]
    add: [{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny, namespace: shop}, spec: {podSelector: {}}}]
    expect: {cause: readiness-probe-failing, says: [between its own pods, NetworkPolicy `shop/deny`]}
  probe-is-answered-late:
    logs: []
    change:
      Pod shop/web:
        spec: {containers: {0: {livenessProbe: {httpGet: {port: 80}}}}}
        status: {containerStatuses: {0: {lastState: {terminated: {exitCode: 137}}}}}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.1, namespace: shop}
      involvedObject: {kind: Pod, namespace: shop, name: web, apiVersion: v1}
      reason: Unhealthy
      message: 'Liveness probe failed: context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
      lastTimestamp: '2026-06-01T11:59:10Z'
      type: Warning
    expect: {cause: liveness-probe-failing, says: [takes over 1 s to answer]}
  file-is-not-on-disk:
    logs: [{pod: shop/web, container: app, lines: ['error: "/etc/web/main.js" could not be found on disk']}]
    expect: {cause: container-crashing, says: [no key `main.js`]}
  sidecar-prints-its-log:
    about: The probe is answered, so its port is right although it is not declared.
    logs:
    - {pod: shop/web, container: app, lines: [starting]}
    - {pod: shop/web, container: logger, lines: ['ERROR failed to mkdirs /opt/web/state']}
    change:
      Pod shop/web:
        spec:
          containers:
          - name: app
            image: registry.example/web:2
            ports: [{containerPort: 80}]
            securityContext: {readOnlyRootFilesystem: true}
            readinessProbe: {httpGet: {port: 8080}}
          - {name: logger, image: registry.example/tail}
        status:
          containerStatuses:
          - {name: app, ready: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:00:00Z'}}}
          - {name: logger, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:00:00Z'}}}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.1, namespace: shop}
      involvedObject: {kind: Pod, namespace: shop, name: web, apiVersion: v1}
      reason: Unhealthy
      message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
      lastTimestamp: '2026-06-01T11:59:10Z'
      type: Warning
    expect: {cause: readiness-probe-failing, certainty: likely, says: [mount an `emptyDir` for `/opt/web/state`]}
  long-flag-with-one-dash:
    change: {Pod shop/web: {spec: {containers: {0: {args: [-listen=:80]}}}}}
    logs: [{pod: shop/web, container: app, lines: ["error: unknown short flag '-l'"]}]
    expect: {cause: container-crashing, says: [Write `-listen` in `args`]}
  no-space-and-no-claim:
    change: {Pod shop/web: {spec: {containers: {0: {volumeMounts: null}}}}}
    logs: [{pod: shop/web, container: app, lines: ['error: no space left on device']}]
    expect: {cause: container-crashing, says: [look at node `node-1`], never_says: [Enlarge]}
  account-has-no-token:
    add: [{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop}, automountServiceAccountToken: false}]
    logs: &no-token [{pod: shop/web, container: app, lines: ['open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory']}]
    expect: {cause: container-crashing, culprit: ServiceAccount shop/default}
  pod-has-no-token:
    change: {Pod shop/web: {spec: {automountServiceAccountToken: false}}}
    logs: *no-token
    expect: {cause: container-crashing, culprit: Pod shop/web}
  node-rejects-it:
    change: {Pod shop/web: {status: {phase: Failed, reason: UnexpectedAdmissionError, message: Allocate failed}}}
    expect: {cause: pod-evicted, culprit: Node node-1, says: [cordon node-1]}
