{{- $rule := .Values.prometheusRule | default dict }}
{{- if and $rule.enabled (not .Values.rbacOnly) }}
{{- $name := include "unstuck.name" . }}
{{- $own := printf "namespace=%q,job=~%q" .Release.Namespace (printf "%s(-worker)?" $name) }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "unstuck.metadata" (dict "root" . "name" $name) | nindent 2 }}
    {{- with $rule.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  groups:
    - name: unstuck
      rules:
        {{- range $part, $job := dict "front" $name "worker" (printf "%s-worker" $name) }}
        - alert: Unstuck{{ title $part }}Down
          expr: absent(up{namespace={{ quote $.Release.Namespace }},job={{ quote $job }}} == 1)
          for: 5m
          labels: {severity: critical}
          annotations: {summary: No {{ $part }} of unstuck is running.}
        {{- end }}
        - alert: UnstuckRedisDown
          expr: min(unstuck_redis_up{ {{- $own -}} }) == 0
          for: 2m
          labels: {severity: critical}
          annotations: {summary: "unstuck can't reach Redis, so no fix can be approved."}
        - alert: UnstuckConfigInvalid
          expr: min(unstuck_config_valid{ {{- $own -}} }) == 0
          for: 5m
          labels: {severity: warning}
          annotations: {summary: "unstuck's new config is invalid. The old one is in force, and a restart would fail."}
        - alert: UnstuckBacklog
          expr: min by (of) (unstuck_backlog{ {{- $own -}} ,of=~"outbox|alerts"}) > 0
          for: 30m
          labels: {severity: warning}
          annotations: {summary: Messages or alerts have been waiting in unstuck for half an hour.}
        - alert: UnstuckMessagesDropped
          expr: sum(increase(unstuck_slack_sends_total{ {{- $own -}} ,outcome="dropped"}[15m])) > 0
          labels: {severity: warning}
          annotations: {summary: Slack refused a message for good. See `audit undelivered`.}
        - alert: UnstuckPausedForLong
          expr: max(unstuck_paused{ {{- $own -}} }) == 1
          for: 12h
          labels: {severity: warning}
          annotations: {summary: unstuck's writes have been paused for 12 hours.}
{{- end }}
