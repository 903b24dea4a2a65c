"""Turns a building into a blueprint or a scene, and keeps count of all that could not be kept."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from game_api.knowledge.amounts import amount
from game_api.knowledge.block_states import BlockState, item_for, items_used
from game_api.knowledge.game_data import GameData
from game_api.knowledge.stand_ins import stand_in_for
from npcbot.design.importing import fittings
from npcbot.design.importing.building import Building, box_round, check_size, moved
from npcbot.design.importing.imported import Change, Imported
from npcbot.design.importing.refusals import Refused
from npcbot.minecraft.chat_text import clean
from npcbot.minecraft.world import VERSION
from npcbot.scenes.scene import MOST_BLOCKS, Spot
from npcbot.scenes.scene_text import scene_text

Outcome = tuple[BlockState | None, str]
"""What a block becomes, and why if that is a change."""

_FOR_OPERATORS = re.compile("command_block$|^(structure_block|jigsaw|moving_piston)$")
_PLAIN_FORMS = {"^potted_": "flower_pot", "_cauldron$": "cauldron", "candle_cake$": "cake"}
# The game works these out from the neighbouring blocks.
_SET_BY_THE_GAME = frozenset(
    """
    north east south west up down shape snowy distance persistent powered power in_wall attached attachment bottom
    instrument occupied type part signal_fire triggered enabled locked extended leaves stage moisture thickness
    """.split()
)
_ROUND_AND_UNDER = ((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, -1, 0))


def convert_building(building: Building, data: GameData, as_scene: bool) -> Imported:
    outcomes = {block: _converted(block, data, as_scene) for block in set(building.blocks.values())}
    results = {spot: outcomes[block] for spot, block in building.blocks.items()}
    if not as_scene:
        results |= dict(_that_would_not_stay(_kept(results), data))
    if not (blocks := _kept(results)):
        raise Refused("has no blocks that npcbot can use." if results else "has no blocks in it.")
    is_trimmed = math.prod(building.size) > MOST_BLOCKS
    low, size = box_round(blocks) if is_trimmed else ((0, 0, 0), building.size)
    check_size(size, MOST_BLOCKS)

    chests, signs, notes = _fittings(building, blocks, low, data, as_scene)
    if building.entities:
        notes.append(f"Left out {amount(building.entities, 'entity')} (mobs, paintings and the like).")
    if is_trimmed:
        notes.append(f"Cut off the air round it, so that it fits in {MOST_BLOCKS:,} blocks.")
    drawing = scene_text(size, {moved(spot, low, -1): str(block) for spot, block in blocks.items()}, chests, signs)
    counts = Counter((building.blocks[spot], *outcome) for spot, outcome in results.items() if outcome[1])
    summary = f"{size[0]} wide, {size[2]} long and {size[1]} high, with {amount(len(blocks), 'block')}"
    if as_scene:
        return Imported("scene", f"{drawing}spawns: {{}}\nspots: {{}}\n", summary, notes, _changes(counts))
    placed = (block for block in blocks.values() if not block.is_second_half)
    materials = items_used((item_for(block.name, data) or "", str(block)) for block in placed)
    return Imported("blueprint", f"exact: true\n{drawing}", summary, notes, _changes(counts), dict(materials))


def _kept(results: Mapping[Spot, Outcome]) -> dict[Spot, BlockState]:
    return {spot: block for spot, (block, _) in results.items() if block}


def _converted(block: BlockState, data: GameData, as_scene: bool) -> Outcome:
    name, why = block.name, ""
    if name not in data.blocks:
        name, why = stand_in_for(name, data.blocks), f"Minecraft {VERSION} has no such block"
    if name == "air":
        return None, why
    if _FOR_OPERATORS.search(name):
        return None, "it is no part of a building"
    if not as_scene and not item_for(name, data):
        plain = next((form for pattern, form in _PLAIN_FORMS.items() if re.search(pattern, name)), None)
        return BlockState(plain) if plain else None, "no item places it"
    # Mods add states, and versions rename them.
    known = data.blocks[name].states
    kept = BlockState.of(name, {key: value for key, value in block.pairs if value in known.get(key, ())})
    if not why and (lost := [key for key in block.states.keys() - kept.states.keys() if key in known]):
        why = f"Minecraft {VERSION} has no such `{min(lost)}`"
    if not as_scene and (beyond := _beyond_placing(kept, data)):
        if name == "water":
            return None, "it is flowing water"
        return kept.without(*beyond), why or f"placing can't set `{'`, `'.join(beyond)}`"
    return kept, why


def _beyond_placing(block: BlockState, data: GameData) -> list[str]:
    """The states in which it differs from one that was just placed, such as a full composter's level."""
    usual = {**data.blocks[block.name].usual, "waterlogged": "false"}
    given = {*block.as_placed().states, *_SET_BY_THE_GAME, *(["lit"] if "redstone" in block.name else [])}
    return [key for key, value in block.pairs if key not in given and value != usual[key]]


def _that_would_not_stay(blocks: Mapping[Spot, BlockState], data: GameData) -> Iterator[tuple[Spot, Outcome]]:
    """A selection may cut through a door or a bed, or through a lake, whose water would flood the site."""
    for spot, block in blocks.items():
        other = blocks.get(moved(spot, way)) if (way := _to_the_other_half(block)) else block
        # A first half with room for its second is simply built whole.
        if other.name != block.name if other else block.is_second_half:
            yield spot, (None, "its other half is missing")
    water = {spot for spot, block in blocks.items() if block.name == "water"}
    holding = water | {spot for spot, block in blocks.items() if data.blocks[block.name].solid}
    # The lowest layer stands on the ground.
    ground = min((y for _, y, _ in blocks), default=0) - 1
    leaks = [
        spot
        for spot in water
        if any((side := moved(spot, way)) not in holding and side[1] != ground for way in _ROUND_AND_UNDER)
    ]
    water -= set(leaks)
    for spot in leaks:
        yield spot, (None, "nothing would hold it in")
        feeding = water.intersection(moved(spot, way, -1) for way in _ROUND_AND_UNDER)
        water -= feeding
        leaks += feeding


def _to_the_other_half(block: BlockState) -> Spot | None:
    states, sign = block.states, -1 if block.is_second_half else 1
    if "part" in states:
        east, south = {"east": (1, 0), "south": (0, 1), "west": (-1, 0)}.get(states.get("facing", ""), (0, -1))
        return east * sign, 0, south * sign
    return (0, sign, 0) if states.get("half") in ("lower", "upper") else None


def _fittings(
    building: Building, blocks: Mapping[Spot, BlockState], low: Spot, data: GameData, as_scene: bool
) -> tuple[list[object], list[object], list[str]]:
    """A scene's chests and signs, and notes on those that are lost. `build` fills no chest, and writes no sign."""
    chests: list[object] = []
    signs: list[object] = []
    emptied = blanked = 0
    for spot, held in building.block_data.items():
        name, at = blocks[spot].name if spot in blocks else "", moved(spot, low, -1)
        if name.endswith("_sign") and (lines := fittings.lines_on(held)):
            signs += [{"at": at, "lines": lines}] if as_scene else []
            blanked += 0 if as_scene else 1
        elif name and fittings.has_items(held):
            can_hold = as_scene and name in ("chest", "trapped_chest", "barrel")
            items, is_all = fittings.items_in(held, data.items) if can_hold else ({}, False)
            chests += [{"at": at, "items": items}] if items else []
            emptied += 0 if is_all else 1
    notes = [f"Left out things that were in {amount(emptied, 'container')}."] if emptied else []
    notes += [f"Left out the text of {amount(blanked, 'sign')}."] if blanked else []
    return chests, signs, notes


def _changes(counts: Mapping[tuple[BlockState, BlockState | None, str], int]) -> list[Change]:
    """By name, the most plentiful first."""
    by_name: Counter[tuple[str, str | None, str]] = Counter()
    for (old, new, why), count in counts.items():
        by_name[clean(old.name)[:80], new.name if new else None, why] += count
    return [Change(name, count, becomes, why) for (name, becomes, why), count in by_name.most_common()]
