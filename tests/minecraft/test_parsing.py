import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.machine.problem import Problem
from npcbot.minecraft import snbt
from npcbot.minecraft.address import Address
from npcbot.minecraft.lan import read_announcement

WORDS = st.text(st.characters(min_codepoint=32, max_codepoint=126))
NBT = st.recursive(
    st.integers() | WORDS,
    lambda inner: st.lists(inner) | st.dictionaries(WORDS.filter(lambda key: key != "<...>"), inner),
    max_leaves=12,
)


@given(NBT)
def test_snbt_reads_nested_values(value):
    assert snbt.parse(json.dumps(value)) == value


def test_snbt_reads_what_mojangs_server_prints():
    text = '[{Slot: 0b, id: "minecraft:stone", count: 5, n: \'{"a"}\', u: [I; 1, -2], d: -1.5E-4d}]'
    assert snbt.parse(text) == [
        {"Slot": 0, "id": "minecraft:stone", "count": 5, "n": '{"a"}', "u": [1, -2], "d": -1.5e-4}
    ]


def test_addresses_and_announcements():
    assert Address.parse("[::1]:7") == Address("::1", 7)
    assert Address.parse("localhost").port == 25565
    with pytest.raises(Problem, match="HOST:PORT"):
        Address.parse("localhost:99999")
    assert read_announcement(b"[MOTD]A[/MOTD][AD]50123[/AD]", "127.0.0.1") == ("A", Address("127.0.0.1", 50123))
    assert read_announcement(b"[MOTD]A[/MOTD][AD]99999[/AD]", "127.0.0.1") is None
