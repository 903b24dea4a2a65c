import re
import zipfile

from playwright.async_api import expect

STUDY = """
title: A short study
consent: We record what you <i>type</i>.
briefing: You will talk to {npc}.
conditions: [{id: placebo_arm}]
tasks:
  - id: word
    title: The word
    intro: Ask {npc} for help.
    time_limit: 5:00
    hints: [{at: 4:00, text: Think of fruit.}]
    goals: [{text: Say the word., when: {password: plum}}]
surveys:
  - id: end
    questions:
      - {id: fun, text: That was fun., scale: [1, 7], low: not at all, high: very}
      - {id: why, text: "Why?"}
debrief: It was about fruit.
"""


async def test_a_facilitator_takes_a_participant_from_consent_to_export(console, visit, looks_right, home, model):
    (home / "escape_rooms").mkdir()
    (home / "escape_rooms/short.yaml").write_text(STUDY)
    model.answers('chat("Hello there.")')
    async with console() as served:
        page = await visit(served.url("/study"))
        await looks_right(page, "study-empty")
        await page.get_by_label("Protocol").select_option(label="short")
        await page.get_by_label("Label").fill("P01")
        await page.keyboard.press("Enter")
        own = await visit(await page.locator("#participant-link").inner_text(timeout=60_000), phone=True)

        async def press(on, name):
            await on.get_by_role("button", name=name, exact=True).click()

        await expect(own.locator("main")).to_contain_text("We record what you <i>type</i>.")
        await looks_right(own, "participant-consent")
        await press(own, "I agree to take part")
        await expect(own.locator("main")).to_contain_text("You will talk to Robin.")
        await press(own, "I am ready")
        await expect(own.locator("#goals")).to_contain_text("Say the word.")
        await looks_right(own, "participant-task")
        for button, on, text in (
            ("Pause", own, "paused"),
            ("Resume", own, "The word"),
            ("Next hint", page, "Hint: Think of fruit."),
            ("Restart task", page, re.compile("restarted.*Task: The word", re.S)),
        ):
            await press(page, button)
            await expect(on.locator("main")).to_contain_text(text)
        await page.get_by_label("A note or a hint").fill("looks puzzled")
        await press(page, "Note")
        box = page.get_by_label("Play as the participant")
        await box.fill("how are things with you")
        await box.press("Enter")
        await expect(page.locator("#transcript")).to_contain_text(re.compile("puzzled.*Hello there", re.S))
        await looks_right(page, "study")
        assert not re.search(f"puzzled|placebo|Hello|P01|{served.token}", await own.content())
        await box.fill("plum")
        await box.press("Enter")
        await expect(own.locator("h1")).to_have_text("That was fun.")
        await looks_right(own, "participant-question")
        step = await own.locator("[name=step]").input_value()
        await press(own, "6")
        await expect(own.locator("h1")).to_have_text("Why?")
        again = await own.request.post(
            own.url.replace("/participant", "/api/participant"), data={"step": step, "text": "6"}
        )
        assert again.status == 400
        await own.get_by_label("Your answer").fill("/quit")
        await press(own, "Next")
        await expect(own.locator("main")).to_contain_text("It was about fruit.")
        await expect(page.locator("#participants")).to_contain_text("completed")
        await looks_right(page, "study-list")
        async with page.expect_download() as downloading:
            await page.get_by_text("Download the export").click()
        with zipfile.ZipFile(await (await downloading.value).path()) as export:
            assert "/quit" in "".join(export.read(name).decode() for name in export.namelist() if name.endswith(".csv"))
        await page.get_by_role("link", name="Replay").click()
        await looks_right(page, "study-replay")
        await page.get_by_label("How far").fill("1")
        await expect(page.locator("#replay li:visible")).to_have_text([re.compile("Consented")])
        await press(page, "Play")
        await expect(page.locator("#replay li:visible").nth(1)).to_contain_text("Task: The word")
