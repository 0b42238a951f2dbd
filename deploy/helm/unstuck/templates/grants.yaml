{{- /* A role in each namespace that rights.grants names. Grants over "*" are in the worker's ClusterRole. */ -}}
{{- $namespaces := list }}
{{- range .Values.rights.grants }}{{ $namespaces = concat $namespaces .namespaces }}{{ end }}
{{- range $namespace := without (uniq $namespaces) "*" }}
{{- $name := printf "%s:%s-fixes" $.Release.Namespace (include "unstuck.name" $) | quote }}
{{- $families := include "unstuck.families" (dict "root" $ "namespace" $namespace) | fromJsonArray }}
{{- $this := dict "root" $ "part" "worker" "name" $name "namespace" $namespace "families" $families }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "unstuck.metadata" $this | nindent 2 }}
rules:
  {{- include "unstuck.rules" $this | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "unstuck.metadata" $this | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
  {{- include "unstuck.subjects" $this | nindent 2 }}
{{- end }}
