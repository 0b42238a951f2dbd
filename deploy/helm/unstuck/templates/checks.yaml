{{- /* Refuses the combinations of values that the schema can't. It renders nothing. */ -}}
{{- if and .Values.rights.wildcardPatch (not .Values.rights.wildcardList) -}}
  {{- fail "rights.wildcardPatch needs rights.wildcardList=true: the worker reads an object before it changes it." -}}
{{- end -}}
{{- if and .Values.rights.grants .Values.rights.writes -}}
  {{- fail "rights.writes grants every family in every namespace. Set it to false, so that rights.grants counts." -}}
{{- end -}}
{{- if and .Values.rights.grants (eq (toString .Values.rights.create) "false") -}}
  {{- fail "rights.grants needs rights.create. With roles of your own, set rights.writes=true." -}}
{{- end -}}
{{- range $grant := .Values.rights.grants -}}
  {{- range list "nodes" "webhooks" -}}
    {{- if and (has . $grant.families) (not (has "*" $grant.namespaces)) -}}
      {{- fail (printf "rights.grants: the family %q is in no namespace. Give it a grant of its own, with namespaces: [\"*\"]." .) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- if eq (include "unstuck.serviceAccount" (dict "root" . "part" "front")) (include "unstuck.serviceAccount" (dict "root" . "part" "worker")) -}}
  {{- fail "The front and the worker need different ServiceAccounts, or the front could write." -}}
{{- end -}}
{{- if ne (empty .Values.front.kubeconfigSecret) (empty .Values.worker.kubeconfigSecret) -}}
  {{- fail "Set both front.kubeconfigSecret and worker.kubeconfigSecret: the two parts must know the same clusters." -}}
{{- end -}}
{{- if and .Values.ingress.enabled (not .Values.ingress.host) -}}
  {{- fail "ingress.enabled needs ingress.host." -}}
{{- end -}}
{{- if and .Values.redis.enabled .Values.redis.tlsSecret -}}
  {{- fail "redis.tlsSecret is for an external Redis. Set redis.enabled=false, and put REDIS_URL in the Secret." -}}
{{- end -}}
{{- $config := .Values.config | default dict -}}
{{- $known := (.Files.Get "rights.yaml" | fromYaml).handlers -}}
{{- range dig "handlers" "disabled" list $config -}}
  {{- if not (has . $known) -}}
    {{- fail (printf "config.handlers.disabled: there is no handler %q. There are: %s." . (join ", " $known)) -}}
  {{- end -}}
{{- end -}}
{{- range $config.clusters -}}
  {{- if not (or $.Values.rbacOnly $.Values.front.kubeconfigSecret .in_cluster .kubeconfig (eq (len $config.clusters) 1)) -}}
    {{- fail (printf "config.clusters: %q needs in_cluster: true, or front.kubeconfigSecret and worker.kubeconfigSecret." .name) -}}
  {{- end -}}
{{- end -}}
