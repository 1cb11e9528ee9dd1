import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import chromium_path, launch, open_device

expect.set_options(timeout=30_000)


# Not for the whole session: Playwright keeps an event loop running in this thread, which asyncio.run would refuse.
@pytest.fixture(scope="module")
def browser(missing):
    with sync_playwright() as playwright:
        if not chromium_path(playwright):
            missing("Chromium is not installed (try `playwright install chromium`), so this was not tested")
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def device(browser):
    """Opens pages by `open_device`, and closes them after the test."""
    pages = []

    def device(*arguments, **options):
        pages.append(open_device(browser, *arguments, **options))
        return pages[-1]

    yield device
    for page in pages:
        page.context.close()
