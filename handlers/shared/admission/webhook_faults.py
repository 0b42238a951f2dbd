"""Admission webhooks that can't be called, and webhooks and policies that say no."""

import re
from collections.abc import Iterable
from functools import partial

from bot.api import Cause, Finding, Investigation, Kind, Obj, Right, quote
from handlers.shared.admission import conversion, firewall, webhook_removal
from handlers.shared.admission import matching as admission
from handlers.shared.admission.call_faults import STARTING, CallCauses, Caller, call_findings, starting_finding
from handlers.shared.admission.matching import Webhook, all_webhooks, matching_webhooks
from handlers.shared.admission.named_policies import named_policy
from handlers.shared.admission.specialists import WebhookSpecialist
from handlers.shared.admission.webhook_deadlock import DEADLOCK, deadlock_finding
from handlers.shared.deletion import finalizer_owners
from handlers.shared.pods import backends
from handlers.shared.pods.workloads import restarted

SERVICE_MISSING = Cause("webhook-service-missing", "a dead webhook is in the way")
BACKEND_GONE = Cause("webhook-backend-gone", "a webhook outlived its backend")
BACKEND_DOWN = Cause("webhook-backend-down", "a webhook's backend is down")
WRONG_PORT = Cause("webhook-wrong-port", "a webhook calls a port that its Service lacks")
BAD_CERTIFICATE = Cause("webhook-certificate-invalid", "a webhook's certificate is not accepted")
CALL_FAILING = Cause("webhook-call-failing", "calls to a webhook fail")
DENIED = Cause("webhook-denied", "a webhook denies the request")
POLICY_DENIED = Cause("admission-policy-denied", "an admission policy denies the request")
_CALL_CAUSES = CallCauses(SERVICE_MISSING, BACKEND_GONE, BACKEND_DOWN, WRONG_PORT, BAD_CERTIFICATE, CALL_FAILING)

CALL_FAILED = r'failed calling (?:admission )?webhook "(?P<webhook>[^"\s]{1,253})"'
WEBHOOK_DENIAL = r'admission webhook "(?P<webhook>[^"\s]{1,253})" denied the request'
POLICY_DENIAL = (
    r"ValidatingAdmissionPolicy '(?P<policy>[^'\s]{1,253})'"
    r"(?: with binding '(?P<binding>[^'\s]{1,253})')? denied request"
)
ADMISSION_ERROR = re.compile(
    re.sub(r"\?P<\w+>", "?:", "|".join([CALL_FAILED, WEBHOOK_DENIAL, POLICY_DENIAL, conversion.CALL_FAILED]))
)
MAY_BE_EXEMPT = "The webhook has `matchConditions`, which were not evaluated: they may exempt this request"
POLICY = Kind(admission.GROUP, "ValidatingAdmissionPolicy")
POLICY_BINDING = Kind(admission.GROUP, "ValidatingAdmissionPolicyBinding")

# What a handler that calls this module lists in its own declaration.
CAUSES = (*_CALL_CAUSES, STARTING, DEADLOCK, DENIED, POLICY_DENIED, *conversion.CAUSES, *firewall.CAUSES)
OPERATIONS = (backends.is_gone, webhook_removal.remove_entries, webhook_removal.still_call, restarted)
RIGHTS = (
    *admission.RIGHTS,
    *backends.RIGHTS,
    *conversion.RIGHTS,
    *finalizer_owners.RIGHTS,
    *firewall.RIGHTS,
    Right("apps", ("deployments", "statefulsets", "daemonsets"), ("patch",), "restart a webhook that blocks its pods"),
    Right(
        admission.GROUP, admission.CONFIGURATIONS, ("delete", "patch", "create"), "remove dead webhooks, and undo it"
    ),
    Right(
        admission.GROUP,
        ("validatingadmissionpolicies", "validatingadmissionpolicybindings"),
        ("get",),
        "check that a policy which denied a request still exists",
    ),
)


def webhook_findings(investigation: Investigation, webhook: Webhook, error: str | None = None) -> list[Finding]:
    """Why this webhook can't be called, whatever its failure policy. Some faults show only in an `error` text."""
    removal = partial(webhook_removal.webhook_removal, investigation, webhook)
    caller = Caller(webhook.configuration, str(webhook), webhook.client_config, _CALL_CAUSES, removal)
    if starting := starting_finding(investigation, caller):
        return [starting]
    for specialist in investigation.extensions(WebhookSpecialist):
        if (findings := specialist.diagnose(investigation, webhook, error)) is not None:
            return findings
    if deadlock := deadlock_finding(investigation, webhook):
        return [deadlock]
    return call_findings(investigation, caller, error)


def blocking_webhooks(
    investigation: Investigation, operation: str, obj: Obj, subresource: str | None = None
) -> list[Finding]:
    """The faults of the fail-closed webhooks that would reject this request. Failed reads are reported as gaps."""
    findings: list[Finding] = []
    with investigation.checking("admission webhooks"):
        for webhook in matching_webhooks(investigation, operation, obj, subresource):
            if webhook.fails_closed:
                findings += _standing_faults(investigation, webhook)
    return distinct(findings)


def admission_error_findings(investigation: Investigation, message: str) -> list[Finding]:
    """The causes of the webhook and policy errors in a message. One whose cause has gone since gives nothing."""
    findings: list[Finding] = []
    for error in split_errors(message):
        with investigation.checking("the webhook or policy that an error names"):
            if match := re.match(CALL_FAILED, error):
                for webhook in _named(investigation, match["webhook"], error):
                    findings += webhook_findings(investigation, webhook, error) if webhook.fails_closed else []
            elif match := re.match(WEBHOOK_DENIAL, error):
                findings += _denials(investigation, match["webhook"], error[match.end() :])
            elif match := re.match(POLICY_DENIAL, error):
                findings += _policy_denial(investigation, match["policy"], match["binding"], error[match.end() :])
            else:
                findings += conversion.conversion_error_findings(investigation, error)
    return distinct(findings)


def split_errors(message: str) -> list[str]:
    """Each admission or conversion error in a message, from its first word up to the next error."""
    message = " ".join(message.replace('\\"', '"').split())
    starts = [match.start() for match in ADMISSION_ERROR.finditer(message)]
    parts = (message[start:end] for start, end in zip(starts, [*starts[1:], len(message)], strict=False))
    return list(dict.fromkeys(part.removesuffix("Internal error occurred: ").rstrip(", ") for part in parts))


def fault_key(finding: Finding) -> tuple[str, str]:
    """One configuration can call several dead Services, and each needs its own fix."""
    return finding.key, finding.plan.identity if finding.plan else ""


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    """One finding for each root cause: the first, unless a later one is more certain."""
    kept: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        earlier = kept.setdefault(key := fault_key(finding), finding)
        if (earlier.certainty, finding.certainty) == ("likely", "confirmed"):
            kept[key] = finding
    return list(kept.values())


def _standing_faults(investigation: Investigation, webhook: Webhook) -> list[Finding]:
    def judge() -> list[Finding]:
        with investigation.checking(f"the backend of {webhook}"):
            findings = webhook_findings(investigation, webhook)
            return [_unless_exempt(finding) for finding in findings] if webhook.conditional else findings
        return []

    return investigation.reader.remember(("webhook faults", webhook.configuration.ref, webhook.name), judge)


def _unless_exempt(finding: Finding) -> Finding:
    return finding.model_copy(update={"certainty": "likely", "evidence": (*finding.evidence, MAY_BE_EXEMPT)})


def _named(investigation: Investigation, name: str, error: str) -> list[Webhook]:
    return [hook for hook in all_webhooks(investigation.reader) if hook.name == name and hook.may_be_meant_by(error)]


def _denials(investigation: Investigation, name: str, reason: str) -> list[Finding]:
    """An engine registers and removes its webhooks as it runs, so its policy counts even while they are away."""
    if policy := named_policy(investigation, name, reason):
        deniers, webhook = [(policy.ref, str(policy.ref))], f"Webhook `{quote(name)}`"
        way_out = f"have the owner of {policy.ref} allow this case in it. Don't remove the policy or its webhook."
    else:
        deniers, webhook = [(h.configuration.ref, str(h)) for h in _named(investigation, name, "")], "The webhook"
        way_out = "have the policy's owner make an exception. Don't remove the webhook."
    return [
        DENIED.finding(
            culprit,
            f"{denier} denies it: {quote(reason.lstrip(': '), 300) or 'no reason is given'}",
            evidence=[f"{webhook} answered, so this is a decision and not an outage"],
            advice=f"Do what the message asks, or {way_out}",
            certainty="confirmed",
        )
        for culprit, denier in deniers
    ]


def _policy_denial(investigation: Investigation, name: str, binding: str | None, reason: str) -> list[Finding]:
    reader = investigation.reader
    policy = reader.get(POLICY, name) if reader.serves(POLICY) else None
    if policy is None or (binding and reader.get(POLICY_BINDING, binding) is None):
        return []
    culprit = policy.ref
    advice = "Do what the message asks, or have the policy's owner exempt this request in its binding."
    if binding and "failed to configure binding" in reason:
        culprit = reader.ref(POLICY_BINDING, binding)
        advice = f"The request is not at fault. Correct the `name` and `namespace` in `paramRef` of {culprit}."
    finding = POLICY_DENIED.finding(
        culprit,
        f"{policy.ref} denies it: {quote(reason.lstrip(': '), 300)}",
        evidence=[f"It applies through the binding `{binding}`" if binding else ""],
        advice=advice,
        certainty="confirmed",
    )
    return [finding]


def logged_webhook_faults(investigation: Investigation, line: str) -> list[Finding]:
    """A program may log that the API server could not call a webhook. A log's words go to a responder alone."""
    called = "failed calling" in line or "conversion webhook" in line
    return [
        fault.model_copy(
            update={"evidence": tuple(e for e in fault.evidence if "said" not in e), "log_excerpt": (quote(line),)}
        )
        for fault in (admission_error_findings(investigation, line) if called else ())
    ]
