"""Where a request is made: its commands, its thread, and the clusters that it may look at."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import TypeVar

from bot.api import Ref
from bot.commands.grammar import Syntax
from bot.commands.plain.names import Names, kind_word
from bot.diagnosis.engine import Inquiry
from bot.diagnosis.registry import Registry

T = TypeVar("T")

_OTHER_CLUSTERS_SECONDS = 5


@dataclass(frozen=True)
class Setting:
    commands: Sequence[Syntax]
    registry: Registry
    investigate: Callable[[str], Inquiry]
    """Each inquiry sees only what the caller, and the channel, may."""
    cluster: str
    """The one that a command goes to if it names none."""
    clusters: Sequence[str]
    """Those that the caller may ask about here."""
    subjects: Sequence[Ref] = ()
    """What the thread is about."""
    namespace: str | None = None
    """The caller's own, in a terminal."""
    _names: dict[str, Names] = field(default_factory=dict)

    def in_other_clusters(self, look: Callable[[str], T]) -> dict[str, T]:
        """A cluster that is slow or dead is left out, so that it delays no answer for long."""
        pool = ThreadPoolExecutor(8, thread_name_prefix="other clusters")
        looks = {name: pool.submit(look, name) for name in self.clusters if name != self.cluster}
        done, _ = wait(looks.values(), _OTHER_CLUSTERS_SECONDS)
        pool.shutdown(wait=False, cancel_futures=True)
        return {name: each.result() for name, each in looks.items() if each in done and not each.exception()}

    def spelled(self, command: Syntax, ref: Ref, rest: Sequence[str] = ()) -> str:
        first = command.arguments[0]
        kind = kind_word(self.names(ref.cluster).inquiry, ref.type) if first.form == "object" else ""
        implied = kind == first.kind and kind not in ("deploy", "pod") and not ref.namespace
        return " ".join(
            filter(None, [command.words, "" if implied else kind, ref.path, *rest, self.option_for(ref.cluster)])
        )

    def names(self, cluster: str, namespace: str | None = None) -> Names:
        if cluster not in self._names:
            self._names[cluster] = Names(self.investigate(cluster), namespace or self.namespace)
        return self._names[cluster]

    def option_for(self, cluster: str) -> str:
        return "" if cluster == self.cluster else f"--cluster {cluster}"
