import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.games.table.parse_choice import UnclearChoice, chosen, yes_or_no

NUMBERS = {"Ada": 1, "Bo": 2, "Cleo": 3, "Steve_99": 4, "Greta": 5, "Finn": 6}


def outcome(read, *arguments):
    try:
        return read(*arguments)
    except UnclearChoice as unclear:
        return f"not {unclear.named}" if unclear.named else "unclear"


@pytest.mark.parametrize(
    ("expected", "lines"),
    [
        (
            "Ada",
            ["1", "the first one", "i think its ada", "我投1号", "一号", "ADA!", "i don't trust ada", "adda", "1st"],
        ),
        (
            "Bo",
            [
                "2",
                "#2",
                "no. 2",
                "\uff12",
                "number two",
                "not Ada, Bo",
                "Bo not Ada",
                "4 wait no 2",
                "不是1号\uff0c是2号",
            ],
        ),
        (
            "Bo",
            [
                "ada is innocent, it's bo",
                "i trust ada so bo",
                "bo cuz he accused greta",
                "not ada or cleo, bo",
                "p2",
                "3 no 2",
                "5 oops i meant 2",
            ],
        ),
        ("Steve_99", ["steve_99", "steve", "4", "stvee", "player 4", "dont vote bo, vote steve"]),
        ("Finn", ["the last one", "myself", "6", "the fifth"]),
        (None, ["nobody", "no one", "pass", "I abstain", "弃票", "no", "bo... nah not voting"]),
        (
            "unclear",
            [
                "ada or bo",
                "not ada",
                "anyone but ada",
                "lol",
                "12345",
                "-1",
                "what did cleo say",
                "the quiet one",
                "ada who are u voting?",
            ],
        ),
        ("not Greta", ["5", "greta"]),
        ("not 9", ["9"]),
    ],
)
def test_people_vote_in_their_own_words(expected, lines):
    among = [name for name in NUMBERS if name != "Greta"]
    assert {line: outcome(chosen, line, among, NUMBERS, "Finn") for line in lines} == dict.fromkeys(lines, expected)


def test_false_is_not_true():
    lines = ["false", "False", "no", "don't save him", "0", "不救", "true", "yes please", "救", "maybe", "", "banana"]
    assert [outcome(yes_or_no, line) for line in lines] == [False] * 6 + [True] * 3 + ["unclear"] * 3


PIECES = st.sampled_from(
    [*NUMBERS, "not", ",", "#", "1", "7", "第", "二", "号", "the last", "no", "\0", "\ue000", "wait"]
)


@given(st.lists(PIECES | st.text(max_size=4), max_size=8), st.sets(st.sampled_from([*NUMBERS]), min_size=1))
def test_any_line_gives_a_legal_choice_or_none(pieces, among):
    for line in (" ".join(pieces), "".join(pieces)):
        got = outcome(chosen, line, sorted(among), NUMBERS, "Finn")
        assert got in (*among, None, "unclear") or got.startswith("not ")


@given(st.lists(st.from_regex(r"[A-Za-z0-9_]{3,16}", fullmatch=True), min_size=2, max_size=6, unique_by=str.lower))
def test_any_login_can_be_voted_for_by_its_name(names):
    numbers = {name: at for at, name in enumerate(names, 1)}
    assert [chosen(name.upper(), names, numbers) for name in names] == names
