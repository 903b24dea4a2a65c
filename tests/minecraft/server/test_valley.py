import subprocess

import pytest

from npcbot.machine.problem import Problem
from npcbot.minecraft import node, rcon
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from tests.stage import eventually, strict_world


@pytest.mark.parametrize("seed", ["1", "-77", "any words"])
async def test_every_valley_has_trees_stone_ores_water_and_a_chest(seed):
    async with strict_world(seed=seed) as world, joined(world.address, "Surveyor") as client:
        body = MineflayerBody(client)

        async def complete():
            ores = {f"{ore}_ore" for ore in ("coal", "iron", "copper", "gold", "lapis", "redstone", "diamond")}
            return (await body.survey()).keys() >= {"oak_log", "stone", "sand", *ores} and await body.blocks(["water"])

        await eventually(complete)
        assert (await body.status()).position == (0.5, 64, 0.5)
        async with rcon.connected(world.rcon_address, world.rcon_password) as console:
            assert await console.contents_of(-3, 64, -3) == {"bread": 6, "apple": 4, "torch": 8}


async def test_blocks_chests_inventories_and_animals_survive_a_restart(home):
    async def visit(*commands):
        async with (
            strict_world(name="kept") as world,
            rcon.connected(world.rcon_address, world.rcon_password) as console,
            joined(world.address, "Keeper"),
        ):
            for command in commands:
                await console.run(command)
            tests = ("block 9 70 9 oak_stairs[facing=east]", "entity @e[type=sheep]")
            seen = [await console.run(f"execute if {test}") for test in tests]
            return seen, await console.inventory_of("Keeper"), await console.contents_of(-3, 64, -3)

    changes = ["setblock 9 70 9 oak_stairs[facing=east]", "give Keeper diamond 3", "kill @e[type=sheep,limit=1]"]
    before = await visit(*changes, "item replace block -3 64 -3 container.0 with air")
    assert before == (["Test passed", "Test passed, count: 7"], {"diamond": 3}, {"apple": 4, "torch": 8})
    assert await visit() == before


async def test_a_world_from_a_newer_version_is_refused_untouched(home):
    file = home / "worlds/kept/world.json"
    file.parent.mkdir(parents=True)
    file.write_text('{"version": 2}')
    with pytest.raises(Problem, match="newer npcbot"):
        async with strict_world(name="kept"):
            pass
    assert file.read_text() == '{"version": 2}'


def test_the_generator_has_not_changed_under_saved_worlds():
    script = (
        "const valley = new (require('./server/valley').Valley)('1'), hash = require('crypto').createHash('sha256');"
        "for (let x = -3; x < 3; x++) for (let z = -3; z < 3; z++) hash.update(valley.generate(x, z).dump());"
        "hash.digest('hex').slice(0, 16)"
    )
    printed = subprocess.check_output([node.NODE, "-p", script], cwd=node.SCRIPTS, env=node.environment(), text=True)
    assert printed.strip() == "8d6a32786c10c03f"
