"""Accepts a delivery of alerts: checks its token, picks each alert's cluster and subject, and stores it."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.api import digest, quote
from bot.incidents.config import AlertsConfig
from bot.incidents.payloads import Alert, Source, parse
from bot.incidents.subjects import NOT_INCIDENTS, subject_of
from bot.kube.clusters import Clusters
from bot.model import metrics
from bot.model.base import utc_now
from bot.model.errors import UserError
from bot.model.globs import matches
from bot.store.alert_inbox import MAX_WAITING, AlertInbox

NO_CLUSTER = "*"
"""The lane of alerts that need no diagnosis, and so wait for no cluster."""


class NotStored(UserError):
    """The sender should try again."""


@dataclass(frozen=True)
class Sender:
    cluster: str | None
    """The one cluster that its token speaks for."""


@dataclass(frozen=True)
class Receipt:
    stored: int
    ignored: int
    faults: list[str]


@dataclass(frozen=True)
class Intake:
    config: Callable[[], AlertsConfig]
    inbox: AlertInbox
    clusters: Clusters
    clusters_are_listed: bool
    token: str | None
    variables: Mapping[str, str]

    @property
    def enabled(self) -> bool:
        return bool(self._tokens())

    def sender(self, presented: str) -> Sender | None:
        found = [sender for token, sender in self._tokens() if hmac.compare_digest(token.encode(), presented.encode())]
        return found[0] if found else None

    def accept(self, source: Source, body: bytes, sender: Sender) -> Receipt:
        """Raises `UsageError`, `NotStored` or `StoreDown`."""
        config = self.config()
        if not config.channel:
            raise NotStored("The config names no `alerts.channel` to post in.")
        lanes: dict[str, dict[str, str]] = {}
        parsed = parse(source, body, utc_now())
        wanted = [sent for sent in parsed.alerts if not matches(sent.name, (*NOT_INCIDENTS, *config.ignore))]
        for sent in wanted:
            alert = self._placed(sent, sender, config)
            lane = alert.cluster if alert.cluster and alert.query else NO_CLUSTER
            lanes.setdefault(lane, {})[alert.entry] = alert.model_dump_json()
        if not self.inbox.put(lanes, config.hold_seconds):
            raise NotStored(f"{MAX_WAITING:,} alerts are waiting already.")
        metrics.ALERTS.labels(source).inc(len(wanted))
        return Receipt(len(wanted), len(parsed.alerts) - len(wanted), parsed.faults)

    def _tokens(self) -> list[tuple[str, Sender]]:
        own = [(self.variables.get(each.token_env, "").strip(), Sender(each.cluster)) for each in self.config().tokens]
        return [(token, sender) for token, sender in (*own, (self.token, Sender(None))) if token]

    def _placed(self, alert: Alert, sender: Sender, config: AlertsConfig) -> Alert:
        cluster, remark = self._cluster(alert.labels.get(config.cluster_label, ""), sender)
        query = subject_of(alert, config.subjects)
        # Two clusters can send alerts with the very same labels.
        fingerprint = digest([alert.source, sender.cluster, cluster, alert.fingerprint])[:20]
        update = {"cluster": cluster, "query": query, "remark": remark if query else "", "fingerprint": fingerprint}
        return alert.model_copy(update=update).bounded()

    def _cluster(self, label: str, sender: Sender) -> tuple[str | None, str]:
        labelled, shown = self.clusters.known_as(label), quote(label, 80)
        if sender.cluster:
            own = self.clusters.known_as(sender.cluster)
            if own is None:
                return None, f"Not diagnosed: its token is for cluster `{sender.cluster}`, which is not configured."
            if labelled not in (None, own):
                return None, f"Not diagnosed: it names cluster `{shown}`, but came with the token of `{own}`."
            return own, ""
        if labelled:
            return labelled, ""
        alone = len(self.clusters) == 1
        if not label:
            unnamed = "Not diagnosed: it names no cluster, and there are several. Use `why-stuck` with `--cluster`."
            return (self.clusters.default, "") if alone else (None, unnamed)
        if alone and not self.clusters_are_listed:
            return self.clusters.default, f"The alert names cluster `{shown}`. I looked at the only one that I know."
        return None, f"Not diagnosed: cluster `{shown}` is not among the config's `clusters` or their `aliases`."
