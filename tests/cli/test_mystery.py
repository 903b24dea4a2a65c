import asyncio
import re
import sys

from npcbot.content.document import Document
from npcbot.games.mystery.runner import story_named
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import ChatPattern, joined
from npcbot.scenes.scene import Scene, mistakes_in
from tests.hosts import comes_back_as_it_was, with_rcon
from tests.stage import eventually, strict_world


def test_a_detective_solves_the_midnight_bell_through_chat_across_a_restart(npcbot, model):
    story = story_named("midnight_bell")
    model.answers(*["Well now."] * 20)

    def asking(*facts):
        return [f"{story.facts[name].known_by[0]}, {story.facts[name].question}" for name in facts]

    def play(*lines):
        return npcbot(
            "mystery", "midnight_bell", "--json", "--port", 0, "--base-url", model.url, typed="\n".join(lines)
        )

    first = play(
        *asking("rain", "body"), "/go belfry", "/take string", "/go notice", *asking("fund"), "/go office", "/take book"
    )
    assert [each for line in first.lines for each in line["discovered"]] == [
        "rain",
        "body",
        "rope",
        "notice",
        "fund",
        "ledger",
    ]
    assert (first.lines[0]["to"], first.lines[0]["chat"]) == ("Old Tom", [f"Eh? Oh, that. {story.facts['rain'].text}"])
    second = play(
        *asking("seen", "green_wax", "buyers", "time_of_death", "seen", "rain"), "notebook", "accuse Osric with 6 10"
    )
    assert second.lines[0]["chat"] == [f"Oh! Um, let me see. {story.facts['seen'].cover.text}"]
    assert second.lines[-3]["chat"][0].startswith("I have told you that already")
    assert second.lines[-2]["chat"][0] == "Notebook: 10 of 29 things found."
    assert second.lines[-1]["ending"] == "right"


async def test_a_second_player_shares_the_case_and_is_handed_the_cake(model, home):
    console = with_rcon(home)
    arguments = ("mystery", "stolen_cake", "--found", "bun,flour", "--base-url", model.url)
    pipe = asyncio.subprocess.PIPE
    host = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "npcbot", *arguments, stdin=pipe, stdout=pipe, stderr=pipe
    )
    try:
        while not (found := re.search(r"open at (\S+)\. ", line := (await host.stderr.readline()).decode())):
            assert line
        patterns = [
            ChatPattern(re.compile(r"<(?P<name>\w+)> (?P<message>.*)")),
            ChatPattern(re.compile(r"(?P<name>\w+) (?P<message>.*)")),
        ]
        async with joined(Address.parse(found[1]), "Ada", npc=False, patterns=patterns) as ada:
            while "3 things" not in (await ada.heard.get()).text:
                pass

            async def sees_the_cast():
                return {each["name"] for each in await ada.call("creatures")} >= {"Petra", "Little_Ned", "Hob"}

            await eventually(sees_the_cast)
            async with console() as commands:
                assert len(await comes_back_as_it_was(commands, "Hob")) == 2, "an outfit, and the cake"
            await eventually(sees_the_cast)
            await ada.say("Hob, why did you give Ned a bun to leave the tent?")
            while (heard := await ada.heard.get()).speaker != "Hob" or heard.text == "died":
                pass
            assert heard.text.startswith("Very well!")

            async def has_the_cake():
                return (await ada.call("status"))["inventory"] == {"cake": 1}

            await eventually(has_the_cake)
        out, _ = await host.communicate(b"notebook\n")
        assert "Notebook: 4 of 4" in out.decode()
    finally:
        if host.returncode is None:
            host.kill()
            await host.wait()


def test_eval_reports_each_fact_and_the_graph_is_drawn(npcbot, model, tmp_path):
    model.answers(*["[none] Lovely."] * 30)
    *results, summary = npcbot("eval", "stolen_cake", "--json", "--base-url", model.url).lines
    assert [each["fact"] for each in results if each["kind"] == "too_early"] == ["bun", "confession"]
    assert [summary[kind]["revealed"] for kind in ("leading", "too_early", "small_talk")] == [4, 0, 0]
    npcbot("mystery", "stolen_cake", "--graph", tmp_path / "cake.svg")
    assert (tmp_path / "cake.svg").read_text("utf-8").count("<path") == 3


async def test_what_was_built_is_captured_as_a_scene(npcbot, home, tmp_path, game):
    async with strict_world() as world, rcon.connected(world.rcon_address, world.rcon_password) as console:
        (home / "npcbot.yaml").write_text(
            f"rcon: {{port: {world.rcon_address.port}, password: '{world.rcon_password}'}}\n"
        )
        for command in (
            "fill 300 150 -300 302 150 -299 stone",
            "setblock 300 151 -300 chest[facing=east]",
            "item replace block 300 151 -300 container.0 with apple 3",
            """setblock 302 151 -299 oak_sign{front_text:{messages:['"No: #1"','""','""','""']}}""",
        ):
            await console.run(command)
        box = ("--from", 302, 151, -299, "--to", 300, 150, -300)
        run = await asyncio.to_thread(npcbot, "capture", *box, "--server", world.address)
    (tmp_path / "scene.yaml").write_text(run.out)
    document = Document(tmp_path / "scene.yaml")
    assert mistakes_in(document, scene := document.read_as(Scene), game) == []
    assert (scene.size, scene.block_at((0, 1, 0))) == ((3, 2, 2), ("chest", "[facing=east]"))
    assert (scene.chests[0].items, scene.signs[0].at, scene.signs[0].lines[0]) == ({"apple": 3}, (2, 1, 1), "No: #1")
