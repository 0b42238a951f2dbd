about: An upgrade that a dead webhook refused is followed to it.
ask: why-stuck release test-3c47ae/web
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration test-3c47ae
  certainty: confirmed
  plan: remove-webhook
  steps: [delete ValidatingWebhookConfiguration test-3c47ae]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: test-3c47ae
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521303', name: web, owner: helm, status: failed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTU1hXL2FNQlNHLzRwMWRqY0ZDQUg2WVdtYVZEWVlROVBXamtKaG5pWmpINExCc1NQYlNWc3EvdnVVZEdScjczYVg0L08rNSt2SkV4aWVJVkM0eHpWRW9NekdBbjJDalhJKy9KS1lhL3VJRWlna2NYTFc2aWF0NUhJV0QyaDNRT05ldTM4eDZQY3Y0OTRLSXREOC8vUVNOWVphV1FkZU9KVUhaUTFRdUVHTjNDTmgxVXdNeUlZcmpaS1NMa0huckNOV2lNSTVsSlFaRnQ2U2lRbm9ETmV2czM5OFJIQ3RsVW5KUGE2MzF1NEpnNEErdEhxaWY4Nng3Ym1SYS92UXhnZWU1Um9aTkw1Z2ErdkpSOGszNndOaHNBMGg5N1RUU1F2dVpQdEZyVkxRSkRtL1NEb2wxMHJ5Z08rRHl0QVc0ZDNBVjVVOXVsS0phclBheklBWUc4akdGa1l5d3d4RTRBTVBoUWNLejBQQU1RS3g1UzVVVERJTVhQTEFxKzhYMEVwMC92bDAzWGJjamlFQ25xdDU4MWdtVlJsdHhSNm9LYlNPSUdDV2F4N1FBLzNSMUdvZU8zSDdrV2U2NGxKM2crWGRWVDdQNW84aTBlVjZaMU81K3poZGpVZnhjbWFuaytIVmJwMDhsUEp1Y2pZWmYvWnljVHZsaVM1V0gyeDZuVndXcTB5YjJXSjBQOHk2V281SCsrWGR6ZlpyYXRQSmVMQmRMMjdQSnAra1hqYngvQ0RHbzkxcVpsTTVuaC9rTUQ0c0Q5ZTk1ZUoyQ3NlZkVaUmNGOVhRejF0NHNjV01uNktOMHFmVU1ZS01HN1ZCSDRCQ3E5Vmk1ZzM1YmdzbmtGWTRPNjlYWmVidndTZ3B1OHhVbTFObUNCRlcyOEpSc3RZRk1yTlhSbEl5dEdhajBpODhaK2JFcE5aV2g2d2JuQUtmODZybFAvOUlEYm5oMVkyZ2tkVUVHaDBjZndjQUFQLy8rVytQbzVrREFBQT0=}
  type: helm.sh/release.v1
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: test-3c47ae, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  webhooks:
  - name: test-3c47ae.sandbox.example
    clientConfig:
      service: {namespace: test-3c47ae, name: guard, path: /validate, port: 22782}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: test-3c47ae}
    objectSelector: {}
    timeoutSeconds: 5
