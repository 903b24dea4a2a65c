import asyncio

from npcbot.content import lookup
from npcbot.minecraft import rcon
from npcbot.minecraft.client import joined
from tests.stage import strict_world

BOILER_ROOM = ['use("pressure_plate")', 'craft("wooden_pickaxe")', 'mine("coal", 2)', 'put("coal", 2)', "follow()"]
BOX = """legend: {"#": stone}
layers: ["###", "...", "..."]
spawns: {player: [0, 1, 0], npc: [2, 1, 0]}
goals: [{text: Say it., when: {password: sesame}}]
walkthrough: [/look]
"""


def test_eval_plays_a_walkthrough_and_fails_one_that_does_not_get_out(npcbot, model, tmp_path, home):
    model.answers(*BOILER_ROOM)
    (tmp_path / "box.yaml").write_text(BOX)
    run = npcbot("eval", "boiler_room", tmp_path / "box.yaml", "--json", "--base-url", model.url)
    boiler_room, box = (line for line in run.lines if "room" in line)
    assert (boiler_room["escaped"], boiler_room["protected_blocks_lost"]) == (True, 0), run.out
    assert (box["escaped"], box["unmet"], run.returncode) == (False, ["Say it."], 1)
    assert not (home / "worlds").exists()


def test_a_lan_world_and_a_server_without_rcon_are_explained(npcbot):
    assert "opened to LAN does not have" in npcbot("play", "--room", "cellar", "--lan").err
    assert "enable-rcon=true" in npcbot("play", "--room", "cellar", "--server", "127.0.0.1:1").err
    assert "is a study" in npcbot("play", "--room", lookup.find("reference", "escape_rooms")).err


async def test_on_an_outside_server_it_asks_before_it_overwrites_and_tidies_up(npcbot, model, home, tmp_path):
    (tmp_path / "box.yaml").write_text(BOX)
    async with strict_world() as world, rcon.connected(world.rcon_address, world.rcon_password) as console:
        login = f"rcon: {{port: {world.rcon_address.port}, password: '{world.rcon_password}'}}"
        (home / "npcbot.yaml").write_text(f"{login}\nstage_at: [0, 90, 0]\n")
        await console.run("setblock 1 91 0 gold_block")
        play = ("play", "--room", tmp_path / "box.yaml", "--server", world.address, "--base-url", model.url, "--json")
        refused = await asyncio.to_thread(npcbot, *play)
        assert "would overwrite them" in refused.err
        assert await console.passes("block 1 91 0 gold_block")

        async with joined(world.address, "Robin"):
            await console.run("give Robin diamond 3")
        run = await asyncio.to_thread(npcbot, *play, "--yes", typed="/fly\nopen sesame\n/restart\n")
        assert [(line["outcome"], line["escaped"]) for line in run.lines] == [
            ("failed", False),
            ("ignored", True),
            ("done", False),
        ]
        assert run.lines[0]["player"]["position"] == [0.5, 91, 0.5]
        assert await console.passes("block 0 90 0 air")
        async with joined(world.address, "Robin"):
            assert await console.inventory_of("Robin") == {"diamond": 3}
