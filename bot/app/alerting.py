"""Wires alerts and the patrol into the front."""

import os
from contextlib import ExitStack

import structlog

from bot.app.core import Core
from bot.app.schedule import Schedule
from bot.approvals.ledger import MOVED
from bot.commands.inquiries import Inquiries
from bot.incidents.actions import IncidentActions
from bot.incidents.alert_graphs import ThreadGraphs
from bot.incidents.book import SETTLE, Book
from bot.incidents.dispatcher import Dispatcher
from bot.incidents.filing import VERIFY
from bot.incidents.intake import Intake
from bot.incidents.patrol import Patroller
from bot.incidents.postmortem import postmortem_command
from bot.incidents.silences import SILENCED, SilenceWatch
from bot.incidents.timeline import Timeline
from bot.incidents.upkeep import Upkeep
from bot.model import metrics
from bot.store.alert_inbox import AlertInbox
from bot.store.incident_records import IncidentRecords
from bot.web.alerts import alert_routes

_INBOX_SECONDS = 0.25
_PATROL_SECONDS = 1
_BACKLOG_SECONDS = 5

log = structlog.get_logger()


class Alerting:
    def __init__(self, core: Core, schedule: Schedule, inquiries: Inquiries) -> None:
        config, engine, rooms = core.config, core.engine, core.workspace.known_room
        inbox, book = AlertInbox(core.store), Book(IncidentRecords(core.store), core.outbox, config)
        upkeep = Upkeep(book, core.presenter)
        self._dispatcher = Dispatcher(inbox, book, engine, core.presenter, rooms)
        self._patroller = patroller = Patroller(book, engine, core.presenter, rooms, core.values)
        token = core.environment.optional("unstuck_alert_token")
        intake = Intake(lambda: config().alerts, inbox, engine.clusters, bool(config().clusters), token, os.environ)
        self.actions = actions = IncidentActions(book, inquiries, rooms, os.environ, core.pager, upkeep)
        self.routes = alert_routes(intake)
        self.buttons = actions.buttons
        self.commands = [actions.command, Timeline(core.presenter).command, postmortem_command(core.presenter)]
        self._graphs = graphs = ThreadGraphs(book, inquiries.illustrator)

        def settle(incident_id: str) -> None:
            upkeep.settle(incident_id)
            graphs.catch_up(incident_id)

        schedule.on_timers({SETTLE: settle, MOVED: upkeep.follow, VERIFY: patroller.verify})
        schedule.on_timers({SILENCED: SilenceWatch(book, os.environ).look})
        schedule.every(_INBOX_SECONDS, self._dispatcher.tick)
        schedule.every(_PATROL_SECONDS, patroller.tick)
        schedule.every(_BACKLOG_SECONDS, lambda: metrics.BACKLOG.labels("alerts").set(inbox.backlog()))
        if unset := [name for name in config().alerts.secret_variables if not os.environ.get(name, "").strip()]:
            log.error("the config's `alerts` section names variables that are not set", variables=unset)

    def start(self, stopping: ExitStack) -> None:
        stopping.callback(self._graphs.illustrator.lanes.close)
        stopping.callback(self._dispatcher.lanes.close)
        stopping.callback(self._patroller.lanes.close)
