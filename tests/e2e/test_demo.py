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
from tests.e2e.phone import assert_approve_is_on_every_first_screen, send
from tests.fixtures import Unstuck

pytestmark = pytest.mark.slow

DEMO = Path(sys.executable).with_name("unstuck-demo")


@pytest.mark.timeout(900)
def test_the_main_story_and_an_alert_on_the_chat_page(tmp_path, monkeypatch):
    unstuck = Unstuck(monkeypatch)
    with Process([DEMO], tmp_path / "demo.log") as demo:
        demo.wait_until(lambda: "Ctrl-C" in demo.tail(), timeout=420)
        url = re.search(r"Open (\S+)", demo.log.read_text())[1]
        kubeconfigs = dict(re.findall(r"(\w+) is: export KUBECONFIG=(\S+)", demo.log.read_text()))
        kubeconfig = kubeconfigs["prod"]
        with browser_page(url) as page:
            page.get_by_test_id("page-button").click()  # the alert fires while the cards are looked at
            page.get_by_test_id("channel-alerts").click()
            page.get_by_test_id("person").select_option(LEAD_A)  # a password reset takes a lead
            assert_approve_is_on_every_first_screen(page, tmp_path)
            main_story(page).locator("[data-action-id=deny]").click()
            expect(main_story(page)).to_contain_text("Denied.")

            page.get_by_test_id("channel-incidents").click()
            incident = approve_the_alerts_fix(page)
            send(page, "/k8s why-stuck ns cattle-system")
            for person in (VIEWER, LEAD_A):
                page.get_by_test_id("person").select_option(person)
                main_story(page).locator("[data-action-id=approve]").click()
                if person == VIEWER:
                    expect(page.get_by_test_id("ephemeral")).to_contain_text("You can't approve")
                    expect(page.get_by_test_id("modal")).to_be_hidden()
            page.get_by_test_id("modal-submit").click()
            for staged in demo_incidents()[1:]:  # while both fixes run
                answer = unstuck.json(*staged.command.split(), "--kubeconfig", kubeconfigs[staged.cluster])
                assert answer["findings"], staged.label
            expect(main_story(page)).to_contain_text("Fixed.")
            expect(incident).to_contain_text("Resolved:")

            send(page, "/k8s changes payments")
            story = re.compile(r"got a fix, by unstuck, approved by.*rolled out revision 2", re.S)
            expect(message(page, "in the last 2 hours")).to_contain_text(story)
        kubectl = [binary("kubectl"), "--kubeconfig", kubeconfig, "get", "namespaces", "-o", "name"]
        remaining = subprocess.check_output(kubectl, text=True, timeout=60).split()
        assert "namespace/vault" in remaining
        assert "namespace/cattle-system" not in remaining
        assert demo.stop(grace=60) == 0
    assert not Path(kubeconfig).exists()


def message(page, text):
    return page.get_by_test_id("messages").get_by_test_id("message").filter(has_text=text)


def main_story(page):
    return message(page, "cattle-system has been Terminating").first


def approve_the_alerts_fix(page):
    incident = message(page, payments.ALERT)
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
    page.get_by_test_id("modal-submit").click()
    expect(page.get_by_test_id("modal")).to_be_hidden()
    return incident
