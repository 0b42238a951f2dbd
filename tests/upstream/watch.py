"""Asks questions on a steady beat, from several processes, so that a slow answer delays no other."""

import multiprocessing
import os
import shlex
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from statistics import median

import pytest

from tests.fixtures import Unstuck

BEAT = 0.75
"""Under a second, to leave room for a busy machine."""


@contextmanager
def watch(asks):
    """Gives a list that grows by `(ask, answer)`. It asks before the block starts, and after it ends."""
    answers, asked, over = [], [], threading.Event()

    def note(future):
        if not future.exception():
            ask, _, answer = future.result()
            answers.append((ask, answer))

    def look():
        for ask in asks:
            asked.append(pool.submit(_answer, ask))
            asked[-1].add_done_callback(note)

    def keep_the_beat():
        look()
        while not over.wait(BEAT):
            look()
        look()

    workers, context = 2 * len(asks), multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _warm_up, (asks[0], context.Barrier(workers))) as pool:
        list(pool.map(str, range(workers)))  # starts them all, and waits for the barrier
        (beat := threading.Thread(target=keep_the_beat)).start()
        try:
            yield answers
        finally:
            over.set()
            beat.join()
    results = [future.result() for future in asked]
    moments = [sorted(moment for each, moment, _ in results if each == ask) for ask in asks]
    gaps = [later - earlier for each in moments for earlier, later in pairwise(each)]
    rate = f"usual gap {median(gaps):.2f} s, longest {max(gaps):.2f} s, {sum(gap > 1 for gap in gaps)} over 1 s"
    print(f"Watched {len(answers)} answers: {rate}")
    assert median(gaps) <= 1, rate


def _warm_up(ask, all_ready):
    os.environ.pop("UNSTUCK_SETTLE_SECONDS", None)
    _answer(ask)
    all_ready.wait(120)


def _answer(ask):
    return ask, time.monotonic(), Unstuck(pytest.MonkeyPatch()).json(*shlex.split(ask))
