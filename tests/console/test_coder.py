from playwright.async_api import expect

from npcbot.study.export import tables_of
from npcbot.study.participants import participants
from tests.study.recorded import PROTOCOL, Recorded

TURNS = [("come <i>here</i>", "done"), ("how do I make a torch", "declined"), ("thanks " + "x" * 90, "cut_off")]
RUN = "/study/runs/voices/P01"


def saved(served):
    rows = tables_of(participants(served.journal))["labels"]
    return [(row["coder"], row["turn_id"][-1], row["category"], row["model"]) for row in rows]


async def test_two_coders_label_by_keyboard_and_on_a_phone_and_a_stale_tab_changes_nothing(console, visit, looks_right):
    async with console() as served:
        Recorded(served.journal, "P01").does("word", TURNS)
        Recorded(served.journal, "P02").does("word", TURNS[:1])
        page = await visit(served.url(RUN))
        await expect(page.locator("select")).to_have_count(0)
        await page.get_by_label("Your name").fill("Ada & <i>Co")
        await page.keyboard.press("Enter")
        await expect(page.locator("#coding")).to_contain_text("0 of 3 labelled")
        await page.wait_for_load_state()
        stale = await visit(page.url)
        await page.get_by_label("Category of turn 1").focus()
        for key in ("1", "9", "2", "ArrowDown", "ArrowDown", "ArrowDown"):
            await page.keyboard.press(key)
        await expect(page.get_by_label("Category of turn 3")).to_have_attribute("data-saved", "social")
        await looks_right(page, "coding")
        await page.get_by_label("Category of turn 2").press("0")
        await expect(page.locator("#coding")).to_contain_text("2 of 3 labelled")

        await stale.get_by_label("Category of turn 1").select_option("social")
        await expect(stale.get_by_role("alert")).to_contain_text("Turn 1 was not saved")
        await expect(stale.get_by_label("Category of turn 1")).to_have_value("order")

        phone = await visit(served.url(f"{RUN}?coder=Bo"), phone=True)
        await expect(phone.locator("#coding")).to_contain_text("0 of 3 labelled")
        assert "Ada" not in await phone.content()
        await phone.get_by_label("Category of turn 2").select_option("question")
        await expect(phone.locator("#coding")).to_contain_text("1 of 3 labelled")
        await looks_right(phone, "coding-phone")
        assert saved(served) == [
            ("Ada & <i>Co", "1", "order", None),
            ("Bo", "2", "question", None),
            ("Ada & <i>Co", "3", "social", None),
        ]
        await page.get_by_role("link", name="Next participant").click()
        await expect(page.locator("h1")).to_have_text("P02 in voices")
        await expect(page.get_by_label("Your name")).to_have_value("Ada & <i>Co")


async def test_a_program_labels_for_a_model_and_the_page_follows_the_protocols_file(console, visit, home):
    async with console() as served:
        Recorded(served.journal, "P01").does("word", TURNS)
        page = await visit(served.url(f"{RUN}?coder=Ada"))

        async def post(**fields):
            return (await page.request.post(served.url(f"/api{RUN}/labels"), data={"coder": "Ada", **fields})).status

        view = await (await page.request.get(served.url(f"/api{RUN}?coder=Ada&model=tiny"))).json()
        by_model = {"turn": 2, "category": "order", "model": "tiny", "moment": view["coding"]["turns"][1]["moment"]}
        assert [await post(**by_model), await post(**by_model), await post(turn=1, category="social")] == [
            200,
            409,
            200,
        ]
        assert [await post(turn=1, category="nonsense"), await post(turn=True), await post(turn=9)] == [400, 422, 400]
        assert saved(served) == [("Ada", "1", "social", None), ("Ada", "2", "order", "tiny")]

        (home / "escape_rooms").mkdir()
        for categories, shown in (
            ("", "Add categories to"),
            ("categories: [{id: two words}]", "voices.yaml:5"),
            ("categories: [{id: newer}]", "social (no longer in the protocol)"),
        ):
            (home / "escape_rooms/voices.yaml").write_text(PROTOCOL + categories)
            await page.reload()
            await expect(page.locator("main")).to_contain_text(shown)
            await expect(page.locator("#replay")).to_contain_text("how do I make a torch")
        await expect(page.get_by_label("Category of turn 2")).to_have_value("")
