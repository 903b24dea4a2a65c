import json
import re
import threading

import pytest
from playwright.async_api import expect

from npcbot.machine.progress import progress
from npcbot.minecraft import node
from tests.console.test_body import start


async def test_a_long_step_has_a_bar_and_a_failed_start_says_why(console, visit, looks_right, home):
    (home / "prompts").mkdir()
    (home / "prompts/broken.yaml").write_text("name: Moss\nexampels: []\n")
    async with console() as served:
        page = await visit(served.url("/live"), phone=True)
        with progress("Converting the model", 4_000_000_000) as report:
            report(1_000_000_000)
            await expect(page.locator("#progress")).to_contain_text("Converting the model: 1.0 GB of 4.0 GB (25%)")
            assert await page.locator("#progress progress").evaluate("bar => bar.position") == 0.25
            await looks_right(page, "progress")
        await expect(page.locator("#progress")).to_be_hidden()
        await page.get_by_label("Character").select_option(label="broken")
        await page.get_by_role("button", name="Start").click()
        await expect(page.locator("#trouble")).to_contain_text(re.compile("yaml:2.*`examples`.*start again", re.S))
        await expect(page.get_by_label("Character")).to_have_value("prompts/broken")
        await looks_right(page, "failed-start")


async def test_the_3d_view_is_fetched_by_its_button(console, visit, twice, monkeypatch, tmp_path):
    """The real npm installs a package that needs nothing, in place of the 150 MB."""
    (tmp_path / "package.json").write_text('{"name": "empty"}')
    lock = {"name": "empty", "lockfileVersion": 3, "packages": {"": {"name": "empty"}}}
    (tmp_path / "package-lock.json").write_text(json.dumps(lock))
    monkeypatch.setattr(node, "VIEWER_LOCK", tmp_path / "package-lock.json")
    folder_for, install, may_go_on = node._folder_for, node.install_viewer, threading.Event()
    monkeypatch.setattr(node, "_folder_for", lambda it: tmp_path / "3d" if it.parent == tmp_path else folder_for(it))
    monkeypatch.setattr(node, "install_viewer", lambda: may_go_on.wait(60) and install())
    async with console() as served:
        page = await start(served, visit)
        await twice(page, page.get_by_role("button", name="Get the 3D view"))
        await expect(page.locator("#world")).to_contain_text("Fetching the 3D view")
        may_go_on.set()
        await expect(page.get_by_role("button", name="3D", exact=True)).to_be_visible()


@pytest.mark.skipif(not node.viewer_modules(), reason="the 3D view is not installed")
async def test_the_3d_view_opens_in_the_maps_place_and_draws_stairs(console, visit):
    async with console() as served:
        page = await start(served, visit)
        viewer = await page.request.get(served.url("/3d"))
        assert "Prismarine Viewer" in await viewer.text()
        assert (
            b'.name.includes("air")' not in (node.viewer_modules() / "prismarine-viewer/public/worker.js").read_bytes()
        )
        await page.route("**/index.js", lambda route: route.fulfill(body=""))  # this browser has no WebGL
        await page.get_by_role("button", name="3D", exact=True).click()
        await expect(page.frame_locator("#map iframe").locator("body")).to_be_attached()
        await page.get_by_role("button", name="3D", exact=True).click()
        await expect(page.locator("iframe")).to_have_count(0)
