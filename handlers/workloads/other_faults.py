"""Whether a log shows trouble that more memory or more pods would not end."""

import re
from collections.abc import Iterable

from bot.api import Answer, Investigation, Obj, unknown, yes
from handlers.shared.messages import understand
from handlers.workloads.facts import PodFacts
from handlers.workloads.log_lines import is_telling

_CHATTER = re.compile(r"\b(?:info|debug|trace|notice)\b|^I\d{4} |(?:errors?|fail\w+)\W{1,3}0\b", re.IGNORECASE)
# At any level: programs report these as routine.
_HELD_UP = re.compile(
    r"too many|rate.?limit(?:ed| exceeded| reached)|throttled|exhausted|deadlock|lock wait|retrying|redeliver|requeu"
    r"|\battempt \d|(?:buffer|queue) (?:is )?full|unreachable|unavailable|rebalanc|standby|not (?:the )?leader"
    r"|leader lease|no (?:partitions?|shards?)|waiting for (?:\w+ ){0,3}(?:lock|connection)|slow query"
    r"|(?:status|code|HTTP\S*)\W{1,3}(?:429|50[234])\b",
    re.IGNORECASE,
)
_OF_MEMORY = re.compile(r"memory|\boom|\bheap\b|\bkilled\b|sigkill", re.IGNORECASE)
_MOST_PODS = 5


def logs_show_no_other_fault(
    investigation: Investigation, pods: Iterable[Obj], *, short_of_memory: bool = False
) -> Answer:
    def ask() -> Answer:
        for pod in list(pods)[:_MOST_PODS]:
            facts = PodFacts(investigation, pod)
            for container in (each for each in facts.containers if each.running or each.restarts or not each.is_init):
                for line in reversed(facts.log(container, essential=False)):
                    if _is_trouble(line[:2000]) and not (short_of_memory and _OF_MEMORY.search(line)):
                        sort = f" ({fault.title})" if (fault := understand(line).fault) else ""
                        why = f"the log of {pod.ref} shows trouble that may be the cause{sort}"
                        return unknown(why, f"Mend that first: `logs {pod.ref.path} -c {container.name}`.")
        return yes()

    return investigation.strictly(ask)


def _is_trouble(line: str) -> bool:
    return bool(_HELD_UP.search(line)) or (is_telling(line) and not _CHATTER.search(line))
