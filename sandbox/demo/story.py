"""The main story, played in a terminal."""

import re

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from sandbox.demo.catalog import MAIN_STORY, typed
from sandbox.demo.world import World
from sandbox.slack import LEAD_A, RESPONDER, VIEWER, Message

_NAMESPACE = "cattle-system"


def play(world: World, console: Console) -> bool:
    """Whether the namespace is really gone at the end, by the API server's word and not the bot's."""
    slack, cluster = world.slack, world.clusters["prod"]

    def narrate(text: str) -> None:
        console.print(f"\n{text}", style="bold", markup=False)

    def show(message: Message) -> None:
        console.print(Panel(Text(re.sub(r"(?m)^:\w+: ", "", message.plain)), title="unstuck", title_align="left"))

    narrate(f"Namespace {_NAMESPACE} is {cluster.require('Namespace', _NAMESPACE)['status']['phase']}.")
    narrate(f"A responder types: {typed(MAIN_STORY)}")
    slack.command(RESPONDER, MAIN_STORY.command)
    card = slack.wait_for_message(lambda message: "approve" in message.buttons)
    show(card)

    narrate("A viewer presses Approve.")
    slack.approve(VIEWER, card)
    show(slack.wait_for_message("You can't", user=VIEWER))

    narrate("A lead presses Approve, and confirms.")
    slack.approve(LEAD_A, card)
    show(
        slack.wait_for_message(
            lambda now: now.ts == card.ts and not {"approve", "stop"} & set(now.buttons), timeout=180
        )
    )

    gone = cluster.get("Namespace", _NAMESPACE) is None
    narrate(f"The API server says that {_NAMESPACE} is {'gone' if gone else 'still there'}.")
    return gone
