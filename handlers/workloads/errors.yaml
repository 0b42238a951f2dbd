# What the kubelet, the scheduler, the controllers and kubectl say about pods. Specific texts come first.
terms:
  name: '[a-z0-9][a-z0-9.-]{0,252}'
  q: '\\?"'
  pull: '[Ff]ailed to pull image ${q}(?P<image>[^\s\"\\]{1,300})${q}'
# The objects that kubectl or the kubelet print around a message.
subjects:
  - {kind: pod, name: "{pod}", namespace: "{place}", find: '\bpod=(?P<pod>${name})_(?P<place>[a-z0-9-]{1,63})\('}
  - &listed
    kind: "{kind}"
    name: "{object}"
    find: '(?<![\w/.-])(?P<kind>pod|deployment|replicaset|statefulset|daemonset|job|horizontalpodautoscaler)(?:\.apps|\.batch)?/(?P<object>${name})'
  - {kind: "{kind}", name: "{object}", find: '\b(?:in |(?=deployment))(?P<kind>deployment|pod) ${q}(?P<object>${name})${q}'}
  - {kind: deployment, name: "{owner}", find: 'already used by pod\(s\) (?P<owner>${name})-[a-z0-9]+-[a-z0-9]+\b'}
  - {kind: pod, name: "{pod}", find: 'already used by pod\(s\) (?P<pod>${name})'}
texts:
  - cause: volume-in-use
    pattern: 'Multi-Attach error for volume'
    explanation: >-
      The volume can be on one node only, and another node has it. In a rolling update the old pod holds it until the
      new one is ready, which is never: use the `Recreate` strategy. Don't delete the claim.
    example: Multi-Attach error for volume "pvc-0000" Volume is already used by pod(s) web-7f4bf-l9ln9
  - cause: volume-in-use
    pattern: 'Volume is already exclusively attached to one node'
    explanation: Another node still has the volume. Stop the pod there first; don't delete the VolumeAttachment.
    example: Volume is already exclusively attached to one node and can't be attached to another
  - cause: quota-exceeded
    pattern: '${quota_exceeded}'
    explanation: ResourceQuota `{quota}` has no room for {requested}. Raise it, ask for less, or scale something down.
    example: >-
      pods "web-1" is forbidden: exceeded quota: compute, requested: limits.cpu=2, used: limits.cpu=8, limited:
      limits.cpu=8
    subjects: [*listed, {kind: resourcequota, name: "{quota}"}]
  - cause: quota-needs-resources
    pattern: '${quota_demands}'
    explanation: >-
      ResourceQuota `{quota}` admits only pods whose containers all set the requests and limits that it counts.
    example: >-
      pods "web-1" is forbidden: failed quota: compute: must specify limits.cpu for: app
  - cause: pod-security-rejected
    pattern: '${pod_security}'
    explanation: >-
      The namespace enforces the `{level}` Pod Security level. Change the pod's settings that the message lists.
    example: >-
      pods "web-1" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)
  - cause: limit-range-violated
    pattern: '${limit_range}'
    explanation: A LimitRange bounds the requests and limits in that namespace. Stay within it, or widen it.
    example: >-
      pods "web-1" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi
  - cause: service-account-missing
    pattern: '${no_account}'
    explanation: There is no ServiceAccount `{namespace}/{name}`. Create it, or correct `serviceAccountName`.
    example: >-
      error looking up service account shop/web: serviceaccount "web" not found
  - cause: scheduling-failed
    pattern: '\b0/\d{1,5} nodes are available: (?P<why>.{1,300}?)(?:\. preemption|\.?$|\. )'
    explanation: >-
      The scheduler ruled out every node: {why}. `why-stuck pod <name>` says which constraint rules out which.
    example: >-
      0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available
  - cause: secret-key-missing
    pattern: 'couldn''t find key (?P<key>[\w.-]{1,253}) in Secret (?P<name>${name}/${name})'
    explanation: Secret `{name}` exists, but has no key `{key}`. Add it, or correct the pod's reference.
    example: >-
      Error: couldn't find key password in Secret shop/db
  - cause: configmap-key-missing
    pattern: 'couldn''t find key (?P<key>[\w.-]{1,253}) in ConfigMap (?P<name>${name}/${name})'
    explanation: ConfigMap `{name}` exists, but has no key `{key}`. Add it, or correct the pod's reference.
    example: >-
      Error: couldn't find key mode in ConfigMap shop/settings
  - cause: secret-missing
    pattern: '(?:Error|${q} ): secret ${q}(?P<name>${name})${q} not found'
    explanation: >-
      The pod needs Secret `{name}`. A hook, a SealedSecret, an ExternalSecret or a person should have made it.
    example: >-
      MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found
  - cause: configmap-missing
    pattern: '(?:Error|${q} ): configmap ${q}(?P<name>${name})${q} not found'
    explanation: The pod needs ConfigMap `{name}`, in its own namespace.
    example: >-
      Error: configmap "settings" not found
  - cause: container-cannot-start
    pattern: '\bCreateContainerConfigError\b'
    explanation: >-
      Usually a Secret, a ConfigMap or a key that the container reads is missing. `why-stuck pod <name>` names it.
    example: web-1 0/1 CreateContainerConfigError 0 5m
    precision: symptom
  - cause: volume-mount-failed
    pattern: '\bFailed(?:Mount|AttachVolume)\b'
    explanation: Often its Secret or ConfigMap is missing, or another node has its disk. `why-stuck pod <name>` tells.
    example: >-
      Warning FailedMount pod/web-1 Unable to attach or mount volumes: timed out waiting for the condition
    precision: symptom
  - cause: image-pull-rate-limited
    pattern: '${pull}.{0,900}?(?:toomanyrequests|429 Too Many)'
    explanation: The registry limits pulls of `{image}`. Pull with credentials or through a mirror.
    example: >-
      Failed to pull image "redis:7": 429 Too Many Requests - Server message: toomanyrequests
  - cause: image-pull-denied
    pattern: '${pull}.{0,900}?(?:[Uu]nauthorized|access denied|403 Forbidden|no basic auth)'
    explanation: >-
      The registry refuses `{image}`: the credentials are missing or wrong, or the repository does not exist.
    example: >-
      Failed to pull image "registry.example/web:2": failed to authorize: 401 Unauthorized
  - cause: image-not-found
    pattern: '${pull}.{0,900}?(?:(?<!manifest): not found|manifest unknown)'
    explanation: The registry has no `{image}`. Correct the name or the tag, or push it.
    example: >-
      Failed to pull image "registry.example/web:2": registry.example/web:2: not found
  - cause: image-pull-failed
    pattern: '(?:is waiting to start: trying and failing to pull image|Back-off pulling image|\bImagePullBackOff\b)'
    explanation: The image can't be pulled. `why-stuck pod <name>` finds the registry's answer.
    example: >-
      container "app" in pod "web-1" is waiting to start: trying and failing to pull image
    precision: symptom
  - cause: rbac-forbidden
    pattern: '${forbidden}'
    explanation: >-
      ServiceAccount `{namespace}/{account}` may not {verb} `{resource}`. If a chart should have allowed that, check
      whether it was rendered without `--namespace`, so that its bindings name `default`.
    example: >-
      User "system:serviceaccount:shop:hook" cannot create resource "secrets" in API group ""
    precision: broad
  - cause: container-oom-killed
    pattern: '\bOOMKilled\b'
    explanation: The kernel killed the container for using too much memory. Raise its limit, or make it use less.
    example: >-
      Last State: Terminated Reason: OOMKilled Exit Code: 137
  - cause: container-crashing
    pattern: '[Bb]ack-off (?:\w{1,10} )?restarting failed container|\bCrashLoopBackOff\b'
    explanation: >-
      A container keeps ending. `why-stuck pod <name>` gives its exit code and the telling lines of its log.
    example: back-off 5m0s restarting failed container=app pod=web-1_shop(0a1b)
    precision: symptom
  - cause: hpa-requests-missing
    pattern: 'missing request for (?P<resource>cpu|memory)'
    explanation: The autoscaler measures {resource} as a share of the request, so every container needs one.
    example: >-
      failed to get cpu utilization: missing request for cpu in container app of Pod web-1
  - cause: hpa-no-metrics
    pattern: 'unable to fetch metrics from (?:resource|custom|external) metrics API'
    explanation: The autoscaler gets no metrics. `why-stuck hpa <name>` checks the API that should serve them.
    example: >-
      unable to fetch metrics from resource metrics API: the server could not find the requested resource
  - cause: rollout-stalled
    pattern: '[Dd]eployment ${q}(?P<name>${name})${q} exceeded its progress deadline'
    explanation: >-
      The new pods of `{name}` did not become ready in time. The deadline is a symptom: the cause is in the pods.
    example: >-
      error: deployment "web" exceeded its progress deadline
    title: a rollout passed its deadline
    precision: symptom
  - cause: job-failed
    pattern: 'Job has reached the specified backoff limit'
    explanation: Every attempt failed. `why-stuck job <name>` reads the failed pods.
    example: BackoffLimitExceeded job/migrate Job has reached the specified backoff limit
    precision: symptom
