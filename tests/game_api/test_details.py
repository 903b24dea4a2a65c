from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_api import details
from game_api.catalogue import ABILITIES
from game_api.parameters import Number, UnknownName
from npcbot.session.loading import vocabulary

KINDS = [details.Where(), details.Someone(), details.ItemList(), details.ExtraList(), details.RoofKind()]
WORDS = "the a my next to behind in front of on top house chest flat roof bed and , windows alex iron tools 3 -4 é \\"


@pytest.fixture(scope="module")
def names():
    return replace(vocabulary(), proper=("Alex", "camp"))


@pytest.mark.parametrize(
    ("kind", "text", "read"),
    [
        (details.Where(), "Beside the Chest", "next to chest"),
        (details.Where(), "in_front_of me", "in front of me"),
        (details.Where(), "on top of your stone tower", "on tower"),
        (details.Where(), "at 10, 64, -3", "10 64 -3"),
        (details.Where(), "over there", "that"),
        (details.Where(), "to the left of camp", "left of camp"),
        (details.Someone(), "alex", "Alex"),
        (details.Someone(), "the pigs", "pig"),
        (details.ItemList(), "iron axe, bread and torches", "iron_axe bread torch"),
        (details.ItemList(), ["sword", "food"], "sword food"),
        (details.ExtraList(), "a door, some lights & a crafting table", "torches table"),
        (details.RoofKind(), "a flat brick roof", "flat brick"),
        (details.RoofKind(), "pitched", ""),
    ],
)
def test_a_detail_is_read_as_people_write_it(names, kind, text, read):
    assert kind.read(text, names) == read


def test_an_extra_that_it_does_not_have_is_named(names):
    with pytest.raises(UnknownName, match="jacuzzi"):
        details.ExtraList().read("a bed and a jacuzzi", names)


@given(kind=st.sampled_from(KINDS), words=st.lists(st.sampled_from(WORDS.split()), max_size=6))
def test_any_text_is_refused_by_name_or_reads_to_a_form_that_reads_to_itself(names, kind, words):
    with suppress(UnknownName):
        read = kind.read(" ".join(words), names)
        assert kind.read(read, names) == read


@given(stacks=st.integers(1, 20), size=st.sampled_from([1, 16, 64]), half=st.booleans())
def test_a_count_in_stacks_goes_by_the_items_stack(names, stacks, size, half):
    text = f"{stacks} stacks and a half" if half and size > 1 else f"{stacks} stacks"
    expected = stacks * size + (size // 2 if half else 0)
    assert Number(0, 2304, of_items=True).read(text, names, size) == expected


def test_the_new_functions_keep_the_order_of_their_parameters():
    signatures = (
        "follow who; lead target; turn direction; gesture kind; explore direction; identify target; give item count to;"
        "put item count but which; drop item count; pick_up item; farm crop size at; harvest crop; fish count;"
        "breed animal; feed animal; dig width length depth at; tunnel direction blocks; stairs_down to_y blocks;"
        "flatten width length at; fill target material; clear block radius; light_up radius; wait_until event;"
        "build shape material width length height at extras roof; rebuild target width length height material;"
        "place item count at"
    )
    for name, *parameters in map(str.split, signatures.split(";")):
        assert [each.name for each in ABILITIES[name].parameters] == parameters


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("a hut over there", True),
        ("dig there, then light it", True),
        ("hey there, build a hut", False),
        ("there's room for a hut", False),
        ("is there time to build a hut", False),
        ("go to the lake and build a hut there", False),
    ],
)
def test_there_means_where_the_player_looks_only_if_it_is_a_place_of_its_own(said, points):
    assert details.points_there(said) == points
