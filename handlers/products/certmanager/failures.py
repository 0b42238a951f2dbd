"""Why an attempt failed for good, and whether another is worth making."""

import re
from collections.abc import Iterator

from bot.api import Answer, Finding, Investigation, Obj, Ref, event_time, kinds, quote, unknown, yes
from handlers.products.certmanager import causes, names
from handlers.products.certmanager.chain import Chain, has_failed, hosts_of, message_of, renew_hint, says
from handlers.products.certmanager.credentials import login_of
from handlers.products.certmanager.rate_limits import RateLimit
from handlers.products.certmanager.renewal import renewal_plan
from handlers.products.certmanager.retries import has_recovered, next_attempt_line
from handlers.shared.messages import understand
from handlers.shared.tracing.sharpening import faults_of_peer, sharpened

ACCOUNT_REJECTED = (
    r"(?i)acme:error:(?:accountDoesNotExist|externalAccountRequired)"
    r"|acme:error:unauthorized.{0,200}\baccount\b.{0,80}(?:deactivated|revoked|not valid)"
)
NEW_ACCOUNT = (
    "Give the issuer's `privateKeySecretRef` a new name, so that cert-manager registers a new account."
    " Some CAs also need a new `externalAccountBinding`."
)
_REJECTIONS = (
    (
        ACCOUNT_REJECTED,
        causes.ACCOUNT_REJECTED,
        "the CA does not know the issuer's ACME account, or has closed it",
        NEW_ACCOUNT,
    ),
    (
        r"acme:error:dns\b|DNS problem: |SERVFAIL",
        causes.CA_DNS_FAILS,
        "the CA gets no usable answer from the domain's name servers",
        "Repair the public DNS for the name and for each domain above it; check delegation and DNSSEC."
        " A CAA query may come back empty, but must not fail. If the DNS is sound, check the CA's status page.",
    ),
    (
        r"acme:error:caa|CAA self-check failed|CAA record for ",
        causes.CAA_FORBIDS,
        "a CAA record of the domain does not allow this CA",
        'Add a CAA record for the CA, such as `0 issue "letsencrypt.org"` (`issuewild` for a wildcard),'
        " or use an issuer that the domain allows.",
    ),
    (
        r"acme:error:rejectedIdentifier",
        causes.NAME_REJECTED,
        "the CA refuses one of the names",
        "Take the name out of the Certificate, or get it from a private CA.",
    ),
    (
        r"acme:error:(?:unauthorized|connection|tls|incorrectResponse)|authorization error for ",
        causes.VALIDATION_FAILED,
        "the CA did not find the proof from the internet",
        "Check from outside that every A and AAAA record leads to this cluster and that port 80 is open;"
        " for DNS-01, that the TXT record is in the public zone.",
    ),
)
_PASSING_AT_A_CA = r'acme:error:(?:serverInternal|badNonce)|order is in \\?"expired|deadline exceeded|(?i:try again)'


def rejection_findings(chain: Chain) -> list[Finding]:
    """What the CA said, from the lowest object that carries it."""
    for obj in reversed(chain.objects):
        text = message_of(obj)
        final = has_failed(obj) or "CAA self-check" in text
        if final and (finding := _rejection(chain, obj.ref, text, says(obj))):
            return [finding]
    return []


def earlier_rejection(investigation: Investigation, chain: Chain) -> list[Finding]:
    """The failure that a rate limit now hides, from what is left of earlier attempts."""
    with investigation.checking("earlier attempts", essential=False):
        for culprit, text in _history(investigation, chain):
            if finding := _rejection(
                chain, culprit, text, f"Earlier, {culprit.kind} `{culprit.name}` said: {quote(text)}"
            ):
                return [finding.via("earlier attempts failed until the CA's rate limit was reached")]
    return []


def _history(investigation: Investigation, chain: Chain) -> Iterator[tuple[Ref, str]]:
    reader, namespace, hosts = investigation.reader, chain.top.namespace, set(chain.hosts)
    for kind in (names.CHALLENGE, names.ORDER):
        for obj in reader.list(kind, namespace):
            if has_failed(obj) and hosts.intersection(hosts_of(obj)):
                yield obj.ref, message_of(obj)
    bare = [f"for {host.removeprefix('*.')}:" for host in hosts]
    for event in sorted(reader.list(kinds.EVENT, namespace, fields="type=Warning"), key=event_time, reverse=True):
        text = event.get("message", "")
        if event.dig("involvedObject", "uid") == chain.top.uid or any(mention in text for mention in bare):
            yield chain.top.ref, text


def _rejection(chain: Chain, culprit: Ref, text: str, evidence: str) -> Finding | None:
    for pattern, cause, summary, advice in _REJECTIONS:
        if re.search(pattern, text):
            return cause.finding(
                culprit,
                summary,
                evidence=[evidence],
                advice=advice + renew_hint(chain),
                certainty="likely" if cause == causes.VALIDATION_FAILED else "confirmed",
            )
    return None


def failure_findings(
    investigation: Investigation, chain: Chain, issuer: Obj | None, ended: RateLimit | None
) -> list[Finding]:
    """For a failed attempt of which no cause is left in cert-manager's objects."""
    reporter = next((obj for obj in reversed(chain.objects) if has_failed(obj) and message_of(obj)), chain.top)
    evidence = [says(reporter), next_attempt_line(investigation, chain)]
    messages = [message_of(obj) for obj in reversed(chain.objects) if has_failed(obj)]
    if chain.certificate is None or not (ended or any(map(may_pass, messages))):
        refused = causes.FAILED.finding(
            reporter.ref,
            "the last attempt failed, and would fail the same way again",
            evidence=evidence,
            advice=f"Mend what the message names.{renew_hint(chain)}",
            certainty="likely",
        )
        sources, login = [chain.top, *filter(None, [issuer])], login_of(issuer) if issuer else "its issuer"
        return sharpened(investigation, refused, sources, messages[:1], renew_hint(chain), login=login)
    fault, passed = _has_passed(investigation, chain, issuer, ended)
    cures = passed if passed.is_yes else unknown("a new attempt may only fail the same way")
    finding = causes.BACKING_OFF.finding(
        chain.top.ref,
        f"the last attempt met {fault}, and cert-manager waits before the next",
        evidence=[*evidence, f"{passed.why[0].upper()}{passed.why[1:]}." if passed.is_yes else ""],
        advice="Keep the Secret." if passed.is_yes else "Renew once you know that the cause is gone. Keep the Secret.",
        plan=renewal_plan(investigation, chain, issuer, cures).given(proved=passed),
        certainty="confirmed" if passed.is_yes else "likely",
    )
    if passed.is_yes:
        return [finding]
    unproved = finding.model_copy(update={"title": "cert-manager is backing off after a failure"})
    return [*faults_of_peer(investigation, chain.top, messages), unproved]


def may_pass(message: str) -> bool:
    said = understand(message)
    return bool((said.fault and said.fault.transient and not said.vague) or re.search(_PASSING_AT_A_CA, message))


def _has_passed(
    investigation: Investigation, chain: Chain, issuer: Obj | None, ended: RateLimit | None
) -> tuple[str, Answer]:
    if ended is None or ended.is_overload:
        return "a network or server error", has_recovered(investigation, chain, issuer)
    if ended.counts_failures:
        return "a rate limit", unknown("the limit came from failed validations, and nothing shows that they would pass")
    return "a rate limit", yes(f"the limit ended {investigation.age(ended.until)} ago")
