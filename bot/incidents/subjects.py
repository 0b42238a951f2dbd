"""Which label names an alert's object. It goes by the alert's name, since `pod` often names the exporter."""

import re
from collections.abc import Mapping, Sequence

from bot.api import Query
from bot.incidents.config import SubjectRule
from bot.incidents.payloads import Alert
from bot.model.globs import matches

NOT_INCIDENTS = ("Watchdog", "InfoInhibitor")

_APPLICATION = "Application.argoproj.io"
_NAME = re.compile(r"[\w\[][\w.:@\[\]-]{0,252}", re.ASCII)


def _rule(alerts: str, kind: str, name_label: str, namespace_label: str = "namespace") -> SubjectRule:
    return SubjectRule(alerts=tuple(alerts.split()), kind=kind, name_label=name_label, namespace_label=namespace_label)


_STOCK = (
    _rule("KubePodCrashLooping KubePodNotReady KubeContainerWaiting CPUThrottlingHigh", "Pod", "pod"),
    _rule("KubeDeployment*", "Deployment.apps", "deployment"),
    _rule("KubeStatefulSet*", "StatefulSet.apps", "statefulset"),
    _rule("KubeDaemonSet*", "DaemonSet.apps", "daemonset"),
    _rule("KubeJob*", "Job.batch", "job_name"),
    _rule("KubeHpa*", "HorizontalPodAutoscaler.autoscaling", "horizontalpodautoscaler"),
    _rule("KubePdb*", "PodDisruptionBudget.policy", "poddisruptionbudget"),
    _rule("KubeQuota*", "ResourceQuota", "resourcequota"),
    _rule("KubePersistentVolume*FillingUp", "PersistentVolumeClaim", "persistentvolumeclaim"),
    _rule("KubePersistentVolumeErrors", "PersistentVolume", "persistentvolume", ""),
    _rule("KubeNode* Kubelet*", "Node", "node", ""),
    _rule("NodeFilesystem* NodeMemoryHighUtilization", "Node", "instance", ""),
    _rule("KubeAggregatedAPI*", "APIService.apiregistration.k8s.io", "name", ""),
    _rule("TargetDown", "Service", "service"),
    _rule("CertManagerCert*", "Certificate.cert-manager.io", "name"),
    # Here `namespace` is the exporter's, if there is one at all.
    _rule("ArgoCdApp* ArgoApp*", _APPLICATION, "name", "exported_namespace"),
)
_NOTIFIED = _rule("*", _APPLICATION, "app", "app_namespace")


def subject_of(alert: Alert, own_rules: Sequence[SubjectRule] = ()) -> Query | None:
    """By the first rule for this alert whose label is there. The config's rules come first."""
    for rule in (_NOTIFIED,) if alert.source == "argocd" else (*own_rules, *_STOCK):
        name = _label(alert.labels, rule.name_label)
        if name and matches(alert.name, rule.alerts):
            namespace = _label(alert.labels, rule.namespace_label)
            valid = all(_NAME.fullmatch(part) for part in (name, namespace) if part)
            return Query(rule.kind, name, namespace) if valid else None
    return None


def _label(labels: Mapping[str, str], name: str) -> str | None:
    """Prometheus renames a metric's own label when the scrape target has one of that name."""
    return labels.get(f"exported_{name}") or labels.get(name) or None
