"""Scenes in a `blueprints` folder are shapes that `build` knows, each by its file's name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game_api.knowledge import shapes
from game_api.knowledge.block_states import COMPASS, BlockState, item_for
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Cell, Shape, Size
from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes
from npcbot.scenes.scene import Scene, mistakes_in, parse_block
from npcbot.scenes.staging import fault_in_states

PARTS = (shapes.MATERIAL, shapes.STAIRS, shapes.DOOR, shapes.FENCE, shapes.GATE)


class Blueprint(Scene):
    exact: bool = False
    """Whether each block is built as the legend names it, with its states as the game means them."""


def load_blueprint(path: Path, game: GameKnowledge) -> Shape:
    """The speaker sees it from the bottom of the drawing, so "north" is away from them."""
    document = Document(path)
    blueprint = document.read_as(Blueprint)
    if mistakes := mistakes_in(document, blueprint, game, () if blueprint.exact else PARTS):
        raise Mistakes(mistakes)
    cells = _exact_cells(document, blueprint, game) if blueprint.exact else list(_cells(path, blueprint, game))
    width, height, length = blueprint.size
    size = Size(width, length, height)
    return Shape(lambda *_: cells, size, size, size, is_exact=blueprint.exact)


def _cells(path: Path, scene: Scene, game: GameKnowledge) -> Iterator[Cell]:
    length = scene.size[2]
    for (x, y, z), name, states in scene.blocks():
        item = shapes.WATER if name == "water" else name
        if name == "air" or "half=upper" in states or "part=head" in states:
            continue
        if item not in PARTS and item not in game.data.items:
            raise Mistakes([Mistake(path, None, _not_an_item(name))])
        facing = re.search("facing=(north|east|south|west)", states)
        yield Cell(x, y, length - 1 - z, item, COMPASS.index(facing[1]) if facing else None)


def _exact_cells(document: Document, scene: Scene, game: GameKnowledge) -> list[Cell]:
    """Empty layers under it and rows in front of it do not count, or it would float."""
    kinds, mistakes = {}, []
    for mark, text in scene.legend.items():
        name, states = parse_block(text)
        item, block = item_for(name, game.data), BlockState.parse(name + states)
        if fault := fault_in_states(text, game) or (_not_an_item(name) if not item and name != "air" else None):
            mistakes.append(document.mistake(("legend", mark), fault))
        elif item and not block.is_second_half:
            kinds[name + states] = item, block.as_placed()
    drawn = [(spot, *kinds[name + states]) for spot, name, states in scene.blocks() if name + states in kinds]
    if mistakes or not drawn:
        raise Mistakes(mistakes or [document.mistake(("layers",), "There is no block here that can be placed.")])
    spots = [spot for spot, name, _ in scene.blocks() if name != "air"]
    ground, front = min(y for _, y, _ in spots), max(z for _, _, z in spots)
    return [Cell(x, y - ground, front - z, item, state=block) for (x, y, z), item, block in drawn]


def _not_an_item(name: str) -> str:
    return f"`{name}` is not an item, so it can't be placed by hand."


def shape_name(file_name: str) -> str:
    return re.sub(r"\W+", "_", file_name)


def all_shapes(game: GameKnowledge) -> dict[str, Shape]:
    drawn = {shape_name(name): load_blueprint(path, game) for name, path in lookup.by_name("blueprints").items()}
    # With one green_cottage at hand, "the cottage" is that, and no longer another word for a house.
    synonyms = {word for shape in shapes.SHAPES.values() for word in shape.synonyms.split()} - {"block"}
    kinds = {name: name.rpartition("_")[2] for name, shape in drawn.items() if shape.is_exact}
    for name, kind in kinds.items():
        if kind in synonyms and list(kinds.values()).count(kind) == 1:
            drawn[name] = replace(drawn[name], synonyms=kind)
    return {**shapes.SHAPES, **drawn}
