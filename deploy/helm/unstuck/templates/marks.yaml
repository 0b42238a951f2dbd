{{- /* The worker keeps a copy of a risky run's journal in a ConfigMap. */ -}}
{{- if and (include "unstuck.writes" .) (ne (toString .Values.rights.create) "false") }}
{{- $name := printf "%s-marks" (include "unstuck.name" .) }}
{{- $namespace := dig "worker" "marks_namespace" "" (.Values.config | default dict) }}
{{- $this := dict "root" . "part" "worker" "name" $name "namespace" $namespace }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "unstuck.metadata" $this | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: {{ (.Files.Get "rights.yaml" | fromYaml).markVerbs | toJson }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "unstuck.metadata" $this | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
  {{- include "unstuck.subjects" $this | nindent 2 }}
{{- end }}
