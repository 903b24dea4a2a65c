"""Building shapes, changing them, taking them down, and undoing."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

from game_api.ability import ability
from game_api.details import At, Extras, Roof
from game_api.knowledge import shapes
from game_api.knowledge.amounts import amounts, listed, plural, spoken
from game_api.knowledge.shapes import Size
from game_api.npc import Npc
from game_api.parameters import THAT, AnyItem, Number, ShapeName, Target
from game_api.work import blueprints, buildings, materials, passages
from game_api.work.targets import work_named, works_here
from game_api.works import Work

Extent = Annotated[int, Number(0, 64)]
GROWS_BY = 2

PHRASES = {
    "building": "On it! The {shape} will be {size}. It takes {count} blocks, and I'll use {material}.",
    "building_size": "{width} by {length} and {height} high",
    "built": "The {shape} is finished, at {position}.",
    "built_with": "The {shape} is finished, at {position}, with {extras}.",
    "built_without": "The {shape} is built, at {position}, but I left out the {extras}. {reason}",
    "built_dry": "The {shape} is built, at {position}, but it's dry: I can only fill it in creative mode.",
    "building_blueprint": "On it! The {shape} will be {size}. It takes {count} blocks.",
    "blueprint_as_drawn": "I can only build the {shape} as it is drawn, in its own blocks and at its own size.",
    "blueprint_beyond_me": "For the {shape} I need {items}, and I don't know a way to get them. Give me those first.",
    "built_with_faults": "The {shape} is built, at {position}, but not all as it is drawn. {faults}",
    "not_placed": "I couldn't place {items}.",
    "placed_askew": "I couldn't set {items} the right way round.",
    "rebuilding": "On it! The {shape} will be {size}, in {material}.",
    "rebuilt": "The {shape} is now {size}, in {material}.",
    "nothing_to_rebuild": "I can only change a building of my own, and I have no such one here.",
    "not_rebuildable": "I can't change the {shape}. I can take it down, and make another.",
    "demolishing": "I'll take the {what} down.",
    "demolished": "The {what} is gone.",
    "left_standing": "I left {items}, with things inside.",
    "undoing": "I'll put it back as it was.",
    "undone": "Undone.",
    "nothing_to_undo": "I haven't built or dug anything to undo.",
}
_EXTRAS_IN_WORDS = {"bed": "a bed", "chest": "a chest", "furnace": "a furnace", "table": "a crafting table"}


@ability(acts=True, help="build", or_else="place")
async def build(
    npc: Npc,
    shape: ShapeName,
    material: AnyItem = "",
    width: Extent = 0,
    length: Extent = 0,
    height: Extent = 0,
    at: At = "",
    extras: Extras = "",
    roof: Roof = "",
) -> None:
    """Build a shape or a blueprint, gathering what it lacks and levelling the ground. A size of 0 is the usual one.

    `extras` lists any of windows, bed, torches, chest, furnace and table. `roof` is "flat", a material, or both.
    """
    npc.refuse_if_confined()
    asked = Size(width, length, height)
    if (kind := npc.shapes[shape]).is_exact:
        if material or extras or roof or any(a not in (0, own) for a, own in zip(asked, kind.usual, strict=True)):
            raise npc.cannot("blueprint_as_drawn", shape=spoken(shape))
        await _build_as_drawn(npc, npc.progress.work or await blueprints.plan_new(npc, shape, at))
        return
    work = npc.progress.work or await buildings.plan_new(npc, shape, material, asked, at, extras, roof)
    about = _described(npc, work)
    npc.remark("building", count=len(work.blocks), **about)
    if left_out := await buildings.construct(npc, work):
        raise npc.cannot("built_without", extras=listed(left_out), reason=next(iter(left_out.values())), **about)
    is_dry = work.name == "pool" and all(each.item != shapes.WATER for each in work.blocks)
    has = listed(_EXTRAS_IN_WORDS.get(extra, extra) for extra in extras.split())
    npc.report("built_dry" if is_dry else "built_with" if has else "built", extras=has, **about)


async def _build_as_drawn(npc: Npc, work: Work) -> None:
    await blueprints.refuse_if_beyond_it(npc, work)
    about = _described(npc, work)
    npc.remark("building_blueprint", count=len(work.blocks), **about)
    await blueprints.construct(npc, work)
    missing, askew = await blueprints.faults_in(npc, work)
    if missing.total() > len(work.blocks) / 2:
        raise npc.cannot("work_partly", done=len(work.blocks) - missing.total(), count=len(work.blocks))
    faults = (("not_placed", missing), ("placed_askew", askew))
    if told := " ".join(npc.words(key, items=amounts(items)) for key, items in faults if items):
        raise npc.cannot("built_with_faults", faults=told, **about)
    npc.report("built", **about)


def _described(npc: Npc, work: Work) -> dict[str, object]:
    assert work.design
    return {
        "shape": spoken(work.name),
        "size": npc.words("building_size", **work.design.size._asdict()),
        "material": plural(work.design.material),
        "position": work.spot,
    }


@ability(acts=True, help="change what I built", irreversible=True, verb="change")
async def rebuild(
    npc: Npc, target: Target = THAT, width: Extent = 0, length: Extent = 0, height: Extent = 0, material: AnyItem = ""
) -> None:
    """Change a thing that it built. What is 0 or empty stays as it is, and with nothing given it gets bigger."""
    npc.refuse_if_confined()
    work = npc.progress.work or await _changed(npc, await _building(npc, target), Size(width, length, height), material)
    about = _described(npc, work)
    npc.remark("rebuilding", **about)
    if left_out := await buildings.construct(npc, work):
        raise npc.cannot("built_without", extras=listed(left_out), reason=next(iter(left_out.values())), **about)
    npc.report("rebuilt", **about)


async def _building(npc: Npc, target: str) -> Work:
    if target != THAT:
        work = await work_named(npc, target)
    else:
        seen, built = await npc.body.gaze_of(npc.speaker), [each for each in await works_here(npc) if each.design]
        work = next((each for each in built if seen and seen.position in each.positions), next(iter(built), None))
    if not work:
        raise npc.cannot("nothing_to_rebuild")
    return work


async def _changed(npc: Npc, old: Work, asked: Size, material: str) -> Work:
    if not old.design or old.design.follows_land or old.name not in npc.shapes or npc.shapes[old.name].is_exact:
        raise npc.cannot("not_rebuildable", shape=spoken(old.name))
    size = shapes.resized(old.name, npc.shapes[old.name], old.design.size, asked, by=0 if material else GROWS_BY)
    block = await materials.building_block(npc, material) if material else old.design.material
    return await buildings.plan_changed(npc, old, replace(old.design, size=size, material=block))


async def demolish(npc: Npc, work: Work) -> None:
    npc.refuse_if_confined()
    npc.remark("demolishing", what=spoken(work.name))
    await _revert(npc, work, None, npc.words("demolished", what=spoken(work.name)))


@ability(acts=True, help="undo", irreversible=True, verb="undo my last work")
async def undo(npc: Npc) -> None:
    """Take back the last thing that it built, changed, placed or dug."""
    if not (work := npc.progress.work or next(iter(await works_here(npc)), None)):
        raise npc.cannot("nothing_to_undo")
    npc.progress.work = work
    npc.remark("undoing")
    await _revert(npc, work, work.earlier, npc.words("undone"))


async def _revert(npc: Npc, work: Work, earlier: Work | None, outcome: str) -> None:
    if npc.activity.is_kept_off(work.positions):
        raise npc.cannot("kept_off")
    if work.route:
        await passages.fill_in(npc, work, work.removed)
    left = await buildings.change(npc, work, earlier)
    if earlier:
        npc.activity.note_work(earlier)
    else:
        npc.activity.forget_work(work)
    full = amounts(Counter(each.item for each in left))
    npc.say(f"{outcome} {npc.words('left_standing', items=full)}" if left else outcome)
