# The marks that add-ons leave on pods, nodes and Services. The keys are the fields of `AddOns` in
# handlers/shared/pods/add_ons.py.
sidecars: [istio-proxy, linkerd-proxy, vault-agent, daprd, otc-container, kuma-sidecar, envoy, fluent, filebeat]
made_in_every_namespace: [openshift-service-ca.crt]

do_not_evict:
  cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
  karpenter.sh/do-not-disrupt: "true"
  karpenter.sh/do-not-evict: "true"
removal_taints: [ToBeDeletedByClusterAutoscaler, karpenter.sh/disrupted, karpenter.sh/disruption]
startup_taints: [karpenter.sh/unregistered]

network_policies:
  - [cilium.io, CiliumNetworkPolicy]
  - [cilium.io, CiliumClusterwideNetworkPolicy]
  - [crd.projectcalico.org, NetworkPolicy]
  - [crd.projectcalico.org, GlobalNetworkPolicy]
  - [crd.antrea.io, NetworkPolicy]
  - [crd.antrea.io, ClusterNetworkPolicy]
  - [k8s.ovn.org, EgressFirewall]
  - [networking.gke.io, FQDNNetworkPolicy]
  - [policy.networking.k8s.io, AdminNetworkPolicy]
  - [policy.networking.k8s.io, BaselineAdminNetworkPolicy]
  - [policy.networking.k8s.io, ClusterNetworkPolicy]
balancer_daemons:
  k3s: svccontroller.k3s.cattle.io/svcname={name},svccontroller.k3s.cattle.io/svcnamespace={namespace}
certificate_issuers:
  cert-manager: [cert-manager.io/cluster-issuer, cert-manager.io/issuer]

storage_drivers:
  ebs.csi.aws.com: On EKS that is the add-on `aws-ebs-csi-driver`, which needs an IAM role.
  efs.csi.aws.com: On EKS that is the add-on `aws-efs-csi-driver`, which needs an IAM role.
  pd.csi.storage.gke.io: On GKE that is the add-on `GcePersistentDiskCsiDriver`.
metrics_adapters:
  metrics.k8s.io: metrics-server
  custom.metrics.k8s.io: an adapter such as prometheus-adapter
  external.metrics.k8s.io: an adapter such as KEDA
