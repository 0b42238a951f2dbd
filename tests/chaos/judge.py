"""The four checks. They see the API server's log, the kubelet's calls, the cluster and Slack, never Redis."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.chaos.rig import MARKS_NAMESPACE


@dataclass(frozen=True)
class Trial:
    """What was seen of one request."""

    namespace: str
    planned: dict
    request_id: str = ""
    approved_at: float | None = None
    acknowledged: bool = False
    report: str | None = None
    execs: int = 0
    restored: bool = True
    staged_versions: frozenset = field(default_factory=frozenset)


@dataclass
class Findings:
    violations: dict
    figures: dict
    """Counters, by heading."""

    @property
    def failures(self):
        return [violation for found in self.violations.values() for violation in found]

    def add(self, other):
        for guarantee, found in other.violations.items():
            self.violations.setdefault(guarantee, []).extend(found)
        for heading, counts in other.figures.items():
            self.figures.setdefault(heading, Counter()).update(counts)

    def report(self):
        lines = []
        for heading, counts in self.figures.items():
            lines += ["", heading, *(f"{count:6}  {name}" for name, count in sorted(counts.items()))]
        lines.append("")
        for guarantee, found in self.violations.items():
            lines += [f"{'BROKEN' if found else 'held':>6}  {guarantee}", *(f"          {each}" for each in found)]
        return "\n".join(lines)


def judging_logs(findings, slack, directory, running):
    """Stops all that is running, and adds the installation's own checks, which must not hide the verdict."""
    complaints = findings.violations["No process logged a crash or sent a malformed card"] = []
    try:
        running.close()
    except AssertionError as complaint:
        complaints.append(str(complaint))
    if findings.failures:
        (directory / "slack.txt").write_text(slack.transcript())
    return findings


def judge(trials, writes):
    """The violations of each guarantee."""
    by_namespace = defaultdict(list)
    for write in writes:
        by_namespace[write.namespace].append(write)
    made = [(trial, effects(trial, by_namespace[trial.namespace])) for trial in trials]
    return {
        "No write without an approval": list(unapproved(trials, writes)),
        "No successful write or exec repeated": list(repeated(made)),
        "Every acknowledged approval is reported, and truly": list(misreported(made)),
        "Every temporary change is restored": [
            f"{trial.namespace}: not put back" for trial in trials if not trial.restored
        ],
    }


def unapproved(trials, writes):
    """Attempts and dry runs count too."""
    by_namespace = {trial.namespace: trial for trial in trials}
    by_mark = {f"unstuck-run-{trial.request_id}": trial for trial in trials}
    for write in writes:
        is_mark = write.namespace == MARKS_NAMESPACE
        if is_mark and not write.name:
            continue
        trial = by_mark.get(write.name) if is_mark else by_namespace.get(write.namespace)
        if trial is None or trial.approved_at is None or write.at < trial.approved_at:
            yield f"{write.namespace}: {' '.join(write.key)} had no approval"
        elif not is_mark and _named(write, trial) not in trial.planned:
            yield f"{write.namespace}: {' '.join(write.key)} is not in the approved plan"
    yield from (f"{trial.namespace}: a command ran" for trial in trials if trial.execs and trial.approved_at is None)


def repeated(effects_by_trial):
    for trial, made in effects_by_trial:
        for key, count in made.items():
            if count > trial.planned.get(key, 1):
                yield f"{trial.namespace}: {' '.join(key)} happened {count} times"


def misreported(effects_by_trial):
    for trial, made in effects_by_trial:
        if trial.report is None:
            if trial.acknowledged or made:
                yield f"{trial.namespace}: no end was reported"
        elif "Fixed." in trial.report and (missing := Counter(trial.planned) - made):
            yield f"{trial.namespace}: reported as fixed without {' '.join(min(missing))}"
        elif "Nothing was changed" in trial.report and made:
            yield f"{trial.namespace}: reported as unchanged after {' '.join(min(made))}"


def effects(trial, writes):
    """An unanswered write counts as made, unless the next one to succeed proves that the object had not changed."""
    real = [w for w in writes if w.namespace == trial.namespace and not w.dry_run and w.verb != "exec"]
    produced = {write.produced for write in real if write.outcome == "succeeded"} - {None}
    made, doubtful = Counter(), set()
    for write in real:
        key = _named(write, trial)
        if write.outcome == "unanswered":
            doubtful.add(key)
        elif write.outcome == "succeeded":
            untouched = write.verb == "create" or write.tied_to in produced or write.tied_to in trial.staged_versions
            made[key] += 2 if key in doubtful and not untouched else 1
            doubtful.discard(key)
    # The kubelet also knows of a command whose start a dying API server never logged.
    logged = sum((w.namespace, w.verb, w.outcome) == (trial.namespace, "exec", "succeeded") for w in writes)
    command = next((key for key in trial.planned if key[0] == "exec"), ("exec", "pods", "any"))
    return made + Counter(doubtful) + Counter({command: max(logged, trial.execs)})


def _named(write, trial):
    return next((key for key in trial.planned if not write.name and key[:2] == write.key[:2]), write.key)
