"""The demo's cards on a phone."""

from playwright.sync_api import expect

from sandbox.demo.catalog import demo_incidents, typed
from sandbox.slack import ALERTS, LEAD_A
from tests.browser import browser_page


def cards_on_a_phone(url):
    """Yields each demo incident's command and the page, with the top of its card at the top of the screen."""
    with browser_page(f"{url.rstrip('/')}/?user={LEAD_A}&channel={ALERTS}", width=390, height=700) as page:
        messages = page.get_by_test_id("messages").get_by_test_id("message").filter(has_text="asked by")
        for number, incident in enumerate(demo_incidents()):
            page.get_by_test_id("composer").fill(typed(incident))
            page.get_by_test_id("send").click()
            card = messages.nth(number)
            card.evaluate("card => card.scrollIntoView()")
            yield incident.command, page, card
            if (deny := card.locator("[data-action-id=deny]")).count():
                deny.click()
                expect(card).to_contain_text("Denied.")


def is_on_first_screen(page, card, part):
    room = page.get_by_test_id("messages").locator("..").bounding_box()["height"]
    box = part.bounding_box()
    return box["y"] + box["height"] - card.bounding_box()["y"] <= room


def assert_approve_is_on_every_first_screen(url):
    offered = {}
    for command, page, card in cards_on_a_phone(url):
        if (approve := card.locator("[data-action-id=approve]")).count():
            offered[command] = is_on_first_screen(page, card, approve)
    assert [command for command, seen in offered.items() if not seen] == []
    assert len(offered) >= len(demo_incidents()) - 4, offered  # a few have advice, and no fix
