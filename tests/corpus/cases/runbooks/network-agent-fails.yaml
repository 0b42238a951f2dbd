about: kubeadm was run without a pod network range.
ask: why-stuck pod kube-flannel/kube-flannel-ds-9zvfg
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-flannel-ds-9zvfg
    namespace: kube-flannel
    creationTimestamp: '2026-06-01T11:00:00Z'
  spec:
    containers:
    - {name: kube-flannel, image: 'registry.example.com/app:1'}
    nodeName: node-1
    hostNetwork: true
  status:
    phase: Running
    containerStatuses:
    - name: kube-flannel
      ready: false
      restartCount: 14
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-06-01T11:58:00Z'}}
    conditions:
    - type: Ready
      status: 'False'
      reason: ContainersNotReady
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1}}
  spec: {}
  status:
    allocatable: {cpu: '2', memory: 8Gi, pods: '110'}
    conditions:
    - type: Ready
      status: 'True'
      reason: KubeletReady
      lastTransitionTime: '2026-06-01T11:00:00Z'
logs:
- pod: kube-flannel/kube-flannel-ds-9zvfg
  lines: ['E0601 11:58:00.1 1 main.go:343] Error registering network: failed to acquire lease: node "node-1" pod cidr
      not assigned']
expect:
  verdict: stuck
  cause: cni-pod-range-missing
  culprit: Node node-1
  certainty: confirmed
  says: [--allocate-node-cidrs]
variants:
  no-br-netfilter:
    about: The module is not loaded after a reboot.
    logs:
    - pod: kube-flannel/kube-flannel-ds-9zvfg
      lines: ['E0601 11:58:00.1 1 main.go:268] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables:
          no such file or directory']
    expect:
      verdict: stuck
      cause: cni-kernel-module-missing
      culprit: Node node-1
      certainty: confirmed
  dns-loop:
    about: The node's resolv.conf names systemd-resolved's stub.
    ask: why-stuck pod kube-system/coredns-7hbd2
    remove: [Pod kube-flannel/kube-flannel-ds-9zvfg]
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: coredns-7hbd2, namespace: kube-system, creationTimestamp: '2026-06-01T11:00:00Z'}
      spec: {containers: [{name: coredns, image: 'registry.example.com/app:1'}], nodeName: node-1}
      status:
        phase: Running
        containerStatuses:
        - name: coredns
          ready: false
          restartCount: 14
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-06-01T11:58:00Z'}}
        conditions:
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          lastTransitionTime: '2026-06-01T11:00:00Z'
    logs:
    - pod: kube-system/coredns-7hbd2
      lines: ['[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.
          Query: "HINFO 4547991504243258144.3688648895315093531."']
    expect:
      verdict: stuck
      cause: dns-forwards-to-itself
      culprit: Node node-1
      certainty: confirmed
      says: [resolvConf]
  bgp:
    about: Calico took the address of a second interface.
    ask: why-stuck pod kube-system/calico-node-7fhtp
    remove: [Pod kube-flannel/kube-flannel-ds-9zvfg]
    logs: []
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: calico-node-7fhtp, namespace: kube-system, creationTimestamp: '2026-06-01T11:00:00Z'}
      spec:
        containers:
        - name: calico-node
          image: registry.example.com/app:1
          readinessProbe: {exec: {command: [/bin/calico-node, -bird-ready]}}
        nodeName: node-1
        hostNetwork: true
      status:
        phase: Running
        containerStatuses:
        - name: calico-node
          ready: false
          restartCount: 0
          state: {running: {startedAt: '2026-06-01T11:00:00Z'}}
        conditions:
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          lastTransitionTime: '2026-06-01T11:00:00Z'
    - apiVersion: v1
      kind: Event
      metadata: {name: calico-node-7fhtp.unhealthy, namespace: kube-system}
      involvedObject: {kind: Pod, name: calico-node-7fhtp, namespace: kube-system}
      type: Warning
      reason: Unhealthy
      message: 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.168.10.172,192.168.10.8'
      source: {component: kubelet}
      firstTimestamp: '2026-06-01T11:00:00Z'
      lastTimestamp: '2026-06-01T11:59:00Z'
      count: 20
    expect:
      verdict: stuck
      cause: cni-bgp-down
      culprit: Node node-1
      certainty: confirmed
      says: [192.168.10.172]
