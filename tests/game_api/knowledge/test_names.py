import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("loose", "name"),
    [
        ("wood", "log"),
        ("oven", "furnace"),
        ("dimond", "diamond"),
        ("Oak Log", "oak_log"),
        ("minecraft:torch", "torch"),
        ("some torches", "torch"),
        ("wood pick", "wooden_pickaxe"),
        ("gold sword", "golden_sword"),
        ("block of iron", "iron_block"),
        ("birch trees", "birch_log"),
        ("axes", "axe"),
        ("crafitng table", "crafting_table"),
        ("telescope", None),
        ("house", None),
        ("zombie", None),
        ("", None),
    ],
)
def test_loose_names_resolve(game, loose, name):
    assert game.names.thing(loose) == name


def test_every_game_name_means_itself(game):
    assert [name for name in game.data.items if game.names.thing(name.replace("_", " ")) != name] == []


@given(text=st.text())
def test_a_resolved_name_stands_for_something(game, text):
    name = game.names.target(text)
    assert name is None or game.names.items(name) or game.names.blocks(name) or game.names.mobs(name)
