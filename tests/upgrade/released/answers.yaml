# Written by tests/upgrade/record.py. Do not edit.
routes: [/healthz, /readyz, /metrics, /slack/events, /alerts/alertmanager, /alerts/grafana, /alerts/argocd]
chat commands: ['pending: --cluster', 'pending: -n', 'pending: pending', 'audit: --cluster', 'audit: --limit', 'audit: -n',
  'audit: audit', 'whoami: --cluster', 'whoami: -n', 'whoami: whoami', 'pause: --cluster', 'pause: -n', 'pause: pause', 'resume:
    --cluster', 'resume: -n', 'resume: resume', 'oncall: --cluster', 'oncall: --rotation', 'oncall: -n', 'oncall: oncall',
  'oncall: oncall handback', 'oncall: oncall handover', 'incidents: --cluster', 'incidents: -n', 'incidents: incidents', 'timeline:
    --cluster', 'timeline: -n', 'timeline: timeline']
why-stuck: [.findings, '.findings[].advice', '.findings[].cause', '.findings[].certainty', '.findings[].chain', '.findings[].culprit',
  '.findings[].culprit.cluster', '.findings[].culprit.group', '.findings[].culprit.kind', '.findings[].culprit.name', '.findings[].culprit.namespace',
  '.findings[].evidence', '.findings[].plan', '.findings[].plan.action', '.findings[].plan.affects', '.findings[].plan.consequences',
  '.findings[].plan.finally', '.findings[].plan.risk', '.findings[].plan.steps', '.findings[].plan.steps[].kubectl', '.findings[].plan.steps[].object',
  '.findings[].plan.steps[].object.cluster', '.findings[].plan.steps[].object.group', '.findings[].plan.steps[].object.kind',
  '.findings[].plan.steps[].object.name', '.findings[].plan.steps[].object.namespace', '.findings[].plan.steps[].op', '.findings[].plan.steps[].summary',
  '.findings[].plan.title', '.findings[].plan.undoable', '.findings[].summary', .headline, .notes, .suggestions, .target,
  .target.cluster, .target.group, .target.kind, .target.name, .target.namespace, .unchecked, .verdict]
triage: [.diagnoses, .notes, .rows, '.rows[].cause', '.rows[].certainty', '.rows[].culprit', '.rows[].culprit.cluster', '.rows[].culprit.group',
  '.rows[].culprit.kind', '.rows[].culprit.name', '.rows[].culprit.namespace', '.rows[].details', '.rows[].flagged', '.rows[].object',
  '.rows[].object.cluster', '.rows[].object.group', '.rows[].object.kind', '.rows[].object.name', '.rows[].object.namespace',
  '.rows[].stuck', '.rows[].stuck[].cluster', '.rows[].stuck[].group', '.rows[].stuck[].kind', '.rows[].stuck[].name', '.rows[].stuck[].namespace',
  '.rows[].text', .target, .target.cluster, .target.group, .target.kind, .target.name, .target.namespace, .text, .title, .unchecked]
pending: [.diagnoses, .notes, .rows, '.rows[].details', '.rows[].flagged', '.rows[].id', '.rows[].object', '.rows[].object.cluster',
  '.rows[].object.group', '.rows[].object.kind', '.rows[].object.name', '.rows[].object.namespace', '.rows[].risk', '.rows[].state',
  '.rows[].text', .target, .text, .title, .unchecked]
doctor: [.checks, '.checks[].area', '.checks[].mend', '.checks[].status', '.checks[].text', .faults, .warnings]
audit: [.actor, .actor_name, .at, .event, .format, .request, .scopes, '.scopes[].cluster', '.scopes[].namespace', .sealed,
  .steps, .text]
--fix: [.findings, '.findings[].advice', '.findings[].cause', '.findings[].certainty', '.findings[].chain', '.findings[].culprit',
  '.findings[].culprit.cluster', '.findings[].culprit.group', '.findings[].culprit.kind', '.findings[].culprit.name', '.findings[].culprit.namespace',
  '.findings[].evidence', '.findings[].plan', '.findings[].plan.action', '.findings[].plan.affects', '.findings[].plan.consequences',
  '.findings[].plan.finally', '.findings[].plan.risk', '.findings[].plan.steps', '.findings[].plan.steps[].kubectl', '.findings[].plan.steps[].object',
  '.findings[].plan.steps[].object.cluster', '.findings[].plan.steps[].object.group', '.findings[].plan.steps[].object.kind',
  '.findings[].plan.steps[].object.name', '.findings[].plan.steps[].object.namespace', '.findings[].plan.steps[].op', '.findings[].plan.steps[].summary',
  '.findings[].plan.title', '.findings[].plan.undoable', '.findings[].summary', .headline, .notes, .result, .result.diagnosis,
  .result.message, .result.notes, .result.run, .result.secret, .result.state, .result.unrestored, .suggestions, .target, .target.cluster,
  .target.group, .target.kind, .target.name, .target.namespace, .unchecked, .verdict]
