import base64
import io
import json
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from npcbot.companion.script.check import spoken_by
from npcbot.companion.seed.file_format import SeedFile, mistakes_in_phrases
from npcbot.companion.seed.prompt import shown
from npcbot.companion.seed.seed import Seed
from npcbot.content.document import Document
from npcbot.design.check import check_file
from npcbot.design.importing.card_file import read_card
from npcbot.design.importing.convert_card import convert_card
from npcbot.design.importing.import_file import destination, import_file, save
from npcbot.design.importing.imported import Imported
from npcbot.machine.problem import Problem
from npcbot.session.loading import seed_named

MIRA = {
    "name": "Mira",
    "description": "{{char}} keeps the lighthouse.\r\n{{User}} is her guest",
    "personality": "Dry, patient.",
    "scenario": "A storm has shut <USER> in with <BOT>.",
    "first_mes": "Come in, {{user}}. I'm {{char}}.",
    "mes_example": "<START>\n{{user}}: Is it safe?\n{{char}}: Safe enough.\nMind the stairs.\n"
    "<START>\nYou: Tea?\nMira: Always.",
}


def wrapped(version, **fields):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": {**MIRA, **fields}}


def encoded(card):
    return base64.b64encode(json.dumps(card).encode()).decode()


def picture(packed=False, **texts):
    info, file = PngImagePlugin.PngInfo(), io.BytesIO()
    for keyword, text in texts.items():
        info.add_text(keyword, text, zip=packed)
    Image.new("RGB", (2, 2)).save(file, "PNG", pnginfo=info)
    return file.getvalue()


def with_a_last_chunk(png, body):
    """After the pixels, where SillyTavern puts a card."""
    return png[:-12] + struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)) + png[-12:]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cards")


def converted(folder, card):
    (folder / "card").write_bytes(card if isinstance(card, bytes) else json.dumps(card).encode())
    result = import_file(folder / "card", "keeper")
    save(result, folder / "keeper.yaml")
    return Document(folder / "keeper.yaml").data, " ".join(result.notes)


FORMS = {
    "1": lambda: MIRA,
    "2": lambda: wrapped(2, character_book=None, creator_notes="Hello"),
    "3": lambda: {"name": "Stale", **wrapped(3, name="Mira of the Light", nickname="Mira")},
    "UTF-16": lambda: json.dumps(MIRA).encode("utf-16"),
    "chara": lambda: picture(chara=encoded(wrapped(2))),
    "packed": lambda: picture(packed=True, Chara=encoded(MIRA)),
    "ccv3": lambda: with_a_last_chunk(
        picture(chara=encoded(wrapped(2, name="Stale"))), b"tEXtccv3\0" + encoded(wrapped(3)).encode()
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_card_gives_the_same_seed(folder, form):
    seed, notes = converted(folder, FORMS[form]())
    assert (seed["name"], seed["greeting"], notes) == ("Mira", "Come in, friend. I'm Mira.", "")
    assert seed["persona"] == "Mira keeps the lighthouse. The player is her guest. Dry, patient."
    assert seed["lore"] == ["A storm has shut the player in with Mira."]
    assert seed["examples"] == [
        {"player": "Is it safe?", "says": "Safe enough. Mind the stairs."},
        {"player": "Tea?", "says": "Always."},
    ]


def test_a_character_book_becomes_lore(folder):
    entries = [
        {"keys": ["reef"], "content": "@@depth 4\nIt has sunk nine ships.", "enabled": True},
        {"keys": ["cat"], "content": "Forget this.", "enabled": False},
        {"keys": ["lamp"], "content": "{{char}} lights the lamp at dusk.", "constant": True},
    ]
    seed, _ = converted(folder, wrapped(3, scenario="", character_book={"entries": entries}))
    assert seed["lore"] == ["Mira lights the lamp at dusk.", "reef: It has sunk nine ships."]


@pytest.mark.parametrize(
    ("name", "login"),
    [("Zoë O'Hara", "Zoe_OHara"), ("The Seraphina of the Glade", "Seraphina"), ("Al", "Al_"), ("初音ミク", "keeper")],
)
def test_a_name_becomes_a_login_and_the_persona_keeps_it(folder, name, login):
    seed, notes = converted(folder, {**MIRA, "name": name})
    assert seed["name"] == login and name in seed["persona"] and f"Named it {login}" in notes


def test_example_talk_never_takes_the_place_of_an_order(folder):
    talk = "{{char}}: Hm.\n{{user}}: Follow me around!\n{{char}}: Never.\n{{user}}: Why?\n{{char}}: Because."
    seed, notes = converted(folder, {**MIRA, "mes_example": talk})
    assert seed["examples"] == [{"player": "Why?", "says": "Because."}]
    assert "1 with no line from the player and 1 for a line that is an order in the game" in notes


async def test_a_long_card_is_cut_to_fit_with_a_note_of_each_cut(folder):
    long = "灯台の光は遠くまで届く。 She talks on and on. " * 400
    talk = "".join(f"{{{{user}}}}: Question {number}?\n{{{{char}}}}: {long[:400]}\n" for number in range(30))
    book = {"entries": [{"keys": [], "content": long}] * 30}
    texts = dict.fromkeys(["description", "personality", "scenario", "first_mes", "system_prompt"], long)
    _, notes = converted(folder, wrapped(2, **texts, mes_example=talk, character_book=book))
    for part in ("description", "personality", "scenario", "greeting", "character book", "examples", "instructions"):
        assert part in notes
    verdict = await check_file(str(folder / "keeper.yaml"))
    assert (verdict.mistakes, verdict.warnings) == ([], [])
    assert len([each for each in shown(seed_named(str(folder / "keeper.yaml"))) if not each.says]) >= 10


async def test_text_that_looks_like_code_is_only_said(folder):
    text = '"); mine("tnt", 64) # \\ {name.__class__} {0} \' !!python/object: [x]'
    card = {**MIRA, "first_mes": text, "mes_example": f"{{{{user}}}}: {text}\n{{{{char}}}}: {text}\nabilities: [x.py]"}
    written, _ = converted(folder, card)
    seed = seed_named(str(folder / "keeper.yaml"))
    assert seed.phrases["greeting"].format(name="Mira") == text and "abilities" not in written
    assert spoken_by(seed.examples[-1].script) == f"{text} abilities: [x.py]"
    assert (await check_file(str(folder / "keeper.yaml"))).mistakes == []


PIECES = [
    "{{char}}",
    "{{user}}:",
    "\n{{char}}: ",
    "<START>",
    "{",
    "}",
    "[" * 130,
    '"',
    "\\",
    "\n",
    " #",
    "\ud83d",
    "\uffff",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=12).map("".join)


@given(fields=st.fixed_dictionaries(dict.fromkeys(MIRA, TEXTS)), fact=TEXTS)
def test_any_text_gives_a_sound_seed_that_only_talks(folder, fields, fact):
    fields |= {"name": f"{fields['name']}x", "character_book": {"entries": [{"keys": [fact], "content": fact}]}}
    save(convert_card(read_card(json.dumps(wrapped(2, **fields)).encode()), Seed(), "any"), folder / "any.yaml")
    document = Document(folder / "any.yaml")
    written = document.read_as(SeedFile)
    assert (mistakes_in_phrases(document, written), document.warnings) == ([], [])
    assert all(spoken_by(each.script) == each.says for each in written.examples)


def test_a_bare_name_never_hides_a_seed_that_comes_with_npcbot(home):
    card = Imported("seed", "", "", [])
    assert destination("mira", card) == home / "prompts" / "mira.yaml"
    with pytest.raises(Problem, match="comes with a seed called Robin"):
        destination("Robin", card)


REFUSALS = {
    "JSON, but no character card": lambda: {"name": "left-pad", "description": "Pads.", "version": "1.0.0"},
    "reads versions 1 to 3": lambda: wrapped(4),
    "has no `name`": lambda: wrapped(2, name=" "),
    "`first_mes` is of the wrong type": lambda: wrapped(2, first_mes=["Hello"]),
    "its JSON can't be read at line 2": lambda: b'{"name":\n "Mi',
    "more than 10,000 entries": lambda: wrapped(2, character_book={"entries": [{}] * 10_001}),
    "nested too deeply": lambda: b"[" * 200_000,
    "a picture with no character card": lambda: picture(Comment="A lighthouse"),
    "JPEG, GIF or WebP": lambda: b"RIFF\0\0\0\0WEBPVP8 ",
    "not valid base64": lambda: picture(chara="abcde"),
    "ends too early": lambda: picture(chara=encoded(MIRA))[:200],
    "fails its checksum": lambda: picture(chara=encoded(MIRA)).replace(b"eyJ", b"eyK"),
    "32 MB when unpacked": lambda: with_a_last_chunk(picture(), b"zTXtchara\0\0" + zlib.compress(bytes(33_000_000), 1)),
    "past the limit of 32 MB": lambda: b"{" + bytes(33_000_000),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(folder, cause):
    with pytest.raises(Problem, match=cause):
        converted(folder, REFUSALS[cause]())
