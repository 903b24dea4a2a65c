import pytest

from npcbot.minecraft import rcon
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
