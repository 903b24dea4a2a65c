"""The shipped parser answers a plain line without the model, and leaves it every line that it cannot vouch for."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcbot.companion.guide.parser import parser_with
from npcbot.companion.guide.reading import refers_back
from npcbot.models.embeddings import embedder
from npcbot.session.loading import vocabulary
from tests.companion.conftest import character_of

PLAIN = "i would love a sandstone tower 7 blocks tall"


@pytest.fixture
def aids():
    return {"parser": parser_with(embedder()), "has_adapter": True}


@pytest.fixture
async def talk(new_talk, aids):
    return await new_talk(**aids)


def read(said):
    return character_of("robin", True).guide.read(said, vocabulary(), follows_an_order=False).line


@pytest.mark.parametrize(
    ("said", "code"),
    [
        (PLAIN, 'build("tower", "sandstone", height=7)'),
        ("go and dig up 17 calcite for the patio", 'mine("calcite", 17)'),
        ("pass 9 arrows over to wilma", 'give("arrow", 9, to="wilma")'),
        ("convert part of this timber into 8 ladders", 'craft("ladder", 8)'),
        ("please switch off the toaster in my kitchen", "cannot()"),
        ("what do striders like to eat", 'answer("what do striders like to eat")'),
    ],
)
async def test_a_plain_line_needs_no_model_even_while_that_starts(talk, model, said, code):
    talk.mind.is_ready.clear()
    turn = await asyncio.wait_for(talk.to(said), 30)
    assert (turn.rule, turn.source, turn.code) == ("parser", "shortcut", code)
    assert not model.requests


@pytest.mark.parametrize(
    "said",
    [
        "my gran built a tower like that once",
        "construye una torre de piedra",
        "i would love a stack of ender pearls",
        "dig or build or maybe give the tower 3 sideways, no 9",
        "i would love a tower, " * 9,
    ],
)
async def test_talk_another_language_a_stack_and_a_muddle_go_to_the_model(talk, model, said):
    await talk.to(said, 'chat("Fancy that.")')
    assert model.requests


async def test_the_parser_never_acts_on_nonsense(talk):
    assert (await talk.to("quibble the frumious bandersnatch sideways, 3 or maybe 9", "cannot()")).code == "cannot()"


async def test_a_line_that_leans_on_the_last_goes_to_the_model_which_has_heard_both(talk, model):
    assert (await talk.to(PLAIN)).rule == "parser"
    assert (await talk.to("would you knock it down", 'destroy("tower")')).rule == "model"
    assert 'build("tower", "sandstone", height=7)' in model.prompt()


async def test_the_answer_to_a_question_goes_to_the_model(talk):
    await talk.to("whatever takes your fancy", 'ask("What would you like?")')
    assert (await talk.to(PLAIN, "jump()")).rule == "model"


@pytest.mark.parametrize(
    "seed",
    [
        "without: [build]",
        "abilities: glaze.py",
        "examples:\n  - {player: i would love a sandstone tower, code: jump()}",
    ],
)
async def test_a_designers_seed_has_the_last_word(new_talk, aids, tmp_path, seed):
    (tmp_path / "glaze.py").write_text(
        "from game_api import Npc, ability\n\n\n@ability(acts=True)\nasync def glaze(npc: Npc) -> None:\n"
        '    """Glaze a pot."""\n'
    )
    (tmp_path / "own.yaml").write_text(f"extends: robin\n{seed}\n")
    talk = await new_talk(tmp_path / "own.yaml", **aids)
    assert (await talk.to(PLAIN, "jump()")).code == "jump()"


async def test_with_no_shortcuts_the_model_is_asked(new_talk, aids):
    talk = await new_talk(shortcuts=False, **aids)
    assert (await talk.to(PLAIN, "jump()")).rule == "model"


@pytest.mark.parametrize(
    ("said", "refers"),
    [
        ("put it in the chest", True),
        ("smash that", True),
        ("a hoe too", True),
        ("smash that pumpkin", False),
        ("use some of that wool for a bed", False),
        ("find a pig and feed it", False),
    ],
)
def test_a_pronoun_refers_back_unless_the_line_names_what_it_means(said, refers):
    assert refers_back(read(said)) is refers


WORDS = st.sampled_from('build give me 4 -7 2.5 stone bo and , ? it the cow north 1 64 \u00e9 \u6728 " \\ )'.split())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(WORDS | st.text(max_size=120), max_size=30).map(" ".join))
def test_any_line_gives_nothing_or_a_script_that_is_as_sure_as_was_asked(said):
    parsed = parser_with(embedder()).parse(read(said), 0.3)
    assert parsed is None or 0.3 <= parsed.sureness <= 1
