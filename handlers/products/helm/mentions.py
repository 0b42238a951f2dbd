"""Which release an error comes from. Most of Helm's errors don't say, but the lines around them often do."""

import re

from bot.api import Query

ANY_PENDING = "(pending)"
ANY_FAILED = "(failed)"
ANY_OUTDATED = "(outdated)"
"""These stand in for a name: whichever release is in the state that the error describes."""

_NAME = r"[a-z0-9][a-z0-9.-]{0,62}"
_VALUED_FLAG = r"(?:-[nf]|--(?:namespace|values|set[\w-]{0,10}|version|timeout|kube-context|kubeconfig|history-max))"
_FLAGS = rf"(?: \\| {_VALUED_FLAG} \S{{1,300}}| --?[\w-]{{1,40}}(?:=\S{{1,300}})?){{0,30}}+"
_SIZE = r" \(\d{1,5} bytes\) \d{1,3}: "
# The most reliable first: helmfile runs several releases at once, so its progress lines come last.
_NAMING = (
    rf"\d: upgrade{_SIZE}(?:--[\w-]{{1,40}}{_SIZE}){{0,9}}(?P<name>{_NAME}) \(",
    rf"Helm \w{{1,20}} failed for release (?P<namespace>{_NAME})/(?P<name>{_NAME})",
    rf'"(?P<name>{_NAME})" has no deployed releases',
    rf"failed to delete release: (?P<name>{_NAME})",
    rf'msg="upgrade failed" name=(?P<name>{_NAME})',
    rf"sh\.helm\.release\.v1\.(?P<name>{_NAME})\.v\d",
    rf"[Ff]ailed processing release (?P<name>{_NAME}):",
    rf'(?:Upgrade|Release|Rollback|FAILED: release|[Ee]rror: release) "?(?P<name>{_NAME})"? (?:failed|does not exist)',
    rf"\bhelm{_FLAGS} (?:upgrade|install){_FLAGS} (?P<name>{_NAME}){_FLAGS} [\w:@-]{{0,100}}[./](?! [A-Z])",
    rf"(?:Upgrading|Comparing) release=(?P<name>{_NAME}), chart=\S{{1,300}}(?: namespace=(?P<namespace>{_NAME}))?",
)


def release_named(text: str, error_end: int | None = None) -> Query | None:
    """The release that is named last before the error ends, or else first after it."""
    for pattern in _NAMING:
        if named := [*re.finditer(pattern, text[:error_end])][-1:] or [*re.finditer(pattern, text)][:1]:
            nearby = text[named[0].start() :][:1000]
            flag = re.search(rf" (?:-n|--namespace)(?:{_SIZE}|[ =])({_NAME})", nearby)
            return Query("release", named[0]["name"], named[0].groupdict().get("namespace") or (flag and flag[1]))
    return None
