"""The error texts of Rancher, its agent and its webhook."""

from bot.api import ErrorTable, declared_in
from handlers.products.rancher import causes, webhook

ERRORS = ErrorTable("handlers.products.rancher", (*declared_in(causes), *webhook.CAUSES))
RULES = ErrorTable("handlers.products.rancher", declared_in(causes), "rules.yaml")
