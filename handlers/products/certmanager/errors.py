"""The texts that cert-manager, its issuers and CAs write, for `explain`."""

import re
from collections.abc import Iterator
from functools import partial

from bot.api import ErrorText, Query
from handlers.products.certmanager import causes
from handlers.products.certmanager.credentials import KEY_NOT_FOUND, SECRET_NOT_FOUND
from handlers.products.certmanager.failures import ACCOUNT_REJECTED, NEW_ACCOUNT
from handlers.products.certmanager.presenting import PATH_REJECTED
from handlers.shared.admission.webhook_faults import WEBHOOK_DENIAL

_NAME = r"[a-z0-9*][a-z0-9.-]{0,252}"
_MENTIONS = (
    ("cert", rf"https?://({_NAME})/\.well-known/acme-challenge"),
    ("cert", rf'(?:DNS record for|Secret was issued for|Cannot issue for|dnsName"?[=:]) ?\\?"({_NAME})'),
    ("cert", rf"authorization error for ({_NAME})"),
    ("cert", rf"exact set of (?:domains|identifiers)[^:]{{0,60}}: ((?=[a-z*][^ ,:]*\.){_NAME})"),
    ("order.acme.cert-manager.io", rf'order resource \\?"({_NAME})'),
)


def _subjects(match: re.Match[str]) -> Iterator[Query]:
    """The text around the match names the host or the object, in a status as in a log line."""
    around = match.string[max(0, match.start() - 600) : match.end() + 600]
    if key := re.search(rf'\bkey"?[=:] ?"({_NAME})/({_NAME})"', around):
        yield Query("cert", key[2], key[1])
        return
    for kind, pattern in _MENTIONS:
        if found := re.search(pattern, around):
            yield Query(kind, found[1].rstrip("."))
            return


def _waiting_for_issuer(match: re.Match[str]) -> Iterator[Query]:
    yield Query("cert", match["name"])


_text = partial(ErrorText, subjects=_subjects)


_HTTP = "Waiting for HTTP-01 challenge propagation: "
_URL = "http://app.example.com/.well-known/acme-challenge/abc"
_CHECK = f"{_HTTP}failed to perform self check GET request '{_URL}': "
_ASK = " `why-stuck cert <host>` tells which."

ERRORS = (
    _text(
        rf"(?:denied the request: .{{0,200}}?)?{PATH_REJECTED}",
        causes.PATH_TYPE,
        "ingress-nginx rejects the solver of cert-manager 1.18. Turn off cert-manager's feature gate"
        " `ACMEHTTP01IngressPathTypeExact`, or ingress-nginx's `strict-validate-path-type`. Keep the webhook.",
        "ingress contains invalid paths: path /.well-known/acme-challenge/abc cannot be used with pathType Exact",
    ),
    _text(
        rf"Error presenting challenge: .{{0,200}}?{WEBHOOK_DENIAL}",
        causes.PRESENT_FAILED,
        "Webhook `{webhook}` refuses the solver's pod, Service or Ingress. Meet its rule with the issuer's "
        "`podTemplate` or `ingressTemplate`, or exempt the label `acme.cert-manager.io/http01-solver`. Keep the "
        "webhook.",
        'Error presenting challenge: admission webhook "validate.kyverno.svc-fail" denied the request: TLS is required',
        title="a policy webhook refuses cert-manager's solver",
    ),
    _text(
        r"(?:acme:error:rateLimited.{0,40}?)?Service busy; retry later",
        causes.RATE_LIMITED,
        "From an ACME CA, this uses up no quota. After about 15 minutes, `cert renew <name>` tries again.",
        "Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy; retry later.",
        title="the server was overloaded",
    ),
    _text(
        ACCOUNT_REJECTED,
        causes.ACCOUNT_REJECTED,
        f"The CA does not know the issuer's ACME account, or has closed it. {NEW_ACCOUNT}",
        "Failed to create Order: 400 urn:ietf:params:acme:error:accountDoesNotExist: Account not found",
    ),
    _text(
        r"acme:error:rateLimited(?!.{0,40}Service busy)"
        r"|too many (?:certificates (?:\(\d+\) )?already issued|failed authorizations|new orders)",
        causes.RATE_LIMITED,
        "The CA's rate limit is reached. Don't retry or delete anything. Find what kept failing or asking, and try"
        " changes against a staging issuer.",
        "Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many new orders recently",
    ),
    _text(
        r"acme:error:dns\b|DNS problem: \w+ looking up|(?:SERVFAIL|NXDOMAIN) looking up CAA",
        causes.CA_DNS_FAILS,
        "The CA gets no usable answer from the domain's name servers. Repair the public DNS before any retry.",
        "400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for example.com",
    ),
    _text(
        r"acme:error:caa|CAA self-check failed",
        causes.CAA_FORBIDS,
        "A CAA record does not allow this CA. Add one that does, or use another issuer.",
        "403 urn:ietf:params:acme:error:caa: CAA record for example.com prevents issuance",
    ),
    _text(
        r"acme:error:rejectedIdentifier",
        causes.NAME_REJECTED,
        "The CA does not issue for one of the names. Take it out, or use a private CA.",
        '400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "db.internal"',
    ),
    _text(
        r"acme: authorization error for (?!.{0,400}(?:acme:error:(?:dns|caa)))",
        causes.VALIDATION_FAILED,
        "The CA did not find the proof from the internet. Check the public DNS records and port 80, then renew.",
        "Error accepting authorization: acme: authorization error for app.example.com: 400"
        " urn:ietf:params:acme:error:connection: Timeout during connect",
        precision="broad",
    ),
    _text(
        r"wrong status code '30\d'(?:, expected '200')?",
        causes.CLASS_MISSING,
        "The application's HTTPS redirect answers instead of the solver, usually because the solver's Ingress has no"
        " class. Set `ingressClassName` on the issuer's solver; `why-stuck cert <host>` checks that first.",
        f"{_HTTP}wrong status code '308', expected '200'",
        title="a redirect answers instead of the solver",
    ),
    _text(
        r"wrong status code '503', expected '200'",
        causes.PATH_TYPE,
        "The ingress controller does not reach the solver: its pod is not ready, a policy or mesh blocks it, or the"
        f" controller can't serve `pathType: Exact`.{_ASK}",
        f"{_HTTP}wrong status code '503', expected '200'",
        title="the ingress controller does not reach the solver",
    ),
    _text(
        r"wrong status code '(?!30\d|503)\d{3}', expected '200'"
        r"|did not get expected response (?:\S{1,200} )?when querying endpoint",
        causes.WRONG_ANSWER,
        "Something other than the solver answers. That is normal for a minute. After that, the solver has the wrong"
        f" ingress class, or DNS points elsewhere.{_ASK}",
        f"{_HTTP}wrong status code '404', expected '200'",
    ),
    _text(
        r"self check GET request '[^' ]{1,600}': Get \\?\"?https://|remote server returned an.{0,80}\b30[1278]\b",
        causes.REDIRECTED,
        "The challenge path is redirected to HTTPS, which does not get through. Exempt that path from the redirect.",
        f"{_CHECK}Get https://app.example.com/.well-known/acme-challenge/abc: remote error: tls: internal error",
    ),
    _text(
        r"failed to perform self check GET request .{0,900}no such host",
        causes.UNRESOLVED,
        "The host name does not resolve inside the cluster. Create its DNS record, or look for a private zone.",
        f"{_CHECK}dial tcp: lookup app.example.com on 10.96.0.10:53: no such host",
    ),
    _text(
        r"failed to perform self check GET request(?!.{0,900}(?:no such host|Get \\?\"?https://))",
        causes.UNREACHABLE,
        "cert-manager can't reach the host from inside the cluster: port 80 is closed, or hairpin traffic fails, as it"
        " does with the PROXY protocol. DNS-01 needs neither.",
        f'{_CHECK}Get "{_URL}": EOF',
        precision="broad",
    ),
    _text(
        r"DNS record for \S{1,257} not yet propagated",
        causes.NOT_PROPAGATED,
        "That is normal for a few minutes. After that, the self-check sees a private zone, or the record went to the"
        " wrong one.",
        'Waiting for DNS-01 challenge propagation: DNS record for "app.example.com" not yet propagated',
    ),
    _text(
        r"no configured challenge solvers can be used",
        causes.NO_SOLVER,
        "No solver of the issuer selects one of the names. A wildcard needs a DNS-01 solver.",
        "Failed to determine a valid solver configuration for the set of domains on the Order: no configured challenge"
        " solvers can be used for this challenge",
    ),
    ErrorText(
        rf'Referenced \\?"(?P<kind>\w{{1,63}})\\?" not found: \S{{1,100}} \\?"(?P<name>{_NAME})',
        causes.WRONG_ISSUER_KIND,
        "There is no {kind} `{name}`. Usually it is an issuer of the other kind: an Ingress names a ClusterIssuer with"
        " `cert-manager.io/cluster-issuer`. Correct the Ingress, not the Certificate that it owns.",
        'Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt-prod" not found',
        _waiting_for_issuer,
        title="no issuer of that kind has that name",
    ),
    _text(
        r"Referenced issuer does not have a Ready status condition|Failed to (?:register|verify) ACME account"
        r"|\bIssuerNot(?:Ready|Found)\b",
        causes.ISSUER_NOT_READY,
        "The issuer is not ready, or missing. `why-stuck issuer <name>` or `why-stuck clusterissuer <name>` says why.",
        "Referenced issuer does not have a Ready status condition",
        precision="broad",
    ),
    _text(
        rf"(?:Error getting keypair for CA issuer|error getting \w{{1,30}} secret|presenting challenge)"
        rf".{{0,200}}?{SECRET_NOT_FOUND}",
        causes.ISSUER_SECRET_MISSING,
        "The issuer's Secret `{secret}` is missing. A ClusterIssuer reads it from cert-manager's own namespace.",
        'Error getting keypair for CA issuer: secrets "ca-key-pair" not found',
    ),
    _text(
        KEY_NOT_FOUND,
        causes.ISSUER_KEY_MISSING,
        "Secret `{secret}` has no key `{key}`. Add it, or correct the issuer's reference.",
        'specified key "api-token" not found in secret cert-manager/cloudflare',
    ),
    _text(
        r"Secret was issued for .{1,300}two conflicting Certificates",
        causes.SHARED_SECRET,
        "Several Certificates write to one Secret. Give each its own; don't renew, and don't delete the Secret.",
        'Secret was issued for "app-a". If this message is not transient, you might have two conflicting Certificates'
        " pointing to the same secret.",
    ),
    _text(
        r"Error cleaning up challenge",
        causes.CLEANUP_STUCK,
        "A Challenge keeps its finalizer until its cleanup works, and blocks others for the same name. Restore the DNS"
        " credentials, or ask `why-stuck challenge <name>`.",
        "Error cleaning up challenge: error getting cloudflare secret",
        precision="broad",
    ),
    _text(
        r"CertificateRequest was denied by an approval controller",
        causes.DENIED,
        "An approval policy denied the request. Change the Certificate or the policy, then renew.",
        "The CertificateRequest was denied by an approval controller",
    ),
    _text(
        r"Backing off from issuance due to previously failed issuance"
        r"|(?:request has failed to complete and will be retried|Failed to wait for order resource"
        r"|Failed to (?:create Order|finalize Order|sign certificate request):)"
        r"(?!.{0,600}acme:error)",
        causes.BACKING_OFF,
        "An attempt failed, and cert-manager waits before the next, by default 1 to 32 hours. Once the cause is gone,"
        " `cert renew <name>` skips the wait. Keep the Secret.",
        "Backing off from issuance due to previously failed issuance(s). Issuance will next be attempted at 10:00",
        precision="symptom",
        title="an issuance failed, and cert-manager is backing off",
    ),
    _text(
        r"Issuing certificate as Secret does not exist",
        causes.UNEXPLAINED,
        "Every first issuance says this. If it lasts, the cause is further down: `why-stuck cert <name>` follows it.",
        "Issuing certificate as Secret does not exist",
        precision="symptom",
        title="a first issuance is under way",
    ),
)
