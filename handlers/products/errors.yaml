# Texts for `explain` whose causes are those of a runbook.
texts:
  - cause: sealed-secret-failing
    pattern: 'no key could decrypt secret'
    explanation: It was sealed with another cluster's key, or for another name or namespace. Seal it again.
    example: 'Failed to unseal: no key could decrypt secret (password)'
    subjects:
      - {kind: sealedsecret, name: "{name}", find: '\bsealedsecret/(?P<name>[a-z0-9.-]{1,253})'}
  - cause: external-secret-failing
    pattern: 'could not get secret data from provider'
    explanation: An ExternalSecret can't fetch its data. `why-stuck externalsecret <name>` finds the provider's answer.
    example: 'SecretSyncedError: could not get secret data from provider'
    subjects:
      - {kind: externalsecret, name: "{name}", find: '\bexternalsecret/(?P<name>[a-z0-9.-]{1,253})'}
