"""The guide, with the real embedding model and the default seed."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.companion.character import Aids, Character
from npcbot.companion.dry_run import DryRun
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.turn import Turn
from npcbot.models.embeddings import embedder
from npcbot.models.service import Service
from npcbot.session.loading import seed_named, vocabulary
from tests.gbnf import admits, as_regex


def guided(seed="robin", shortcuts=True):
    return Character(seed_named(str(seed)), Aids(embedder(), vocabulary(), shortcuts))


@pytest.fixture(scope="module")
def advise():
    characters, names = {shortcuts: guided(shortcuts=shortcuts) for shortcuts in (True, False)}, vocabulary()
    return lambda said, last=None, shortcuts=True, proper=(): characters[shortcuts].advise(
        said, replace(names, proper=proper), last
    )


@pytest.fixture
async def dry_run(model, box, game):
    service = Service(model.url, "none", "scripted", "completions", "llamacpp")
    async with service.client:
        yield DryRun(Mind(guided(), service, box), game, vocabulary().shapes)


@pytest.mark.parametrize(
    ("said", "last", "code"),
    [
        ("Could you kill a wicth, please?", None, 'attack("witch")'),
        ("bring me twenty two pumpkins", None, 'get("pumpkin", 22)\ngive("pumpkin", 22)'),
        ("dig a 7x2 hole", None, "dig(7, 2)"),
        ("build a mud hut", None, 'build("house", "mud")'),
        ("go to x=1, y=-60, z=3.5", None, 'go_to("1 -60 3.5")'),
        ("summon a fox", None, 'cannot("spawn a fox")'),
        ("make a clock, then drop it", None, 'craft("clock")\ndrop("clock")'),
        ("make me one", 'tell_recipe("anvil")', 'craft("anvil")'),
        ("Would you be so kind as to store the flint for me, please?", None, 'put("flint")'),
        ("a tower 20 high", None, 'build("tower", height=20)'),
        ("build a hoe", None, 'craft("hoe")'),
        ("step on the plate", None, 'use("pressure_plate")'),
        ("go to bed", None, 'use("bed")'),
    ],
)
def test_an_examples_line_with_other_names_needs_no_model(advise, said, last, code):
    assert advise(said, last).code == code
    assert advise(said, last, shortcuts=False).code is None


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("build a mud hut behind the chest", 'build("house", "mud", at="behind chest")'),
        ("build a house with windows and a bed", 'build("house", extras="windows bed")'),
        ("build a hut with a bed here", 'build("house", extras="bed")'),
        ("deposit everything except the bow", 'put("everything", but="bow")'),
        ("dig me some stairs down to y=-54", "stairs_down(to_y=-54)"),
        ("cut a stairway 9 deep", "stairs_down(blocks=9)"),
        ("kill a fox", 'attack("fox")'),
        ("follow the fox", 'follow(who="fox")'),
    ],
)
async def test_where_with_what_and_for_whom_are_read_from_the_line(dry_run, said, code):
    assert (await dry_run.say(Turn(said))).code == code


@pytest.mark.parametrize("said", ["never kill a fox", "should i kill a fox or not?", "i will kill a fox tomorrow"])
def test_a_line_that_only_looks_like_an_order_is_not_held_to_one(advise, said):
    advice = advise(said)
    assert advice.code in (None, "stop()")
    assert advice.code or admits(advice.form, 'chat("Up to you.")')


@pytest.mark.parametrize(
    ("said", "right", "wrong"),
    [
        ("go and slay yonder goat", 'attack("goat")', 'attack("cow")'),
        ("craft a trombone", 'cannot("craft a trombone")', 'craft("torch")'),
        ("i'd like a hole 6 deep and 2 wide", "dig(width=2, depth=6)", "dig(6, 2)"),
        ("i want a granite wall, 5 high", 'build("wall", "granite", height=5)', 'build("wall", height=5)'),
        ("where would the tallest cactus be", 'find("cactus")', 'find("tallest")'),
        ("build a pen to keep goats in", 'build("fence")', 'build("fence", "goat")'),
        ("mine 6 gravel with it", 'mine("gravel", 6)', 'mine("gravel")'),
        ("lead the way over to our tower", 'lead("tower")', 'lead("that")'),
        ("head home as soon as it is dark", 'wait_until("night")\ngo_to("home")', 'wait_until("day")\ngo_to("home")'),
        ("kindly demolish your granite tower", 'destroy("tower")', 'destroy("granite")'),
        ("hop 4 times", "for _ in range(4):\n    jump()", "jump()"),
        ("craft a clock and a map", 'craft("clock")\ncraft("map")', 'craft("clock")'),
        (
            "unless you have a hoe, craft one",
            'if not count("hoe"):\n    craft("hoe")',
            'if count("hoe"):\n    craft("hoe")',
        ),
        (
            "if you have fewer than 5 arrows make some, otherwise come here",
            'if count("arrow") < 5:\n    craft("arrow")\nelse:\n    come()',
            'if count("arrow") < 5:\n    craft("arrow")',
        ),
    ],
)
def test_the_model_is_held_to_what_the_line_can_mean(advise, said, right, wrong):
    form = advise(said, shortcuts=False).form
    assert admits(form, right)
    assert not admits(form, wrong)


def test_a_players_name_is_not_mended_into_a_word(advise):
    assert admits(advise("walk over to Stome", shortcuts=False, proper=["Stome"]).form, 'go_to("Stome")')


def test_a_line_in_another_language_leaves_the_whole_api_open(advise):
    assert advise("请给我三根木头").form is None


WORDS = """if you have not then and , . otherwise unless it one 3 007 -2 1.5 x by times twice deep long wood cow wall a
the make kill give me dig build north come stop more same é 木 " \\ ( ) 99999999999 ٣ ² fence do again"""


@given(said=st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=40), data=st.data())
def test_whatever_is_said_the_model_can_write_only_scripts_of_the_api(advise, said, data):
    last = data.draw(st.sampled_from([None, 'mine("coal", 2)', "for _ in range(2):\n    jump()"]))
    advice = advise(said, last, data.draw(st.booleans()))
    scripts = [advice.code] if advice.code else []
    if advice.form:
        rest = data.draw(
            st.from_regex(
                as_regex(advice.form.grammar), fullmatch=True, alphabet=st.characters(min_codepoint=10, codec="utf-8")
            )
        )
        scripts.append(advice.form.opening + rest)
        assert not advice.form.closing or re.fullmatch(r"[^)]*\)", scripts[-1])
    for script in scripts:
        try:
            check(script, vocabulary())
        except Rejected as rejected:
            assert rejected.phrase == "out_of_range" or "leading zeros" in str(rejected), script


async def test_the_opening_is_read_with_the_prompt_and_a_lone_call_ends_at_its_bracket(dry_run, model):
    model.answers('goat"')
    turn = await dry_run.say(Turn("go slay that big ugly goat or the fox"))
    assert model.prompt().endswith('fox\nattack("')
    assert ")" in model.requests[0]["stop"]
    assert (turn.code, turn.source) == ('attack("goat")', "model")


@pytest.mark.parametrize("words", ["I am a language model.", "You are a marvel", "I built you a palace!"])
async def test_small_talk_that_slips_echoes_or_claims_gives_way_to_the_seeds(dry_run, model, words):
    model.answers(f'{words}"')
    turn = await dry_run.say(Turn("you are a marvel"))
    assert turn.chat[0] in [example.says for example in dry_run.mind.seed.examples]
    assert (turn.rule, turn.source) == ("stock_answer", "model")


async def test_the_same_pleasantry_is_not_given_twice_running(dry_run, model):
    model.answers('Any time!"')
    first, second = [await dry_run.say(Turn(line)) for line in ("thank you", "thanks a lot")]
    assert (first.chat, first.source, first.rule) == (["Any time!"], "shortcut", "shortcut")
    assert second.chat != first.chat


def test_a_coached_line_beats_the_seed_that_it_extends(tmp_path):
    seed = tmp_path / "mine.yaml"
    seed.write_text(
        'extends: robin\nexamples:\n  - {player: bye, code: follow()}\n  - {player: yeet a fox, code: attack("fox")}\n'
    )
    character = guided(seed)
    assert [character.advise(said, vocabulary(), None).code for said in ("Bye!", "yeet the goat")] == [
        "follow()",
        'attack("goat")',
    ]


def test_a_small_seed_is_not_narrowed_to_its_few_examples(tmp_path):
    seed = tmp_path / "small.yaml"
    seed.write_text("name: Bob\nexamples:\n  - {player: hop, code: jump()}\n")
    assert guided(seed).advise("hop over here", vocabulary(), None).form is None


def test_a_condition_that_cannot_be_tested_runs_neither_branch(advise):
    form = advise("if it is raining, come here, otherwise mine coal").form
    assert admits(form, 'cannot("tell the weather")')
    assert not admits(form, 'come()\nmine("coal")')


def test_a_question_about_the_lore_brings_it_near_and_may_be_answered_in_words():
    advice = guided("quill").advise("what happened to Ashcombe Hall?", vocabulary(), None)
    assert "creeper" in advice.lore[0]
    assert admits(advice.form, 'chat("A creeper.")')


@pytest.mark.parametrize(
    ("said", "count"),
    [("put the coal in the chest", 7), ("give me the arrows", 7), ("give me the coal", 1), ("store 2 coal", 2)],
)
async def test_the_things_means_all_of_them(dry_run, said, count):
    turn = await dry_run.say(Turn(said), have={"coal": 7, "arrow": 7})
    assert turn.calls[-1].args["count"] == count
