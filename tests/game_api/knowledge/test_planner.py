import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_api.body import Position
from game_api.knowledge.planner import plan
from game_api.knowledge.recipes import Recipe
from game_api.knowledge.sources import Deposit, Smelting
from game_api.knowledge.steps import WOOLLY, Craft, Gather, Lack, SetUp, Situation, Smelt, Take, quarry
from npcbot.session.loading import game_at

BLOCKS = "oak_log birch_log stone sand gravel clay poppy coal_ore iron_ore copper_ore gold_ore redstone_ore diamond_ore"
VALLEY = {"blocks": dict.fromkeys(BLOCKS.split(), 20), "mobs": dict.fromkeys(["cow", "sheep", WOOLLY, "chicken"], 20)}
STOCK = "oak_log birch_planks stick iron_ingot iron_nugget iron_block white_wool coal shears stone_pickaxe furnace"


def simulate(game, situation, steps):
    """Plays a plan by the game's rules, and returns the inventory at its end."""
    stock, stations = Counter(situation.inventory), set(situation.stations)
    chests = {where: Counter(items) for where, items in situation.chests.items()}

    def spend(items, store=stock):
        assert all(store[item] >= count for item, count in items.items())
        store.subtract(items)

    for step in steps:
        match step:
            case Gather(source=source):
                assert source in game.sources[step.item]
                seen = (
                    source.block in situation.blocks
                    if isinstance(source, Deposit)
                    else quarry(step.item, source) in situation.mobs
                )
                assert seen
                assert not source.tools or any(stock[tool] for tool in source.tools)
            case Take():
                spend({step.item: step.count}, chests[step.chest])
            case Craft(recipe=recipe):
                assert not recipe.needs_table or "crafting_table" in stations
                for options, each in recipe.ingredients.items():
                    assert sum(step.uses.get(item, 0) for item in options) >= each * step.count / recipe.count
                spend(step.uses)
            case Smelt():
                assert "furnace" in stations
                assert any(
                    isinstance(way, Smelting) and way.inputs >= step.uses.keys() for way in game.sources[step.item]
                )
                heat = sum(burns * step.fuel.get(item, 0) for options, burns in game.fuels for item in options)
                assert sum(step.uses.values()) == step.count <= heat
                spend(Counter(step.uses) + Counter(step.fuel))
            case SetUp():
                spend({step.item: 1})
                stations.add(step.item)
                continue
        stock[step.item] += step.count
    return stock


def assert_yields_or_names_what_is_missing(game, situation, item, count):
    steps = plan(game, situation, frozenset([item]), count)
    assert simulate(game, situation, steps)[item] >= situation.inventory.get(item, 0) + count
    for lack in (step for step in steps if isinstance(step, Lack)):
        if isinstance(lack.source, Deposit):
            assert lack.source.block not in situation.blocks
        elif lack.source:
            assert quarry(lack.item, lack.source) not in situation.mobs
        else:
            # With everything that the game generates in sight, it still could not be had.
            blocks, mobs = dict.fromkeys(game.data.blocks, 1), dict.fromkeys([*game.data.mobs, WOOLLY], 1)
            best = plan(game, Situation(blocks=blocks, mobs=mobs), frozenset([lack.item]), 1)
            assert any(isinstance(step, Lack) for step in best), lack
    return steps


def test_every_craftable_item_is_planned_or_honestly_refused(game):
    plans = [assert_yields_or_names_what_is_missing(game, Situation(**VALLEY), item, 2) for item in game.data.recipes]
    assert sum(not any(isinstance(step, Lack) for step in steps) for steps in plans) > 150


@given(
    data=st.data(),
    inventory=st.dictionaries(st.sampled_from(STOCK.split()), st.integers(1, 10)),
    chest=st.dictionaries(st.sampled_from(STOCK.split()), st.integers(1, 10), max_size=2),
    blocks=st.sets(st.sampled_from(BLOCKS.split())),
    count=st.integers(1, 70),
)
def test_any_stock_and_surroundings_give_a_sound_plan(game, data, inventory, chest, blocks, count):
    item = data.draw(st.sampled_from(STOCK.split()) | st.sampled_from(sorted(game.data.recipes)))
    situation = Situation(inventory, dict.fromkeys(blocks, 20), chests={Position(0, 0, 0): chest})
    assert_yields_or_names_what_is_missing(game, situation, item, count)


@pytest.mark.parametrize("version", ["1.16.5", "1.18.2", "1.19.4", "1.21.3", "26.1"])
def test_an_iron_sword_from_nothing_at_each_era(version):
    game = game_at(version)
    steps = assert_yields_or_names_what_is_missing(game, Situation(**VALLEY), "iron_sword", 1)
    assert [step.item for step in steps if step.item.endswith("pickaxe")] == ["wooden_pickaxe", "stone_pickaxe"]
    assert not any(isinstance(step, Lack) for step in steps)


def test_one_trip_gathers_all_the_logs(game):
    steps = plan(game, Situation(**VALLEY), frozenset(["wooden_pickaxe"]), 1)
    assert [step.count for step in steps if isinstance(step, Gather)] == [math.ceil(9 / 4)]


def test_an_ingot_is_not_made_from_the_ingot_in_hand(game):
    steps = plan(
        game, Situation({"iron_ingot": 9}, stations=frozenset(["crafting_table"])), frozenset(["iron_ingot"]), 1
    )
    assert any(isinstance(step, Lack) for step in steps)


@pytest.mark.parametrize(
    ("item", "last"), [("diamond", Gather), ("redstone", Gather), ("iron_ingot", Smelt), ("stick", Craft)]
)
def test_what_has_a_recipe_only_from_its_own_block_is_got_some_other_way(game, item, last):
    steps = plan(game, Situation(**VALLEY), frozenset([item]), 1, only=Recipe)
    assert not any(isinstance(step, Lack) for step in steps)
    assert (type(steps[-1]), steps[-1].item) == (last, item)
