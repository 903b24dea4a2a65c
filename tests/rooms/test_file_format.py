"""The room format, and the commands that stage it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.content import lookup
from npcbot.design.check import check_file
from npcbot.minecraft import snbt
from npcbot.minecraft.rcon import LONGEST_COMMAND
from npcbot.minecraft.syntax import Syntax, tellraw
from npcbot.scenes.triggers import has_the_words

SHIPPED = lookup.by_name("escape_rooms")
CELLAR = SHIPPED["cellar"].read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SHIPPED)
async def test_what_is_shipped_passes_check(name):
    assert (await check_file(name)).mistakes == []


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("H: hay_block", "H: hay_blok", "Did you mean `hay_block`?"),
        ("chest[facing=south]", "chest[facing=up]", "`facing` of `chest` is `up`"),
        ("#H..|...B####", "#H..|...B###", "This row has 12 marks"),
        ("npc: [2, 1, 3]", "npc: [0, 1, 3]", "`npc` would spawn in a wall"),
        ("npc: [2, 1, 3]", "npc: [2, 1, 30]", "nothing to stand on"),
        (", npc: [2, 1, 3]", "", "needs a place for `npc`"),
        ("open: cell", "open: sell", "`sell` is not among the `spots`. Did you mean `cell`?"),
        ("open: cell", "open: hall", "Nothing is drawn at `hall`"),
        ("when: {lever: lever}", "when: {lever: barrel}", "where there is barrel and no lever"),
        ("when: {lever: lever}", "when: {lever: lever, plate: lever}", "needs exactly one of"),
        ("when: {lever: lever}", "when: {leaver: lever}", "Did you mean `lever`?"),
        ("garden: [6, 1, 11]", "garden: [6, 1, 41]", "lies outside the drawing"),
        ("after: word", "after: ward", "No trigger has the id `ward`"),
        ("after: word", "after: lever", "can never fire"),
        ("has: {emerald: 1}", "has: {doubloon: 1}", "`doubloon` is not an item"),
        ("time_limit: 10:00", "time_limit: soon", "must be a time such as"),
        ("- /go hall", "- /go attic", "There is no place `attic`"),
    ],
)
async def test_a_mistake_in_a_room_is_told_on_its_line(tmp_path, old, new, mistake):
    (tmp_path / "room.yaml").write_text(CELLAR.replace(old, new, 1), encoding="utf-8")
    (found,) = (await check_file(str(tmp_path / "room.yaml"))).mistakes
    assert mistake in found.message
    assert found.line == CELLAR[: CELLAR.index(old)].count("\n") + 1


async def test_a_book_too_long_for_rcon_is_refused_before_staging(tmp_path):
    (tmp_path / "room.yaml").write_text(CELLAR.replace("prisoners.", "x" * 1400), encoding="utf-8")
    assert "too long for one command" in (await check_file(str(tmp_path / "room.yaml"))).mistakes[0].message


@pytest.mark.parametrize(
    ("version", "sign", "slot"),
    [
        (
            "1.16.5",
            r'{Text1:"\"Hi\"",Text2',
            r'replaceitem block 0 0 0 container.0 written_book{title:"T",author:"A",pages:["\"p\""]} 1',
        ),
        (
            "1.20.1",
            r'{front_text:{messages:["\"Hi\"",',
            r'item replace block 0 0 0 container.0 with written_book{title:"T"',
        ),
        (
            "1.21.3",
            r'{front_text:{messages:["\"Hi\"",',
            r'written_book[written_book_content={title:"T",author:"A",pages:["\"p\""]}] 1',
        ),
        (
            "26.1",
            '{front_text:{messages:["Hi",',
            'written_book[written_book_content={title:"T",author:"A",pages:["p"]}] 1',
        ),
    ],
)
def test_signs_and_books_are_written_in_the_servers_syntax(version, sign, slot):
    syntax = Syntax(version)
    assert syntax.sign(["Hi"]).startswith(sign)
    assert slot in syntax.fill_slot("0 0 0", 0, syntax.book("T", "A", ["p"]), 1)


@given(page=st.text(st.characters(codec="utf-8") | st.sampled_from("\"'\\]}\n"), min_size=1))
def test_any_text_stays_text_in_a_command(page):
    content = snbt.parse(Syntax("1.21.3").book("T", "A", [page]).partition("=")[2][:-1])
    assert [json.loads(each) for each in content["pages"]] == [page.strip()]
    for command in tellraw("Ada", page * 40):
        assert len(command.encode()) <= LONGEST_COMMAND
        assert json.loads(command.removeprefix("tellraw Ada ")).keys() == {"text", "color"}


def test_a_password_is_its_words_and_not_a_part_of_others():
    assert all(has_the_words(said, "amber comet") for said in ("Amber, comet!", "is it ambercomet?"))
    assert not any(has_the_words(said, "amber comet") for said in ("comet amber", "chamber comet", "amber"))
