"""Google Kubernetes Engine, whose firewall keeps a private control plane from most webhooks."""

from bot.api import Handler
from handlers.products.gke import firewall_rule
from handlers.shared.admission.firewall import CloudFirewall

HANDLER = Handler(
    "gke",
    rights=firewall_rule.RIGHTS,
    extensions=(CloudFirewall(firewall_rule.explain, firewall_rule.closed_by_default),),
    actions=[],
)
