{{- if not .Values.rbacOnly }}
{{- range $part := list "front" "worker" }}
{{- $this := dict "root" $ "part" $part }}
{{- $own := get $.Values $part }}
{{- $authorities := $.Values.caBundle | default dict }}
{{- $secrets := dict "kubeconfig" $own.kubeconfigSecret "redis-tls" $.Values.redis.tlsSecret }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "unstuck.metadata" $this | nindent 2 }}
spec:
  replicas: {{ $own.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      {{- include "unstuck.selector" $this | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "unstuck.podLabels" $this | nindent 8 }}
      annotations:
        checksum/restart: {{ include "unstuck.restartChecksum" $ | quote }}
        {{- with $.Values.runbooks }}
        checksum/runbooks: {{ toJson . | sha256sum | quote }}
        {{- end }}
        {{- with $.Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "unstuck.podSpec" $ | nindent 6 }}
      serviceAccountName: {{ include "unstuck.serviceAccount" $this }}
      {{- /* A front finishes its diagnoses. A worker finishes its write, and puts back what it set aside. */}}
      terminationGracePeriodSeconds: {{ ternary 75 120 (eq $part "front") }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "unstuck.selector" $this | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $part }}
          image: "{{ $.Values.image.repository }}:{{ $.Values.image.tag | default $.Chart.AppVersion }}{{ with $.Values.image.digest }}@{{ . }}{{ end }}"
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [serve, --only, {{ $part }}]
          {{- include "unstuck.containerSecurity" $ | nindent 10 }}
          ports:
            - {name: http, containerPort: 8080}
          {{- if eq $part "front" }}
          envFrom:
            - secretRef: {name: {{ $.Values.existingSecret | quote }}}
          {{- end }}
          env:
            - {name: UNSTUCK_CONFIG, value: /etc/unstuck/config/unstuck.yaml}
            {{- if $.Values.runbooks }}
            - {name: UNSTUCK_RUNBOOKS, value: /etc/unstuck/config/runbooks.yaml}
            {{- end }}
            - {name: UNSTUCK_LISTEN, value: "0.0.0.0:8080"}
            - {name: UNSTUCK_LOG_LEVEL, value: {{ $.Values.logLevel }}}
            {{- range list "SLACK_BOT_TOKEN" "UNSTUCK_SECRET_KEY" (ternary "REDIS_PASSWORD" "REDIS_URL" $.Values.redis.enabled) }}
            {{- include "unstuck.secretVariable" (dict "root" $ "name" .) | nindent 12 }}
            {{- end }}
            {{- range list "SLACK_API_URL" "PAGERDUTY_TOKEN" "PAGERDUTY_ROUTING_KEY" "UNSTUCK_PAGING_TOKEN" }}
            {{- include "unstuck.secretVariable" (dict "root" $ "name" . "optional" true) | nindent 12 }}
            {{- end }}
            {{- if $.Values.redis.enabled }}
            - {name: REDIS_URL, value: "redis://:$(REDIS_PASSWORD)@{{ include "unstuck.name" $ }}-redis:6379/0"}
            {{- end }}
            {{- if $own.kubeconfigSecret }}
            - {name: KUBECONFIG, value: /etc/unstuck/kubeconfig/config}
            {{- end }}
            {{- if $authorities.configMap }}
            - {name: SSL_CERT_FILE, value: "/etc/unstuck/ca/{{ $authorities.key }}"}
            {{- end }}
            {{- with $.Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          {{- /* No probe asks an API server, so an ill cluster restarts nothing. */}}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            {{- toYaml $own.resources | nindent 12 }}
          volumeMounts:
            {{- /* With a subPath, a changed ConfigMap would never reach the pod. */}}
            - {name: config, mountPath: /etc/unstuck/config, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            {{- range $volume, $secret := $secrets }}
            {{- if $secret }}
            - {name: {{ $volume }}, mountPath: /etc/unstuck/{{ $volume }}, readOnly: true}
            {{- end }}
            {{- end }}
            {{- if $authorities.configMap }}
            - {name: ca, mountPath: /etc/unstuck/ca, readOnly: true}
            {{- end }}
            {{- if $.Values.projectedTokens }}
            - {name: tokens, mountPath: /var/run/unstuck, readOnly: true}
            {{- end }}
            {{- with $.Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap: {name: {{ include "unstuck.name" $ }}}
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 16Mi}
        {{- range $volume, $secret := $secrets }}
        {{- if $secret }}
        - name: {{ $volume }}
          secret: {secretName: {{ $secret | quote }}}
        {{- end }}
        {{- end }}
        {{- with $authorities.configMap }}
        - name: ca
          configMap: {name: {{ . | quote }}}
        {{- end }}
        {{- with $.Values.projectedTokens }}
        - name: tokens
          projected:
            sources:
              {{- range . }}
              - serviceAccountToken: {path: {{ .name | quote }}, audience: {{ .audience | quote }}, expirationSeconds: 3600}
              {{- end }}
        {{- end }}
        {{- with $.Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- end }}
{{- end }}
