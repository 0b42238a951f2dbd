"""`python -m tests.handlers.generic.labelled_health [even|odd|all]` measures health against labelled objects.

UNSTUCK_HEALTH_FIXTURES names a file of JSON lines, each `{group, kind, expected, object}`. `even` and `odd` take every
other API group, in sorted order.
"""

import json
import os
import sys
from collections import Counter
from pathlib import Path

from bot.capture.format import Capture
from tests.corpus.loading import Case

AT = "2026-06-01T12:00:00Z"
HALVES = {"even": slice(0, None, 2), "odd": slice(1, None, 2), "all": slice(None)}


def labelled(half):
    rows = [json.loads(line) for line in Path(os.environ["UNSTUCK_HEALTH_FIXTURES"]).read_text().splitlines()]
    groups = sorted({row["group"] for row in rows})[HALVES[half]]
    return [row for row in rows if row["group"] in groups]


def answers(row):
    """The verdict of `why-stuck`, and whether `triage` lists it, for the object alone and a minute old."""
    body = row["object"]
    kept = {
        key: value
        for key, value in (body.get("metadata") or {}).items()
        if key in ("generation", "annotations", "labels")
    }
    metadata = {**kept, "name": "sample", "namespace": "samples", "creationTimestamp": "2026-06-01T11:59:00Z"}
    version = body.get("apiVersion", "v1").rpartition("/")[2]
    obj = {**body, "apiVersion": f"{row['group']}/{version}", "kind": row["kind"], "metadata": metadata}
    ask = f"why-stuck {row['kind'].lower()}.{row['group']} samples/sample"
    case = Case(ask, Capture.model_validate({"ask": ask, "at": AT, "objects": [obj]}))
    return case.ask(), bool(case.ask("triage").rows)


def main(half="all"):
    tally = Counter()
    for row in labelled(half):
        diagnosis, listed = answers(row)
        tally.update([(row["expected"], "all"), (row["expected"], diagnosis.verdict)])
        tally[row["expected"], "triage"] += listed
    columns = ("all", "stuck", "progressing", "unknown", "healthy", "triage")
    print(f"{'label':12}", *(f"{column:>11}" for column in columns))
    for label in sorted({label for label, _ in tally}):
        print(f"{label:12}", *(f"{tally[label, column]:11}" for column in columns))


if __name__ == "__main__":
    main(*sys.argv[1:])
