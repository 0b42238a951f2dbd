"""The demo's cards on a phone."""

from playwright.sync_api import expect

from sandbox.demo.catalog import demo_incidents, typed
from sandbox.slack import ALERTS, LEAD_A
from tests.browser import browser_page


def cards_on_a_phone(url):
    """Yields each command, the page and its card. Each fix is then denied, so that it can be asked for anew."""
    with browser_page(f"{url.rstrip('/')}/?user={LEAD_A}&channel={ALERTS}", width=390, height=700) as page:
        messages = page.get_by_test_id("messages").get_by_test_id("message").filter(has_text="asked by")
        for number, incident in enumerate(demo_incidents()):
            page.get_by_test_id("composer").fill(typed(incident))
            page.get_by_test_id("send").click()
            card = messages.nth(number)
            card.wait_for()
            yield incident.command, page, card
            if (deny := card.locator("[data-action-id=deny]")).count():
                deny.click()
                expect(card).to_contain_text("Denied.")


def is_on_first_screen(page, part):
    """With the top of the card at the top of the chat. It is measured at once, as new replies scroll the page."""
    room = page.get_by_test_id("messages").locator("..").bounding_box()["height"]
    depth = "part => part.getBoundingClientRect().bottom - part.closest('article').getBoundingClientRect().top"
    return part.evaluate(depth) <= room


def assert_approve_is_on_every_first_screen(url):
    offered = {}
    for command, page, card in cards_on_a_phone(url):
        if (approve := card.locator("[data-action-id=approve]")).count():
            offered[command] = is_on_first_screen(page, approve)
    assert [command for command, seen in offered.items() if not seen] == []
    assert len(offered) >= 10, offered  # the others have advice, and no fix
