# Names that would mislead the search for a finalizer's operator. All but the domains are regular expressions.
# Unrelated operators have subdomains of these.
shared_domains: [k8s.io, x-k8s.io, kubernetes.io, github.io, github.com, co.uk, cattle.io]
# Every operator that is built on one of these frameworks uses the same finalizer.
frameworks: 'kopf\.(zalando\.org|dev)/.+|(.+\.)?(operatorframework|javaoperatorsdk)\.io/.+'
# Workloads of a product that never remove its finalizers.
side_parts: '\b(webhooks?|cainjector|cert-controller|exporter|ui|dashboard)\b'
# In `managedFields`: programs that write on behalf of a person or a repository.
on_behalf: 'kubectl.*|helm.*|argocd.*|kustomize-controller|terraform.*|unstuck'
# In `managedFields`: Kubernetes itself.
control_plane: 'kube-.*|kubelet|k3s'
