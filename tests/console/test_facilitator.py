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
      - {id: easy, text: That was easy., scale: [1, 7], low: not at all, high: very}
      - {id: why, text: "Why?"}
debrief: It was about fruit.
"""


async def test_a_facilitator_takes_a_participant_from_consent_to_export(
    console, visit, looks_right, twice, home, model
):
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
        await twice(own, own.get_by_role("button", name="I agree to take part"), "no longer open")
        await expect(own.locator("main")).to_contain_text("You will talk to Robin.")
        await press(own, "I am ready")
        await expect(own.locator("#goals")).to_contain_text("Say the word.")
        await own.get_by_label("Chat", exact=True).last.fill("half a thou")
        await expect(own.locator(".mark.you")).to_be_attached()
        await looks_right(own, "participant-task")
        for button, on, text in (
            ("Pause", own, "paused"),
            ("Resume", own, "The word"),
            ("Next hint", page, "Hint: Think of fruit."),
            ("Restart task", page, re.compile("restarted.*Task: The word", re.S)),
        ):
            await twice(page, page.get_by_role("button", name=button, exact=True))
            await expect(on.locator("main")).to_contain_text(text)
        await expect(own.locator("[data-chat]")).to_have_value("half a thou")
        for line in ("/skip", "/hint", "/quit"):
            await own.locator("[data-chat]").fill(line)
            async with own.expect_response("**/act") as refusal:
                await own.locator("[data-chat]").press("Enter")
            assert "The moves are" in await (await refusal.value).text()
        await own.get_by_role("button", name="Go to Robin").click()
        await page.get_by_label("A note or a hint").fill("looks puzzled")
        await press(page, "Note")
        box = page.get_by_label("Play as the participant")
        await box.fill("how are things with you")
        await box.press("Enter")
        await expect(page.locator("#transcript")).to_contain_text(re.compile("puzzled.*Hello there", re.S))
        await looks_right(page, "study")
        await expect(own.locator("#chat")).to_contain_text(re.compile("how are things.*Hello there", re.S))
        assert not re.search(f"puzzled|placebo|chat\\(|P01|{served.token}", await own.content())
        await page.get_by_label("A note or a hint").fill("It is purple.")
        late = {"control": "skip", "moment": served.moments.now()["study"]}
        await own.locator("[data-chat]").fill("plum")
        await own.keyboard.press("Enter")
        await expect(own.locator("h1")).to_have_text("That was fun.")
        await expect(own.locator("#last-task")).to_have_text("The word is over. Well done!")
        assert (await page.request.post(served.url("/api/study/control"), data=late)).status == 409
        await press(page, "Hint")
        await expect(page.get_by_role("alert")).to_contain_text("a moment that has passed")
        await expect(page.get_by_label("A note or a hint")).to_have_value("It is purple.")
        await looks_right(own, "participant-question")
        step = await own.locator("[name=step]").input_value()
        await press(own, "6")
        # A slow double click, whose second half finds the next question drawn.
        await expect(own.locator("h1")).to_have_text("That was easy.")
        await own.get_by_role("button", name="6").hover(force=True)
        await own.mouse.down(click_count=2)
        await own.mouse.up(click_count=2)
        await expect(own.get_by_role("alert")).to_contain_text("second half of a double click")
        await expect(page.locator("#now")).to_contain_text("question 2 of 3")
        await twice(page, page.get_by_role("button", name="Skip"))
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
        await expect(page.locator("#replay")).to_contain_text(re.compile("/go #.*fun. → 6.*easy. → skipped", re.S))
        await looks_right(page, "study-replay")
        await page.get_by_label("How far").fill("1")
        await expect(page.locator("#replay li:visible")).to_have_text([re.compile("Consented")])
        await press(page, "Play")
        await expect(page.locator("#replay li:visible").nth(1)).to_contain_text("Task: The word")
