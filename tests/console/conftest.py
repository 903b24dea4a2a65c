import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from npcbot.console.live import Live
from npcbot.console.server import serving
from npcbot.session.settings import Settings
from tests.console.keyboard import out_of_reach

DESKTOP, PHONE = {"width": 1360, "height": 800}, {"width": 360, "height": 720}
expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
async def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("the console's tests need Chromium on the PATH")
    async with async_playwright() as playwright:
        started = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield started
        await started.close()


@pytest.fixture
async def visit(browser):
    """Opens a page in a browser of its own. It fails the test if a script breaks or anything comes from elsewhere."""
    contexts, faults = [], []

    async def open_page(address, phone=False):
        contexts.append(await browser.new_context(viewport=PHONE if phone else DESKTOP, has_touch=phone))
        page = await contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message) if "Content Security" in message.text else None)
        page.on("request", lambda asked: None if asked.url.startswith("http://127.0.0.") else faults.append(asked))
        page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "confirm" else faults.append(dialog))
        await page.goto(address)
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert faults == []


@pytest.fixture
def looks_right():
    """With NPCBOT_SCREENSHOTS set to a folder, each page is saved there too."""

    async def look(page, name):
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it scrolls sideways"
        assert await page.locator("main i, main img").count() == 0, "text was taken for markup"
        assert await out_of_reach(page) == []
        if folder := os.environ.get("NPCBOT_SCREENSHOTS"):
            await page.screenshot(path=Path(folder) / f"{name}.png")

    return look


@pytest.fixture
def twice():
    """Double-clicks a control, and then sends its request again, as a stale second tab would. Both must be refused."""

    async def click(page, button, is_refused_with="a moment that has passed"):
        sent = []

        def is_a_controls(request):
            return request.method == "POST" and not request.url.endswith("/design/check")

        def note(request):
            sent.extend(filter(is_a_controls, [request]))

        await expect(button).to_be_visible()
        # As a person would, it waits for the page to catch up and settle.
        await page.evaluate("import('/static/server.js').then(server => server.refresh())")
        await expect(page.locator("[aria-busy=true], [aria-disabled=true]")).to_have_count(0)
        page.on("request", note)
        # Pressed and let go by hand, since the first half may take the button away.
        await button.hover()
        async with page.expect_response(lambda answer: is_a_controls(answer.request)) as first:
            for count in (1, 2):
                await page.mouse.down(click_count=count)
                await page.mouse.up(click_count=count)
        assert (await first.value).ok, await (await first.value).text()
        page.remove_listener("request", note)
        (only,) = sent
        again = await page.request.post(only.url, data=only.post_data_json, headers=only.headers)
        assert is_refused_with in (await again.json())["error"]

    return click


@pytest.fixture
def console(home, model):
    @asynccontextmanager
    async def serve(**settings):
        async with serving(Live(Settings(base_url=model.url, port=0, **settings), may_start=True)) as served:
            served.url = lambda path: f"{served.address}{path}{'&' if '?' in path else '?'}token={served.token}"
            yield served
            served.guest_seen_at = 0

    return serve
