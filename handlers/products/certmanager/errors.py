"""The tables of cert-manager's texts, and the patterns that they share with the code."""

from bot.api import ErrorTable, declared_in
from handlers.products.certmanager import causes
from handlers.shared.admission.webhook_faults import WEBHOOK_DENIAL

SECRET_NOT_FOUND = r'[Ss]ecrets? \\?"(?:[\w.-]{1,63}/)?(?P<secret>[\w.-]{1,253})\\?" not found'
KEY_NOT_FOUND = (
    r'(?:specified key|no key|no data for) \\?"(?P<key>[\w.-]{1,253})\\?" (?:not found )?in secret '
    r"""\\?["']?(?:[\w-]{1,63}/)?(?P<secret>[\w.-]{1,253})"""
)
PATH_REJECTED = r"acme-challenge/\S{0,200} cannot be used with pathType Exact"
_TERMS = {
    "key_not_found": KEY_NOT_FOUND,
    "secret_not_found": SECRET_NOT_FOUND,
    "account_rejected": r"(?i)acme:error:(?:accountDoesNotExist|externalAccountRequired)"
    r"|acme:error:unauthorized.{0,200}\baccount\b.{0,80}(?:deactivated|revoked|not valid)",
    "path_rejected": PATH_REJECTED,
    "webhook_denial": WEBHOOK_DENIAL,
}

ERRORS = ErrorTable(__package__, declared_in(causes), terms=_TERMS)
RULES = ErrorTable(__package__, declared_in(causes), "rules.yaml", terms=_TERMS)
