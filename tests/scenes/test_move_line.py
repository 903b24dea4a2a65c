import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.scenes.move_line import MOVES, WITH_AN_ITEM, Move, fault_in_move, read_move


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("/go 10 64 -6", Move("go", "10 64 -6")),
        ("  /GO to the Store_door", Move("go", "store_door")),
        ("/go tower", Move("go", "tower")),
        ("/point at the cow", Move("point", "cow")),
        ("/give 2 apple", Move("give", "", "apple", 2)),
        ("/give apple 2 to Old Tom", Move("give", "old tom", "apple", 2)),
        ("/take", Move("take", "", "everything")),
        ("/take 4 iron ingot from 1 -2 3", Move("take", "1 -2 3", "iron ingot", 4)),
        ("/put music_disc_13 in the barrel", Move("put", "barrel", "music_disc_13")),
        ("/op Player", None),
        ("go north", None),
    ],
)
def test_a_move_is_read(line, move):
    assert read_move(line) == move


def test_a_way_has_its_distance_on_either_side():
    assert [read_move(f"/go {way}").way for way in ("north", "west 5", "3 south", "northgate")] == [
        (0, -1, 1),
        (-1, 0, 5),
        (0, 1, 3),
        None,
    ]


@given(st.sampled_from(WITH_AN_ITEM), st.integers(1, 2304), st.lists(st.integers(-9999, 9999), min_size=3, max_size=3))
def test_what_a_button_sends_is_read_back(verb, count, at):
    where = " ".join(map(str, at))
    assert read_move(f"/{verb} {count} iron_ingot from {where}") == Move(verb, where, "iron_ingot", count)


@given(st.sampled_from(list(MOVES)), st.text())
def test_any_words_after_a_verb_are_a_move_or_a_clear_fault(game, verb, words):
    assert read_move(f"/{verb} {words}").verb == verb
    assert fault_in_move(f"/{verb} {words}", ["door"], game.names) != ""
