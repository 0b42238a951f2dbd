{{- range $part := list "front" "worker" }}
{{- $this := dict "root" $ "part" $part }}
{{- $account := include "unstuck.partName" $this }}
{{- /* With the namespace, so that releases of one name in two namespaces don't collide. */}}
{{- $role := printf "%s:%s" $.Release.Namespace $account | quote }}
{{- if not (get $.Values $part).serviceAccountName }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "unstuck.metadata" $this | nindent 2 }}
  {{- with (get $.Values $part).serviceAccountAnnotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- if ne (toString $.Values.rights.create) "false" }}
{{- $families := ternary (include "unstuck.families" (dict "root" $ "namespace" "*") | fromJsonArray) list (eq $part "worker") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $role }}
  labels:
    {{- include "unstuck.labels" $this | nindent 4 }}
rules:
  {{- include "unstuck.rules" (dict "root" $ "part" $part "reads" true "families" $families) | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $role }}
  labels:
    {{- include "unstuck.labels" $this | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }}}
subjects:
  {{- include "unstuck.subjects" $this | nindent 2 }}
{{- end }}
{{- end }}
