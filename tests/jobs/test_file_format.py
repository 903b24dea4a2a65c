import pytest

from npcbot.design.check import check_file
from npcbot.machine import folders
from npcbot.session.loading import seed_named


def quest(id, after="[]", step="{text: Go., when: {password: x}}"):
    return f"  - {{id: {id}, title: T, offer: O, after: {after}, steps: [{step}], walkthrough: [hi]}}\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("post: {at: stall}", 2, "`stall` is not among the `spots`"),
        ("post: {at: [1, 2]}", 2, "three coordinates"),
        ("post: {routine: [{time: '25:00'}]}", 2, "a time of day"),
        ("post: {orders_from: anyone}\nshop: {sells: {bread: 1}}", 2, "hand over its goods"),
        ("shop:\n  sells:\n    bred: 1", 4, "Did you mean `bread`?"),
        ("shop:\n  sells:\n    bread: {prize: 1, price: 1}", 4, "Did you mean `price`?"),
        ("shop:\n  sells:\n    bread: {price: 1, lowest: 2}", 4, "above its `price`"),
        ("shop:\n  sells: {coal: {price: 3, lowest: 1}}\n  buys: {coal: 2}", 4, "sell it back for more"),
        ("shop:\n  sells: {iron_axe: {price: 3, stock: 40}}", 3, "take 40 slots"),
        (f"quests:\n{quest('a')}{quest('b', 'c')}", 4, "`b` can never be reached: Robin has no quest `c`"),
        (f"quests:\n{quest('a', 'b')}{quest('b', 'a')}", 3, "`a` can never be reached: it waits for `b`"),
        (f"quests:\n{quest('a', step='{text: Go., bring: {iron_axe: 40}}')}", 3, "can never be done"),
        (f"quests:\n{quest('a', step='{text: Go., when: {holds: {coal: 1}, who: npc}}')}", 3, "use `bring`"),
        (f"quests:\n{quest('a', step='{text: Go., when: {at: moon}}')}", 3, "`moon` is not among the `spots`"),
    ],
)
async def test_a_mistake_is_told_by_its_line(tmp_path, text, line, cause):
    (path := tmp_path / "own.yaml").write_text(f"extends: robin\n{text}\n")
    mistake = (await check_file(str(path))).mistakes[0]
    assert cause in mistake.message and mistake.line == line


def test_places_and_times_may_be_written_as_the_game_shows_them(tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "extends: robin\npost:\n  at: -7.5 / 64.0 / 3.2\n  routine: [{time: 18:30}, {time: 12am}, {time: 6}]\n"
    )
    post = seed_named(str(path)).job.post
    assert post.at == (-8, 64, 3) and [each.time for each in post.routine] == [12_500, 18_000, 0]


async def test_check_says_which_quests_need_rcon():
    assert "`blade`, which needs RCON" in (await check_file("hob")).summary
    assert (await check_file("wren")).summary.endswith("the quest `supper`")


async def test_a_village_needs_whoever_gives_a_quest_that_another_waits_for(tmp_path):
    text = (folders.shipped() / "villages/millbrook.yaml").read_text("utf-8")
    assert not (await check_file("millbrook")).mistakes
    (path := tmp_path / "hamlet.yaml").write_text(text.replace("[tilda, hob, wren]", "[wren]"))
    (mistake,) = (await check_file(str(path))).mistakes
    assert mistake.message == "Wren's quest `supper` can never be reached: Hob is not here."
