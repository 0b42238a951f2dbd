# Written by tests/upgrade/record.py. Do not edit.
alert:
  status: firing
  labels: {alertname: ConfigMapHeld, namespace: shop, configmap: held}
  annotations: {}
  startsAt: '2026-12-29T05:22:01.484954+00:00'
  endsAt: '0001-01-01T00:00:00Z'
  fingerprint: a03f514dd415b365
messages:
- channel: C0INCIDENTS
  ts: '1798521717.840875'
  thread_ts: null
  text: Scale Deployment shop/web from 1 to 3
  buttons: {undo: 22931ddd59953add84db14b5a879ee32, details: card-81f6a6c8c1081f04}
- channel: C0INCIDENTS
  ts: '1798521717.852981'
  thread_ts: '1798521717.840875'
  text: The plan's steps
  buttons: {}
- channel: C0INCIDENTS
  ts: '1798521718.755896'
  thread_ts: '1798521717.840875'
  text: 'Fixed: Checked: Deployment shop/web runs 3 pods.'
  buttons: {}
- channel: C0ALERTS
  ts: '1798521721.901684'
  thread_ts: null
  text: 'Firing: ConfigMap shop/held is Terminating: probably a finalizer outlived its operator'
  buttons: {acknowledge: a5ac627689c8155e, rediagnose: a5ac627689c8155e}
- channel: C0ALERTS
  ts: '1798521722.320003'
  thread_ts: '1798521721.901684'
  text: 'ConfigMap shop/held has been Terminating for 14 seconds: probably a finalizer outlived its operator'
  buttons: {approve: e933e57a309a23d414fb00f6d2c7348f, deny: e933e57a309a23d414fb00f6d2c7348f, details: incident-a5ac627689c8155e-card-0}
- channel: C0INCIDENTS
  ts: '1798521722.359315'
  thread_ts: null
  text: handed primary to until .
  buttons: {}
- channel: C0INCIDENTS
  ts: '1798521722.426380'
  thread_ts: null
  text: Drill in shop
  buttons: {stop: 65772249dee39a3ef6abb1b633da99a4, details: card-c07f1534507d6fef}
- channel: C0INCIDENTS
  ts: '1798521722.432168'
  thread_ts: '1798521722.426380'
  text: The plan's steps
  buttons: {}
- channel: C0INCIDENTS
  ts: '1798521722.464005'
  thread_ts: '1798521722.426380'
  text: 'approved. It needs another person: , .'
  buttons: {}
- channel: C0INCIDENTS
  ts: '1798521722.616880'
  thread_ts: null
  text: 'All writes were paused by : for the upgrade. Running plans stop at their next step, and still put back what they
    set aside.'
  buttons: {}
