"""The webhooks that alerts arrive at. Senders repeat what failed, so only what is stored gets a 2xx."""

from functools import partial
from wsgiref.types import WSGIApplication

import structlog
from werkzeug.wrappers import Request, Response

from bot.api import UsageError, plural
from bot.incidents.intake import Intake, NotStored
from bot.incidents.payloads import SOURCES, Source
from bot.store.connection import StoreDown

log = structlog.get_logger()


def alert_routes(intake: Intake) -> dict[str, WSGIApplication]:
    return {f"/alerts/{source}": Request.application(partial(_receive, intake, source)) for source in SOURCES}


def _receive(intake: Intake, source: Source, request: Request) -> Response:
    if not intake.enabled:
        return Response("not found\n", 404)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    sender = intake.sender(token.strip()) if scheme.lower() == "bearer" else None
    if sender is None:
        log.warning("alerts were refused for a missing or wrong token", source=source)
        return Response("The bearer token is missing or wrong.\n", 401, {"WWW-Authenticate": "Bearer"})
    if request.method not in ("POST", "PUT"):
        return Response("Use POST.\n", 405, {"Allow": "POST, PUT"})
    try:
        receipt = intake.accept(source, request.get_data(), sender)
    except UsageError as error:
        log.warning("alerts were refused for their form", source=source, why=str(error))
        return Response(f"Not a delivery in the {source} format: {error}\n", 400)
    except (NotStored, StoreDown) as error:
        log.error("alerts could not be stored", source=source, why=str(error))
        return Response(f"Not stored: {error}\n", 503, {"Retry-After": "5"})
    told = f"Stored {plural(receipt.stored, 'alert')}{f', ignored {receipt.ignored:,}' if receipt.ignored else ''}."
    if receipt.faults:
        why = "; ".join(receipt.faults[:5])
        log.warning("alerts were refused for their form", source=source, why=why)
        return Response(f"{told} Refused {len(receipt.faults):,}: {why}\n", 400)
    return Response(f"{told}\n")
