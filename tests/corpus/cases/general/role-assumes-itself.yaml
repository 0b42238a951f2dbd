about: An operator is told to assume the role that its pod already has.
ask: why-stuck exporter.example.com shop/orders
expect:
  verdict: stuck
  cause: setting-at-fault
  certainty: confirmed
  says: ['Remove `spec.aws.roleArn` of Exporter `shop/orders`']
objects:
- apiVersion: example.com/v1
  kind: Exporter
  metadata: {name: orders, namespace: shop}
  spec:
    aws: {roleArn: 'arn:aws:iam::111122223333:role/teams/exporter'}
  status:
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-06-01T09:00:00Z'
      message: 'AccessDenied: User: arn:aws:sts::111122223333:assumed-role/exporter/1 is not authorized to perform:
        sts:AssumeRole on resource: arn:aws:iam::111122223333:role/teams/exporter'
