import re

import pytest
from playwright.async_api import expect

from npcbot.console import content_index
from npcbot.machine.problem import Problem

SEED = "name: Moss\nexamples:\n  - {player: over here, code: come()}\n"
CASES = "cases:\n  - {player: hop about, calls: jump()}\n  - {player: tag along, calls: follow()}\n"


async def test_a_designer_checks_tries_scores_and_mends_a_seed(console, visit, looks_right, home, model):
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
            await page.get_by_role("button", name="Run eval").click()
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
        await looks_right(page, "design")
        for button, name in (("Add as example", "moss.yaml"), ("Add as case", "moss.cases.yaml")):
            await page.get_by_role("button", name=button).click()
            await expect(page.get_by_role("alert")).to_contain_text(name)
    assert seed.read_text() == f"{SEED}  - player: bounce\n    code: jump()\n# saved meanwhile\n"
    assert cases.read_text().endswith("player: bounce\n    calls: jump()\n")


def test_only_content_folders_are_written(home, tmp_path):
    (home / "prompts").mkdir()
    (home / "prompts/link.yaml").symlink_to(tmp_path / "elsewhere.yaml")
    content_index.refuse_elsewhere(home / "prompts/own.yaml")
    for path in (home / "npcbot.yaml", home / "prompts/../npcbot.yaml", home / "prompts/link.yaml"):
        with pytest.raises(Problem, match="only in the content folders"):
            content_index.refuse_elsewhere(path)
