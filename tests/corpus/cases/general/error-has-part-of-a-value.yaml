about: A prefix is set in a section where nothing reads it, so its value is not what is wrong.
ask: why-stuck location.example.com shop/main
objects:
- apiVersion: example.com/v1
  kind: Location
  metadata: {name: main, namespace: shop}
  spec: {config: {prefix: team-backups/staging}}
  status: {phase: Unavailable, message: 'store is unavailable: it contains invalid top-level directories: [identity team-backups]'}
expect: {verdict: stuck, cause: setting-at-fault, says: [spec.config.prefix, wrong section], never_says: [to meet that]}
