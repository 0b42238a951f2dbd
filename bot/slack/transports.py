"""The two ways in which Slack reaches the listeners."""

import threading
from wsgiref.types import WSGIApplication

import structlog
from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.wsgi import SlackRequestHandler
from slack_sdk.errors import SlackClientNotConnectedError
from slack_sdk.socket_mode import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from bot.api import UsageError
from bot.net.outbound import proxy_for
from bot.slack.api import SlackApi, SlackError

EVENTS_PATH = "/slack/events"

log = structlog.get_logger()


def http_app(app: App) -> WSGIApplication:
    return SlackRequestHandler(app, path=EVENTS_PATH)


class _Handler(SocketModeHandler):
    def handle(self, client: SocketModeClient, req: SocketModeRequest) -> None:  # type: ignore[override]
        try:
            super().handle(client, req)
        except SlackClientNotConnectedError:  # the work goes on, and Slack shows the person a warning
            log.warning("the socket closed before an acknowledgement was sent")


class SocketMode:
    def __init__(self, app: App, app_token: str) -> None:
        self._token_check = SlackApi(app_token, app.client.base_url)
        self._handler = _Handler(app, app_token, web_client=app.client, concurrency=16)
        self._handler.client.proxy = proxy_for(app.client.base_url)  # the library knows no NO_PROXY
        self._stopping = threading.Event()

    @property
    def connected(self) -> bool:
        return self._handler.client.is_connected()

    def start(self) -> None:
        try:
            self._token_check.call("apps.connections.open")
        except SlackError as error:
            if not error.transient:
                advice = "Use an app-level token, xapp-…, with the scope connections:write."
                raise UsageError(f"Slack rejects SLACK_APP_TOKEN: {error.code}. {advice}") from None
        threading.Thread(target=self._connect, name="socket-mode", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._handler.close()  # type: ignore[no-untyped-call,unused-ignore]

    def _connect(self) -> None:
        """Only the first connection needs this; the library renews later ones by itself."""
        while not self._stopping.is_set():
            try:
                self._handler.connect()  # type: ignore[no-untyped-call,unused-ignore]
            except Exception as error:  # the library lets socket and API errors through alike
                log.warning("Socket Mode can't connect yet", why=type(error).__name__)
                self._stopping.wait(2)
            else:
                return
