"""The demo, as a newcomer meets it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bot.graphs.drawing import WIDTH
from sandbox.binaries import binary
from sandbox.demo import payments
from sandbox.demo.catalog import demo_incidents
from sandbox.processes import Process
from sandbox.slack import LEAD_A, VIEWER
from tests.browser import browser_page
from tests.e2e.phone import assert_approve_is_on_every_first_screen
from tests.fixtures import Unstuck

pytestmark = pytest.mark.slow

DEMO = Path(sys.executable).with_name("unstuck-demo")


def test_the_script_ends_with_the_namespace_gone():
    done = subprocess.run([DEMO, "--script"], capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "cattle-system is gone" in done.stdout.splitlines()[-1]


def test_the_main_story_and_an_alert_on_the_chat_page(tmp_path, monkeypatch):
    unstuck = Unstuck(monkeypatch)
    with Process([DEMO], tmp_path / "demo.log") as demo:
        demo.wait_until(lambda: "Ctrl-C" in demo.tail())
        url = re.search(r"Open (\S+)", demo.log.read_text())[1]
        kubeconfigs = dict(re.findall(r"(\w+) is: export KUBECONFIG=(\S+)", demo.log.read_text()))
        kubeconfig = kubeconfigs["prod"]
        assert_approve_is_on_every_first_screen(url)
        with browser_page(url) as page:
            page.get_by_test_id("composer").fill("/k8s why-stuck ns cattle-system")
            page.get_by_test_id("send").click()
            card = page.get_by_test_id("message").filter(has_text="cattle-system has been Terminating").first
            for person, outcome in ((VIEWER, page.get_by_test_id("ephemeral")), (LEAD_A, card)):
                page.get_by_test_id("person").select_option(person)
                card.locator("[data-action-id=approve]").click()
                page.get_by_test_id("confirm-yes").click()
                expect(outcome).to_contain_text("You can't approve" if person == VIEWER else "Fixed.")

            follow_an_alert_to_its_fix(page)
        for incident in demo_incidents()[1:]:
            answer = unstuck.json(*incident.command.split(), "--kubeconfig", kubeconfigs[incident.cluster])
            assert answer["findings"], incident.label
        kubectl = [binary("kubectl"), "--kubeconfig", kubeconfig, "get", "namespaces", "-o", "name"]
        remaining = subprocess.check_output(kubectl, text=True, timeout=60).split()
        assert "namespace/vault" in remaining
        assert "namespace/cattle-system" not in remaining
        assert demo.stop(grace=60) == 0
    assert not Path(kubeconfig).exists()


def follow_an_alert_to_its_fix(page):
    page.get_by_test_id("page-button").click()
    incident = page.get_by_test_id("messages").get_by_test_id("message").filter(has_text=payments.ALERT)
    expect(incident).to_contain_text("A fix is waiting")
    expect(incident.locator("[data-action-id=silence]")).to_be_visible()  # so the Alertmanager is a real one
    incident.get_by_test_id("open-thread").click()
    thread = page.get_by_test_id("thread")
    expect(thread).to_contain_text(re.compile(r"before the fault.*kubectl-set.*from 512Mi to 256Mi"))
    expect(thread).to_contain_text(f"Service gateway; host {payments.HOST}")
    for words in ("against a threshold of 5", "its limit is 256Mi"):
        expect(thread.get_by_alt_text(words)).to_have_js_property("naturalWidth", WIDTH)
    expect(thread).to_contain_text("The limit is too low: under an earlier, higher one")
    thread.locator("[data-action-id=approve]").click()
    page.get_by_test_id("confirm-yes").click()
    expect(incident).to_contain_text("Resolved:")

    page.get_by_test_id("composer").fill("/k8s changes payments")
    page.get_by_test_id("send").click()
    timeline = page.get_by_test_id("messages").get_by_test_id("message").filter(has_text="in the last 2 hours")
    expect(timeline).to_contain_text(re.compile(r"got a fix, by unstuck, approved by.*rolled out revision 2", re.S))
