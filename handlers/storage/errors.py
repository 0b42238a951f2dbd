"""What the storage controllers write in events."""

from bot.api import ErrorTable, declared_in
from handlers.storage import causes

ERRORS = ErrorTable("handlers.storage", declared_in(causes))
