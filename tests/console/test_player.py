import asyncio
import re

import requests
from playwright.async_api import expect

from docs.reference import PAGE
from tests.hosts import hosting

MARKUP = "<i>hi</i><img src=x onerror=alert(1)>"


async def test_a_player_without_minecraft_plays_from_the_page_that_play_prints(model, home, visit, looks_right, twice):
    model.answers(f'chat("{MARKUP}")', 'get("log", 40)')
    async with hosting("play", "--json", "--port", 0, "--base-url", model.url) as host:
        page = await visit((await host.notice(r"console is at (\S+)"))[1])
        box = page.get_by_label("Chat as a player")
        await expect(box).to_be_visible()
        await expect(page.locator(".mark.npc, .mark.you")).to_have_text(["Robin", "You"])
        await page.keyboard.press("/")
        await page.keyboard.type(f"{MARKUP}\n")
        await expect(page.locator("#chat li")).to_have_text([f"Player {MARKUP}", f"Robin {MARKUP}"])
        await expect(page.locator(".turn")).to_contain_text(re.compile(r"done.*by model.*Took.*of \d+ tokens", re.S))
        await box.fill("bring wood, and lots of it")
        await box.press("Enter")
        await expect(page.locator("#npc-1")).to_contain_text(re.compile(r"Plan\s*gather.*Carries\s+\w+ log", re.S))
        await looks_right(page, "live")
        await twice(page, page.get_by_role("button", name="Stop Robin"))
        await expect(page.locator(".turn").first).to_contain_text("interrupted")
        await expect(page.locator("#npc-1")).to_contain_text("Waiting for an order")
        await page.locator(".turn summary").first.click()
        await page.locator(".turn textarea").first.fill('get("log", 8)')
        await twice(page, page.get_by_role("button", name="Add as example").first)
    assert (home / "prompts/robin.yaml").read_text("utf-8").count('code: get("log", 8)') == 1


async def test_every_route_but_a_guests_needs_the_token_and_this_machines_name(console):
    async with console() as served:

        def ask(path, method="GET", token=served.token, json=None, **headers):
            headers = {"Authorization": f"Bearer {token}", **headers}
            return asyncio.to_thread(requests.request, method, served.address + path, headers=headers, json=json)

        paths = (await ask("/api/openapi.json")).json()["paths"]
        guarded = [(path, verb) for path, verbs in paths.items() for verb in verbs if not re.search("join|{key}", path)]
        pages = [(path, "get") for path in ("/", "/live", "/design", "/study", "/games", "/3d", "/seat/%2e%2e/live")]
        own = ("map", "3d", "network", "live/act", *(f"design/{each}" for each in ("text", "check", "save", "new")))
        guarded += [(f"/api/{path}", "post") for path in own]
        assert len(guarded) > 20
        for path, verb in (*guarded, *pages):
            assert (await ask(path, verb, token="wr\xf6ng")).status_code in ((401, 404) if "seat" in path else (401,))
        assert (await ask("/api/live")).json()["running"] is None
        for body, status in ((None, 200), ({}, 200), ({"moment": "stop-0"}, 409), ({"moment": ""}, 409)):
            assert (await ask("/api/live/stop", "POST", json=body)).status_code == status
        for headers in ({"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}):
            assert (await ask("/api/live", **headers)).status_code == 403
            assert (await ask("/api/join", "POST", **headers)).status_code == 403
        assert (await ask("/api/join", "POST", json={"name": "x" * 70_000})).status_code == 413
        assert (await ask("/api/join", "POST", json={"name": "Ada"})).json() == {"error": "`code`: Field required."}
        for name in ("../npcbot.yaml", "/etc/hostname", "prompts/../../run.py"):
            assert "among the content" in (await ask(f"/api/design?file={name}")).json()["error"]


async def test_every_json_route_is_documented(console):
    async with console() as served:
        paths = (await asyncio.to_thread(requests.get, served.url("/api/openapi.json"))).json()["paths"]
    documented = re.findall(r"`(GET|POST) (/api/[^`?]+)", PAGE.with_name("console.md").read_text("utf-8"))
    assert set(documented) == {(verb.upper(), path) for path, verbs in paths.items() for verb in verbs}
