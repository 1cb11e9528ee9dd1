"""Waiting on a room's page in a browser."""

from playwright.sync_api import expect


def connected(page):
    expect(page.locator("body")).to_have_attribute("data-socket", "open")
    return page


def at_version(page, version):
    expect(page.locator("#table")).to_have_attribute("data-version", str(version))


def in_menu(page, section=None):
    """Opens the menu, and one of its sections."""
    page.locator("[data-opens=settings]").click()
    if section:
        page.locator("#menu summary", has_text=section).click()
    return page.locator("#settings")
