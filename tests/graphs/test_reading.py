"""What is taken from an alert's link, and what a short history may not be called."""

import pytest

from bot.graphs.drawing import png
from bot.graphs.expressions import expression_in, without_threshold
from bot.graphs.shapes import memory_shape
from bot.model.graphs import Graph


@pytest.mark.parametrize(
    ("expression", "drawn", "level"),
    [
        ('rate(x{a=">3)"}[5m]) >= 0.5', 'rate(x{a=">3)"}[5m])', 0.5),
        ("(a / b > 1e+02)", "a / b", 100),
        ("(a > 1) / (b > 2) < -3", "(a > 1) / (b > 2)", -3),
        ("up == 0", "up", 0),
        *((whole, whole, None) for whole in ("a > 1 and b > 2", "a > b", "a > bool 1", "(a) > (2 * 3)", "a > 1 < 5")),
    ],
)
def test_only_a_plain_threshold_is_taken_off(expression, drawn, level):
    assert without_threshold(expression) == (drawn, level)


def test_only_the_expression_of_a_link_is_kept():
    assert expression_in("http://elsewhere.example/graph?g0.expr=up+%3D%3D+0&g0.tab=1") == "up == 0"
    for link in (None, 7, "", "http://[/alerting/grafana/x/view?orgId=1", "/graph?g0.expr=" + "a" * 20_000):
        assert expression_in(link) == ""


def run(start, values):
    return [(60.0 * minute, value) for minute, value in enumerate(values, start=start)]


@pytest.mark.parametrize(
    ("runs", "shape"),
    [
        ([run(10, [20, 60, 99]), run(20, [20, 60, 99])], "unclear"),
        ([run(0, [40] * 60), run(70, [20, 99]), run(80, [20, 99])], "unclear"),
        ([run(0, [150] * 10), run(20, [20, 99])], "too-low"),
        ([run(0, [90 + each / 60 for each in range(360)])], "creep"),
        ([run(0, [50 + 12 * (each % 5) for each in range(360)])], "burst"),
        ([run(0, [30] * 100 + [95] * 100 + [96] * 100)], "too-low"),
        ([run(0, [40] * 300), run(280, [20 + 8 * each for each in range(10)])], "unclear"),
        ([run(200, [20 + each for each in range(80)]), run(0, [40] * 300)], "leak"),
    ],
    ids=[
        "never lasted",
        "dies at start",
        "limit lowered",
        "slow growth",
        "garbage collector",
        "one step up",
        "fast",
        "new pod",
    ],
)
def test_look_alikes_of_a_leak(runs, shape):
    assert memory_shape(runs, 100, killed=True, since=0).name == shape


@pytest.mark.parametrize("values", [[0], [1e-9, 2e-9], [-5, 1e30]])
@pytest.mark.parametrize("unit", ["", "bytes"])
def test_any_values_can_be_drawn(values, unit):
    graph = Graph(title="é" * 300, reading="", unit=unit, start=0, end=60, lines=[run(0, values)])
    assert png(graph).startswith(b"\x89PNG")
