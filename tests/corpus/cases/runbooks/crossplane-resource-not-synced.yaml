about: The provider was restarted while it created a VPC.
ask: why-stuck vpc.ec2.aws.upbound.io main
objects:
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata: {name: main, annotations: {crossplane.io/external-create-pending: '2026-06-01T11:00:00Z'}}
  spec: {forProvider: {region: eu-west-1}, managementPolicies: ['*']}
  status:
    conditions:
    - {type: Ready, status: 'False', reason: Creating, lastTransitionTime: '2026-06-01T11:00:00Z'}
    - type: Synced
      status: 'False'
      reason: ReconcileError
      message: cannot determine creation result - remove the crossplane.io/external-create-pending annotation if it is
        safe to proceed
      lastTransitionTime: '2026-06-01T11:00:00Z'
expect:
  verdict: stuck
  cause: crossplane-creation-unknown
  culprit: VPC main
  certainty: confirmed
  says: [in the cloud first]
variants:
  paused-and-deleted:
    about: It was paused, and then deleted.
    change:
      VPC main:
        metadata:
          deletionTimestamp: '2026-06-01T11:00:00Z'
          finalizers: [finalizer.managedresource.crossplane.io]
          annotations: {crossplane.io/paused: 'true'}
        status:
          conditions:
          - type: Synced
            status: 'False'
            reason: ReconcilePaused
            lastTransitionTime: '2026-06-01T11:00:00Z'
    expect: {verdict: stuck, cause: crossplane-paused, culprit: VPC main, certainty: confirmed}
  import:
    about: The id to import has a typo.
    change:
      VPC main:
        metadata: {annotations: {crossplane.io/external-name: vpc-0ab}}
        spec: {managementPolicies: [Observe]}
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Creating, lastTransitionTime: '2026-06-01T11:00:00Z'}
          - type: Synced
            status: 'False'
            reason: ReconcileError
            message: 'observe failed: external resource does not exist'
            lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: crossplane-import-missing
      culprit: VPC main
      certainty: confirmed
      says: [vpc-0ab]
  package:
    about: One provider of a family was upgraded alone.
    ask: why-stuck provider.pkg.crossplane.io aws-s3
    add:
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      metadata: {name: aws-s3}
      spec: {package: 'registry.example.com/provider-aws-s3:v2.0.0'}
      status:
        conditions:
        - type: Installed
          status: 'True'
          reason: ActivePackageRevision
          lastTransitionTime: '2026-06-01T11:00:00Z'
        - type: Healthy
          status: 'False'
          reason: UnhealthyPackageRevision
          message: 'cannot resolve package dependencies: incompatible dependencies: existing package provider-family-aws@v1.4.0
            is incompatible with constraint v2.0.0'
          lastTransitionTime: '2026-06-01T11:00:00Z'
    expect:
      verdict: stuck
      cause: crossplane-package-incompatible
      culprit: Provider aws-s3
      certainty: confirmed
      says: [provider-family-aws]
