from playwright.sync_api import expect

from tests.support.api import started
from tests.support.outages import read_only
from tests.support.servers import ServerThread


def test_players_see_reconnecting_while_the_database_is_away_and_then_play_on(postgres, device):
    url = postgres.new_database()
    with ServerThread(url) as server:
        ana, _ = started(server.url, options={"first": 0})
        page = device(ana)
        page.wait_for_selector("body[data-socket=open]")
        with read_only(postgres, url):
            expect(page.locator("#offline")).to_be_visible()
        expect(page.locator("#offline")).to_be_hidden()
        page.click("[data-action=spin]")
        expect(page.locator("#table")).to_have_attribute("data-version", "2")
