{{- if not .Values.rbacOnly }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "unstuck.metadata" (dict "root" . "name" (include "unstuck.name" .)) | nindent 2 }}
data:
  unstuck.yaml: |
    {{- include "unstuck.config" . | nindent 4 }}
  {{- with .Values.runbooks }}
  runbooks.yaml: |
    {{- dict "runbooks" . | toYaml | nindent 4 }}
  {{- end }}
{{- end }}
