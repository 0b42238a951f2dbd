"""Reads what Rancher's recovery commands print. Standard output may hold a password, so it is never quoted."""

import re

from bot.api import CommandOutput, ExecReport, output_reader, quote

_PASSWORD = re.compile(r"New password for default admin user \([\w.-]+\):[ \t]*\r?\n?[ \t]*(\S+)")
_CHANGES = {
    r"New default admin user \(([\w.-]+)\)": "Created the user `admin` (`{}`).",
    r"Enabling existing default admin user \(([\w.-]+)\)": "Enabled `{}`.",
    r"Labeling existing default admin user \(([\w.-]+)\)": "Marked `{}` as the default admin.",
    r"Giving existing default admin user \(([\w.-]+)\)": "Gave `{}` the admin role.",
}
_LIKE_A_PASSWORD = re.compile(r"(?<![\w-])[\w-]{20}(?![\w-])")
# Client libraries print these on good runs too.
_NOISE = re.compile(r"Neither --kubeconfig nor --master|^[IW]\d{4} |^\s|^goroutine |^$")


@output_reader("rancher.admin-output")
def read_output(output: CommandOutput) -> ExecReport:
    printed = _PASSWORD.search(output.stdout) or _PASSWORD.search(output.stderr)
    password = printed[1] if printed else None
    if output.exit_code == 0:
        changes = [
            note.format(found[1]) for text, note in _CHANGES.items() if (found := re.search(text, output.stdout))
        ]
        return ExecReport(tuple(changes), password)
    errors = output.stderr.replace(password, "…") if password else output.stderr
    lines = [line for line in _LIKE_A_PASSWORD.sub("…", errors).splitlines() if not _NOISE.search(line)]
    notes = [f"It said: {quote(' '.join(lines[:3]))}"] if lines else []
    if password:
        notes.append("It printed a password before it failed. That one may not work, and was thrown away.")
    return ExecReport(tuple(notes))
