"""Every kind of question, put on the participant's page."""

import re

from playwright.async_api import expect

from npcbot.study.export import export_to
from tests.study.every_kind import FORMULA, OTHER, PROTOCOL, TLX, assert_is_exported


async def test_every_kind_is_answered_on_a_phone(console, visit, looks_right, twice, home, tmp_path):
    (home / "escape_rooms").mkdir()
    (home / "escape_rooms/kinds.yaml").write_text(PROTOCOL, encoding="utf-8")
    async with console() as served:
        facilitators = await visit(served.url("/study"))
        await facilitators.get_by_label("Protocol").select_option(label="kinds")
        await facilitators.get_by_label("Label").fill("P01")
        await facilitators.keyboard.press("Enter")
        page = await visit(await facilitators.locator("#participant-link").inner_text(timeout=60_000), phone=True)
        await facilitators.close()
        heading, api = page.locator("h1"), page.url.replace("/participant", "/api/participant")

        def button(name):
            return page.get_by_role("button", name=name, exact=True)

        async def comes(wording, picture=None):
            await expect(heading).to_contain_text(wording)
            await expect(page.locator(":checked")).to_have_count(0)
            assert not {"expect", "show_if", "id"} & set(await (await page.request.get(api)).json())
            if picture:
                await looks_right(page, f"survey-{picture}")

        async def write(text):
            await page.get_by_label("Your answer").fill(text)
            await page.keyboard.press("Enter")

        await button("I agree to take part").click()
        await comes("Have you played before")
        await button("Next").click()
        await expect(page.get_by_role("alert")).to_contain_text("or skip the question")
        await page.get_by_label("Yes").focus()
        await page.keyboard.press("Space")
        await page.keyboard.press("Enter")
        await comes("Hours a week", "number")
        await write("200")
        await expect(page.get_by_role("alert")).to_contain_text("from 0 to 168")
        await write("2,5")
        await comes("Your age")
        await twice(page, button("Skip this question"), "no longer open")
        await comes("What you like")
        await expect(page.get_by_label("Talking to Robin")).to_be_visible()
        for option in ("=Redstone", "探検 🧭"):
            await page.get_by_label(option).check()
        await page.get_by_label("Other, in your own words").fill(OTHER)
        await expect(page.get_by_label("Other", exact=True)).to_be_checked()
        await looks_right(page, "survey-choices")
        await twice(page, button("Next"), "no longer open")
        await comes("Your edition")
        await page.get_by_label("Other", exact=True).check()
        await button("Next").click()
        await expect(page.get_by_role("alert")).to_contain_text("under Other")
        await page.get_by_label("Other, in your own words").fill("second thoughts")
        await page.get_by_label("Bedrock").check()
        await button("Next").click()
        await page.locator("[data-chat]").fill("plum")
        await page.keyboard.press("Enter")
        for name, value in TLX.items():
            await comes(name.capitalize(), "tlx" if name == "performance" else None)
            await write(str(value))

        async def grid():
            points = {"I relied on Robin.": "5 Fully", "I doubted it.": "4 Mostly", "I liked it.": "No answer"}
            for row, point in (points | {"Choose the second point.": "2 A little"}).items():
                await page.get_by_role("group", name=row).get_by_label(point).check()
            await looks_right(page, "survey-grid")
            step = await page.locator("[name=step]").input_value()
            for text in ("1;1", "1;1;1;9"):
                assert (await page.request.post(api, data={"step": step, "text": text})).status == 400
            await twice(page, button("Next"), "no longer open")
            await comes("What made you doubt")
            await page.get_by_label("Your answer").fill(FORMULA)
            await button("Next").click()

        async def colour():
            await page.get_by_label("Red").check()
            await button("Next").click()

        async def better():
            await looks_right(page, "survey-labels")
            await button("-1 Worse").click()

        left = {"How far do you agree": grid, "Choose blue": colour, "Better than your last game": better}
        while left:
            await comes(re.compile("|".join(left)))
            await left.pop(await heading.inner_text())()
        await comes("Thank you")
    export_to(tmp_path / "out", None, ())
    assert assert_is_exported(tmp_path / "out")[:5] == ["played", "hours", "age", "likes", "edition"]
