"""Puts the bot's answers and plans to the test of a real controller."""

import os
import shlex
from contextlib import contextmanager

from bot.capture.files import parse_capture
from bot.cli import captures
from bot.diagnosis.engine import Engine
from bot.kube.clusters import Clusters
from sandbox.slack import LEAD_A, LEAD_B, RESPONDER
from sandbox.waiting import wait_for
from tests.corpus.loading import Case, faults, registry, words_of
from tests.upstream.keeping import keep
from tests.upstream.watch import watch


class Trial:
    """`ask` is a command as typed. `when` and `until` read the cluster, never the bot."""

    def __init__(self, unstuck, monkeypatch, directory):
        self._unstuck = unstuck
        self._monkeypatch = monkeypatch
        self._capture = directory / "capture.yaml"

    def judge(self, ask, *, when, case=None, about="", timeout=120, **expect):
        """Holds the first answer against `expect`, as in the corpus. `case` is `family/name`, for keeping it there."""
        wait_for(when, "the fault to show in the cluster", timeout)
        results, captured = [], captures.captured
        with self._monkeypatch.context() as patched:
            patched.setattr(captures, "captured", lambda *given: results.append(captured(*given)) or results[0])
            output = self._unstuck(*shlex.split(ask), "--capture", self._capture)
        assert results, output.stderr
        (result,) = results
        capture = parse_capture(result.text, "the capture").model_copy(update={"expect": expect, "about": about})
        print(output.stdout)
        wrong = faults(Case(ask, capture), result.reply)
        assert not wrong, f"{wrong}\n{words_of(result.reply)}\nThe capture is {self._capture}"
        assert result.faithful, f"{self._capture} gives another answer than the cluster did"
        if case and os.environ.get("UNSTUCK_KEEP_CASES"):
            keep(case, capture)
        return result.reply

    def fix(self, ask, *, until, timeout=120):
        """Runs the plan from the terminal. The bot must call it fixed, and the cluster must agree."""
        result = self._unstuck.fix(*shlex.split(ask))
        assert result["state"] == "fixed", result
        wait_for(until, "the cluster to recover", timeout)
        return result

    def approve(self, bot, ask, *, until, leads=1, timeout=120):
        """As `fix`, through a card, the queue and the worker of an `Installation`."""
        card = bot.approve(bot.ask(RESPONDER, ask), *(LEAD_A, LEAD_B)[:leads])
        wait_for(until, "the cluster to recover", timeout)
        return card

    @contextmanager
    def watching(self, *asks):
        """Asks each question at least every second, with the real settling time. Nothing may be stuck, or get a plan.

        The block does the ordinary work and waits for its end.
        """
        with self._monkeypatch.context() as patched:
            patched.delenv("UNSTUCK_SETTLE_SECONDS")
            engine = Engine(registry(), Clusters.from_kubeconfig(None, None))
        with watch(engine, asks) as answers:
            yield answers
        alarms = {f"{ask}: {answer['headline']}": answer for ask, answer in answers if _alarms(answer)}
        assert not alarms, alarms
        assert {ask for ask, answer in answers if answer["verdict"] != "not-found"} == set(asks)


def look_again(answers, asks):
    """Waits until a watch has asked each question anew."""
    wanted = len(answers) + 3 * len(asks)  # earlier rounds may still be under way
    wait_for(lambda: len(answers) >= wanted, "the watch to look again", 120)


def _alarms(answer):
    return answer["verdict"] == "stuck" or any(finding["plan"] for finding in answer["findings"])
