about: A pasted error says that a release of that name exists already.
ask: 'explain ''Error: INSTALLATION FAILED: cannot reuse a name that is still in use'''
expect:
  rows: [helm-name-in-use]
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
variants:
  record-too-large:
    about: A pasted error says that the release does not fit into a Secret.
    ask: 'explain ''Error: UPGRADE FAILED: create: failed to create: Secret "sh.helm.release.v1.crds.v7" is invalid: data:
      Too long: may not be more than 1048576 bytes'''
    expect:
      rows: [helm-record-too-large]
  render-failed:
    about: A pasted error says that the chart can't be rendered.
    ask: 'explain ''Error: YAML parse error on shop/templates/ingress.yaml: error converting YAML to JSON: yaml: line 12:
      did not find expected key'''
    expect:
      rows: [helm-render-failed]
  dependency-missing:
    about: A pasted error says that a chart repository or a subchart is missing.
    ask: 'explain ''Error: no repository definition for https://charts.example. Please add the missing repos via helm repo
      add'''
    expect:
      rows: [helm-dependency-missing]
  cluster-unreachable:
    about: A pasted error says that Helm can't reach the cluster.
    ask: 'explain ''Error: Kubernetes cluster unreachable: the server has asked for the client to provide credentials'''
    expect:
      rows: [helm-cluster-unreachable]
  records-forbidden:
    about: A pasted error says that Helm may not use its own records.
    ask: 'explain ''Error: list: failed to list: secrets is forbidden: User "ci" cannot list resource "secrets" in API group
      "" in the namespace "shop"'''
    expect:
      rows: [helm-records-forbidden]
  namespace-missing:
    about: A pasted error says that the release's namespace does not exist.
    ask: 'explain ''Error: create: failed to create: namespaces "shpo" not found'''
    expect:
      rows: [helm-namespace-missing]
  diff-first-install:
    about: A pasted error says that the diff of a first install fails.
    ask: 'explain ''Error: Failed to render chart: exit status 1: Error: unable to build kubernetes objects from release manifest:
      resource mapping not found for name: "web" namespace: "" from "": no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"'''
    expect:
      rows: [helm-diff-first-install]
  helmfile-duplicate-key:
    about: A pasted error says that helmfile's YAML parser rejects a repeated key.
    ask: 'explain ''in ./helmfile.yaml: failed to read helmfile.yaml: reading document at index 1: yaml: unmarshal errors:
      line 14: key "namespace" already set in map'''
    expect:
      rows: [helmfile-duplicate-key]
  helmfile-needs-gotmpl:
    about: A pasted error says that helmfile 1.x can't read the file as plain YAML.
    ask: 'explain ''failed to read helmfile.yaml: reading document at index 1. Started seeing this since Helmfile v1? Add
      the .gotmpl file extension: yaml: line 2: could not find expected ''"''"'':''"''"'''''
    expect:
      rows: [helmfile-needs-gotmpl]
  helmfile-needs-separator:
    about: A pasted error says that `environments` and `releases` need `---` between them.
    ask: 'explain ''in ./helmfile.yaml: environments and releases cannot be defined within the same YAML part. Use --- to
      extract the environments into a dedicated part'''
    expect:
      rows: [helmfile-needs-separator]
  helmfile-command-removed:
    about: A pasted error says that helmfile 1.x no longer has that command.
    ask: explain 'unknown command "delete" for "helmfile"'
    expect:
      rows: [helmfile-command-removed]
  helmfile-insecure-features:
    about: A pasted error says that helmfile's switch for insecure template functions is in play.
    ask: 'explain ''error calling exec: HELMFILE_DISABLE_INSECURE_FEATURES is active, insecure function calls are disabled'''
    expect:
      rows: [helmfile-insecure-features]
  helmfile-variable-missing:
    about: A pasted error says that a required environment variable is not set.
    ask: 'explain ''error calling requiredEnv: required env var `IMAGE_TAG` is not set'''
    expect:
      rows: [helmfile-variable-missing]
  helmfile-nothing-selected:
    about: A pasted error says that no release matches the selector and environment.
    ask: 'explain ''err: no releases found that matches specified selector(name=web) and environment(prod), in any helmfile'''
    expect:
      rows: [helmfile-nothing-selected]
  diff-missing:
    about: A pasted error says that the helm-diff plugin is not installed.
    ask: 'explain ''Error: unknown command "diff" for "helm"'''
    expect:
      rows: [helm-diff-missing]
  plugin-unverified:
    about: A pasted error says that Helm 4 can't verify the plugin.
    ask: 'explain ''Error: plugin source does not support verification. Use --verify=false to skip verification'''
    expect:
      rows: [helm-plugin-unverified]
  diff-mismatched:
    about: A pasted error says that helm and its plugin are of versions that don't fit.
    ask: 'explain ''failed to load plugin at "helm-diff/plugin.yaml": error unmarshaling JSON: while decoding JSON: json:
      unknown field "platformHooks"'''
    expect:
      rows: [helm-diff-mismatched]
  diff-misleading:
    about: A pasted error says that helm-diff compares with Helm's record, not with the cluster.
    ask: explain 'helmfile diff shows no changes after a kubectl edit'
    expect:
      rows: [helm-diff-misleading]
