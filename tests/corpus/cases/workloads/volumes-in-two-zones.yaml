about: A pod's two volumes were made in different zones.
ask: why-stuck pod ci/forge
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {zone: a}}
  status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: ci}
  spec: {storageClassName: standard, volumeName: data}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data}
  spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: logs, namespace: ci}
  spec: {storageClassName: standard, volumeName: logs}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: logs}
  spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [b]}]}]}}}
  status: {phase: Bound}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: standard}, provisioner: disk.example.com, volumeBindingMode: Immediate}
- apiVersion: v1
  kind: Pod
  metadata: {name: forge, namespace: ci}
  spec:
    containers: [{name: app, image: 'registry.example.com/app:1'}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: logs, persistentVolumeClaim: {claimName: logs}}]
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: 1 node(s) had volume node affinity conflict.}]
expect:
  verdict: stuck
  cause: scheduling-volume-affinity
  culprit: StorageClass standard
  says: [no node can reach both, WaitForFirstConsumer]
  never_says: [Add or free a node]
variants:
  both-in-a-zone-without-nodes:
    about: They lie together, so a node there would do.
    change: {PersistentVolume data: {spec: {nodeAffinity: {required: {nodeSelectorTerms: {0: {matchExpressions: {0: {values: [b]}}}}}}}}}
    expect: {verdict: stuck, cause: scheduling-volume-affinity, says: [Add or free a node]}
