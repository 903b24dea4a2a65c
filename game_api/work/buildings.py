"""From an order to build to the blocks on their site, and from those to a finished building."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game_api import details
from game_api.body import Obstacle, Placement, Position
from game_api.knowledge import furnishing, shapes
from game_api.knowledge.amounts import spoken
from game_api.knowledge.shapes import Cell, Size
from game_api.npc import Cannot, Npc
from game_api.work import build_sites, construction, landmarks, materials
from game_api.work.build_sites import Site
from game_api.work.containers import CONTAINERS
from game_api.work.landmarks import Landmark
from game_api.work.terrain import Terrain
from game_api.works import Design, Stance, Work, corners_of

# Left free between a fence and what it goes round.
MARGIN = 2
LONGEST_PATH = 128


def check_size(npc: Npc, shape: str, size: Size) -> None:
    limits = npc.shapes[shape]
    for dimension, value, least, most in zip(Size._fields, size, limits.least, limits.most, strict=True):
        if not least <= value <= most:
            raise npc.cannot("wrong_size", shape=spoken(shape), dimension=dimension, least=least, most=most)


async def plan_new(npc: Npc, shape: str, material: str, asked: Size, at: str, extras: str, roof: str) -> Work:
    size = shapes.sized(shape, npc.shapes[shape], *asked)
    check_size(npc, shape, size)
    block = await materials.building_block(npc, material or npc.shapes[shape].material)
    speaker, mark = await landmarks.speaker_stance(npc), await landmarks.landmark(npc, at)
    is_round = bool(mark and mark.relation == details.AROUND)
    if mark and is_round:
        width, length = mark.size_round(MARGIN)
        size = Size(max(asked.width, width), max(asked.length or asked.width, length), size.height)
        check_size(npc, shape, size)
    design = Design(size, block, extras, roof, speaker)
    cells = await _cells(npc, shape, design, is_round=is_round)
    if shape == "path" or (is_round and shape in ("fence", "wall")):
        site = await _on_the_land(npc, cells, speaker, mark, size.width)
        return await _work(npc, shape, replace(design, site=site.stance, follows_land=True), site)
    site = (await build_sites.span(npc, speaker, cells) if shape == "bridge" and not mark else None) or (
        await build_sites.best_site(npc, landmarks.options_for(cells, speaker, mark), cells, may_enclose=is_round)
    )
    return await _work(npc, shape, replace(design, site=site.stance), site)


async def plan_changed(npc: Npc, old: Work, design: Design) -> Work:
    """The front stays where it is, and so does the furniture."""
    check_size(npc, old.name, design.size)
    furniture = [each for each in old.blocks if _extra_of(each, design) not in (None, "windows")]
    is_room = npc.shapes[old.name].has_room
    cells = await _cells(npc, old.name, replace(design, extras=_only(design.extras, "windows")) if is_room else design)
    furniture = furniture if is_room else []
    terrain, level = Terrain(npc), design.site.feet.y
    low, high = corners_of(each.at for each in design.site.lay_out(cells))
    shell = replace(old, blocks=[each for each in old.blocks if each not in furniture])
    await terrain.overlook(shell, level, low.offset(-1, -2, -1), high.offset(1, 0, 1), furniture)
    site = await build_sites.assess(npc, terrain, design.site, cells, may_enclose=True)
    if not site and old.name == "bridge":
        site = await build_sites.over_a_gap(npc, terrain, design.site, cells)
    floor = {each.at.offset(0, 1, 0) for each in design.site.lay_out(cells) if each.item == shapes.FLOOR}
    if not site or (floor and any(each.at not in floor for each in furniture)):
        raise npc.cannot("no_room_to_rebuild", shape=spoken(old.name))
    new = await _work(npc, old.name, design, site)
    taken, dug = {each.at for each in new.blocks}, {each.at for each in old.removed}
    foundations = [each for each in old.blocks if each.at.y < level and each.at not in taken | dug]
    levelled = [each for each in old.removed if each.at.y >= level]
    blocks = [*foundations, *new.blocks, *furniture]
    return replace(new, blocks=blocks, removed=[*levelled, *new.removed], earlier=old, id=old.id)


def _only(extras: str, kept: str) -> str:
    return kept if kept in extras.split() else ""


async def _cells(npc: Npc, shape: str, design: Design, *, is_round: bool = False) -> list[Cell]:
    kind, extras = npc.shapes[shape], design.extras.split()
    draw = kind.cells
    if shape == "house" and details.FLAT in design.roof.split():
        draw = shapes.flat_roofed_house
    elif shape == "wall" and is_round:
        draw = shapes.enclosing_wall
    creative = (await npc.body.status()).creative
    cells = [cell for cell in draw(*design.size) if creative or cell.block != shapes.WATER]
    if kind.has_room:
        return furnishing.furnished(cells, design.size, extras)
    return furnishing.with_torches_on_top(cells) if "torches" in extras else cells


async def _on_the_land(npc: Npc, cells: Sequence[Cell], speaker: Stance, mark: Landmark | None, width: int) -> Site:
    if mark and not mark.relation:
        goal = mark.work.design.site.at(0, 0, -1) if mark.work and mark.work.design else mark.middle.feet
        if goal.distance_to(speaker.feet) > LONGEST_PATH:
            raise npc.cannot("too_far", distance=round(goal.distance_to(speaker.feet)), most=LONGEST_PATH)
        return await build_sites.along_the_land(npc, speaker, _path_between(speaker.feet, goal, width))
    stance = landmarks.options_for(cells, speaker, mark, gap=2)[0][1]
    return await build_sites.along_the_land(npc, stance, stance.lay_out(cells))


def _path_between(start: Position, end: Position, width: int) -> list[Placement]:
    """It leaves out the block that the speaker stands on."""
    steps = max(1, math.ceil(2 * start.distance_to(end)))
    middles = (
        start.offset(round((end.x - start.x) * step / steps), -1, round((end.z - start.z) * step / steps))
        for step in range(steps + 1)
    )
    across = range(-(width // 2), width - width // 2)
    spots = dict.fromkeys(middle.offset(x, 0, z) for middle in middles for x in across for z in across)
    return [Placement(at, shapes.FLOOR) for at in spots if max(abs(at.x - start.x), abs(at.z - start.z)) > 1]


async def _work(npc: Npc, shape: str, design: Design, site: Site) -> Work:
    roofing = design.roof.removeprefix(details.FLAT).strip()
    roofing = await materials.building_block(npc, roofing) if roofing else design.material
    parts = {shapes.ROOF: roofing, shapes.ROOF_STAIRS: await materials.matching_part(npc, shapes.STAIRS, roofing)}
    parts[furnishing.BED] = next(iter(await npc.carrying("bed")), "white_bed")
    for part in {each.item for each in site.blocks} - parts.keys():
        parts[part] = await materials.matching_part(npc, part, design.material)
    is_hollow = npc.shapes[shape].has_room or shape == "fence"
    return Work(
        shape,
        (await npc.body.status()).dimension,
        site.stance.at(0, 0, design.size.length // 2 if is_hollow and not design.follows_land else -1),
        blocks=[replace(each, item=parts[each.item]) for each in site.blocks],
        removed=[Placement(at, materials.filler(npc, spot.name)) for at, spot in site.cut.items()],
        design=design,
    )


def _extra_of(placement: Placement, design: Design) -> str | None:
    item = furnishing.BED if placement.item.endswith("_bed") else placement.item
    extras = (extra for extra in design.extras.split() if furnishing.ITEMS[extra] == item != design.material)
    return next(extras, None)


async def construct(npc: Npc, work: Work) -> dict[str, str]:
    """Builds it, in the place of what it was earlier. Returns each extra that it had to leave out, and why."""
    assert work.design
    design, old = work.design, work.earlier
    gone = await construction.standing(npc, [each for each in old.blocks if each not in work.blocks] if old else [])
    async with construction.on_site(npc, work):
        work, left_out = await _gather(npc, work, design, Counter(each.item for each in gone))
        npc.activity.note_work(work)
        await change(npc, old, work)
    return left_out


async def _gather(npc: Npc, work: Work, design: Design, salvage: Counter[str]) -> tuple[Work, dict[str, str]]:
    """The work without the extras that can't be had. A window that can't be had is wall."""
    blocks = [each for each in work.blocks if not _extra_of(each, design)]
    await materials.stock_up(npc, await construction.needs_of(npc, blocks) - salvage)
    left_out = {}
    for extra in design.extras.split():
        pieces = [each for each in work.blocks if _extra_of(each, design) == extra]
        try:
            if not pieces and furnishing.ITEMS[extra] != design.material and not work.earlier:
                raise npc.cannot("no_room_for_extra")
            await materials.stock_up(npc, Counter(each.item for each in await construction.missing(npc, pieces)))
            blocks += pieces
        except (Cannot, Obstacle) as failure:
            left_out[extra] = npc.explain(failure)
            blocks += [replace(each, item=design.material) for each in pieces if extra == "windows"]
    await materials.stock_up(npc, await construction.needs_of(npc, blocks) - salvage)
    return replace(work, blocks=blocks), left_out


async def change(npc: Npc, old: Work | None, new: Work | None) -> list[Placement]:
    """Makes the world show one work where it showed another. Returns the full containers that it left standing."""
    kept = set(new.blocks if new else ())
    left = await construction.take_down(npc, [each for each in old.blocks if each not in kept] if old else [])
    if new:
        await construction.dig_out(npc, new)
        # Furniture goes in last, when there are a floor and walls to put it by.
        furniture = [each for each in new.blocks if new.design and _extra_of(each, new.design) not in (None, "windows")]
        await construction.put_up(npc, [each for each in new.blocks if each not in furniture])
        await construction.put_up(npc, furniture)
        for each in furniture:
            if each.item in CONTAINERS and each.at not in npc.activity.chests:
                npc.activity.note_chest(each.at, {})
    taken = set(new.positions if new else ())
    await construction.refill(npc, [each for each in old.removed if each.at not in taken] if old else [])
    return left
