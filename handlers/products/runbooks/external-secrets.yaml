runbooks:
  - cause: secret-store-excludes-namespace
    title: the cluster store does not serve this namespace
    kind: ExternalSecret.external-secrets.io
    when:
      - {condition: Ready, is: "False"}
      - {event: UpdateFailed, matches: 'is not allowed from namespace'}
    follow:
      - {as: store, kind: ClusterSecretStore.external-secrets.io, ref: object.spec.secretStoreRef}
    culprit: store
    summary: "`spec.conditions` of {store} leaves out namespace `{object.metadata.namespace}`: `{store.spec.conditions}`"
    advice: Have the store's owner add the namespace there, or give the namespace the label that the store selects.
    certainty: confirmed

  - cause: external-secret-merge-target-missing
    title: it only merges into a Secret, and there is none
    kind: ExternalSecret.external-secrets.io
    when:
      - {condition: Ready, matches: 'will not be created due to CreationPolicy=Merge'}
    summary: its `creationPolicy` is `Merge`, so it does not create its Secret
    advice: Set `spec.target.creationPolicy` of {object} to `Owner`, or have whatever owns that Secret create it.
    certainty: confirmed
