import re

import pytest
from playwright.async_api import expect

from npcbot.console import content_index, editor
from npcbot.design.check import check_file
from npcbot.machine.problem import Problem

SEED = "name: Moss\nexamples:\n  - {player: over here, code: come()}\n"
CASES = "cases:\n  - {player: hop about, calls: jump()}\n  - {player: tag along, calls: follow()}\n"


async def test_a_designer_checks_tries_scores_and_mends_a_seed(console, visit, looks_right, twice, home, model):
    (home / "prompts").mkdir()
    (seed := home / "prompts/moss.yaml").write_text(SEED)
    (cases := home / "prompts/moss.cases.yaml").write_text(CASES)
    async with console() as served:
        page = await visit(served.url("/design?file=moss"))
        await expect(page.locator("#check")).to_contain_text("No mistakes")
        seed.write_text(f"{SEED}<i>x</i>: 1\n")
        await expect(page.locator("#check .problem")).to_contain_text("moss.yaml, line 4 `<i>x</i>` is not a key")
        await looks_right(page, "design-mistake")
        seed.write_text(SEED)
        for answers, score in ((("jump()", "come()"), "1 of 2 right."), (("come()", "follow()"), "against 1 of 2")):
            model.answers(*answers)
            await twice(page, page.get_by_role("button", name="Run eval"))
            await expect(page.locator("#score")).to_contain_text(score)
        await expect(page.locator("#score")).to_contain_text(
            re.compile("1 broken.*hop about.*1 fixed.*tag along", re.S)
        )
        model.answers("come()")
        await page.get_by_label("A line to try").fill("bounce")
        await page.keyboard.press("Enter")
        await page.locator("#tried summary").click()
        await page.locator("#tried textarea").fill("jump()")
        seed.write_text(f"{SEED}# saved meanwhile\n")
        await expect(page.get_by_label("The file's text")).to_have_value(re.compile("saved meanwhile"))
        await expect(page.locator("#tried textarea")).to_be_focused()
        await looks_right(page, "design")
        for button, name in (("Add as example", "moss.yaml"), ("Add as case", "moss.cases.yaml")):
            await page.get_by_role("button", name=button).click()
            await expect(page.get_by_role("alert")).to_contain_text(name)
        model.answers("jump()", "follow()", "jump()", "jump()")
        await page.get_by_role("button", name="Run eval").click()
        await expect(page.locator("#added td")).to_have_text(["bounce", "come()", "jump()"])
    assert seed.read_text() == f"{SEED}  - player: bounce\n    code: jump()\n# saved meanwhile\n"
    assert cases.read_text().endswith("player: bounce\n    calls: jump()\n")


async def test_a_character_is_made_edited_and_played_by_keyboard(console, visit, looks_right, home):
    seed = home / "prompts/hazel.yaml"
    async with console() as served:
        page = await visit(served.url("/design"))
        source = page.get_by_label("The file's text")
        await expect(source).not_to_be_editable()
        for name, refusal in (("../npcbot", "must be letters"), ("x.yaml", "must be letters"), ("Pip", "already")):
            await page.get_by_label("Name").fill(name)
            await page.keyboard.press("Enter")
            await expect(page.get_by_role("alert")).to_contain_text(refusal)
        await page.get_by_label("Name").fill("hazel")
        await page.keyboard.press("Enter")
        await expect(source).to_have_value(re.compile("name: Hazel"))
        # As Notepad saves it.
        seed.write_bytes(b"\xef\xbb\xbf" + f"{SEED}# caf\xe9\n".replace("\n", "\r\n").encode())
        await expect(source).to_have_value(f"{SEED}# caf\xe9\n")
        await source.press("Control+End")
        await page.keyboard.type("  - player: tea\ncode: brew()")
        await expect(page.locator("#source-lines .mistake")).to_have_text("    code: brew()")
        await expect(page.locator("#remarks")).to_contain_text("Line 6: `brew` is not in the game API")
        await looks_right(page, "design-editor")
        await page.get_by_role("button", name="Play with it").press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("Save the file first")
        await source.fill(edited := f"{SEED}greeting: Caf\xe9 time.\n")
        await page.keyboard.press("Control+s")
        await expect(page.locator("#saved")).to_have_text("Saved")
        assert seed.read_bytes() == b"\xef\xbb\xbf" + edited.replace("\n", "\r\n").encode()

        await source.fill(f"{edited}# mine\n")
        seed.write_text(theirs := f"{edited}# theirs\n", "utf-8")
        await page.get_by_role("button", name="Save").press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("has changed on disk")
        await expect(source).to_have_value(f"{edited}# mine\n")
        assert seed.read_text("utf-8") == theirs
        await page.get_by_role("button", name="Load the file").press("Enter")
        await expect(source).to_have_value(theirs)
        await page.get_by_role("button", name="Play with it").press("Enter")
        await expect(page.locator("#chat")).to_contain_text("Moss Caf\xe9 time.", timeout=90_000)


async def test_a_copy_has_its_own_name_and_cases_and_the_shipped_file_is_never_written(home):
    assert editor.create("juniper", "prompts/robin") == "prompts/juniper"
    copy = await check_file(str(home / "prompts/juniper.yaml"))
    assert (copy.mistakes, copy.summary.partition(":")[0]) == ([], "Juniper")
    assert not (await check_file(str(home / "prompts/juniper.cases.yaml"))).mistakes
    assert editor.create("my attic", "room") == "escape_rooms/my_attic"
    assert sorted(each.name for each in home.iterdir()) == ["escape_rooms", "prompts"]
    with pytest.raises(Problem, match="Make a copy"):
        editor.save("prompts/robin", "", editor.opened("prompts/robin")["version"])


def test_only_content_folders_are_written(home, tmp_path):
    (home / "prompts").mkdir()
    (home / "prompts/link.yaml").symlink_to(tmp_path / "elsewhere.yaml")
    content_index.refuse_elsewhere(home / "prompts/own.yaml")
    for path in (home / "npcbot.yaml", home / "prompts/../npcbot.yaml", home / "prompts/link.yaml"):
        with pytest.raises(Problem, match="only in the content folders"):
            content_index.refuse_elsewhere(path)
