"""Pods that PostgreSQL turns away."""

from bot.api import ErrorTable, Handler, Right, declared_in
from handlers.products.postgres import logins
from handlers.shared.pods.add_ons import LogReader

HANDLER = Handler(
    "postgres",
    actions=[],
    causes=declared_in(logins),
    errors=ErrorTable(__name__, declared_in(logins), terms={"login_failed": logins.LOGIN_FAILED}),
    rights=(
        Right("postgresql.cnpg.io", ("clusters", "databases"), ("list",), "see which roles and databases are declared"),
    ),
    extensions=(LogReader(logins.database_findings),),
)
