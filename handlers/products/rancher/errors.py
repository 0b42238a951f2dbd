"""The error texts of Rancher, its agent and its webhook."""

from bot.api import ErrorTable, declared_in
from handlers.products.rancher import causes
from handlers.shared.wording import Wording

ERRORS = ErrorTable(__package__, declared_in(causes))
RULES = ErrorTable(__package__, declared_in(causes), "rules.yaml")
worded = Wording("rancher", declared_in(causes))
