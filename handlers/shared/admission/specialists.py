"""How a product's handler takes over the diagnosis of its own webhook."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.api import Finding, Investigation
from handlers.shared.admission.matching import Webhook
from handlers.shared.pods.backends import Backend


@dataclass(frozen=True)
class WebhookSpecialist:
    """An extension. Both functions are asked about every webhook."""

    diagnose: Callable[[Investigation, Webhook, str | None], list[Finding] | None]
    """Gets the API server's error, if one was seen. None leaves the webhook to the general reasoning."""
    why_it_stays: Callable[[Investigation, Backend], str]
    """Advice in place of removing the webhooks of a backend that is gone, or nothing."""
