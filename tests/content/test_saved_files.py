"""Files as people really save them, files that are too much, and files that are anything at all."""

import json
import re
import unicodedata
from contextlib import suppress

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game_api.parameters import Vocabulary
from npcbot.companion.handbook_file import read_facts
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.script.unwrap import unwrap
from npcbot.companion.seed.loading import load_seed
from npcbot.companion.translations import PhrasebookFile, read_phrasebook
from npcbot.console import content_index
from npcbot.content.document import Document, Mistakes
from npcbot.content.properties import read_properties
from npcbot.design import new
from npcbot.design.check import check_file
from npcbot.design.content_kinds import CONTENT_KINDS
from npcbot.games.intrigue.loading import load_intrigue
from npcbot.games.mystery.loading import load_story
from npcbot.games.mystery.speech import taken_apart
from npcbot.games.table import Vote, forms
from npcbot.games.table.replies import Question, blanks_of
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.minecraft import snbt
from npcbot.minecraft.address import Address
from npcbot.rooms.file_format import load_room
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings, load_settings
from npcbot.study.protocol import load_protocol

STARTERS = {kind: (folders.shipped() / f"starters/{kind}.yaml").read_text("utf-8") for kind in new.STARTERS}
STARTERS["seed"] = STARTERS["seed"].replace("extends: robin\n", "")
STARTERS["shopkeeper"] = STARTERS["shopkeeper"].replace("extends: robin\n", "")
STARTERS["phrasebook"] += "  done: Fatto.\n"
LOADERS = {
    "seed": lambda path, game: load_seed(path, game.names).record(),
    "shopkeeper": lambda path, game: load_seed(path, game.names).record(),
    "room": load_room,
    "study": lambda path, game: load_protocol(path, game).file,
    "mystery": lambda path, game: load_story(path, game).file,
    "handbook": lambda path, _: read_facts(path),
    "phrasebook": lambda path, _: read_phrasebook(path),
}

SAVED_AS = {
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last line end": lambda text: text.rstrip().encode(),
    "curly quotes": lambda text: re.sub(r"(?m)^(title|name): (.*)", "\\1: \u201c\\2\u201d", text).encode(),
    "pasted from a page": lambda text: re.sub(
        r"(?m)^ +|(?<=title:) |(?<=name:) ", lambda it: "\xa0" * len(it[0]), text
    ).encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
}


@pytest.fixture
def load(tmp_path, game):
    def read(kind, data):
        (path := tmp_path / "own.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
        return LOADERS[kind](path, game)

    return read


@pytest.mark.parametrize("kind", STARTERS)
def test_however_it_was_saved_it_reads_the_same(load, kind):
    text = re.sub(r"(?m)^((title|persona|language):|  - Land) .*", r"\g<0> Café 你好 10:30 no", STARTERS[kind])
    assert "Café 你好 10:30 no" in str(clean := load(kind, text))
    for way, save in SAVED_AS.items():
        assert load(kind, save(text)) == clean, way
    latin = text.replace("你好", "")
    assert load(kind, latin.encode("cp1252")) == load(kind, latin)


@pytest.mark.parametrize("kind", STARTERS)
@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ("\tx: 1", "tab"),
        ("version: 1", "given twice"),
        ("Version: 1", "Did you mean `version`"),
        ("a: b: c", "in quotes"),
        ("a: [why?]", "question mark"),
    ],
)
def test_what_cannot_be_read_is_told_with_its_line_and_cause(load, kind, added, cause):
    with pytest.raises(Mistakes) as found:
        load(kind, f"{STARTERS[kind]}{added}\n")
    (mistake,) = found.value.mistakes
    assert mistake.line == STARTERS[kind].count("\n") + 1 and cause in mistake.message


@pytest.mark.parametrize("written", ["Oak Log", "minecraft:oak_log", "OAK_LOG"])
def test_an_item_or_a_block_may_be_written_as_the_game_shows_it(load, written):
    text = STARTERS["room"].replace("o: glass", f"o: {written}") + f"carry:\n  npc:\n    {written}: 2\n"
    room = load("room", text)
    assert (room.block_at((2, 1, 1))[0], room.carry["npc"]) == ("oak_log", {"oak_log": 2})


async def test_text_that_a_hash_cuts_off_is_warned_of(tmp_path):
    (path := tmp_path / "own.yaml").write_text(STARTERS["room"].replace("The Potting Shed", "Shed #2 # a comment"))
    (warning,) = (await check_file(str(path))).warnings
    assert warning.line == 3 and warning.message.startswith("`#2 ")


@pytest.mark.parametrize("kind", STARTERS)
def test_a_file_of_a_newer_version_is_refused_for_that_alone(load, kind):
    with pytest.raises(Mistakes, match=r"^[^\n]*:2: `version` is 2[^\n]*newer npcbot\.$"):
        load(kind, STARTERS[kind].replace("version: 1", "version: 2\nsomething_new: 1"))


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * 5_000_001, "limit of 5 MB"),
        ("a: " + "[" * 200_000, "nested too deeply"),
        ("a: &a [*a]", "too deep"),
        (BOMB, "aliases"),
        ("legend: {x: stone}\ngoals: []\nlayers:\n" + f"- {'x' * 200}\n" * 200, "32768 blocks|at least 1"),
    ],
    ids=["size", "nesting", "a loop", "aliases", "volume"],
)
def test_past_a_limit_a_file_is_refused(load, text, cause):
    with pytest.raises(Problem, match=cause):
        load("room", text)


@pytest.mark.parametrize("kind", new.STARTERS)
async def test_new_writes_a_starter_that_passes_check_and_overwrites_nothing(home, kind):
    path, _ = new.write_starter(kind, None)
    verdict = await check_file(f"my_{kind}")
    assert (verdict.path, verdict.mistakes, verdict.warnings) == (path, [], [])
    assert (path.parent / re.search(r"\$schema=(.*)", path.read_text("utf-8"))[1]).is_file()
    with pytest.raises(Problem, match="left as it is"):
        new.write_starter(kind, None)


def test_the_schemas_admit_all_our_content_and_not_a_misspelt_key(home):
    new.write_starter("seed", None)
    files = content_index.listed(*(kind.name for kind in CONTENT_KINDS if kind.schema))
    assert len(files) > 12
    for file in files:
        schema, data = (
            json.loads((home / f"schemas/{file.kind}.json").read_text()),
            yaml.safe_load(file.path.read_bytes()),
        )
        validator = jsonschema.Draft202012Validator(schema)
        assert [error.message for error in validator.iter_errors(data)] == [], file.id
        assert not validator.is_valid({**data, "titel": "x"})


ODD = st.sampled_from(
    ["", "~", "[]", "{}", "-1", "0", "1e99", "nan", "[[1]]", "{a: b}", "é", '"\\0"', '"\\ud800"', '" "', "9" * 5000]
)


@pytest.mark.parametrize("kind", STARTERS)
@settings(max_examples=250)
@given(data=st.data())
def test_a_file_with_any_value_changed_loads_or_is_refused_with_a_cause(tmp_path_factory, game, kind, data):
    text = STARTERS[kind]
    value = data.draw(
        st.sampled_from(list(re.finditer(r"(?<=: )\[[^\]\n]*\]|(?<=: )[^,{}\n]+|(?<=[\[ ])\d+(?=[,\]])", text)))
    )
    (path := tmp_path_factory.getbasetemp() / "fuzzed.yaml").write_text(
        text[: value.start()] + data.draw(ODD) + text[value.end() :], "utf-8"
    )
    try:
        assert LOADERS[kind](path, game)
    except Problem as problem:
        assert "fuzzed.yaml:" in str(problem)


PIECES = st.sampled_from(
    [*"{}[](),:;\"'\\\n\t #=*&!|>-.`", "chat(", "mine(", "for x in ", "```", "\\u", "d800", "1", "a", "\0", "é"]
)


@settings(max_examples=500)
@given(st.lists(PIECES, max_size=14).map("".join))
def test_our_parsers_give_a_value_or_their_own_refusal(tmp_path_factory, game, text):
    (path := tmp_path_factory.getbasetemp() / "any").write_text(text, "utf-8")
    assert all(each.line >= 1 for each in read_properties(path).values())
    assert "\n" not in taken_apart(text, "Ada")[1]
    for read, refusal in (
        (lambda: Document(path), Mistakes),
        (lambda: load_intrigue(path), Mistakes),
        (lambda: snbt.parse(text), ValueError),
        (lambda: Address.parse(text), Problem),
        (lambda: check(unwrap(text, "Robin"), Vocabulary(game.names)), Rejected),
        (lambda: forms.values_in(text, Question("Ada", "", blanks_of(Vote))), forms.Unusable),
    ):
        with suppress(refusal):
            read()


def apart(text):
    return unicodedata.normalize("NFD", text)


def test_accents_that_are_stored_apart_are_read_as_on_their_letters(tmp_path):
    clean = folders.shipped() / "phrasebooks/es.yaml"
    (tmp_path / "es.yaml").write_text(apart(clean.read_text("utf-8")), "utf-8")
    read = Document(tmp_path / "es.yaml").read_as(PhrasebookFile)
    assert read == Document(clean).read_as(PhrasebookFile) and "n" not in read.letters


def test_they_name_the_same_world_unless_one_was_saved_under_that_spelling(home):
    (home / "server.properties").write_text(apart("level-name=Café"), "utf-8")
    assert world_settings(Settings()).name == "Café-1"
    folders.world("Cafe_-1").mkdir(parents=True)
    assert world_settings(Settings()).name == "Cafe_-1"


def test_the_settings_are_found_whatever_the_case_of_their_name(home):
    (home / "npcbot.YAML").write_text("player_name: Ada")
    assert load_settings().player_name == "Ada"
