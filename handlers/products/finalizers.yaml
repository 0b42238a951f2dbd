# Finalizers whose owner, or whose cleanup, can't be worked out from the cluster. The first match counts.
# The keys are the fields of `Known` in handlers/shared/deletion/finalizer_table.py.
- finalizers: 'wrangler\.cattle\.io/(node|on-helm-chart-remove|helm-controller|managed-etcd.*|.*etcd-snapshots?.*)'
  owner: k3s or RKE2
  may_run_outside: true

- finalizers: 'fleet\.cattle\.io/.+'
  owner: Fleet
  workloads: fleet-(controller|agent)|gitjob
  leaves: the workloads that it deployed

- finalizers: '([a-z.]+\.)?cattle\.io/.+'
  owner: Rancher
  workloads: (.+-)?rancher|cattle-cluster-agent|rancher-agent
  lease: cattle-controllers
  leaves: Rancher's role bindings and its records of these objects
  own_kinds_leave: any machines that it provisioned
  prompt_on: [Namespace]
  never_from:
    Cluster/local: Cluster `local` is Rancher's own. Install Rancher again, or remove it with its cleanup job.
  while_installed: >-
    While Rancher or its agent runs, it puts its finalizers back. If Rancher should no longer manage this cluster,
    disconnect the cluster first by removing the agent (Deployment `cattle-cluster-agent`), then ask again.

- finalizers: '([a-z-]+\.)?argocd\.argoproj\.io(/.+)?'
  owner: Argo CD
  workloads: .*argo-?cd.*application-controller|.*gitops-application-controller
  leaves: everything that the Application deployed, which keeps running unmanaged

- finalizers: 'finalizers\.fluxcd\.io'
  owner: Flux
  workloads: (kustomize|helm|source|notification)-controller
  lease: (kustomize|helm|source|notification)-controller-leader-election
  leaves: everything that Flux deployed for it, which keeps running unmanaged

- finalizers: 'strimzi\.io/topic-operator'
  owner: Strimzi
  workloads: .*strimzi.*|(.+-)?(entity|topic|cluster)-operator
  leaves: the topic and its messages, if its Kafka cluster still exists
  while_installed: >-
    Only the Topic Operator removes it, which runs in the Kafka cluster's `-entity-operator` pod. If that Kafka
    cluster is gone, nothing is left to clean up, and you can remove the finalizer by hand.

- finalizers: '(group\.)?(ingress|service|elbv2)\.k8s\.aws/.+'
  owner: the AWS Load Balancer Controller
  workloads: .*(load-?balancer|lb|alb-ingress)-controller
  lease: aws-load-balancer-controller-leader
  leaves: &balancer a cloud load balancer with its addresses and firewall rules, which keep costing money

- finalizers: 'service\.kubernetes\.io/load-balancer-cleanup'
  owner: the cloud provider's controller
  workloads: .*(cloud-controller(-manager)?|cloud-provider.*|-ccm)
  leaves: *balancer
  may_run_outside: true

- finalizers: '(.+\.)?(gke\.io|eks\.amazonaws\.com|kubernetes\.azure\.com)/.+|gke\.networking\.io/.+'
  owner: the cloud provider's controller
  leaves: *balancer
  may_run_outside: true

- finalizers: '(group)?snapshot\.storage\.kubernetes\.io/.+'
  owner: the snapshot controller
  workloads: .*snapshot-controller
  leaves: snapshots in the storage system
  may_run_outside: true

- finalizers: 'external-(attacher|provisioner)[./].+'
  owner: the volume's CSI driver
  leaves: a disk in the storage system, possibly still attached
  may_run_outside: true

- finalizers: '([a-z0-9.-]+\.)?(kubernetes|k8s)\.io(/.+)?|kubernetes|orphan|foregroundDeletion'
  owner: Kubernetes itself or one of its add-ons
  may_run_outside: true
