"""What the game's data says of a mob, a block or an item, as lines of the phrasebook."""

from collections.abc import Collection, Iterator

from game_api.knowledge.amounts import amount, listed, plural
from game_api.knowledge.game import GameKnowledge

Fact = tuple[str, dict[str, object]]

_WEAKEST_FIRST = ["wooden", "stone", "iron", "diamond"]


def weakest(tools: Collection[str]) -> str:
    """As in "an iron pickaxe"."""
    ranked = [tool for made in _WEAKEST_FIRST for tool in sorted(tools) if tool.startswith(made)]
    return amount(1, (ranked or sorted(tools))[0])


def facts_about(game: GameKnowledge, name: str) -> Iterator[Fact]:
    data, what = game.data, plural(name)
    if name in data.mobs:
        yield "about_monster" if name in data.monsters else "about_animal", {"what": amount(1, name)}
        if drops := data.mob_drops.get(name):
            yield "about_drops", {"items": listed(map(plural, drops))}
        return
    items = game.names.items(name)
    blocks = sorted(game.names.blocks(name) or game.names.blocks(f"{name}_ore"), key=len)
    # A family is spoken of only in what all its members share.
    if len(tools := {data.blocks[block].tools for block in blocks}) == 1:
        needed = tools.pop()
        block = plural(name if name in game.names.families and items & set(blocks) else blocks[0])
        yield ("about_tool", {"what": block, "tool": weakest(needed)}) if needed else ("about_hand", {"what": block})
    if items and items <= data.foods.keys():
        yield "about_food", {"what": what}
    if len(stacks := {data.items[item] for item in items}) == 1:
        yield "about_stack", {"what": what, "count": stacks.pop()}
