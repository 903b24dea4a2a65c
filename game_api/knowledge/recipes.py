"""Crafting recipes in which a square takes any of several items."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

Options = frozenset[str]
Rows = tuple[tuple[Options, ...], ...]


@dataclass(frozen=True)
class Recipe:
    result: str
    count: int
    rows: Rows
    """An empty set is an empty square."""

    @cached_property
    def ingredients(self) -> Mapping[Options, int]:
        return Counter(square for row in self.rows for square in row if square)

    @property
    def needs_table(self) -> bool:
        return len(self.rows) > 2 or any(len(row) > 2 for row in self.rows)


def read_recipes(listed: Mapping[str, list[Any]], names: Mapping[int, str]) -> dict[str, list[Recipe]]:
    """minecraft-data lists a recipe once for each wood, where the game takes any mixture. Such listings are merged."""
    recipes: dict[str, list[Recipe]] = defaultdict(list)
    for entry in (entry for entries in listed.values() for entry in entries):
        if not (result := names.get(entry["result"]["id"])):
            continue
        shapeless = "ingredients" in entry
        shape: Any = _laid_out(entry["ingredients"]) if shapeless else entry["inShape"]
        rows = tuple(tuple(frozenset([names[id]] if id in names else []) for id in row) for row in shape)
        if shapeless:
            rows = tuple(tuple(_any_colour(square, result, names.values()) for square in row) for row in rows)
        recipe = Recipe(result, entry["result"]["count"], rows)
        for index, known in enumerate(recipes[result]):
            if merged := _merged(known, recipe, shapeless):
                recipes[result][index] = merged
                break
        else:
            recipes[result].append(recipe)
    return dict(recipes)


def _any_colour(square: Options, result: str, items: Iterable[str]) -> Options:
    """Of a recipe that dyes any wool, bed or carpet, minecraft-data keeps only the first."""
    kind = result.rpartition("_")[2]
    if kind not in ("wool", "bed", "carpet") or square not in ({f"black_{kind}"}, {f"blue_{kind}"}):
        return square
    return frozenset(item for item in items if item.endswith(f"_{kind}") and item != result and "moss" not in item)


def _laid_out(ingredients: list[int]) -> list[list[int | None]]:
    width = 1 if len(ingredients) == 1 else 2 if len(ingredients) <= 4 else 3
    padded: list[int | None] = [*ingredients, *[None] * (-len(ingredients) % width)]
    return [padded[start : start + width] for start in range(0, len(padded), width)]


def _merged(one: Recipe, other: Recipe, shapeless: bool) -> Recipe | None:
    def outline(recipe: Recipe) -> object:
        return recipe.count, [[bool(square) for square in row] for row in recipe.rows]

    if outline(one) != outline(other):
        return None
    pairs = [list(zip(mine, theirs, strict=True)) for mine, theirs in zip(one.rows, other.rows, strict=True)]
    if shapeless and len({mine for row in pairs for mine, theirs in row if not theirs <= mine}) > 1:
        return None
    return Recipe(one.result, one.count, tuple(tuple(mine | theirs for mine, theirs in row) for row in pairs))
