# A file for Grafana's provisioning/alerting folder. Then choose `unstuck` in a notification policy or an alert rule.
apiVersion: 1
contactPoints:
  - orgId: 1
    name: unstuck
    receivers:
      - uid: unstuck
        type: webhook
        disableResolveMessage: false
        settings:
          url: http://unstuck.unstuck.svc:8080/alerts/grafana
          httpMethod: POST
          maxAlerts: 1000 # a larger group could exceed the 4 MiB that unstuck accepts
          authorization_scheme: Bearer
          authorization_credentials: $UNSTUCK_ALERT_TOKEN # from Grafana's environment
