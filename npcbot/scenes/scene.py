"""A scene: layers of blocks drawn as text with a legend, plus chests, signs and spawn points."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated

from pydantic import Field

from game_api.knowledge.game import GameKnowledge
from npcbot.content.document import Document, Format, GameName, Mistake, Section, suggestion

Spot = tuple[int, int, int]
"""Column, layer and row, each from 0: east, up and south of the first layer's top left."""

MOST_BLOCKS = 32_768
EMPTY = ". "
_HASH_HINT = ' There it must be in quotes, as "#".'
_BLOCK = re.compile(r"(?:minecraft:)?([\w ]+?)\s*(\[.*\])?")


class Book(Section):
    title: str = Field(max_length=32)
    author: str = Field(default="Unknown", max_length=32)
    pages: list[str] = Field(min_length=1)


class Chest(Section):
    at: Spot
    items: dict[GameName, Annotated[int, Field(ge=1, le=1728)]] = Field(default_factory=dict, max_length=27)
    books: list[Book] = Field(default_factory=list)


class Sign(Section):
    at: Spot
    lines: list[str] = Field(max_length=4)


class Scene(Format):
    legend: dict[str, str]
    layers: list[str] = Field(min_length=1)
    """From the bottom up, each as seen from above."""
    chests: list[Chest] = Field(default_factory=list)
    signs: list[Sign] = Field(default_factory=list)
    spawns: dict[str, Spot] = Field(default_factory=dict)

    @property
    def size(self) -> Spot:
        rows = self.layers[0].splitlines()
        return len(rows[0]) if rows else 0, len(self.layers), len(rows)

    def holds(self, spot: Spot) -> bool:
        return all(0 <= value < size for value, size in zip(spot, self.size, strict=True))

    def mark_at(self, spot: Spot) -> str:
        x, y, z = spot
        return self.layers[y].splitlines()[z][x] if self.holds(spot) else "."

    def block_at(self, spot: Spot) -> tuple[str, str]:
        return parse_block(self.legend.get(self.mark_at(spot), "air"))

    def blocks(self) -> Iterator[tuple[Spot, str, str]]:
        """Each block that is drawn: where, its name, and its states in brackets if it has any."""
        for y, layer in enumerate(self.layers):
            for z, row in enumerate(layer.splitlines()):
                yield from (
                    ((x, y, z), *parse_block(self.legend[mark])) for x, mark in enumerate(row) if mark in self.legend
                )


class Place(Scene):
    """Where a story or a game is staged."""

    spots: dict[str, Spot] = Field(default_factory=dict)


def parse_block(text: str) -> tuple[str, str]:
    found = _BLOCK.fullmatch(text.strip().lower())
    return (found[1].replace(" ", "_"), found[2] or "") if found else (text, "")


def mistakes_in(
    document: Document, scene: Scene, game: GameKnowledge, stand_ins: Collection[str] = ()
) -> list[Mistake]:
    """`stand_ins` are names that the legend may use besides the game's blocks."""
    mistakes = [*_in_legend(document, scene, {*game.data.blocks, *stand_ins}), *_in_layers(document, scene)]
    return mistakes or list(_in_fittings(document, scene, game))


def _in_legend(document: Document, scene: Scene, known: Collection[str]) -> Iterator[Mistake]:
    for mark, block in scene.legend.items():
        if len(mark) != 1 or mark in EMPTY:
            yield document.mistake(("legend", mark), f"`{mark}` must be one character, other than a dot or a space.")
        if (name := parse_block(block)[0]) not in known:
            yield document.mistake(("legend", mark), f"`{block}` is not a block.{suggestion(name, known)}")


def _in_layers(document: Document, scene: Scene) -> Iterator[Mistake]:
    width, height, length = scene.size
    if width * height * length > MOST_BLOCKS or not any(scene.blocks()):
        yield document.mistake(("layers",), f"A scene has from 1 to {MOST_BLOCKS} blocks.")
        return
    for y, layer in enumerate(scene.layers):
        rows = layer.splitlines()
        if len(rows) != length:
            yield document.mistake(("layers", y), f"This layer has {len(rows)} rows, and the first has {length}.")
        for z, row in enumerate(rows):
            if len(row) != width:
                yield document.mistake(("layers", y), f"This row has {len(row)} marks, and the first has {width}.", z)
            for mark in sorted(set(row) - {*scene.legend, *EMPTY}):
                yield document.mistake(("layers", y), f"`{mark}` is not in the legend.{_HASH_HINT * (mark == '#')}", z)


def _in_fittings(document: Document, scene: Scene, game: GameKnowledge) -> Iterator[Mistake]:
    drawn = {spot: name for spot, name, _ in scene.blocks()}
    for index, chest in enumerate(scene.chests):
        if not drawn.get(chest.at, "").endswith(("chest", "barrel")):
            yield document.mistake(("chests", index, "at"), f"No chest is drawn at {list(chest.at)}.")
        for item in chest.items.keys() - game.data.items.keys():
            problem = f"`{item}` is not an item.{suggestion(item, game.data.items)}"
            yield document.mistake(("chests", index, "items", item), problem)
    for index, sign in enumerate(scene.signs):
        if not drawn.get(sign.at, "").endswith("_sign"):
            yield document.mistake(("signs", index, "at"), f"No sign is drawn at {list(sign.at)}.")
    for who, (x, y, z) in scene.spawns.items():
        there = [game.data.blocks.get(drawn.get((x, y + up, z), "air")) for up in (0, 1)]
        if any(block is None or block.solid for block in there):
            yield document.mistake(("spawns", who), f"`{who}` would spawn in a wall.")
