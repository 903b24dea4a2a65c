from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup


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
