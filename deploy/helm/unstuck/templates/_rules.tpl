{{/* The rules of rights.yaml that the values switch on, merged by group and verbs: the reads if `reads` is set, and
the writes of `families`, in which "*" is all of them. */}}
{{- define "unstuck.rules" -}}
{{- $values := .root.Values -}}
{{- $config := $values.config | default dict -}}
{{- $on := deepCopy $values.rights -}}
{{- $_ := set $on "writes" true -}}
{{- $families := .families | default list -}}
{{- $reads := .reads | default false -}}
{{- $disabled := dig "handlers" "disabled" list $config -}}

{{- $verbs := dict -}}
{{- range $rule := (.root.Files.Get "rights.yaml" | fromYaml).rules -}}
  {{- $granted := not $rule.handlers -}}
  {{- range $rule.handlers }}{{ $granted = or $granted (not (has . $disabled)) }}{{ end -}}
  {{- range $rule.needs }}{{ $granted = and $granted (get $on .) }}{{ end -}}
  {{- $wanted := ternary $reads (or (has "*" $families) (has $rule.family $families)) (empty $rule.family) -}}
  {{- if and $granted $wanted -}}
    {{- $key := printf "%s %s" $rule.group $rule.resource -}}
    {{- $_ := set $verbs $key (concat (get $verbs $key | default list) $rule.verbs | uniq | sortAlpha) -}}
  {{- end -}}
{{- end -}}

{{- $merged := dict -}}
{{- range $key, $allowed := $verbs -}}
  {{- $group := splitList " " $key | first -}}
  {{- $resource := splitList " " $key | last -}}
  {{- if hasPrefix "/" $resource -}}
    {{- $_ := set $merged $key (dict "nonResourceURLs" (list $resource) "verbs" $allowed) -}}
  {{- else -}}
    {{- $alike := printf "%s %s" $group (join "," $allowed) -}}
    {{- $resources := append (dig $alike "resources" list $merged) $resource -}}
    {{- $_ := set $merged $alike (dict "apiGroups" (list $group) "resources" $resources "verbs" $allowed) -}}
  {{- end -}}
{{- end -}}

{{- $rules := list -}}
{{- range $merged }}{{ $rules = append $rules . }}{{ end -}}
{{- if $reads -}}
  {{- range $on.extraReads }}{{ $rules = append $rules (merge (dict "verbs" (list "list")) .) }}{{ end -}}
{{- end -}}
{{- if or (has "*" $families) (has "other" $families) -}}
  {{- $rules = concat $rules ($on.extraWrites | default list) -}}
{{- end -}}
{{- if and $reads (eq .part "worker") (include "unstuck.writes" .root) -}}
  {{- $users := list -}}
  {{- $groups := list -}}
  {{- range dig "worker" "impersonate" list $config -}}
    {{- $users = append $users .user -}}
    {{- $groups = concat $groups (.groups | default list) -}}
  {{- end -}}
  {{- /* A rule with no names would allow every identity. */ -}}
  {{- range $resource, $names := dict "users" $users "groups" $groups -}}
    {{- if $names -}}
      {{- $rule := dict "apiGroups" (list "") "resources" (list $resource) "resourceNames" (uniq $names) -}}
      {{- $rules = append $rules (set $rule "verbs" (list "impersonate")) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- toYaml $rules -}}
{{- end -}}

{{/* The families that the worker is granted in `namespace`, or in all of them for "*", as a JSON list. */}}
{{- define "unstuck.families" -}}
{{- $families := ternary (list "*") list (and .root.Values.rights.writes (eq .namespace "*") | default false) -}}
{{- range .root.Values.rights.grants -}}
  {{- if has $.namespace .namespaces }}{{ $families = concat $families .families }}{{ end -}}
{{- end -}}
{{- toJson $families -}}
{{- end -}}
