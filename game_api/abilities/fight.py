"""Attacking and guarding."""

from game_api.abilities.move import keep_with
from game_api.ability import ability
from game_api.body import Thing
from game_api.knowledge.amounts import amounts, plural, spoken
from game_api.npc import Npc, gain
from game_api.parameters import Target
from game_api.work.targets import locate

PHRASES = {
    "attacking": "Going for the {what}!",
    "killed": "I killed the {what}.",
    "killed_for": "I killed the {what} and got {items}.",
    "spared": "That {what} looks like someone's, so I'll leave it be.",
    "no_players": "I don't attack players.",
    "no_creepers": "I keep clear of creepers: they blow things up.",
    "not_a_creature": "That's nothing I can fight.",
    "guarding": "I've got your back.",
    "doing_guard": "guarding {player}",
}


@ability(acts=True, help="fight", irreversible=True)
async def attack(npc: Npc, target: Target = "monster") -> None:
    """Kill the nearest such mob. It spares named, tamed, penned and young animals."""
    foe = await _foe(npc, target)
    npc.remark("attacking", what=spoken(foe.name))
    before = (await npc.body.status()).inventory
    async with npc.counting():
        await npc.body.strike(foe)
    loot = gain(before, (await npc.body.status()).inventory)
    npc.report("killed_for" if loot else "killed", what=spoken(foe.name), items=amounts(loot))


async def _foe(npc: Npc, target: str) -> Thing:
    mobs = await npc.body.mobs()
    if kinds := npc.game.names.mobs(target):
        found = [each for each in mobs if each.name in kinds]
        if not found:
            raise npc.nothing_to_do("not_in_sight", what=plural(target))
    else:
        thing = await locate(npc, target)
        if thing.player and not npc.attacks_players:
            raise npc.cannot("no_players")
        if thing.entity is None:
            raise npc.cannot("not_a_creature")
        found = [thing] if thing.player else [each for each in mobs if each.entity == thing.entity]
    friends = ("villager", "iron_golem", "wandering_trader")
    if not (fair := [each for each in found if not each.spared and each.name not in friends]):
        raise npc.cannot("spared", what=spoken(found[0].name if found else "one"))
    if fair[0].name == "creeper":
        raise npc.cannot("no_creepers")
    return fair[0]


@ability(acts=True, help="guard you", lasts=True, verb="guard you")
async def guard(npc: Npc) -> None:
    """Stay with the player and fight off monsters, until the next order."""
    npc.refuse_if_alone()
    keep_with(npc, await npc.seek_speaker(), "doing_guard", lambda: npc.body.guard(npc.speaker))
    npc.report("guarding")
