"""What the words in a reason, a phase or a field's name say about health."""

import re
from functools import lru_cache

from handlers.shared.health.signal import Level

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_FAULT = (
    r"fail\w*|\w*errors?|errored|err|degraded|invalid\w*|unhealthy|lost|denied|rejected|refused|crash\w*|fault(ed|y)?"
    r"|fatal|broken|critical|abort(ed)?|stalled|stuck|blocked|terminal|time ?outs?|timed out|exceeded|exhausted"
    r"|expired|revoked|forbidden|unauthori[sz]ed|unauthenticated|unreachable|unavailable|unschedulable|unsupported"
    r"|unrecoverable|irrecoverable|unsuccessful|unresolv\w+|unresponsive|inaccessible|incompatible|inconsistent"
    r"|insufficient|missing|mismatch\w*|conflict\w*|corrupt\w*|misconfigur\w+|malformed|back ?off|exception|panic"
    r"|oom\w*|evicted|disconnected|offline|outage|problems?|violat\w+|non ?compliant|bad|dead|unable|cannot|can t"
    r"|could ?n[o ]t|not (found|allowed|permitted|supported|valid|enough|healthy|compliant)|already exists?"
    r"|no (match\w*|such|space|valid|quorum)|does ?n[o ]t exist|out of (memory|disk|space)|split brain|impaired"
    r"|limit reached|unhandled|unmet|unsatisfi\w+|duplicate\w*|illegal|incorrect|wrong|not (authori[sz]ed|accepted)"
)
_FAULTY = re.compile(rf"\b({_FAULT})\b")
_HARMLESS = re.compile(rf"\b(no|not|without|zero|0|non)( \w+)? ({_FAULT})\b(?<!not found)|\bfail ?(over|safe|open)\w*")
_AILING = re.compile(
    r"\b(red|yellow|down|warn(ing)?s?|unready|partial(ly)?|not|never|different|cancell?ed|killed|rolled back"
    r"|out ?of ?sync)\b"
)
_PAUSED = re.compile(r"\b(paused?|suspend(ed)?|hibernat\w+|stopped|halted|unmanaged|frozen|powered off|shut ?down)\b")
_DELIBERATE = re.compile(
    r"\b(disabled?|not (required|needed|applicable|configured|enabled|requested|used|set|defined|specified)|skipped"
    r"|scaled to zero|no traffic|idle|as expected|unused|inactive)\b"
)
_BUSY = re.compile(
    r"\b(progress\w*|pending|wait\w*|await\w*|queued|enqueued|new|init|not (yet|started)|yet|scheduled|submitted"
    r"|requested|requires|needs|retry\w*|setup|rollout|(?!running|working|serving|listening|passing|nothing|missing|warning|matching"
    r"|existing|streaming|watching|monitoring|replicating|operating|accepting|string)[a-z]{3,}ing)\b"
)
_GOOD = re.compile(
    r"\b(ready|running|active|available|bound|healthy|succeeded|success(ful(ly)?)?|completed?|deployed|installed|valid"
    r"|synced|synchroni[sz]ed|in sync|ok|green|provisioned|established|attached|created|connected|online|up|enabled"
    r"|applied|reconciled|finished|done|stable|initiali[sz]ed|accepted|approved|issued|compliant|passed|normal|serving"
    r"|operational|configured|updated|current|published|exists|at latest known|started|admitted|programmed|resolved"
    r"|satisfied)\b"
)


@lru_cache(maxsize=4096)
def spelled_out(text: str) -> str:
    """`ACK.ResourceSynced` as `ack resource synced`."""
    return " ".join(_WORD.findall(text[:300])).lower()


@lru_cache(maxsize=4096)
def tells_of_fault(text: str) -> bool:
    return bool(_FAULTY.search(_HARMLESS.sub("", spelled_out(text))))


def tells_of_work(text: str) -> bool:
    return bool(_BUSY.search(spelled_out(text)))


def tells_of_pause(text: str) -> bool:
    words = spelled_out(text)
    return bool(_PAUSED.search(words)) and not re.search(r"\b(not|un|no)\b", words)


def is_deliberate(text: str) -> bool:
    return bool(_DELIBERATE.search(spelled_out(text)))


def tells_of_success(text: str) -> bool:
    words = spelled_out(text)
    return bool(_GOOD.search(words)) and not _AILING.search(words)


@lru_cache(maxsize=4096)
def level_of_state(state: str) -> Level:
    """For a phase, which may be one word or a sentence."""
    words = spelled_out(state)
    if tells_of_fault(state):
        return "bad"
    if tells_of_pause(state) or words == "disabled":
        return "paused"
    if tells_of_work(state):
        return "busy"
    if _AILING.search(_HARMLESS.sub("", words)):
        return "bad"
    return "good" if _GOOD.search(words) else "unclear"
