"""Asks questions on a steady beat, each in a thread of its own, so that a slow answer delays no other."""

import shlex
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from statistics import median

from bot.cli.json_output import diagnosis_json
from bot.commands.cluster_commands import answer, cluster_commands
from bot.commands.grammar import Grammar

BEAT = 0.75
"""Under a second, to leave room for a busy machine."""


@contextmanager
def watch(engine, asks):
    """Gives a list that grows by `(ask, answer)`. It asks once before the block starts, and once after it ends."""
    grammar = Grammar(cluster_commands(engine.registry), read_file=lambda content: content)
    answers, asked, spans, over = [], [], {ask: [] for ask in asks}, threading.Event()

    def put(ask):
        start, parsed = time.monotonic(), grammar.parse(shlex.split(ask))
        reply = diagnosis_json(answer(engine.investigate(), parsed.command, parsed.invocation))
        assert "this is a bug in unstuck" not in str(reply), reply
        answers.append((ask, reply))
        spans[ask].append((start, time.monotonic()))

    def look():
        asked.extend(pool.submit(put, ask) for ask in asks)

    def keep_the_beat():
        while not over.wait(BEAT):
            look()
        look()

    for ask in asks:  # the first answers load what all later ones use
        put(ask)
        spans[ask].clear()
    with ThreadPoolExecutor(32 * len(asks)) as pool:
        look()
        (beat := threading.Thread(target=keep_the_beat)).start()
        try:
            yield answers
        finally:
            over.set()
            beat.join()
    for future in asked:
        future.result()
    gaps = [later[0] - earlier[0] for each in spans.values() for earlier, later in pairwise(sorted(each))]
    slowest = max(end - start for each in spans.values() for start, end in each)
    rate = f"usual gap {median(gaps):.2f} s, longest {max(gaps):.2f} s, {sum(gap > 1 for gap in gaps)} over 1 s"
    print(f"Watched {len(answers)} answers: {rate}; the slowest took {slowest:.2f} s")
    assert median(gaps) <= 1, rate
