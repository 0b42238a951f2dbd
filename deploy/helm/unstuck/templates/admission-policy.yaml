{{- /* Holds the worker's own credentials out of the protected namespaces, whatever its roles allow. */ -}}
{{- with include "unstuck.protected" . }}
{{- $this := dict "root" $ "part" "worker" }}
{{- $name := printf "%s.%s" (include "unstuck.partName" $this) $.Release.Namespace }}
{{- $users := list (printf "system:serviceaccount:%s:%s" $.Release.Namespace (include "unstuck.serviceAccount" $this)) }}
{{- $groups := list }}
{{- range $.Values.worker.subjects }}
{{- if eq .kind "User" }}{{ $users = append $users .name }}{{ else }}{{ $groups = append $groups .name }}{{ end }}
{{- end }}
{{- $marks := dig "worker" "marks_namespace" "" ($.Values.config | default dict) | default $.Release.Namespace }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels:
    {{- include "unstuck.labels" $this | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*/*"]}
    # An eviction respects budgets, and without it no node that runs CoreDNS could be drained.
    excludeResourceRules:
      - {apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [pods/eviction]}
  matchConditions:
    - name: is-the-worker
      expression: >-
        request.userInfo.username in {{ toJson $users }}
        {{- with $groups }} || (has(request.userInfo.groups) && request.userInfo.groups.exists(g, g in {{ toJson . }})){{ end }}
  variables:
    - name: name
      expression: "has(request.name) ? request.name : ''"
    - name: place
      expression: >-
        request.resource.group == '' && request.resource.resource == 'namespaces' ? variables.name
        : has(request.namespace) ? request.namespace : ''
    - name: isMark
      expression: >-
        request.resource.group == '' && request.resource.resource == 'configmaps'
        && variables.place == {{ toJson $marks }} && variables.name.startsWith('unstuck-run-')
  validations:
    - expression: >-
        variables.place == '' || variables.isMark || !variables.place.matches({{ printf "^(%s)$" . | toJson }})
      reason: Forbidden
      message: unstuck's worker may not write in a protected namespace
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "unstuck.labels" $this | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- end }}
