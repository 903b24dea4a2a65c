"""A line gets the same turn in the world as in a dry run."""

import pytest

from npcbot.companion.dry_run import DryRun
from npcbot.companion.turn import Turn

CONVERSATION = [
    ("again", None, "control", ""),
    ("hop for me", "jump()", "model", "jump()"),
    ("stop", None, "control", "stop()"),
    ("again", None, "control", "jump()"),
    ("what did you do", None, "control", "tell_last()"),
    ("show me the code", None, "control", "tell_code()"),
    ("a loaf is how many wheat", 'tell_recipe("bread")', "model", 'tell_recipe("bread")'),
    ("reset", None, "control", ""),
]


@pytest.fixture
async def dry_run(new_mind, game):
    return DryRun(await new_mind(), game, {})


async def test_the_world_and_the_dry_run_choose_the_same_scripts_by_the_same_rules(player, dry_run, model):
    for line, reply, rule, code in CONVERSATION:
        model.answers(*([reply, reply] if reply else []))
        await player.says(line)
        dry = await dry_run.say(Turn(line))
        assert (player.turn.rule, player.turn.code) == (dry.rule, dry.code) == (rule, code)
        assert player.turn.calls == dry.calls
    assert not model.replies


async def test_a_taught_phrase_comes_after_the_controls_and_before_the_model(dry_run, model):
    for phrase in ("boing", "help"):
        dry_run.memory_of("Player").set("phrase", phrase, "jump()")
    turns = [await dry_run.say(Turn(line)) for line in ("boing", "help")]
    assert [(turn.rule, turn.code) for turn in turns] == [("taught", "jump()"), ("control", "tell_help()")]
    assert model.requests == []


async def test_a_script_that_is_cut_short_is_neither_recalled_as_done_nor_taught(player, model):
    await player.orders("n = 0\nwait(1 / n)")
    assert player.turn.outcome == "rejected"
    assert (await player.says("what did you do")).endswith("I was stopped before I had finished.")
    assert "Have me do something first" in await player.says("call that a nap")


async def test_in_a_dry_run_a_standing_order_goes_round_once_by_day_and_its_words_are_kept(dry_run, model):
    model.answers('while keep_going():\n    mine("sand")\nif is_night():\n    jump()\ntell_recipe("ladder")')
    turn = await dry_run.say(Turn("dig on"))
    assert [call["name"] for call in turn.record()["calls"] if call["name"] in ("mine", "jump")] == ["mine"]
    assert "7 sticks" in turn.chat[-1]
