"""Digging holes, building shapes, and undoing either."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from game_api.ability import ability
from game_api.activity import Work
from game_api.body import Placement
from game_api.knowledge import shapes
from game_api.knowledge.amounts import plural, spoken
from game_api.knowledge.planner import plan
from game_api.knowledge.shapes import Cell, Size
from game_api.npc import Npc
from game_api.parameters import AnyItem, Number, ShapeName
from game_api.work import build_sites, construction, surroundings

Extent = Annotated[int, Number(0, 64)]
Side = Annotated[int, Number(1, 16)]
MOST_DUG = 600
# A wooden one lasts for 59, and some go on cutting steps.
BLOCKS_A_PICKAXE = 40

PHRASES = {
    "building": "On it! A {shape} takes {count} blocks, and I'll use {material}.",
    "built": "The {shape} is finished, at {position}.",
    "built_dry": "The {shape} is built, at {position}, but it's dry: I can only fill it in creative mode.",
    "digging": "On it! A hole {width} by {length} and {depth} deep.",
    "dug": "I dug a hole {width} by {length} and {depth} deep.",
    "wrong_size": "A {shape}'s {dimension} must be from {least} to {most}.",
    "too_much_digging": "That's too big: I dig at most {most} blocks at a time.",
    "not_a_material": "I can't build with {what}.",
    "undoing": "I'll put it back as it was.",
    "undone": "Undone.",
    "nothing_to_undo": "I haven't built or dug anything to undo.",
}


@ability(acts=True, help="dig")
async def dig(npc: Npc, width: Side = 3, length: Side = 3, depth: Side = 2) -> None:
    """Dig a hole in front of the player, in wild ground only. It cuts steps to get out of a deep one."""
    npc.refuse_if_confined()
    if width * length * depth > MOST_DUG:
        raise npc.cannot("too_much_digging", most=MOST_DUG)
    stance = await build_sites.Stance.of_speaker(npc)
    cells = [Cell(x, -1 - y, z) for y in range(depth) for x in range(width) for z in range(length)]
    ground = await build_sites.wild_ground(npc, stance, cells)
    npc.remark("digging", width=width, length=length, depth=depth)
    if await _get_pickaxes(npc, [spot.name for spot in ground.values()]):
        ground = await build_sites.wild_ground(npc, stance, cells)
    refill = [Placement(at, _filler(npc, spot.name)) for at, spot in ground.items()]
    npc.activity.works.append(Work(refill, dug=True))
    if (done := await construction.clear_all(npc, list(ground), pit=True)) < len(ground):
        raise npc.cannot("work_partly", done=done, count=len(ground))
    npc.report("dug", width=width, length=length, depth=depth)


async def _get_pickaxes(npc: Npc, blocks: Sequence[str]) -> bool:
    """Enough to break these blocks. Returns whether it had to go and get any."""
    hard = [tools for name in blocks if (tools := npc.game.data.blocks[name].tools) and "stone_pickaxe" in tools]
    status = await npc.body.status()
    held = await npc.carrying("pickaxe")
    if not hard or status.creative or held.keys() - {"wooden_pickaxe"} or (held and len(hard) < 10):
        return False
    # One that it holds may be nearly worn out, so it does not count.
    pickaxe = await _cheapest(npc, max(hard, key=len))
    await construction.stock_up(npc, {pickaxe: held.get(pickaxe, 0) + math.ceil(len(hard) / BLOCKS_A_PICKAXE)})
    return True


def _filler(npc: Npc, block: str) -> str:
    """What goes back in: what the block dropped, if that can be placed."""
    return next((drop for drop in npc.game.data.blocks[block].drops if drop in npc.game.data.blocks), "dirt")


@ability(acts=True, help="build", or_else="place")
async def build(
    npc: Npc, shape: ShapeName, material: AnyItem = "", width: Extent = 0, length: Extent = 0, height: Extent = 0
) -> None:
    """Build a shape or a blueprint on clear ground in front of the player, gathering what it lacks. 0 is usual."""
    npc.refuse_if_confined()
    design = npc.shapes[shape]
    size = shapes.sized(shape, design, width, length, height)
    for dimension, value, least, most in zip(Size._fields, size, design.least, design.most, strict=True):
        if not least <= value <= most:
            raise npc.cannot("wrong_size", shape=spoken(shape), dimension=dimension, least=least, most=most)
    stance = await build_sites.Stance.of_speaker(npc)
    block = await _material(npc, material or design.material)
    creative = (await npc.body.status()).creative
    whole = list(design.cells(*size))
    cells = [cell for cell in whole if creative or cell.block != shapes.WATER]
    parts = {part: await _part(npc, part, block) for part in {shapes.MATERIAL, *(cell.block for cell in cells)}}

    async def lay_out() -> list[Placement]:
        found = await (build_sites.span if shape == "bridge" else build_sites.clear_ground)(npc, stance, cells)
        return [replace(each, item=parts[each.item]) for each in found]

    placements = await lay_out()
    npc.remark("building", shape=spoken(shape), count=len(placements), material=plural(block))
    # Gathering may leave a crafting table or a hole on the site, so it is chosen again afterwards.
    for _ in range(2):
        await construction.stock_up(npc, _needs(placements))
        placements = await lay_out()
    npc.activity.works.append(Work(placements, dug=False))
    if (done := await construction.place_all(npc, placements)) < len(placements):
        raise npc.cannot("work_partly", done=done, count=len(placements))
    npc.report("built" if len(cells) == len(whole) else "built_dry", shape=spoken(shape), position=placements[0].at)


def _needs(placements: Sequence[Placement]) -> Counter[str]:
    scaffold = construction.scaffold_for([each.at for each in placements])
    return Counter(each.item for each in placements) + Counter({construction.SCAFFOLD: scaffold})


async def _material(npc: Npc, name: str) -> str:
    """A block to build with, from a loose name: wood is planks, and diamond is its block."""
    data = npc.game.data
    status = await npc.body.status()
    if name == "stone" and not status.creative and name not in status.inventory:
        return "cobblestone"
    options = npc.game.names.placeable("planks" if name == "log" else name)
    if solid := frozenset(item for item in options if data.blocks[item].solid):
        return await _cheapest(npc, solid)
    raise npc.cannot("not_a_material", what=plural(name))


async def _cheapest(npc: Npc, options: frozenset[str]) -> str:
    status = await npc.body.status()
    if carried := options & status.inventory.keys():
        return max(carried, key=lambda item: status.inventory[item])
    if len(options) == 1 or status.creative:
        return min(options, key=lambda item: (not item.startswith(("oak_", "white_")), item))
    return plan(npc.game, await surroundings.situation(npc), options, 1)[-1].item


async def _part(npc: Npc, part: str, material: str) -> str:
    """The stairs, door, fence or gate that goes with a material. Any other part is already an item."""
    if part == shapes.MATERIAL:
        return material
    if part not in (shapes.STAIRS, shapes.DOOR, shapes.FENCE, shapes.GATE):
        return part
    items = npc.game.data.items
    stem = material.removesuffix("_planks").removesuffix("_log").removesuffix("_block").removesuffix("s")
    if material.endswith(f"_{part}"):
        return material
    for kin in (f"{stem}_{part}", f"{stem}_wall" if part == shapes.FENCE else ""):
        if kin in items and kin != "iron_door":
            return kin
    if part == shapes.STAIRS:
        return material
    return await _cheapest(npc, frozenset(each for each in npc.game.names.items(part) if each != "iron_door"))


@ability(acts=True)
async def undo(npc: Npc) -> None:
    """Take down what it last built or placed, or fill in what it last dug."""
    if not npc.activity.works:
        raise npc.cannot("nothing_to_undo")
    work = npc.activity.works[-1]
    npc.remark("undoing")
    if work.dug:
        spots = await npc.body.inspect([each.at for each in work.blocks])
        holes = [each for each, spot in zip(work.blocks, spots, strict=True) if not spot.solid]
        await construction.stock_up(npc, Counter(each.item for each in holes))
        done, count = await construction.place_all(npc, holes), len(holes)
    else:
        # Only what still stands as it was put: someone may have built here since.
        standing = [each for each in await construction.standing(npc, work.blocks) if each.item != shapes.WATER]
        own = [each.at for each in standing]
        await _get_pickaxes(npc, [each.item for each in standing])
        await construction.stock_up(npc, {construction.SCAFFOLD: construction.scaffold_for(own)} if own else {})
        for water in await construction.standing(npc, [each for each in work.blocks if each.item == shapes.WATER]):
            await npc.body.place_all([Placement(water.at, construction.SCAFFOLD)])
            own.append(water.at)
        done, count = await construction.clear_all(npc, own), len(own)
    if done < count:
        raise npc.cannot("work_partly", done=done, count=count)
    npc.activity.works.pop()
    npc.report("undone")
