# What Helm recorded of a failed revision, when no live object shows why. The first that matches counts.
texts:
  - cause: helm-run-cancelled
    tags: [failure]
    pattern: 'failed: context canceled$'
    summary: revision {number} was cancelled; what it had applied stays
    explanation: '{way_on}'
    certainty: confirmed
    example: 'Upgrade "web" failed: context canceled'
  - cause: helm-hook-failed
    tags: [failure]
    pattern: 'hooks? failed|failed (?:pre|post)-|\bjob \S+ failed'
    summary: a hook failed{hooks}, and no failing pod of it is left to read
    explanation: "Without `hook-failed` in its `helm.sh/hook-delete-policy`, a failed hook is kept.\n{way_on}"
    certainty: confirmed
    example: 'Upgrade "web" failed: pre-upgrade hooks failed: timed out waiting for the condition'
  - cause: helm-release-failed
    tags: [failure]
    pattern: 'not ready\. status: Failed, message: Progress deadline exceeded'
    summary: Helm stopped waiting when a Deployment passed its progress deadline, but no fault is seen in it now
    explanation: "If it is only slow to start, raise its `progressDeadlineSeconds`, and `--timeout`.\n{way_on}"
    example: 'Upgrade "web" failed: resource Deployment/shop/web not ready. status: Failed, message: Progress deadline exceeded'
  - cause: helm-timed-out
    tags: [failure]
    pattern: '^(?!.*webhook).*(?:${waited})'
    summary: Helm stopped waiting, but no fault is seen in the release's workloads now
    explanation: "If they are only slow to start, raise `--timeout`.\n{way_on}"
    example: 'Upgrade "web" failed: context deadline exceeded'
  - cause: helm-object-rejected
    tags: [failure]
    pattern: 'is forbidden: (?P<why>.{1,300})'
    summary: 'revision {number} was forbidden to write an object: {why}'
    explanation: Have the chart ask only for what the deploying account and the namespace allow.
    certainty: confirmed
    example: 'Upgrade "web" failed: services "web" is forbidden: exceeded quota: team'
  - cause: helm-release-failed
    tags: [failure]
    pattern: ''
    summary: revision {number} failed, and no live object shows why
    explanation: "{meant}\n{way_on}"
    example: 'Upgrade "web" failed: calling a webhook: context deadline exceeded'
