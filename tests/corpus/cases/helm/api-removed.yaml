about: The stored manifest has two APIs that the cluster has dropped.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-removed-api
  culprit: Release storefront/web
  certainty: confirmed
  plan: helm-map-apis
  steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
  never_says: [zebra, emVicmEtbWFuZS00Mg]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521343', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFQOUJNMnNFLzVWVVhVL2JNQlQ5SzFiMnVwUjh0Q21OdEFkYWFPbllHSlRTMEN3VGNodzNOVGkyRlR1Qmd2anZzOTBPR0dMVEp2a2g5OXpyYzcrTzgrZ3dXR0VuQnM0ZHpwMlB3Q0ZzeGJYNTZLeElMZFYxZ1FYbEcxeVlpTUFMSXRjUDNHQXc5M3F4MzR1N1lTZm9oNkcvSDBYZDFGeW04TCt2RkZpaW1naEZPRE01cGt3cVNDbEF2QklVSzJ4WU5hSWFhYnpQMVR4cEdLMWhyV3lwRlZhd2dBcGE0MDAvTGE3bGp0dnZlQjNQRUVKQkZpOXdHemlHam5KMHF3bFlRNm0yRk5iNW9jSW03ZmZINXlFOXczdGVad01yYXRoMm1aM2wxVkFzcXNVR0JiVE5iM2lKSmdNSms5UGVsM0I1UDZxVXlLdnphRG9ldHVuUlRLRHdzNCtPWnlJUGVxTWltYkgwNnZ3a1R4YmVNcG10aThsUk5DSUhaVjZOVlRyblpSRXN5SWlkM3FYSjF5MmVqTHVMcExjdXFySElKMk9TVHk2ajZlSFJ5WFEwZkVpVGU3b01aeTI2NGRvK0tLY1RYL09kOHJtTzA3NkhieVV2TFQ0YXJ0SHhRVFE5THVpeTVKOU1IeFV2Rk5scTRiMU5lOTJvNzRXRHZwODZUejkwZUF0cFk4ZXptNWhFYTF5WkZmeG12eUwxUE05MzdabDdYbXlQRmMySzBOYzhyMjY4WDBZWTdRKzA3SFFadWdyRTJZcVVkdkVDU25uSGF5dlZCNXpYMEswZ3cyNTN1MTc5VFZaWUdzRTRydXRtN0FPNDRFMk5jQXkwOHZmZUxqWmpMeUtKZ2VDVW9NMWU2K2RhYVg3R2Jna3JZbkRHaTBNaTY4YUtkOWdVSlZZWis2WEZPR01BR0MxYS9veEpnWkhGS25oL3lXQUxDWVU1MVY1TkI0REVGQ1BGYXhzQlFBVVZXbitCT2FaeWh3QUFoZGhSWmV5dkRXeUx0Zkw4eHk0dU1HcHFvalpudHMwLzkyQlU4dktlZkcyWkJxV0F5UDVCOUd0UmJ0REhlUlJzWDVtZ20yczlqelczTzVFU09rOC9BZDVhSTZKd0JBQUE=}
  type: helm.sh/release.v1
variants:
  error-pasted:
    about: Helm's error is pasted.
    ask: 'explain -n storefront ''Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest:
      [resource mapping not found for name: "web" namespace: "" from "": no matches for kind "PodDisruptionBudget" in version
      "policy/v1beta1"

      ensure CRDs are installed first, resource mapping not found for name: "web" namespace: "" from "": no matches for kind
      "PodSecurityPolicy" in version "policy/v1beta1"

      ensure CRDs are installed first]

      '''
    expect:
      verdict: stuck
      cause: helm-removed-api
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-map-apis
      steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
      never_says: [zebra, emVicmEtbWFuZS00Mg]
  crd-version-retired:
    about: A version of a CRD is no longer served.
    ask: why-stuck release test-235583/web
    kinds:
    - {apiVersion: test-235583.example/v1, kind: Widget}
    remove: [Secret storefront/sh.helm.release.v1.web.v1]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: test-235583
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {modifiedAt: '1798521348', name: web, owner: helm, status: deployed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVTUTMyK2JNQkRIL3hWMGV3VUNEblNMMzVac2piSXFxcloyK2NHWUpvT2Q0dFUyRmo1bzB5ci8rd1JSMkkrM3Zmbk9wODk5Ny9NS2hta0JGSjVFQVQ1SWM2aUJ2c0pCTmc1L2NHRlZmUlFjS0pDSVhBVXhDY2pzUGtwcG5OTGtiWmdtc3lSSnlDd0RIeFQ3djNrdWxNQmhjaWhjMlVpTHNqWkFZV1VjTXFXOHN0YTJId0lmSERKc0hWQVlONXg4S0N2V1lCOVdDMlNjSWV2ZmYxM1RpY2FkbVhFWWhSSDR3S3pjak0yTzlCaFZsNDlBVGF1VUR5aTBWUXlGQS9wdFpJM05TUlFlbVZaOTRHRWI3SGR6dTlHYlkwbFVWL3lzSC9oeTg4SVgwWEg5OGpXKy9iQnVzMTFWRmJ1NXkrNW1aTDM5cFBqeTQvTkNveTMwNTZ2Vk5iZlpraXYrM21LMisxSmx5K3RvZjEvZnJCYnpkcitOMWEyY1Q3UHQ2Z1pPMzMzb21HcjdVT2VVcnF5RVpwZnFJTlhsNitTRFprWWVoRU9nRUFSQmJ0NTRkM1hibElKNlQ2S1kvSHRLYm40TG9SNEtod0dacHVtN2FTaWVXVzkvMHNXRlFCYm41bEVhVHIydDVBOENjM05SVG5QamViMm5nWitiUDZYSC9tRFFXVmFlTlk1ME9QMEtBQUQvLzJ2WlRDTjNBZ0FB}
      type: helm.sh/release.v1
    expect:
      verdict: stuck
      cause: helm-removed-api
      culprit: Release test-235583/web
      certainty: confirmed
      plan: helm-map-apis
      steps: [patch Secret test-235583/sh.helm.release.v1.web.v1]
  crd-deleted:
    about: The whole CRD is gone.
    kinds: []
    ask: why-stuck release storefront/web
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-06-01T11:59:10Z'
          labels: {modifiedAt: '1798521348', status: superseded}
        data: {release: SDRzSUFBQUFBQUFDLzVTUVhXK2JNQlNHL3dvNnV6VUpPTkF0dmx1eU5jcXFxTnJhNVlNeFRRYWZGSysyc2JDaFRhdjg5d21pWkI5M3UrTWNYajErei9NS2htc0VCazlZQUFGcDlqV3dWOWpMeHZrZkFxMnFEeWlBQVkzb1ZSalRrRTd2bzVURktVdmVqdEprbWlRSm5XWkFRUEgveXd0VTZJZmtNTGl5a2RiTDJnQ0RwWEdlS3hXVXRiWjlDQWc0ejMzcmdJRnJMVFlPQlFvNEVpZ3IzdmkrcmtiUEJmZTgvLzdybmc0YmQ2TEdvMmdVQVFGdTVmcXk3R2lQVVhYNUNNeTBTaEh3cUszaUhoMndieGZXWlRtT1JnZXVWVjk1ZUExMjI1bGQ2L1docEtvcmZ0WVBZckYrRWZQb3NIcjVHdDkrV0xYWnRxcUs3Y3hsZDFPNjJueFNZdkh4ZWE2OUxmVG5xK1cxc05sQ0tQSGUrbXo3cGNvVzE5SHV2cjVaem1mdGJoT3JXem1iWkp2bERSeS9FK2k0YXZ0U3A1YXVyRkR6ODdTWDZ2enJTRUJ6SS9mb1BEQUl3ekEzYjRLN3VtMUtaTUVURnVOL1Q4bk5ieUVzOE9oOFNDZHArbTR5d21mZSt4OTNjVzRlcFJFczJFanhnRDQzWjlzc04wSFFLeHJRdWZuVGQwd0dlYzd5OG1Ud0FvYmpyd0FBQVAvL0dsR0MwSFFDQUFBPQ==}
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v2
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {modifiedAt: '1798521348', name: web, owner: helm, status: deployed, version: '2'}
      data: {release: SDRzSUFBQUFBQUFDLzRTUVQ0K2JNQkRGdndxYVhvR0FBOWxnYVE5TjJ1NmhpbGI3RDFoS1ZSbnNnQnRqRURac3M2dDg5OHBFb1g4dWUvT00zN3g1ODNzRFNSb0dHRjVZQVRad3VXOEJ2OEdlOTByL29Ld1Q3WkZSd0lBOHRISjg1S0RvMFF1eEgrTGd5ZzJES0FnQ0ZHVmdneUR2NmRmdUt2Q3V3bVhrcmMwQVpZTHBTVG9WcXV4NXAza3JBY05UVi9XRU1xdHNtODZJd0FhbGlSNFVZSmhYbkd3b2E5SnJrN1pobWxDaWlYbi9jODdJZW5YMjlGM1A5Y0FHMHZGNGJvN0kySWkyUEFDV2d4QTJhTlowZ21pbUFIK2J2ZWJtd25PUHBCRW04TFFObnROTkZ6ZnhzVVJpTEg2MkZiMkpYK25XTys1ZW4vemJUN3NoUyt1NlNEY3FlNGpRN3E3clNSSWVidmttSmNtOXpOSzdyMFVTZTgvSmZVMXZQcSsyL0dOVk5GOTA5dGhXRk1WOFcxMWZ3K203RFNNUmd3bDBUcWpLbWpYa1V1MjV1SHlkYkdpSTVIdW1OR0J3SENlWEg2eUhkdWhMaHEwWFZpeitQeU9YZjJCZ1N6T2xIYlFNdy9YU1piK0lJYjhZL1Z3ZXVLVFlTaml0bU03bGhUVE9wV1VaUEpOMUx2OW1qZXdKbk9wSWVhWTNHOFBwZHdBQUFQLy8yOVlGUFc4Q0FBQT0=}
      type: helm.sh/release.v1
    expect: {verdict: stuck, cause: helm-kind-missing, culprit: Release storefront/web, certainty: confirmed, look_alike_of: helm-removed-api}
  locked-as-well:
    about: A later run was killed, and unlocking alone would not let Helm upgrade.
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v2
        namespace: storefront
        labels: {name: web, owner: helm, status: pending-upgrade, version: '2'}
      data: {release: SDRzSUFBQUFBQUFDQTEyUHdRckNNQXlHWDJYazdFYTNnNGhQNGNHVEY0bHJOZ3RiVzlKTWtiRjNONjBIUmNnaGYvN3ZKOGtLSG1lQ1l3VlB1c0d1S2pKRjdNc3NTV0FhT0hqSjFvTTR1ZURWNkZRNVB3UnRWNFZRbHBUeFNONDZQOVpMSEJrdDVZeWwxTE9MOHNuQmlTa2lLMVA5TUJNbXVWcUtVM2lSelZSbnVuMXR0TnF6T1J5TjBickFwbVIvUjVheWRDWkJpNEpGL0wzd3ZSUGFwbTBNYkRrN28zY0RwUndIMk43ZGFRc1MrQUFBQUE9PQ==}
      type: helm.sh/release.v1
    expect:
      verdict: stuck
      cause: helm-release-pending
      look_alike_of: helm-release-pending
      withheld: cures
      says: [only the first step, policy/v1beta1]
