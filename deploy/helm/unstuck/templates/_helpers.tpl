{{/* The templates of one part take a dict of `root` and `part`. */}}

{{- define "unstuck.name" -}}
{{- $name := ternary .Release.Name (printf "%s-unstuck" .Release.Name) (contains "unstuck" .Release.Name) -}}
{{- /* A StatefulSet's name may have 52 characters. */ -}}
{{- $name | trunc 45 | trimSuffix "-" -}}
{{- end -}}

{{- define "unstuck.partName" -}}
{{ include "unstuck.name" .root }}-{{ .part }}
{{- end -}}

{{- define "unstuck.selector" -}}
app.kubernetes.io/name: unstuck
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
{{- with .part }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end -}}

{{- define "unstuck.labels" -}}
{{ include "unstuck.selector" . }}
app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .root.Release.Service }}
{{- end -}}

{{/* `name` and `namespace` replace the part's own. */}}
{{- define "unstuck.metadata" -}}
name: {{ .name | default (include "unstuck.partName" .) }}
namespace: {{ .namespace | default .root.Release.Namespace | quote }}
labels:
  {{- include "unstuck.labels" . | nindent 2 }}
{{- end -}}

{{- define "unstuck.podLabels" -}}
{{ merge (include "unstuck.selector" . | fromYaml) (.root.Values.podLabels | default dict) | toYaml }}
{{- end -}}

{{/* What every pod's spec has. */}}
{{- define "unstuck.podSpec" -}}
enableServiceLinks: false
securityContext:
  {{- toYaml .Values.podSecurityContext | nindent 2 }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range $field := list "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- with get $.Values $field }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "unstuck.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end -}}

{{/* A variable from the key of the same name in `existingSecret`. */}}
{{- define "unstuck.secretVariable" -}}
- name: {{ .name }}
  valueFrom:
    secretKeyRef: {name: {{ .root.Values.existingSecret | quote }}, key: {{ .name }}, optional: {{ .optional | default false }}}
{{- end -}}

{{/* The config file. What the worker has no right to do is switched off, so that no card offers it. */}}
{{- define "unstuck.config" -}}
{{- $config := deepCopy (.Values.config | default dict) -}}
{{- $_ := set $config "read_only" (or (not (include "unstuck.writes" .)) ($config.read_only | default false)) -}}
{{- if not .Values.rights.exec -}}
{{- $_ := set $config "disabled_actions" (append ($config.disabled_actions | default list) "exec" | uniq) -}}
{{- end -}}
{{- toYaml $config -}}
{{- end -}}

{{/* Changes when the pods must restart: for what the bot reads only once, and for the switch of writes. */}}
{{- define "unstuck.restartChecksum" -}}
{{- $config := include "unstuck.config" . | fromYaml -}}
{{- $worker := pick ($config.worker | default dict) "concurrency" "lease_seconds" -}}
{{- $sections := pick $config "clusters" "handlers" "heartbeat" "read_only" -}}
{{- list $sections $worker (dig "slack" "command" "" $config) | toJson | sha256sum -}}
{{- end -}}

{{- define "unstuck.serviceAccount" -}}
{{ (get .root.Values .part).serviceAccountName | default (include "unstuck.partName" .) }}
{{- end -}}

{{/* Who holds a part's rights. */}}
{{- define "unstuck.subjects" -}}
- {kind: ServiceAccount, name: {{ include "unstuck.serviceAccount" . | quote }}, namespace: {{ .root.Release.Namespace | quote }}}
{{- range (get .root.Values .part).subjects }}
- {apiGroup: rbac.authorization.k8s.io, kind: {{ .kind }}, name: {{ .name | quote }}}
{{- end }}
{{- end -}}

{{/* Not empty if the worker may write anything. */}}
{{- define "unstuck.writes" -}}
{{ if or .Values.rights.writes .Values.rights.grants }}true{{ end }}
{{- end -}}

{{/* The protected namespaces as one regular expression; empty if the API server is not to guard any.
An `rbacOnly` release may not have been told the bot's config, so with `rights.writes` it guards only what it is told. */}}
{{- define "unstuck.protected" -}}
{{- $config := .Values.config | default dict -}}
{{- $default := ternary list (list "kube-system" "kube-public" "kube-node-lease") (and .Values.rbacOnly .Values.rights.writes | default false) -}}
{{- $patterns := dig "protected_namespaces" $default $config | join " " | lower -}}
{{- $patterns = regexSplit "[,;\\s]+" $patterns -1 | compact | join "|" -}}
{{- if and (include "unstuck.writes" .) (ne (toString .Values.rights.admissionPolicy) "false") (semverCompare ">=1.30-0" .Capabilities.KubeVersion.Version) -}}
{{ $patterns | replace "*" ".*" | replace "?" "." | replace "[!" "[^" }}
{{- end -}}
{{- end -}}
