"""What the API server says when a webhook fails or denies a request."""

import re

from bot.api import Cause, ErrorText, Query
from handlers.shared.admission import firewall, webhook_faults
from handlers.shared.admission.webhook_faults import CALL_FAILED, POLICY_DENIAL, WEBHOOK_DENIAL

_TAILS = {
    "missing": r'service "[^" ]{1,63}" not found',
    "down": r"no endpoints available",
    "port": r"no service port",
    "certificate": r"x509: |tls: |unable to load root certificates",
    "timeout": r"i/o timeout|deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout",
}


def _webhook(match: re.Match[str]) -> list[Query]:
    return [Query("webhook", match["webhook"])]


def _call(tail: str, cause: Cause, explanation: str, example: str, title: str = "") -> ErrorText:
    return ErrorText(
        rf"{CALL_FAILED}(?:(?!failed calling ).){{0,600}}?(?:{_TAILS[tail]})",
        cause,
        explanation,
        'Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: '
        f'Post "https://hook.tools.svc:443/validate?timeout=10s": {example}',
        _webhook,
        precision="broad",
        title=title,
    )


ERRORS = (
    _call(
        "missing",
        webhook_faults.SERVICE_MISSING,
        "Webhook `{webhook}` calls a Service that does not exist. If its product was removed, its configuration "
        "is a leftover; otherwise the Service must come back.",
        'service "hook" not found',
    ),
    _call(
        "down",
        webhook_faults.BACKEND_DOWN,
        "No pod behind webhook `{webhook}` is ready. Bring its backend back, and keep the webhook.",
        'no endpoints available for service "hook"',
    ),
    _call(
        "port",
        webhook_faults.WRONG_PORT,
        "Webhook `{webhook}` calls a port that its Service does not have.",
        'no service port 443 found for service "hook"',
    ),
    _call(
        "certificate",
        webhook_faults.BAD_CERTIFICATE,
        "The API server does not accept the certificate of webhook `{webhook}`: it has expired, is for another name, "
        "or is not signed by the webhook's `caBundle`.",
        "tls: failed to verify certificate: x509: certificate signed by unknown authority",
    ),
    _call(
        "timeout",
        firewall.FIREWALL,
        "Calls to webhook `{webhook}` time out. If its pods are ready, a firewall probably keeps the control plane "
        "from the pods' port: private GKE opens only 443 and 10250. Open that port. Deleting the webhook, or making "
        "it fail open, lets requests through unchecked and pods start without their sidecars.",
        "dial tcp 10.0.0.5:15017: i/o timeout",
        title="calls to a webhook time out",
    ),
    ErrorText(
        CALL_FAILED,
        webhook_faults.CALL_FAILING,
        "The API server can't call webhook `{webhook}`, so it rejects what that webhook guards. `connection refused` "
        "means that no pod is ready, or that none listens on the Service's target port.",
        'failed calling webhook "validate.example.com": Post "https://hook.tools.svc:443/validate": connection refused',
        _webhook,
        precision="broad",
    ),
    ErrorText(
        r'\bservice "(?P<name>[a-z0-9-]{1,63})" not found',
        webhook_faults.SERVICE_MISSING,
        "Something, usually a webhook, still calls Service `{name}`, which does not exist. The start of the error "
        "names the caller; `triage` finds dead webhooks too.",
        'service "sidecar-injector" not found',
        precision="symptom",
        title="a Service that is being called does not exist",
    ),
    ErrorText(
        r"failed (?:calling (?:admission )?|to call )webhook",
        webhook_faults.CALL_FAILING,
        "The API server can't call a webhook, so it rejects what that webhook guards. Paste the whole error, which "
        "names it; `triage` finds dead webhooks too.",
        "failed to call webhook",
        precision="symptom",
    ),
    ErrorText(
        WEBHOOK_DENIAL,
        webhook_faults.DENIED,
        "Webhook `{webhook}` works, and says no. Do what its message asks, or have its owner make an exception.",
        'admission webhook "validate.kyverno.svc-fail" denied the request: label `team` is required',
        _webhook,
        precision="broad",
    ),
    ErrorText(
        POLICY_DENIAL,
        webhook_faults.POLICY_DENIED,
        "The admission policy `{policy}` says no. Do what its message asks, or have its owner make an exception.",
        "ValidatingAdmissionPolicy 'replica-limit' with binding 'prod' denied request: at most 5 replicas",
        precision="broad",
    ),
)
