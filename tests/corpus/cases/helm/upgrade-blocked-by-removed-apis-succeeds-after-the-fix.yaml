about: An upgrade blocked by removed apis succeeds after the fix.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-removed-api
  culprit: Release storefront/web
  certainty: confirmed
  plan: helm-map-apis
  steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
  never_says: [zebra]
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
  helm-removed-api:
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
      rows: [helm-removed-api, helm-kind-missing]
      plan: helm-map-apis
      steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
      never_says: [zebra]
  helm-removed-api-2:
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          labels: {modifiedAt: '1798521340'}
        data: {release: SDRzSUFQeEJNMnNFLzVWVDIwN2JRQkQ5bFpYN1dnZmJ1UUNXK2tBQ0NTbVhRb0NZcEttcXZjVloySnU4YTBOQS9IdDNOMm1Ra0ZxMWI1NHpzMmZtekJ5L1JoSUtHdVVnZXFJbytnd2lKcGZLaGEvUmtsWEcvaVJVYzdXbXhGZGtTZGFMMHl6T0RtK1RicDUyODA3UzZ1N3ZIN1o3V1dmdTMzTDR2eThJNWRSdTJEMEJvUVpYVEZ1bXBHODRsc1pDemdGV1F2czZYK0lRV3h1ZjNZMzI1bUM4Z3BVTmN3dHFJWUVXaHVDRHVJWldac3VkdHBKVzRnbWhadE4zdU1raVQ4Y1ZmblFFc3ViY1JaYTYvdEJTMy9iNzYyNWpPM2d2YWEyaDRFSEJwbk0wdSsvcnFaaXVjY1liOUtCS1BEbzBzTGpzbnJkbnp3TmhOUkxYdmZHdzM4eFBKaHEzdjZiNGRLSlIxaDJRWWlMbjk5ZG5xSmdtczJLeUlxT1Qzb0FkbFVnTTdmeFdsU1Nic29HOGZKb1hGeHU4R0hhbVJYZEZ4RkNqMFpDaDBWMXZmSHh5Tmg3MFgrYkZNNSsxSncxK1VDNCtLc2VqMVBGZHFsdFg1M0l2MzBwVkJuelFYK0hUbzk3NGxQQlpxYjVFYnorYzZBYnlPaWplTHNIZ0ZSVitxOXQ0eWZndUhTNmc1SktWWWVzYUd2T2txbUNhRjRvcUdBc29hZHpaN05aOXN5VTEvbHBSSE1jTCtRbmNxTHJDTkFmT2czc2Z0N3FRN3hmS2dWYWM0ZlZla3lKMzVuUWhINWtrT2JoUzVKaVpxZzdPNmRla3BIWWhmeHNoWDBnQXZCRUMvMElhVFhIQUJIeStrN0NCakVQRVhkYlJBV0NjSTdGVlZhZ0FRRUNMVitjUVVXNjJDQUJRNnkzVlg4ZmZqQnFjOFk4YWJpaXVLMmJYVjBIa254VjRvNzFiT1hXUmwyYzB4T0ZQZGthMThjSHlBTzZqNk8wWDc2MW9LZUVEQUFBPQ==}
    expect:
      verdict: stuck
      cause: helm-removed-api
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-map-apis
      steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
      never_says: [zebra]
  helm-removed-api-3:
    ask: 'explain -n storefront ''Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest:
      [resource mapping not found for name: "web" namespace: "" from "": no matches for kind "PodDisruptionBudget" in version
      "policy/v1beta1"

      ensure CRDs are installed first, resource mapping not found for name: "web" namespace: "" from "": no matches for kind
      "PodSecurityPolicy" in version "policy/v1beta1"

      ensure CRDs are installed first]

      '''
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          labels: {modifiedAt: '1798521340'}
        data: {release: SDRzSUFQeEJNMnNFLzVWVDIwN2JRQkQ5bFpYN1dnZmJ1UUNXK2tBQ0NTbVhRb0NZcEttcXZjVloySnU4YTBOQS9IdDNOMm1Ra0ZxMWI1NHpzMmZtekJ5L1JoSUtHdVVnZXFJbytnd2lKcGZLaGEvUmtsWEcvaVJVYzdXbXhGZGtTZGFMMHl6T0RtK1RicDUyODA3UzZ1N3ZIN1o3V1dmdTMzTDR2eThJNWRSdTJEMEJvUVpYVEZ1bXBHODRsc1pDemdGV1F2czZYK0lRV3h1ZjNZMzI1bUM4Z3BVTmN3dHFJWUVXaHVDRHVJWldac3VkdHBKVzRnbWhadE4zdU1raVQ4Y1ZmblFFc3ViY1JaYTYvdEJTMy9iNzYyNWpPM2d2YWEyaDRFSEJwbk0wdSsvcnFaaXVjY1liOUtCS1BEbzBzTGpzbnJkbnp3TmhOUkxYdmZHdzM4eFBKaHEzdjZiNGRLSlIxaDJRWWlMbjk5ZG5xSmdtczJLeUlxT1Qzb0FkbFVnTTdmeFdsU1Nic29HOGZKb1hGeHU4R0hhbVJYZEZ4RkNqMFpDaDBWMXZmSHh5Tmg3MFgrYkZNNSsxSncxK1VDNCtLc2VqMVBGZHFsdFg1M0l2MzBwVkJuelFYK0hUbzk3NGxQQlpxYjVFYnorYzZBYnlPaWplTHNIZ0ZSVitxOXQ0eWZndUhTNmc1SktWWWVzYUd2T2txbUNhRjRvcUdBc29hZHpaN05aOXN5VTEvbHBSSE1jTCtRbmNxTHJDTkFmT2czc2Z0N3FRN3hmS2dWYWM0ZlZla3lKMzVuUWhINWtrT2JoUzVKaVpxZzdPNmRla3BIWWhmeHNoWDBnQXZCRUMvMElhVFhIQUJIeStrN0NCakVQRVhkYlJBV0NjSTdGVlZhZ0FRRUNMVitjUVVXNjJDQUJRNnkzVlg4ZmZqQnFjOFk4YWJpaXVLMmJYVjBIa254VjRvNzFiT1hXUmwyYzB4T0ZQZGthMThjSHlBTzZqNk8wWDc2MW9LZUVEQUFBPQ==}
    expect:
      verdict: stuck
      cause: helm-removed-api
      culprit: Release storefront/web
      certainty: confirmed
      rows: [helm-removed-api, helm-kind-missing]
      plan: helm-map-apis
      steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
      never_says: [zebra]
