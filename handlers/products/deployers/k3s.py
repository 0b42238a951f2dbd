"""The HelmChart with which k3s or RKE2 runs Helm for an object's release."""

from bot.api import Investigation, Kind, Obj, kinds
from handlers.products.deployers.helm import release_of
from handlers.shared.ownership.gitops import Manager
from handlers.shared.ownership.in_flight import is_recent

HELM_CHART = Kind("helm.cattle.io", "HelmChart")


def manager(investigation: Investigation, obj: Obj) -> Manager | None:
    release = release_of(obj)
    return release and release_manager(investigation, *release)


def release_manager(investigation: Investigation, namespace: str, name: str) -> Manager | None:
    reader = investigation.reader
    charts = reader.named(HELM_CHART, name) if reader.serves(HELM_CHART) else []
    chart = next((each for each in charts if (each.spec.get("targetNamespace") or each.namespace) == namespace), None)
    if chart is None:
        return None

    def under_way() -> str:
        job = reader.get(kinds.JOB, chart.status.get("jobName") or f"helm-install-{chart.name}", chart.namespace)
        running = job and not job.is_true("Complete") and is_recent(investigation, job.created)
        return f"k3s is running Helm for {chart.ref}" if running else ""

    source = f"in a HelmChartConfig named `{chart.name}`"
    return Manager("k3s", chart.ref, f"The k3s {chart.ref}", source, under_way=under_way)
