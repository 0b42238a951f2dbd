about: Drift is found from the real helmfile list.
ask: 'helm releases storefront --helmfile ''[{"name":"placeless","namespace":"","enabled":true,"installed":true,"labels":"chart:web,name:placeless,namespace:","chart":"charts/web","version":"1.0.0"},{"name":"absent","namespace":"storefront","enabled":true,"installed":true,"labels":"chart:web,name:absent,namespace:storefront","chart":"charts/web","version":"1.0.0"},{"name":"doomed","namespace":"storefront","enabled":true,"installed":false,"labels":"chart:web,name:doomed,namespace:storefront","chart":"charts/web","version":"1.0.0"},{"name":"loose","namespace":"storefront","enabled":true,"installed":true,"labels":"chart:web,name:loose,namespace:storefront","chart":"charts/web","version":""},{"name":"off","namespace":"storefront","enabled":false,"installed":true,"labels":"chart:web,name:off,namespace:storefront","chart":"charts/web","version":"1.0.0"},{"name":"older","namespace":"storefront","enabled":true,"installed":true,"labels":"chart:web,name:older,namespace:storefront","chart":"charts/web","version":"2.0.0"},{"name":"ranged","namespace":"storefront","enabled":true,"installed":true,"labels":"chart:web,name:ranged,namespace:storefront","chart":"charts/web","version":"~1.0.0"},{"name":"removed","namespace":"storefront","enabled":true,"installed":false,"labels":"chart:web,name:removed,namespace:storefront","chart":"charts/web","version":"1.0.0"},{"name":"same","namespace":"storefront","enabled":true,"installed":true,"labels":"chart:web,name:same,namespace:storefront","chart":"charts/web","version":"1.0.0"},{"name":"swapped","namespace":"storefront","enabled":true,"installed":true,"labels":"chart:other,name:swapped,namespace:storefront","chart":"charts/other","version":"1.0.0"}]

  '''
expect:
  rows: []
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.doomed.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {modifiedAt: '1798521351', name: doomed, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hZK2JNQkQ4SzJqN0NqbndOVG1kMzNycEJkRW9xbnJONVlOU1ZRWWI0c1FmQ0J2UzVKVC9YamtwdE9wYjM3enI4YzdNanQ5QUVja0FBOVZhTWdvK2NGVnF3RzlROHNiWUg1VFZRcDhZQlF3b1JKTWdRZ0Y2WElaakhJM3hPQnc5dkVjUDBXUnkvNUNDRDRMODV3UEtCTE5YNkxVd1JjTnJ5N1VDRElreWxnamhGVnJXRGdRK0dFdHNhNXpVbnVMaVE3RWpqWFZ5SmJPRUVrdmMrYmVsSTh2Qmg0NDE1all6R29XakVId2dOVjhOelE2NU1VSVhCOENxRmNJSHkyUXRpR1VHOExkaDF0QzhDMGNuSW9VVGZHV0Q3ZWFwWHNuVnFVQ2l5L2U2b3Z2bmVSclB3dTFTejVQcDB6NUhQenU2U1NaSi9NblE5ZXVjSU5HbUgzWDFCVDIycVJScXVaNGRweklTTko0ZHRwdVgzZWRLVjBrODN1WHIxMGtTdjNRNWlrVDZvZSt0emtVODI2ZExYZEY0ZGFiVGlDL1d6K2RGdkozRDVic1BIUkd0RTM1ellvb2RrNlN2U2k3NnE0c1BraWhlTW1NQlF4QUVtWHJuZmRWdFV6RHNIVmwrOTYvZFRQMVpHdmE2S0ZQT1BjNlU1eFZhNkxiQlhpNWFscWtEVnhSN1U2MUtYaTFJbmFrK2x5dldMUk43dDYvVzE2WW1qdFV5WTRNOEl2ZGhtYW0vWTR0OEdHRFhJQVljWEg0RkFBRC8vN0U2c3NHK0FnQUE=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.loose.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {modifiedAt: '1798521349', name: loose, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hZK2JNQkQ4SzJqN0Nqa2dGOVN6MUljbWJTS2FYazV0Yy9tZ1ZKVUJRNXlzYllRTkpEcmx2MWR3RGEzNjFqZnZlcnd6cytNWGtGUXdJSUJLYVFZMmNKa3JJQytRODBxYm54a3JVVjFZQmdSODF3OGN6M2Y4aDdVN0lkNkUzRCtNSnNFNENONU83c2NSMklEMFB4OWtESm5wb1gyaDA0cVhoaXNKQkVLcERVVzBVaVhLRGdRMmFFTk5yWUhBUUhHMUlUM1F5blJ5QlRNMG80WjI1OStPV3BhQURRMnI5T3RNYitTT1hMQ0Jsbnd6TkJ1L0c0TXFQUUdSTmFJTmhva1NxV0VheVBkaDF0QzhjMGNYS3JBVDNMUEJmamN0TjJKelNYMXNrcU1xc3VQSFpiU1l1L3UxV29hejZUSHh6MDIyQzROdzhVbG4yK2NsOWJHT1BxamlpLzlRUndMbGVqdHZaOExEYkRFLzdYZGZEMCtGS3NMRjVKQnNuNE53Y1c2UzhRcG4vSDJSaUxtSmRxdDJ2MTNoRTUrNjBXN2xmdDZHNS8zNnNZMEs5UTZ1UDJ4b0tOYWQ4RmNuT2owd1FXOVZ6dkYyZGJWQlVNbHpwZzBRY0J3bmxtK3NiNnF1VWthc2xpVjMvOXFONVorbEVhdnhZdG01SjdHMHJGU2hxaXRpSlZpeldKNjR6SWcxVXpMbnhTTXRZM25McGNkMnl5UlcvOU51cFM1cFIycVlOazdpMGJHYngvTHYxRHdiQmxpZnc0Q0Q2NjhBQUFELy81aDBGblc4QWdBQQ==}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.off.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {modifiedAt: '1798521351', name: 'off', owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSUlhXL2FNQlQ5SzlIZFExOFNHcWVGQ1V0N0dHeWdqSlZxR3dXU1pacWMyQTRHZjBTeEU0b3EvdnNVT3JKcGIzdkx2VGsrSC9lOGdDYUtBUWJET2ZnZ05EZUFYNENMMnJxZmxGWFNuQmdGREZFWWpRSVVCZEY0RlE0eEd1SWhHdHlqdCtQeEhicS9TOEVIU2Y3ekFXV1N1UXYwTXRpaUZwVVRSZ09HV0Z0SHBQUUtvNm9PQkQ1WVIxeGpBVU12Y2ZhaDJKSGFkWFlWYzRRU1I3cnYzM21PTEFjZldsYmJWMDQwQ0FjaCtFQXFzZTZYYmRUUlNGTWNBT3RHU2g4Y1U1VWtqbG5BMzN1dWZua2JEazVFeWM3d1JRMlM3YVJhcS9XcGlHU2I3MDFKOXg4WDZYd1dKaXV6aUtlVGZSNDl0M1FiaitMNUowczNUd3NTeVNiOVlNb3YwYmhKbGRTcnpldzRWVWpTK2V5UWJML3VIa3RUeHZQaEx0ODhqZUlwYlZPVjZLbDRYK1pxNXRMdDhwaHNsdkpSVE1KMHV3dy9iK0xuWlBWd1RFdnpEczQvZkdpSmJEcmpyMGxzc1dPS1hDY3U1UFhYMlFkRnRPRE1Pc0FRQkVHbTMzamZURk1YREh0SGx0LytHemZUZjQ2R3ZSWmx1a3VQTSsxNWhaR21xYkdYeTRabCtpQTB4ZDdVYUM3S0IxSmwrdHJMQmRzZEUzczNodk9iNjJncjBvazZabDJRSTNJWDhrei8zUnJ5b1lkZGV1aHhjUDRWQUFELy82Y1hGNTY2QWdBQQ==}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.older.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {modifiedAt: '1798521349', name: older, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1g0K2JQaEQ4S21oL3I1QUQ3aElsbG40UFRkb2dtbDVPYlhQNVE2a3FBNFk0V2RzSUc3am9sTzlld1RXMDZsdmZ2T3Z4enN5T1gwRlN3WUNBd294VllBT1h1UUx5Q2ptdnRQbVJzUkxWaFdWQXdIZjlpZVA1amovYnVHUGlqY25EYk9UNWsvdkpkRHA5aU1BR3BQLzRJR1BJVEEvdEM1MVd2RFJjU1NBUVNtMG9vcFVxVVhZZ3NFRWJhbW9OQkFhS3F3M3BrVmFta3l1WW9SazF0RHYvY3RTeUJHeG9XS1hmWm5vamQrU0NEYlRrMjZIWitOMFlWT2taaUt3UmJUQk1sRWdOMDBDK0RiT0c1cDA3dWxDQm5lQ2VEUTc3ZWJrVjIwdnFZNU9jVkpHZFBxeWlZT2tlTm1vVkx1YW54SDlwc24wNENZT1BPdHM5cjZpUGRmUmVGWi85V1IwSmxKdmRzbDBJRDdOZ2VUN3N2eHlmQ2xXRXdmaVk3SjRuWVREVFViQzlMUGk3SWhGTEUrM1g3V0czeGljK2Q2UDkydjIwQzE4T204YzJLdFQvY1AxdVEwT3g3b1MvT2RIcGtRbDZxM0tPdDZ1ckRZSktuak50Z0lEak9MSDh6L3FxNmlwbHhHcFpjdmUzM1ZqK1hocXhHaStXblhzU1M4dEtGYXE2SWxhQ05ZdmxtY3VNV0FzbGMxNDgwaktXdDF4NmJMZE1ZdlUvN1ZicWtuYWtobW5qSkI2OWQvTlkvcG1hWjhNQTYzTVljSEQ5R1FBQS8vOGhmaHA0dkFJQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.placeless.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521352', name: placeless, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1g0K2JQaEQ4S21oL3I1QUQzeTlSNDhla0YwcWp0R3FiSTM5S1ZSbmJFSkxGUnRpUUpxZDg5NHBjb1ZYZit1WWRqM2QzWnZ3Q2lwVVNLRlRJdUVScERMaFFxRXdEZllHc3FJMzlMbVNGK2lJRlVDQSttWGdCOGNoMDdZOXBNS2JqWURRTkh0LzhUeVprc2djWGtQM2pBeUZSMmp2MVhoaGVGNVV0dEFJS2tUS1dJVHBjbDFWSEFoZU1aYll4UUdFWWNYT0JIMWh0dTNWTGFabGdsblhuWDZyT01nVVhXbG1iMTU3QnlCLzU0QUtyaW5nQVc5SzFRYzFQUUZXRDZJS1ZaWVhNU2dQMDY5QnJBQi84MFlXVjJDMThud2E3N2F5S3kvakNDYmJwVWVmaStMVGNod3QvdDliTGFENDdwdVJISzdiUkpBcmZHN0Y1WGpLQ3pmNnR6aitSYWJNdlVhMDNpL084REZDRWk5TnUrL253TWRkNUZJNFA2ZVo1RXIyYm1kM21BNlpoZk9YbkhvK3ZQRndjOTJ1ZGl6QytpbmxRckRaUDExVzRXOEx0bXdzdHc2WmIvbFdONFFkWnNyN0tDdXl2Ymk2VVRCV1pOQllvZUo2WHFQK2NMN3FwdWFUT1dhWVBmMHRPMUcvanFOTUdpZW9jb0lseUhLNVJOelYxVW14a29rNkZFdFNaYTVVVitZcFZpZXF6dVhNN1E2a3ovTGdlTWhYckJsdHBySmNHN05IUEV2Vm5lb0VMQSsyZXg4Q0QyODhBQUFELy8zc2w4cDdJQWdBQQ==}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.ranged.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {modifiedAt: '1798521349', name: ranged, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hZK2JNQkQ4SzJqN0NqbHdQblR4V3krOVVDNktxcmE1ZkZDcXltQkRuUGdEWVVPYW5QTGZLNUpDcTc3MXpic2U3OHpzK0EwVWtRd3dWRVFWaklJTFhPVWE4QnZrdkRMMkIyV2wwR2RHQVFQeTBjUUxrSWVtSzMrTWd6RWVUUWVQL25DRVJzUFJZd3d1Q1BLZkR5Z1R6TjZndDhKa0ZTOHQxd293Uk1wWUlvU1RhVm0ySUhEQldHSnJBeGg2aXFzTDJaNVV0cFVybVNXVVdOS2VmMXM2c1JSY2FGaGw3ak9EZ1Qvd3dRVlM4blhmYkZBN1J1anNDRmpWUXJoZ21Td0ZzY3dBL3RiUDZwc1AvdUJNcEdnRjM5aGd0MzBxMTNKOXpwQm8wb011Nk9GNUVZZHpmN2ZTaTJqMmRFalJ6NFp1bzBrVXZoaTZlVjBRSk9yNGd5NCtvMmtkUzZGV20vbHBKZ05Cdy9seHQvMnkvMVRvSWdySCszVHpPb2srdnV4VFNVWDh2dXV0TDFrNFA4UXJYZEJ3ZmFHemdDODN6NWRsdUZ2QTlic0xEUkYxSy96dXhHUjdKa2xYNVZ4MFYxY1hKRkU4WjhZQ0JzL3pFdlhPK2FyckttUFlPYkgwNFYrN2lmcXpOT3cwUWFKYTl6aFJqcE5wb2VzS082bW9XYUtPWEZIc3pMVEtlYkVrWmFLNlhHN1lkcG5ZdVgrMXJqWWxhVmt0TTlaTEF6TDA4MFQ5SFZ2Z1FnKzdCZEhqNFBvckFBRC8vK1dkM3VxK0FnQUE=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.same.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {modifiedAt: '1798521348', name: same, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTUzMyL1RNQkRILzVYb2VFMjZKRjAzWm1rdkxiU0VhcUNOcm0xS0VISWM1MGQ3dHFQWVNTbFQvM2ZrakFiRUcwK1h1M3owdmZ2ZStRVWtGUndJYUJ0Y3FHU3VnTHhBWGpYYWZNOTRqZXJFTXlBUSt1R05GNFJlZUxmeUp5U1lrT3Uzbzl2SnRlL2ZUc1k3Y0FIcC8vRVpSMjU2c2s4MGE2cmFWRW9DZ1VocVF4RWRwa1J0SVhCQkcycGFEUVNHRG1jWFdFa2JZNGNWM05DTUdtcS9mOXM1OGhSYzZIaWpYeldEa1QveXdRVmFWK3VoMklWV0JoVTdBSkV0b2d1R2l4cXA0UnJJMTBGcktGNzVveE1WYUFmdXUwRzhuZFpyc1Q2eEVMdDByNHBzLzM2NVc4ejllS1dXMFd5NlQ4TWZYYmFOYnFMRlI1MXRucGMweEhiM1RoV1A0VjI3RXloWG0vbHhKZ0xNRnZORHZIMHFQeGVxaUJhVE10MDgzMFFmUHRsb2RkcDRFeUFiVDhzNHRQVW5aT05IRSsvbjVjUFBxWmdWOS9kdy91WkNSN0cxZzc4NjBhemtnbDZ5dk1MTHI3TUxnc29xNTlvQUFjL3pFdm5HK2FMYWhuSGlISGw2OWEvZFJQNVpHbkc2SUpIV1BVbWs0ekNGcW0ySWsyTExFM21vWkVhY21aSjVWVHpRT3BHWHUvU3NYU1p4N0RPN1pMcW10cWZoMm5ocFFNZCtuc2kvanhhNE1HRDlHUVlPenI4Q0FBRC8vOWhyQmM2NEFnQUE=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.stray.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521352', name: stray, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSUzNZN1RQQkI5bFdpK1c2ZnIrTnRVcWlVdWFLRWxsTzBLNlBZbkJDRW5jVkszL29saUo5MXExWGRIeWRLQXVPUE9NejZlYzg0Y3Y0Qm1pZ01GNjJwMkFRUkNGd2JvQ3hTaXR1NUh6aXRwTGp3SENnU1RzUjhRbjB6V09LUkJTRU15dXNja25KQ0EzTWVBUUxKL2ZKQnp5VjBQN1F1YjFhSnl3bWlnRUducm1KUmVabFRWZ1FDQmRjdzFGaWdNRkZjRTJZSFZycE9ydUdNNWM2dzcvM0owNWlrZ2FIbHRYMmNHSXp6Q2dJQlZZak0wVzlLTmtTWTdBZFdObEFnY1Y1VmtqbHVnMzRaWlEvTU9qeTVNeVU1d3p3YjczYlRhcU0wbEk3Sk5qNmJNaisrWDhXS085MnV6akdiVFkwcWUyM3dYamFQRlI1dHZuNWFNeUNaK1o4clBaTkxFU3VyMWRuNmVxVURtaS9scHYvdHllQ3hOR1MzQ1E3cDlHa2NmVmpoVDgzQW0zcGFwbXJ0NHR6cnZ0eXY1S0tZNDNxM3dwMjMwdkY4L25PUFN2SUhyZHdRdGswMG4vTldKelE1Y3NWdFZDSG03dWlKUVRJdUNXd2NVZk45UDlIL2VWOVBVR2FmZW1hZDNmOXROOU8rbFVhOE5FdDI1cDRuMnZNeEkwOVRVUzJYREUzMFNPcWZlek9oQ2xBK3NTdlF0bHg3YkxaTjYvVSs3bGJaaUhhbmoxdmxwd1A3SFJhTC9UQzFBTU1ENkhBWWNYSDhHQUFELy85WDhHSmE4QWdBQQ==}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.swapped.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {modifiedAt: '1798521350', name: swapped, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hZL2FNQkQ4SzlIMk5lRVNJeUtkcFh1QkZwcWlhOFdWQTBKVFZVN2lmTURham1JbmxKNzQ3NVc1STYzNjFyZnM3bVIyWjhZdklKbmdRRUdmV05Qd0hGeW9aYUdBdmtCUnQ5cjh5SG1ENnN4em9FQjhFbm9COGNqOTJwL1FZRUluL29nRW9UL3h3L0IrRHk0Zys4OGZjbzdjWEtIWFFtZHQzWmhhU2FBUVNXMFlvcE1wMFZnUXVLQU5NNTBHQ3NPS2l3dFp4VnBqenhYY3NKd1paci9mTkoxNENpNzB2Tld2bk1ISUgvbmdBbXZxemREc2lhVkJsUjJCeWc3UkJjTkZnOHh3RGZUYndEVTA3L3pSbVFtMEIxKzNRYnliTmh1eE9XY0UrL1NneXZ6d1libGZ6UDE0clpiUmJIcEl5YzgrMzBWaHRQaWs4KzN6a2hIczl1OVZ1U0wzM1Y2Z1hHL25wNWtJTUYvTWovSHVxZnBTcWpKYVRLcDAreHhHSHorUDQ5MzB0Tit1TEZjWGJ3UE14dE1xSm5iMmhObDRaZUxEdkhyOE5SV3o4dUVCTHQ5ZDZCbDI5dmhYTlRxcnVHQzNxcWp4TnJxNElKaXNDNjROVVBBOEw1SHZuSytxYXpOT25STlA3LzZWbk1nL3hsR25EeEpwSGFDSmRKeE1vZXBhNnFUWThVUWVhNWxUWjZaa1VaZVByRW5rTFpzcjFocEtuYmYzZG12b2h0bTFobXZqcFFFYiswVWkvODR1Y0dHQVhkTVljSEQ1SFFBQS8vOXlaeFBIeEFJQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:00Z', generation: 1, name: alone, namespace: operators}
  spec:
    destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:00Z', generation: 1, name: front, namespace: operators}
  spec:
    destination: {namespace: operators, server: 'https://kubernetes.default.svc'}
    project: default
    source:
      chart: web
      helm: {releaseName: shared}
      repoURL: https://charts.example
      targetRevision: 1.4.0
    syncPolicy:
      automated: {selfHeal: true}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: doomed
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: doomed, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: loose
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: loose, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: 'off'
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: 'off', meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: older
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: older, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: placeless
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: placeless, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: ranged
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: ranged, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: same
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: same, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stray
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: stray, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: swapped
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: swapped, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
