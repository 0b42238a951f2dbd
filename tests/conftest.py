"""The servers that tests run against: one of each for every test process."""

import gc
import os
import sys
from contextlib import ExitStack, suppress
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

import pytest
import redis
from hypothesis import HealthCheck, settings

from bot.diagnosis import registry
from sandbox.cluster.client import Cluster
from sandbox.cluster.control_plane import ControlPlane, ControlPlaneBusy
from sandbox.cluster.flags import LEAN_API_SERVER
from sandbox.cluster.kubelet import Kubelet
from sandbox.incidents import Stage
from sandbox.redis_server import RedisServer

pytest_plugins = ["tests.fixtures"]

# Property tests must not depend on chance, on how busy the machine is, or on what an earlier run left behind.
settings.register_profile(
    "steady", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("steady")

# The API server won't backdate an object, so what a test stages is seconds old. The corpus keeps the real value.
os.environ["UNSTUCK_SETTLE_SECONDS"] = "0"

# Without bytecode, each of the many processes that the tests start would compile the whole product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)  # as `unstuck` itself does

# Thousands of commands run in this process, and each would read the metadata of every installed package.
installed = cache(lambda group, _path: entry_points(group=group))
registry.entry_points = lambda group: installed(group, tuple(sys.path))

SERVER_FIXTURES = {"control_plane", "redis_server"}

# The longest files start first, so that no worker is left alone with one at the end.
# Those that only compute are spread among those that mostly wait, so that no core idles.
FIRST = (
    "e2e/test_demo", "chaos/", "corpus/test_mutations", "deploy/test_installed", "e2e/test_a", "approvals/test_scope",
    "e2e/", "corpus/test_agreement", "handlers/", "capture/test_fidelity", "upgrade/", "slack/", "graphs/", "corpus/",
)  # fmt: skip

# By marker, what has to be made by hand. These are the only skips that CI allows.
OPT_IN = {
    "upstream": ("UNSTUCK_UPSTREAM", "a folder of real controllers"),
    "image": ("UNSTUCK_IMAGE_ROOT", "the image's root file system"),
}


def pytest_addoption(parser):
    in_ci = bool(os.environ.get("CI"))
    parser.addoption("--all-mutations", action="store_true", default=in_ci, help="as in CI: see docs/testing.md")


@pytest.fixture(scope="session")
def control_plane():
    """A real, audited control plane: the one in `UNSTUCK_SANDBOX` if that is set and free, or a new one."""
    with ExitStack() as stack:
        plane = None
        if directory := os.environ.get("UNSTUCK_SANDBOX"):
            with suppress(ControlPlaneBusy):
                plane = stack.enter_context(ControlPlane.attach(Path(directory)))
        yield plane or stack.enter_context(ControlPlane(audit_log=True, api_server_args=LEAN_API_SERVER))


@pytest.fixture(scope="session")
def kubelet(control_plane):
    """The kubelet stand-in, with one healthy node, `node-1`."""
    with Kubelet(Cluster(control_plane)) as kubelet:
        yield kubelet


@pytest.fixture(scope="session")
def cluster(kubelet):
    """An admin client of a cluster in which pods run."""
    return kubelet.cluster


@pytest.fixture
def cleanup(cluster):
    """Afterwards, removes all that the test created through `cluster`, whatever holds it."""
    with cluster.tracking():
        yield


@pytest.fixture
def namespace(cluster, cleanup):
    """The name of a new namespace. It brings `cleanup` with it."""
    return cluster.namespace()


@pytest.fixture
def stage(cluster, kubelet, cleanup):
    with ExitStack() as running:
        yield Stage(cluster, kubelet, running)


@pytest.fixture(scope="session")
def redis_server():
    """A real Redis."""
    with RedisServer() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    """The URL of an empty Redis, which is started again if an earlier test stopped it."""
    with redis.Redis.from_url(redis_server.start().url) as client:
        client.flushall()
    return redis_server.url


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SERVER_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        if reason := not_opted_in(item):
            item.add_marker(pytest.mark.skip(reason=reason))
    items.sort(key=lambda item: turn_of(item.nodeid))


def turn_of(test):
    return next((turn for turn, start in enumerate(FIRST) if test.startswith(f"tests/{start}")), len(FIRST))


def not_opted_in(item):
    for marker, (variable, what) in OPT_IN.items():
        if item.get_closest_marker(marker) and not os.environ.get(variable):
            return f"{variable} does not name {what}: see docs/testing.md"
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if not_opted_in(item) else fail_if_skipped_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


def fail_if_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    reports = [report for outcome in ("passed", "failed") for report in terminalreporter.getreports(outcome)]
    if tried := sum(dict(getattr(report, "user_properties", ())).get("mutations", 0) for report in reports):
        terminalreporter.write_line(f"{tried:,} mutations of the corpus were tried.")
        if not terminalreporter.config.option.all_mutations:
            terminalreporter.write_line(
                "To save time, most failing reads were skipped. CI and --all-mutations try all."
            )
