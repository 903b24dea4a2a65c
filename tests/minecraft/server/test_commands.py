import pytest

from npcbot.machine.problem import Problem
from npcbot.minecraft import rcon
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from tests.stage import eventually, raw_client


async def test_blocks_are_set_and_tested_with_their_states(console):
    assert (
        await console.run("setblock 0 100 0 minecraft:oak_stairs[facing=east,half=top]")
        == "Changed the block at 0, 100, 0"
    )
    assert await console.run("execute if block 0 100 0 oak_stairs[half=top,waterlogged=false]") == "Test passed"
    assert await console.run("execute if block 0 100 0 oak_stairs[facing=west]") == "Test failed"
    assert await console.run("fill 0 110 0 2 112 2 glass hollow") == "Successfully filled 26 block(s)"
    assert await console.run("fill 0 110 0 2 112 2 stone replace air") == "Successfully filled 1 block(s)"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("setblock 0 100 0 cheese", "Unknown block type 'minecraft:cheese'"),
        ("setblock 0 100 0 chest[facing=up]", "does not accept 'up' for facing"),
        ("setblock 0 999 0 stone", "out of this world"),
        ("fill 0 0 0 99 99 99 stone", "Too many blocks"),
        ("give Nobody stone", "No player was found"),
        ("summon cheese", "Unknown entity type"),
        ("dance", "Unknown or incomplete command"),
    ],
)
async def test_a_wrong_command_is_refused_in_mojangs_words(console, command, answer):
    assert answer in await console.run(command)


async def test_give_adds_up_and_clear_takes_away(valley, console):
    async with joined(valley.address, "Holder"):
        for command in ("give Holder stone 5", "give @a[name=Holder] stone 5", "clear Holder stone 3"):
            await console.run(command)
        await console.run("item replace entity Holder armor.feet with iron_boots")
        assert await console.inventory_of("Holder") == {"stone": 7, "iron_boots": 1}


async def test_after_a_long_teleport_both_still_move_and_see_each_other(valley, console):
    async with joined(valley.address, "One") as one, joined(valley.address, "Two") as two:
        await console.run("fill 5000 149 0 5030 149 5 stone")
        await console.run("tp @a 5001 150 2")
        await console.run("tp Two 5025 150 2")
        body = MineflayerBody(one)

        async def sighted():
            return next((each for each in await body.creatures() if each.position.x > 5020 and each.player), None)

        await body.walk_to(await eventually(sighted))
        assert (await console.position_of("One"))[0] > 5021
        assert await two.roster() == {"One": True}


async def test_only_an_operator_may_stage(valley, console):
    await raw_client(valley, send=[["chat_command", {"command": "setblock 0 120 0 stone"}]])
    assert await console.run("execute if block 0 120 0 air") == "Test passed"


async def test_a_long_answer_arrives_whole(console):
    answer = await console.run("é" * 700)
    assert answer.count("é") == 700
    await console.run("setblock 0 130 0 chest")
    assert await console.contents_of(0, 130, 0) == {}


async def test_rcon_needs_the_password(valley):
    with pytest.raises(Problem, match="refused the password"):
        async with rcon.connected(valley.rcon_address, "guess"):
            pass
