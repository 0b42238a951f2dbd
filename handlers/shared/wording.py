"""Words a finding from a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.api import Cause, Finding, Ref
from handlers.shared.product_tables import product_table


@dataclass(frozen=True)
class Wording:
    """A product's `findings.yaml`. A tag has a `cause`, a summary under `confirmed` or `likely`, and `advice`."""

    product: str
    causes: Sequence[Cause]

    def __call__(self, tag: str, culprit: Ref, *evidence: str, sure: object = True, **slots: object) -> Finding:
        """The culprit and its name, namespace and path are slots too. Unless `sure`, it is no more than likely."""
        entry = self.entries[tag]
        slots = {"culprit": culprit, "name": culprit.name, "namespace": culprit.namespace, "path": culprit.path} | slots
        (cause,) = (each for each in self.causes if each.id == entry["cause"])
        return cause.finding(
            culprit,
            (entry.get("confirmed") or entry["likely"]).format_map(slots),
            evidence=evidence,
            advice=entry.get("advice", "").format_map(slots).strip(),
            certainty="confirmed" if sure and "confirmed" in entry else "likely",
        )

    @cached_property
    def entries(self) -> dict[str, dict[str, str]]:
        return product_table(f"{self.product}/findings", dict[str, dict[str, str]])
