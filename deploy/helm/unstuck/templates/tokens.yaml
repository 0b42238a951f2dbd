{{- /* Kubernetes fills these with tokens that last until the Secret is deleted. */ -}}
{{- if and .Values.rbacOnly (ne (toString .Values.staticTokens) "false") }}
{{- range $part := list "front" "worker" }}
{{- $this := dict "root" $ "part" $part }}
{{- $account := include "unstuck.partName" $this }}
---
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  {{- include "unstuck.metadata" (set $this "name" (printf "%s-token" $account)) | nindent 2 }}
  annotations:
    kubernetes.io/service-account.name: {{ include "unstuck.serviceAccount" $this }}
{{- end }}
{{- end }}
