import asyncio

from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from tests.stage import eventually


async def test_what_it_built_and_what_is_in_chests_outlast_a_restart(room, player, npc, mind, journal):
    await room.meadow()
    await room.run("gamemode creative Robin")
    await room.chest((-3, 0, 3), saddle=1)
    await player.orders('look_in()\nbuild("wall", "bricks", 3, 1, 1)\nrebuild("wall", height=2)\ndig(1, 1, 1)')
    client = npc.client
    again = Companion(client, mind, npc.game, CompanionGroup(journal))
    assert again.activity.works == npc.activity.works and len(again.activity.works) == 2
    assert again.activity.chests == npc.activity.chests != {}
    elsewhere = Companion(client, mind, npc.game, CompanionGroup(journal, world="another"))
    assert not elsewhere.activity.works and not elsewhere.activity.chests


async def test_the_steps_of_remembered_stairs_are_not_gathered(room, player, npc, mind, journal, enter):
    await room.meadow()
    await room.give("Robin", diamond_shovel=1)
    await player.orders("stairs_down(blocks=2)\nsurface()")
    floor = npc.activity.works[0].route[-1].offset(0, -1, 0)
    await room.run(f"setblock {floor} clay")
    later = Companion(await enter("Later", 5, 0), mind, npc.game, CompanionGroup(journal))
    await eventually(lambda: later.body.gatherable(["clay"]))
    listening = asyncio.create_task(later.run())

    async def is_spared():
        return not await later.body.gatherable(["clay"])

    await eventually(is_spared)
    listening.cancel()
    await asyncio.wait([listening])
