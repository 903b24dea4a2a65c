"""What is worth telling of the place where it stands."""

from collections import Counter

from game_api.body import Position, Thing
from game_api.knowledge.amounts import amount, bearing, listed, plural, spoken
from game_api.npc import Npc
from game_api.work.targets import works_here

RADIUS = 32
MOST_TOLD = 7


async def sights(npc: Npc) -> str:
    """Such as "2 zombies (9 blocks north) and iron ore (4 blocks east)". Danger comes first. Nothing buried is told."""
    names, here = npc.game.names, (await npc.body.status()).position
    creatures = [each for each in await npc.body.creatures() if each.position.distance_to(here) <= RADIUS]
    herds = Counter(each.name for each in creatures)
    nearest = {each.name: each for each in reversed(creatures) if each.name != npc.speaker}
    monsters: list[tuple[str, Position]] = []
    others: list[tuple[str, Position]] = []
    for name, each in sorted(nearest.items(), key=lambda pair: pair[1].position.distance_to(here)):
        seen = (name if each.player else amount(herds[name], name), each.position)
        (monsters if name in npc.game.data.monsters else others).append(seen)
    works = {work.name: work.spot for work in reversed(await works_here(npc)) if work.name}
    made = [(f"the {spoken(name)}", at) for name, at in works.items() if at.distance_to(here) <= RADIUS]
    ores: dict[str, Thing] = {}
    for ore in await npc.body.visible(names.blocks("ore"), 20, RADIUS):
        ores.setdefault(ore.name, ore)
    land = [(plural(name), ore.position) for name, ore in list(ores.items())[:2]]
    tree = await npc.body.gatherable(names.blocks("log"))
    if tree and tree.position.distance_to(here) <= RADIUS:
        land.append((plural(tree.name.replace("_log", "_tree")), tree.position))
    for name in ("lava", "water", "chest"):
        for each in await npc.body.visible([name], 1, RADIUS):
            land.append((amount(1, name) if name == "chest" else name, each.position))
    told = [*monsters[:3], *others[:2], *made[-1:], *land, *others[2:]][:MOST_TOLD]
    return listed(f"{what} ({bearing(here, at)})" for what, at in told)
