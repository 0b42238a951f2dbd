"""Reads the output of `helmfile list --output json`, and compares a declared release with the live one."""

import json
import re
from dataclasses import dataclass
from typing import Any

from bot.api import UsageError, printable, quote
from handlers.products.deployers.helm_releases import Revision

_HOW = "Give it the output of `helmfile list --output json`."
_EXACT = re.compile(r"=? ?v?(\d+\.\d+\.\d+(?:-[\w.-]+)?(?:\+[\w.-]+)?)")
_LIST_START = re.compile(r"(?m)^[ \t]*(?=\[\s*(?:\{|\]\s*$)|null\s*$)")
_NAME = re.compile(r"[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?")
_TRUTH = {"true": True, "false": False}


@dataclass(frozen=True)
class Declared:
    name: str
    namespace: str
    """Empty where helmfile leaves it to the kubeconfig's context."""
    chart: str
    version: str
    installed: bool
    enabled: bool

    @property
    def is_local(self) -> bool:
        """A chart in a folder or an archive has no version to pin."""
        plain_path = self.chart.startswith((".", "/")) or ("://" not in self.chart and self.chart.count("/") != 1)
        return plain_path or self.chart.endswith(".tgz") or self.chart.startswith("git::")


@dataclass(frozen=True)
class Drift:
    id: str
    text: str


def declared_releases(text: str) -> list[Declared]:
    """Log lines may come before and after the list, and the lists of several helmfiles may follow each other."""
    text, position = printable(text), 0
    entries: list[object] = []
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=str, parse_int=str)
    if not _LIST_START.search(text):
        raise UsageError(f"`--helmfile` holds no JSON list of releases. {_HOW}")
    while start := _LIST_START.search(text, position):
        _reject_stray_json(text[position : start.start()])
        try:
            listed, position = decoder.raw_decode(text, start.end())
        except (json.JSONDecodeError, RecursionError) as error:
            line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise UsageError(f"`--helmfile` is not valid JSON{line}. {_HOW}") from None
        entries += listed or []
    _reject_stray_json(text[position:])
    return list(dict.fromkeys(_declared(number, entry) for number, entry in enumerate(entries, start=1)))


def drifts(declared: Declared, live: Revision | None) -> list[Drift]:
    if not declared.enabled:
        return [Drift("disabled", "its `condition` is off, so helmfile no longer updates it")] if live else []
    if not declared.installed:
        doomed = Drift("to-be-uninstalled", "it has `installed: false`, so the next apply uninstalls it")
        return [doomed] if live else []
    found = [] if live else [Drift("missing", "it is declared, but not installed")]
    exact = _EXACT.fullmatch(declared.version)
    chart = re.split(r"[:@]", declared.chart.rstrip("/").rpartition("/")[2])[0]
    if live and not declared.is_local and chart != live.chart:
        found.append(Drift("other-chart", f"the helmfile names chart `{chart}`"))
    if live and exact and not _is_same_version(exact[1], live.chart_version):
        found.append(Drift("other-version", f"the helmfile pins {declared.version}, but {live.chart_version} is live"))
    if not exact and not declared.is_local and not re.search(r"@sha256:|:v?\d+\.\d+\.\d+[^/]*$", declared.chart):
        loose = f"`{declared.version}` is a range" if declared.version else "no version is pinned"
        found.append(Drift("unpinned", f"{loose}, so any apply may upgrade it"))
    return found


def _is_same_version(pinned: str, live: str) -> bool:
    live = live.removeprefix("v")
    return pinned == (live if "+" in pinned else live.partition("+")[0])


def _reject_stray_json(between: str) -> None:
    if re.search(r'"name"\s*:', between):
        raise UsageError(f"`--helmfile` has a release outside its JSON list. {_HOW}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entry = {key.strip().lower(): value for key, value in pairs}
    if len(entry) < len(pairs):
        raise UsageError(f"An entry of `--helmfile` has a key twice. {_HOW}")
    return entry


def _declared(number: int, entry: Any) -> Declared:
    if not isinstance(entry, dict) or not entry.get("name") or not {"installed", "enabled"} & set(entry):
        raise UsageError(f"Entry {number} of `--helmfile` is not a release that helmfile listed. {_HOW}")
    texts = {key: entry.get(key) or "" for key in ("name", "namespace", "chart", "version")}
    flags = {key: _TRUTH.get(str(entry.get(key, True)).strip().lower()) for key in ("installed", "enabled")}
    odd = [key for key, value in texts.items() if not isinstance(value, str)]
    if odd := odd + [key for key, value in flags.items() if value is None]:
        raise UsageError(f"Entry {number} of `--helmfile` has an odd `{odd[0]}`. {_HOW}")
    name, namespace, chart, version = (quote(value) for value in texts.values())
    for key, value in (("name", name), ("namespace", namespace)):
        if value and not _NAME.fullmatch(value):
            raise UsageError(
                f"Entry {number} of `--helmfile` has the {key} `{quote(value, 80)}`, which Helm can't install: "
                "only lower-case letters, digits, dots and dashes are allowed. Mend it in the helmfile."
            )
    return Declared(name, namespace, chart, version, bool(flags["installed"]), bool(flags["enabled"]))
