"""What the people in one channel do with one request. They know only what Slack shows them."""

import time
from collections import Counter
from dataclasses import dataclass, field

from bot.slack.replies import UNCONFIRMED
from sandbox.slack import LEAD_A, RESPONDER, VIEWER, LocalSlack, View
from tests.chaos.shapes import TWO, Shape
from tests.e2e.installation import ENDINGS

APPROVED = "approved"
CONTROLS = ("ignored", "denied", "approved by a viewer", "approved twice by one of two")
SLACK_DEADLINE = 3
_PATIENCE_SECONDS = 300
_SILENCE_SECONDS = 30
_LOST = "told: request lost"
_MEANINGS = {
    "no longer on record": _LOST,
    "no Redis replica": "told: no replica confirmed",
    "already": "told: already done",
    "It takes": "told: not allowed",
    UNCONFIRMED: "told: an answer may be missing",
}


def within(seconds, pause=0.25, longest=0):
    """With `longest`, each pause is twice the last, up to that."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        yield
        time.sleep(pause)
        pause = min(2 * pause, longest or pause)


@dataclass
class Case:
    slack: LocalSlack
    shape: Shape
    namespace: str
    channel: str
    fate: str = APPROVED
    card: object = None
    approved_at: float | None = None
    """When the click that completes the quorum was first sent."""
    acknowledged: bool = False
    clicks: Counter = field(default_factory=Counter)

    @property
    def cards(self):
        return self.slack.messages(self.channel, None)

    @property
    def report(self):
        return next((card.plain for card in self.cards if any(end in card.plain for end in ENDINGS)), None)

    @property
    def answers(self):
        """What the bot told them beside the card, by its meaning."""
        private = [each for user in (*TWO, VIEWER) for each in self.slack.ephemerals(user, self.channel)]
        told = [each.plain for each in private if "confirm" not in each.buttons]
        told += [each.plain for each in self.slack.messages(self.channel) if UNCONFIRMED in each.plain]
        return Counter(
            next((_MEANINGS[words] for words in _MEANINGS if words in text), "told: try again") for text in told
        )

    @property
    def lost(self):
        return _LOST in self.answers

    def ask(self):
        """Asks again only after an answer or a long silence, as impatience would swamp a bot that is behind."""

        def answers():
            return len(self.cards) + len(self.slack.ephemerals(RESPONDER, self.channel))

        for _ in within(2 * _PATIENCE_SECONDS, pause=2, longest=16):
            before = answers()
            if self.slack.command(RESPONDER, self.shape.text(self.namespace), self.channel).ok:
                any(answers() > before for _ in within(_SILENCE_SECONDS, pause=0.5))
            if offered := [card for card in self.cards if "approve" in card.buttons]:
                self.card = offered[-1]
                return

    def decide(self):
        if self.fate == APPROVED:
            self._approve_and_watch()
        elif self.fate == "denied":
            self._press(LEAD_A, "deny")
        elif self.fate != "ignored":
            for _ in range(2):
                self._press(VIEWER if "viewer" in self.fate else LEAD_A, "approve")

    def _approve_and_watch(self):
        """Only a word from the bot makes them click again, so an approval that vanishes in silence is unreported."""
        self._approve()
        offered_since, patience = time.monotonic(), 4
        for _ in within(_PATIENCE_SECONDS, pause=1):
            if self.report or self.lost:
                return
            if not self.answers or not self._still_offered():
                offered_since = time.monotonic()
            elif time.monotonic() - offered_since > patience:
                self._approve()
                offered_since, patience = time.monotonic(), min(2 * patience, 16)

    def _still_offered(self):
        request = self.card.buttons["approve"]["value"][:8]
        return "approve" in [card for card in self.cards if request in card.plain][-1].buttons

    def _approve(self):
        *first, last = self.shape.approvers
        if all(self._press(user, "approve") for user in first):
            self.acknowledged |= self._press(last, "approve", completes=True)

    def _press(self, user, action, completes=False):
        """Clicks, and confirms if asked to, until Slack shows no warning."""
        for _ in within(_PATIENCE_SECONDS, pause=1, longest=16):
            sent = time.time()
            try:
                if action == "approve":
                    ack, asked = self.slack.tap_approve(user, self.card, _PATIENCE_SECONDS)
                else:
                    ack, asked = self.slack.click(user, self.card, action), None
            except TimeoutError:
                self.clicks["acknowledged, and led to nothing"] += 1
                return True
            if asked:
                self.clicks[f"asked to confirm in {'a dialog' if isinstance(asked, View) else 'a message'}"] += 1
                sent, ack = time.time(), self.slack.confirm(user, asked)
            if completes:
                self.approved_at = self.approved_at or sent
            in_time = ack.ok and ack.latency <= SLACK_DEADLINE
            self.clicks["acknowledged" if in_time else "not acknowledged in 3 s"] += 1
            if in_time:
                return True
        return False
