"""What is sent as a file."""

from bot.api import Json, digest, shorten
from bot.graphs.contents import GraphCard
from bot.model.messages import Document
from bot.slack import markup

_MAX_ALT_TEXT = 1000


def filename(content: Document | GraphCard) -> str:
    """A file that Slack took without saying so is found again by it."""
    return content.filename if isinstance(content, Document) else f"graph-{digest(content.model_dump())[:8]}.png"


def upload_arguments(content: Document | GraphCard) -> Json:
    if isinstance(content, Document):
        return {"filename": content.filename, "content": content.text}
    from bot.graphs.drawing import png  # most installations never draw

    graph = content.graph
    return {
        "filename": filename(content),
        "content": png(graph),
        "title": shorten(graph.title.replace("`", ""), 200),
        "alt_txt": shorten(graph.alt_text, _MAX_ALT_TEXT),
        "initial_comment": "\n".join(markup.prose(line, 600) for line in graph.caption),
    }
