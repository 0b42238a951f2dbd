"""The tables of cert-manager's texts and of the bot's own wording."""

from bot.api import ErrorTable, declared_in
from handlers.products.certmanager import causes
from handlers.shared.admission.webhook_faults import WEBHOOK_DENIAL
from handlers.shared.wording import Wording

ERRORS = ErrorTable(__package__, declared_in(causes), terms={"webhook_denial": WEBHOOK_DENIAL})
RULES = ErrorTable(__package__, declared_in(causes), "rules.yaml")
worded = Wording("certmanager", declared_in(causes))
