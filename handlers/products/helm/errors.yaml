# What `helm`, helmfile and the helm-diff plugin print. Specific texts come first.
terms:
  object: '(?P<kind>[A-Z]\w{0,62})(?:\.[a-z0-9.-]{1,253})? "(?P<name>[^"\s]{1,253})"'
  run_failed: '(?:(?:UPGRADE|INSTALLATION) FAILED|(?:Upgrade|Release) "[^"\s]{1,63}" failed|Installing it now\.(?: .{0,600}?)? Error|Error: release \S{1,63} failed)'
  job_failed: '(?:\bjob |resource Job/[a-z0-9-]{1,63}/|resource not ready, name: )(?P<job>[a-z0-9][a-z0-9.-]{0,62})(?: failed| not ready\. status: Failed|, kind: Job, status: Failed)'
  names_another: 'key "meta\.helm\.sh/release-name(?:space)?" must equal "[^"]{1,63}": current value is'
texts:
  - cause: helm-diff-first-install
    pattern: 'Failed to render chart: .{0,400}?no matches for kind'
    explanation: >-
      helm-diff checks the chart against the cluster, which lacks its CRDs until the first install. Run `helmfile apply
      --skip-diff-on-install`, or set `disableValidationOnInstall: true` on the release.
    example: >-
      Error: Failed to render chart: exit status 1: Error: unable to build kubernetes objects from release manifest:
      resource mapping not found for name: "web" namespace: "" from "": no matches for kind "ServiceMonitor" in version
      "monitoring.coreos.com/v1"
  - cause: helmfile-duplicate-key
    pattern: '(?:key "[^"]{1,100}"|\bkey) already set in map|mapping key "[^"]{1,100}" already defined'
    explanation: >-
      A key appears twice in one mapping. If it overrides a YAML anchor (`<<:`) on helmfile 0.x, set
      `HELMFILE_GOCCY_GOYAML=true`. Otherwise remove the repeat, at the line that the error names.
    example: >-
      in ./helmfile.yaml: failed to read helmfile.yaml: reading document at index 1: yaml: unmarshal errors: line 14:
      key "namespace" already set in map
  - cause: helmfile-needs-gotmpl
    pattern: 'Add the \.gotmpl file extension(?!.{0,200}already (?:set in map|defined))'
    explanation: >-
      Since 1.0, helmfile renders templates only in files named like `helmfile.yaml.gotmpl`. If the file holds a
      template, rename it; if not, it has a YAML mistake at the line named. Pin helm, helmfile and helm-diff together.
    example: >-
      failed to read helmfile.yaml: reading document at index 1. Started seeing this since Helmfile v1? Add the .gotmpl
      file extension: yaml: line 2: could not find expected ':'
  - cause: helmfile-needs-separator
    pattern: 'environments and releases cannot be defined within the same YAML part'
    explanation: >-
      Put `environments:` first, then a line with `---`, then `releases:`. Pin helm, helmfile and helm-diff together.
    example: >-
      in ./helmfile.yaml: environments and releases cannot be defined within the same YAML part. Use --- to extract the
      environments into a dedicated part
  - cause: helmfile-command-removed
    pattern: 'unknown command "(?:delete|charts)" for "helmfile"'
    explanation: >-
      In helmfile 1.x, `delete` became `destroy`, and `charts` is gone: use `sync`. Pin helm, helmfile and helm-diff
      together.
    example: unknown command "delete" for "helmfile"
  - cause: helmfile-insecure-features
    pattern: 'HELMFILE_SKIP_INSECURE_TEMPLATE_FUNCTIONS|DISABLE_INSECURE_FEATURES is active'
    explanation: >-
      `HELMFILE_DISABLE_INSECURE_FEATURES` makes `exec` and `readFile` fail: unset it, or take them out of the template.
      In 1.x it replaces `HELMFILE_SKIP_INSECURE_TEMPLATE_FUNCTIONS`, which is silently ignored.
    example: >-
      error calling exec: HELMFILE_DISABLE_INSECURE_FEATURES is active, insecure function calls are disabled
  - cause: helmfile-variable-missing
    pattern: 'required env var [`'']?(?P<variable>\w{1,100})[`'']? is not set'
    explanation: The helmfile calls `requiredEnv` for `{variable}`, which is empty in this job. Set it there.
    example: >-
      error calling requiredEnv: required env var `IMAGE_TAG` is not set
  - cause: helmfile-nothing-selected
    pattern: 'no releases found that matches specified selector'
    explanation: >-
      Check `--selector` and `--environment` against `helmfile list`. If none is meant to match, add
      `--allow-no-matching-release`.
    example: >-
      err: no releases found that matches specified selector(name=web) and environment(prod), in any helmfile
  - cause: helm-diff-missing
    pattern: 'unknown command "diff" for "helm"'
    explanation: >-
      `helmfile diff` and `apply` need it: `helm plugin install https://github.com/databus23/helm-diff`, under Helm 4
      with `--verify=false`. Pin helm, helmfile and helm-diff together.
    example: >-
      Error: unknown command "diff" for "helm"
  - cause: helm-plugin-unverified
    pattern: 'plugin source does not support verification'
    explanation: >-
      Helm 4 checks plugins' signatures, and a Git source has none. Add `--verify=false`. Pin helm, helmfile and
      helm-diff together.
    example: >-
      Error: plugin source does not support verification. Use --verify=false to skip verification
  - cause: helm-diff-mismatched
    pattern: 'failed to load plugins?\b.{0,400}?unknown field "platformHooks"'
    explanation: >-
      This helm is too old for the plugin. Upgrade helm, or install an older plugin with `--version`. Pin helm, helmfile
      and helm-diff together.
    example: >-
      failed to load plugin at "helm-diff/plugin.yaml": error unmarshaling JSON: while decoding JSON: json: unknown
      field "platformHooks"
  - cause: helm-diff-misleading
    pattern: '(?i)\bhelm(?:file)?[ -]diff\b[^:]{0,60}?\b(?:miss(?:es|ed)|no changes|manual changes?|nois[ey])\b'
    explanation: >-
      To see manual changes, set `HELM_DIFF_THREE_WAY_MERGE=true`. To hide changes of formatting alone, set
      `HELM_DIFF_NORMALIZE_MANIFESTS=true`.
    example: helmfile diff shows no changes after a kubectl edit
    precision: symptom
  - cause: helm-release-pending
    pattern: 'another operation (?:\(install/upgrade/rollback\)|…|\.\.\.) is in progress|\bpending-(?:install|upgrade|rollback)\b|\bPreparing upgrade\b'
    explanation: >-
      The release's newest revision is still marked pending: a Helm run is under way, or one was killed. `why-stuck
      release <name>` tells which, and unlocks it. Deleting older revisions does not help.
    example: >-
      Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
    title: a Helm run holds the release's lock
    subjects: [named_or_pending]
  - cause: helm-owned-by-other-release
    pattern: '${in_the_way}(?:(?! exists and ).){0,400}?${names_another}'
    explanation: >-
      {kind} `{name}` is marked as another release's, which may be live and someone else's. Upgrade that release
      instead, or rename the object in the chart. If it is unused, `helm adopt <this error>` hands the object over.
    example: >-
      Error: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole
      "flux" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata;
      annotation validation error: key "meta.helm.sh/release-namespace" must equal "flux": current value is "default"
    subjects: [claiming_release]
  - cause: helm-ownership-missing
    pattern: '${in_the_way}(?:: invalid ownership metadata)?'
    explanation: >-
      {kind} `{name}` exists without Helm's ownership label and annotations. `helm adopt` adds them. Helm names one such
      object at a time; given the rendered manifests, `helm adopt` finds them all.
    example: >-
      Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "web" in namespace "shop" exists and cannot
      be imported into the current release: invalid ownership metadata; label validation error: missing key
      "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key
      "meta.helm.sh/release-name": must be set to "web"; annotation validation error: missing key
      "meta.helm.sh/release-namespace": must be set to "shop"
    subjects: [claiming_release]
  - cause: helm-ownership-missing
    pattern: 'invalid ownership metadata|existing resource conflict|validation error: (?:missing )?key "(?:app\.kubernetes\.io/managed-by|meta\.helm\.sh/release-name)|rendered manifests contain a (?:new )?resource that already exists(?!.{0,600} exists and cannot be)'
    explanation: >-
      An object that the chart renders exists, and is not marked as this release's. Paste the whole error, which names
      it, or use `helm adopt <namespace>/<release> <kind>/<name>`.
    example: >-
      label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"
    precision: broad
  - cause: helm-removed-api
    pattern: '(?:unable to build kubernetes objects from current release manifest|current release manifest contains removed kubernetes api)(?:.{0,600}?no matches for kind)?'
    explanation: >-
      Helm must read the previous revision's manifest, and that uses an API which the cluster no longer serves. Changing
      values does not help. `why-stuck release <name>` rewrites the stored manifest, as the mapkubeapis plugin does.
      Don't delete the release's history.
    example: >-
      Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: resource mapping not
      found for name: "web" namespace: "" from "": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"
      ensure CRDs are installed first
    subjects: [named_or_outdated]
  - cause: helm-kind-missing
    pattern: 'no matches for kind "(?P<kind>\w{1,63})" in version "(?P<version>[\w./-]{1,300})"'
    explanation: >-
      The cluster does not serve {kind} in `{version}`. Install its CRD first; if Kubernetes has removed that version,
      use a newer chart or manifest.
    example: >-
      Error: INSTALLATION FAILED: unable to build kubernetes objects from release manifest: resource mapping not found
      for name: "web" namespace: "" from "": no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
      ensure CRDs are installed first
    title: the cluster does not serve a kind that a manifest uses
    precision: broad
  - cause: helm-kind-missing
    pattern: 'ensure CRDs are installed first'
    explanation: The line before this one names a kind that the cluster does not serve. Paste that too.
    example: ensure CRDs are installed first
    title: the cluster does not serve a kind that a manifest uses
    precision: symptom
  - cause: helm-no-deployed-release
    pattern: 'has no deployed releases|\brelease: not found'
    explanation: >-
      No revision of the release is deployed: it was never installed in this namespace, or was uninstalled. Check
      the namespace, and use `helm upgrade --install`. If an uninstall stopped halfway, finish that first.
    example: >-
      Error: UPGRADE FAILED: "web" has no deployed releases
    subjects: [named]
  - cause: helm-uninstall-interrupted
    pattern: 'failed to delete release: [a-z0-9.-]{1,63}'
    explanation: >-
      Helm could not delete an object, or its stored manifest uses an API that the cluster no longer serves. `--debug`
      shows which.
    example: 'Error: failed to delete release: web'
    subjects: [named]
  - cause: helm-release-failed
    pattern: '\b(?:no|original object) (?P<kind>[A-Z]\w{0,62}) with the name "(?P<name>[^"\s]{1,253})" (?:not )?found'
    explanation: >-
      {kind} `{name}` exists, but the revision that Helm starts from lacks it, which stops a rollback before Helm 4.2.
      Upgrade to the earlier chart and values instead.
    example: 'Error: no ConfigMap with the name "web" found'
  - cause: helm-name-in-use
    pattern: 'cannot re-?use a name that is still in use'
    explanation: >-
      The release has a history already, perhaps of a failed install; `helm history` shows it. Use `helm upgrade
      --install`.
    example: >-
      Error: INSTALLATION FAILED: cannot re-use a name that is still in use
    subjects: [named]
  - cause: helm-hook-failed
    pattern: '(?:(?:pre|post)-upgrade hooks? failed|warning: Hook \S{1,20} \S{1,300} failed|failed (?:pre|post)-install):'
    explanation: >-
      A hook, usually a Job, failed or did not finish in time. `why-stuck release <name>` follows it to its pods.
    example: >-
      Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred: * job web-migrate failed: BackoffLimitExceeded
    precision: broad
    subjects:
      - named_or_failed
      - &job {kind: job, name: "{job}", find: '${job_failed}'}
  - cause: helm-hook-failed
    pattern: 'Error: (?:1 error occurred: \* )?${job_failed}'
    explanation: >-
      A hook of a rollback or an uninstall failed. Helm leaves the release `pending-rollback` or `uninstalling`. Mend
      the hook, or skip it with `--no-hooks`.
    example: 'Error: 1 error occurred: * job web-restore failed: BackoffLimitExceeded'
    precision: broad
    subjects: [*job]
  - cause: helm-immutable-field
    pattern: '(?:(?:cannot patch \S{1,255} with kind |server-side apply failed for object \S{1,320} \S{1,300} Kind=)\w{1,63}|failed to replace object|${run_failed}|being set): ${object} is invalid: (?:(?! is invalid: ).){0,12000}?(?:is immutable|cannot change roleRef|may not change once set|updates to statefulset spec for fields other than)'
    explanation: >-
      The chart changes a field of {kind} `{name}` that is fixed at creation. Keep the old value, or delete the object
      and upgrade again; `--cascade=orphan` keeps a StatefulSet's pods. Never delete a claim for this.
    example: >-
      Error: UPGRADE FAILED: cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: spec.selector:
      Invalid value: v1.LabelSelector{}: field is immutable
    subjects: [named_or_failed]
  - cause: helm-field-conflict
    pattern: 'conflict occurred while applying object(?: (?:[\w-]{0,63}/)?(?P<name>[\w.:-]{1,253}) \S{1,300} Kind=(?P<kind>\w{1,63}))?'
    explanation: >-
      Helm 4 applies on the server, and another tool has set a field that the chart sets too. If the chart should win,
      add `--force-conflicts`; `--take-ownership` does not imply it.
    example: >-
      Error: UPGRADE FAILED: conflict occurred while applying object shop/web apps/v1, Kind=Deployment: Apply failed
      with 1 conflict: conflict with "kubectl-edit" using apps/v1: .spec.replicas
    subjects: [named_or_failed]
  - cause: helm-field-conflict
    pattern: 'forceConflicts enabled when serverSideApply disabled'
    explanation: >-
      Helm 4 keeps applying on the client a release that was last deployed so, as by Helm 3. Drop `--force-conflicts`,
      or add `--server-side=true`.
    example: >-
      Error: UPGRADE FAILED: invalid client update option(s): forceConflicts enabled when serverSideApply disabled
    title: '`--force-conflicts` needs server-side apply'
  - cause: helm-record-too-large
    pattern: 'sh\.helm\.release\.v1\.[^"\s]{1,80}" is invalid: (?:data|\[\]): Too long'
    explanation: >-
      Helm stores the whole chart in a Secret, which holds 1 MiB. List stray files in `.helmignore`, or install large
      CRDs apart from the chart.
    example: >-
      Error: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: must have at most
      1048576 bytes
  - cause: helm-object-rejected
    pattern: '(?:${run_failed}:|server-side apply failed for object) (?:.{0,400}? )??${object} is invalid: '
    explanation: >-
      {kind} `{name}`, as the chart renders it with these values, is not valid. The error names the field; mend the
      value or the template that sets it.
    example: >-
      Error: INSTALLATION FAILED: 1 error occurred: * Service "web" is invalid: spec.ports: Required value
    precision: broad
    subjects: [named_or_failed]
  - cause: helm-release-failed
    pattern: '(?:${run_failed}|being set|upgrade error): resource \S{1,400} not ready\. status: Failed'
    explanation: >-
      An object reported that it has failed, so Helm 4 stopped waiting; a longer `--timeout` does not help. `why-stuck
      release <name>` follows it.
    example: >-
      Error: UPGRADE FAILED: resource Deployment/shop/web not ready. status: Failed, message: Progress deadline exceeded
    precision: symptom
    subjects: [named_or_failed]
  - cause: helm-timed-out
    pattern: '(?:${run_failed}|being set|upgrade error): (?:timed out waiting for the condition|context deadline exceeded|resource (?:\S{1,400} )?not ready(?!\. status: Failed)|client rate limiter Wait returned an error)'
    explanation: >-
      Something in the release did not become ready within `--timeout`. `why-stuck release <name>` finds it.
    example: >-
      Error: UPGRADE FAILED: context deadline exceeded
    precision: symptom
    subjects: [named_or_failed]
  - cause: helm-run-cancelled
    pattern: '${run_failed}: context canceled'
    explanation: >-
      Helm was told to stop, usually by a cancelled pipeline. It left no lock, but what it had applied stays.
    example: >-
      Error: UPGRADE FAILED: context canceled
    subjects: [named_or_failed]
  - cause: helm-flux-failing
    pattern: '\b(?:install|upgrade) retries exhausted|Failed to (?:install|upgrade) after \d{1,4} attempt|Helm (?:install|upgrade|rollback) failed for release'
    explanation: >-
      Flux's Helm run failed, and Flux stops once its retries are used up. Mend the cause, then run `flux reconcile
      helmrelease <name> --reset`.
    example: >-
      Helm upgrade failed for release shop/web with chart web@1.4.0: upgrade retries exhausted
    precision: symptom
    subjects: [named]
  - cause: helm-render-failed
    pattern: '(?:YAML parse error on |(?:execution|parse) error (?:at|in) \(|executing \")(?P<file>[\w./-]{1,200}/templates/[\w./-]{1,200})'
    explanation: >-
      `{file}` can't be rendered with these values: one is missing, or has the wrong type or indentation. Nothing was
      applied. `helm template --debug` shows the output.
    example: >-
      Error: INSTALLATION FAILED: execution error at (web/templates/secret.yaml:4:12): a password is required
  - cause: helm-render-failed
    pattern: 'values don''t meet the specifications of the schema'
    explanation: >-
      The chart's `values.schema.json` rejects the values listed. After a chart upgrade, look for renamed keys, which
      `--reuse-values` carries over.
    example: >-
      Error: UPGRADE FAILED: values don't meet the specifications of the schema(s) in the following chart(s):
  - cause: helm-render-failed
    pattern: 'chart requires kubeVersion: .{1,100}? which is incompatible with Kubernetes'
    explanation: >-
      The chart's `kubeVersion` rules this cluster out. Use another version of the chart. A range matches versions such
      as `v1.31.2-gke.1` only if it ends in `-0`.
    example: >-
      chart requires kubeVersion: <1.20.0 which is incompatible with Kubernetes v1.34.3
  - cause: helm-dependency-missing
    pattern: 'found in Chart\.yaml, but missing in charts/ directory|no repository definition for \S|(?:Error|FAILED): repo [\w.-]{1,100} not found|lock file \((?:Chart|requirements)\.lock\) is out of sync'
    explanation: >-
      This machine lacks the chart's repository or its subcharts. Run `helm repo add`, then `helm dependency build`; if
      `Chart.lock` is out of date, `helm dependency update`.
    example: >-
      found in Chart.yaml, but missing in charts/ directory: postgresql
  - cause: helm-cluster-unreachable
    pattern: '[Kk]ubernetes cluster unreachable'
    explanation: >-
      Helm can't reach the API server, or log in to it. `localhost:8080` means that it found no kubeconfig: set
      `KUBECONFIG` in that job.
    example: >-
      Error: Kubernetes cluster unreachable: Get "https://api.example:6443/version": connection refused
  - cause: helm-records-forbidden
    pattern: '(?:query: failed to query with labels|list: failed to list|create: failed to create): (?P<store>secrets|configmaps) is forbidden: User "[^"]{1,300}" cannot (?P<verb>list|create) resource'
    explanation: >-
      Helm keeps its records in {store}, and this account may not {verb} them in the release's namespace. Check
      `--namespace`, then the account's Role.
    example: >-
      Error: query: failed to query with labels: secrets is forbidden: User "ci" cannot list resource "secrets"
  - cause: helm-namespace-missing
    pattern: 'create: failed to create: namespaces "(?P<namespace>[a-z0-9-]{1,63})" not found'
    explanation: There is no namespace `{namespace}`. Check its spelling and the cluster, or add `--create-namespace`.
    example: >-
      Error: INSTALLATION FAILED: create: failed to create: namespaces "shop" not found
