about: A volume that can't be attached is followed to the driver's object of the same name.
ask: why-stuck pv disk
expect: {verdict: stuck, culprit: Volume system/handle-1, also: [pv-attach-failed]}
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  spec: {csi: {driver: csi.example.com, volumeHandle: handle-1}}
  status: {phase: Bound}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: attachment}
  spec: {attacher: csi.example.com, nodeName: node-1, source: {persistentVolumeName: disk}}
  status: {attached: false, attachError: {message: volume is not ready}}
- apiVersion: storage.example.com/v1
  kind: Volume
  metadata: {name: handle-1, namespace: system}
  spec: {pool: fast}
  status: {conditions: [{type: Ready, status: 'False', message: 'pool fast: no space left on device'}]}
variants:
  record-is-sound:
    change: {Volume system/handle-1: {status: {conditions: [{type: Ready, status: 'True'}]}}}
    expect: {cause: pv-attach-failed}
  chosen-node-is-gone:
    ask: why-stuck pvc shop/data
    add:
    - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: csi.example.com}
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop, annotations: {volume.kubernetes.io/selected-node: node-9}}
      spec: {storageClassName: fast}
      status: {phase: Pending}
    expect: {cause: pv-node-gone, culprit: PersistentVolumeClaim shop/data, says: [Remove the claim's annotation]}
  a-part-of-the-driver-is-kept-off:
    change: {VolumeAttachment attachment: {status: {attachError: {message: node node-1 not found}}}}
    add:
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: example-manager, namespace: system}
      spec: {template: {spec: {nodeSelector: {role: storage}, containers: [{name: manager, image: 'registry.test/manager:1'}]}}}
      status: {desiredNumberScheduled: 2}
    expect: {cause: node-agent-failing, culprit: DaemonSet system/example-manager, certainty: likely}
