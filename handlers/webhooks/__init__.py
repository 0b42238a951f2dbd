"""Admission webhooks and aggregated APIs."""

from bot.api import Diagnoser, ErrorTable, Handler, Patrol, Right, kinds
from handlers.shared.admission import api_services, injection
from handlers.webhooks.aggregated import diagnose_api_service, locate_api_service, suspect_api_services
from handlers.webhooks.configurations import (
    diagnose_configuration,
    locate_configuration,
    suspect_configurations,
    suspect_injections,
)

HANDLER = Handler(
    name="webhooks",
    diagnosers=(
        Diagnoser(
            kinds.VALIDATING_WEBHOOKS,
            diagnose_configuration,
            ("webhook", "webhooks", "validatingwebhook"),
            locate=locate_configuration,
        ),
        Diagnoser(kinds.MUTATING_WEBHOOKS, diagnose_configuration, ("mutatingwebhook",), locate=locate_configuration),
        Diagnoser(kinds.API_SERVICE, diagnose_api_service, ("apiservice",), locate=locate_api_service),
    ),
    causes=(*injection.CAUSES, *api_services.CAUSES),
    errors=ErrorTable(__name__, injection.CAUSES),
    operations=(*injection.OPERATIONS, *api_services.OPERATIONS),
    patrols=(
        Patrol("admission webhooks", suspect_configurations, leaves_out="webhooks' certificates, and conversion"),
        Patrol("sidecar injection", suspect_injections, leaves_out="injectors that are not installed"),
        Patrol("aggregated APIs", suspect_api_services),
    ),
    rights=(
        Right("", ("events",), ("list",), "find recent errors that name a webhook"),
        Right("cert-manager.io", ("certificates",), ("get",), "follow a webhook's certificate to cert-manager"),
        Right("", ("secrets",), ("get",), "check a webhook's serving certificate", choice="secrets"),
        *injection.RIGHTS,
        *api_services.RIGHTS,
    ),
    actions=["remove-webhook", "unblock-webhook", "remove-apiservice", "drop-conversion"],
)
