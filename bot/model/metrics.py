"""The process's Prometheus metrics. Labels hold only values from closed sets, never text that someone typed."""

from prometheus_client import Counter, Gauge, Histogram

COMMANDS = Counter("unstuck_commands", "Chat commands, by outcome.", ["command", "outcome"])
DIAGNOSIS_SECONDS = Histogram("unstuck_diagnosis_seconds", "Time to answer a cluster command.", ["cluster"])
AUDIT_EVENTS = Counter("unstuck_audit_events", "Audit entries: transitions, refusals, reveals.", ["event"])
SLACK_CALLS = Counter("unstuck_slack_sends", "Posts and edits from the outbox, by outcome.", ["outcome"])
ALERTS = Counter("unstuck_alerts", "Alerts stored, repeats included.", ["source"])
PATROLLED = Gauge("unstuck_last_patrol_seconds", "When this replica last finished a patrol.", ["cluster"])
CONFIG_VALID = Gauge("unstuck_config_valid", "0 while the config file is invalid and the old one is in force.")
REDIS_UP = Gauge("unstuck_redis_up", "1 while Redis answers.")
BACKLOG = Gauge("unstuck_backlog", "Open requests, queued jobs and unsent messages.", ["of"])
RUNNING_PLANS = Gauge("unstuck_running_plans", "Plans that this worker is running.")
PAUSED = Gauge("unstuck_paused", "1 while all writes are paused.")

# A counter that first appears at 1 shows no increase, so its alert would miss the first drop.
SLACK_CALLS.labels("dropped")
