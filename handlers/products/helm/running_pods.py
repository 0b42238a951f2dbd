"""A pipeline that runs in the cluster shows its `helm` command in a pod."""

import re

from bot.api import Answer, Investigation, kinds, no, yes
from handlers.products.deployers.helm_releases import Revision


def no_pod_runs_helm(investigation: Investigation, pending: Revision) -> Answer:
    run = re.compile(rf"\bhelm\b.*\b(?:upgrade|install|rollback)\b.*\s{re.escape(pending.name)}(?![\w-])")

    def ask() -> Answer:
        for pod in investigation.reader.scan(kinds.POD, fields="status.phase=Running"):
            for each in pod.spec.get("containers") or []:
                words = [each.get("image", ""), *(each.get("command") or []), *(each.get("args") or [])]
                if run.search(" ".join(words)[:2000]):
                    return no(f"{pod.ref} still runs `helm` on a release of that name")
        return yes()

    return investigation.strictly(ask)
