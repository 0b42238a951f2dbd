about: A built in provisioner needs a csi driver that is not installed.
ask: explain 'Waiting for a volume to be created either by the external provisioner '"'"'ebs.csi.aws.com'"'"' or manually
  by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly
  registered.'
expect:
  rows: [csi-driver-missing]
objects:
- apiVersion: v1
  kind: Namespace
  metadata: {name: default}
