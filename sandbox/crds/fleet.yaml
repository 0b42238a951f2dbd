# Fleet's records of a cluster and of a release, with their real scope and subresource but no schema.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusters.fleet.cattle.io
spec:
  group: fleet.cattle.io
  names: {kind: Cluster, plural: clusters, singular: cluster}
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: bundledeployments.fleet.cattle.io
spec:
  group: fleet.cattle.io
  names: {kind: BundleDeployment, plural: bundledeployments, singular: bundledeployment}
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
