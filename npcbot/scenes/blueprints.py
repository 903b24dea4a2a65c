"""Scenes in a `blueprints` folder are shapes that `build` knows, each by its file's name."""

import re
from pathlib import Path

from game_api.knowledge import shapes
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Cell, Shape, Size
from npcbot.content import lookup
from npcbot.content.document import Mistake, Mistakes
from npcbot.scenes.scene import load_scene

PARTS = (shapes.MATERIAL, shapes.STAIRS, shapes.DOOR, shapes.FENCE, shapes.GATE)
_TURNS = ["north", "east", "south", "west"]


def load_blueprint(path: Path, game: GameKnowledge) -> Shape:
    """The speaker sees it from the bottom of the drawing, so "north" is away from them."""
    scene = load_scene(path, game, PARTS)
    width, height, length = scene.size
    cells = []
    for (x, y, z), name, states in scene.blocks():
        item = shapes.WATER if name == "water" else name
        if name == "air" or "half=upper" in states or "part=head" in states:
            continue
        if item not in (*PARTS, *game.data.items):
            raise Mistakes([Mistake(path, None, f"`{name}` is not an item, so it can't be placed by hand.")])
        facing = re.search("facing=(north|east|south|west)", states)
        cells.append(Cell(x, y, length - 1 - z, item, _TURNS.index(facing[1]) if facing else None))
    size = Size(width, length, height)
    return Shape(lambda *_: cells, size, size, size)


def all_shapes(game: GameKnowledge) -> dict[str, Shape]:
    drawn = {name: load_blueprint(path, game) for name, path in lookup.by_name("blueprints").items()}
    return {**shapes.SHAPES, **{re.sub(r"\W+", "_", name): shape for name, shape in drawn.items()}}
