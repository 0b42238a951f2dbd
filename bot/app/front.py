"""Wires the part that faces Slack and alerts. It only ever reads a cluster."""

from contextlib import ExitStack, suppress
from wsgiref.types import WSGIApplication

from bot.api import UsageError
from bot.app.alerting import Alerting
from bot.app.core import Core
from bot.app.schedule import Schedule
from bot.commands.bot_commands import BotCommands
from bot.commands.buttons import CardButtons
from bot.commands.chat import Chat
from bot.commands.choices import Choices
from bot.commands.inquiries import Inquiries
from bot.commands.lanes import ClusterLanes
from bot.commands.muting import MuteCommands
from bot.commands.oncall import OnCallCommands
from bot.incidents.thread_commands import ThreadCommands
from bot.slack import markup
from bot.slack.cards import Cards
from bot.slack.choice_blocks import render_choices
from bot.slack.clicks import TAKE_OVER_SECONDS
from bot.slack.incident_blocks import IncidentCards
from bot.slack.listeners import Listeners
from bot.slack.modals import Modals
from bot.slack.sender import Sender
from bot.slack.transports import EVENTS_PATH, SocketMode, http_app
from bot.store.click_inbox import ClickInbox
from bot.store.sealing import BrokenSeal
from bot.worker.journals import read_journal


class Front:
    def __init__(self, core: Core, schedule: Schedule) -> None:
        app_token, signing_secret = map(core.environment.optional, ("slack_app_token", "slack_signing_secret"))
        if not app_token and not signing_secret:
            raise UsageError("Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP at /slack/events.")
        self._core = core
        self._lanes = ClusterLanes()
        inquiries = Inquiries(core.engine, core.policy, core.presenter, core.outbox, core.audit, self._lanes)
        self._alerting = alerting = Alerting(core, schedule, inquiries)
        incident_cards = IncidentCards(self._link_to, core.config().slack.command, lambda: core.pause.on)
        renderers = incident_cards.renderers | {Choices: render_choices}
        cards = Cards(
            core.policy,
            core.ledger,
            core.pause,
            core.presenter.listings,
            self._steps_done,
            self._link_to,
            renderers,
            lambda: core.config().links,
        )
        commands = [*BotCommands(core.decisions).all, *OnCallCommands(core.policy, core.audit, core.outbox).all]
        in_threads = ThreadCommands(core.decisions, alerting.actions, lambda *asked: self.chat.run_understood(*asked))
        commands += [*alerting.commands, *in_threads.all, *MuteCommands(inquiries, core.values).all]
        self.chat: Chat = Chat(inquiries, commands, core.config().slack.command)
        chat = self.chat
        chat.buttons |= CardButtons(chat, core.decisions).all | alerting.buttons
        api = core.workspace.api
        modals, clicks = Modals(api, core.decisions), ClickInbox(core.store)
        self._listeners = Listeners(core.workspace, chat, cards, modals, core.values, clicks, core.outbox)
        schedule.every(TAKE_OVER_SECONDS, self._listeners.clicks.take_over)
        self._sender = Sender(api, core.outbox, cards, core.audit, lambda: core.config().slack)
        app = self._listeners.app(signing_secret)
        self._socket = SocketMode(app, app_token) if app_token else None
        self.routes: dict[str, WSGIApplication] = {EVENTS_PATH: http_app(app)} if signing_secret else {}
        self.routes |= alerting.routes

    def start(self, stopping: ExitStack) -> None:
        """On the way down it stops listening first, then finishes the answers in hand, then stops sending."""
        self._sender.start()
        for close in (self._sender.stop, self._lanes.close, self._listeners.close):
            stopping.callback(close)
        self._alerting.start(stopping)
        if self._socket:
            self._socket.start()
            stopping.callback(self._socket.stop)

    def faults(self) -> list[str]:
        return [] if self._sender.alive else ["the sender has died"]

    def unready(self) -> list[str]:
        return ["Socket Mode is not connected"] if self._socket and not self._socket.connected else []

    def _steps_done(self, request_id: str) -> int:
        with suppress(BrokenSeal):
            return sum(record.state != "started" for record in read_journal(self._core.queue, request_id)[0].values())
        return 0

    def _link_to(self, key: str) -> str:
        message = self._core.outbox.get(key)
        if message is None:
            return "its card"
        channel = message.post.place.channel
        url = message.ts and self._core.workspace.permalink(channel, message.ts, message.thread_ts)
        return f"<{markup.escape(url)}|open its card>" if url else f"see its card in <#{channel}>"
