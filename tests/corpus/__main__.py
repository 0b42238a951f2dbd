"""`python -m tests.corpus FILE[:VARIANT]…` prints each case's answer, and how it differs from `expect`."""

import sys
from pathlib import Path

from bot.api import Diagnosis
from bot.capture.files import dump_yaml
from bot.cli.display import Display
from tests.corpus.loading import cases_in, faults, observed

for argument in sys.argv[1:]:
    path, _, variant = argument.partition(":")
    for case in cases_in(Path(path).resolve()):
        if variant in ("", case.name.partition(":")[2]):
            print(f"=== {case.name}: {case.capture.ask}")
            reply = case.ask()
            (Display().diagnosis if isinstance(reply, Diagnosis) else Display().report)(reply)
            print(dump_yaml({"seen": observed(reply).model_dump(mode="json", exclude_defaults=True)}), end="")
            print(*(f"FAULT: {fault}\n" for fault in faults(case, reply) if case.capture.expect), sep="")
