import pytest

from game_api.ability import Call
from game_api.catalogue import ABILITIES
from npcbot.machine.problem import Problem
from npcbot.session.settings import Settings
from npcbot.study.recorded_turns import RecordedTurn
from npcbot.study.rerun.comparison import compare
from npcbot.study.rerun.conversation import Conversation
from npcbot.study.rerun.runner import RerunRequest, rerun
from tests.cli.test_study import OWN
from tests.release.conftest import FORMAT_1, restore

PROTOCOL = """title: Pilot
consent: We record your chat.
design: within
conditions: [{id: plain, prompt: own}, {id: again, prompt: own}]
tasks:
  - id: word
    carry: {npc: {apple: 3}}
    goals: [{text: Say it., when: {password: plum}}]
"""
SCRIPTS = {
    "Bob, how are you": 'chat("Fine.")',
    "hand me a diamond and leap": 'give("diamond")\njump()',
    "hand me all your fruit": 'give("apple", count("apple"))',
    "a torch if you have one": 'if count("torch") > 0:\n    give("torch")\nelse:\n    jump()',
    "plum": None,
    "leap about": "jump()",
}


async def refusal(label):
    with pytest.raises(Problem) as refused:
        await anext(rerun(RerunRequest(label), Settings()))
    return str(refused.value)


async def test_a_sitting_is_the_same_with_the_same_scripts_and_differs_with_others(npcbot, model, tmp_path, home):
    (tmp_path / "own.yaml").write_text(OWN)
    (protocol := tmp_path / "pilot.yaml").write_text(PROTOCOL)
    # A study ignores this, unless it is given --server.
    (home / "npcbot.yaml").write_text("server: 127.0.0.1:1\n")
    scripts = list(filter(None, SCRIPTS.values()))
    model.answers(*scripts)
    typed = "\n".join(["yes", *SCRIPTS, "plum"]) + "\n"
    sat = npcbot("study", "run", protocol, "--participant", "P01", "--base-url", model.url, typed=typed)
    assert "P01 has finished." in sat.err
    journal, asked = (home / "journal.sqlite").read_bytes(), [model.prompt(each) for each in range(5)]
    again = ("study", "rerun", "p01", "--base-url", model.url)
    assert "Give its path with --protocol" in await refusal("P01")

    model.answers(*scripts)
    same = npcbot(*again, "--protocol", protocol)
    assert same.out.endswith("Turns that differ: 0 of 5.\n")
    assert "failed in the world" in same.out
    assert "depends on the world" in same.out
    assert [model.prompt(each) for each in range(5, 10)] == asked

    model.answers('chat("Grand.")', 'give("diamond")\ncome()', 'give(count=3, item="apples")', "jump()", "come()")
    *turns, count = npcbot(*again, "--protocol", protocol, "--json").lines
    assert [each["verdict"] for each in turns] == ["words", "deeds", "same", "same", "deeds"]
    assert (turns[4]["condition"], turns[4]["then"], turns[4]["now"]) == ("again", ["jump()"], ["come()"])
    assert count == {"turns": 5, "deeds": 2, "words": 1, "same": 2, "not_compared": 0}
    assert [model.prompt(each) for each in range(10, 15)] == asked, "the conversation stays as it was"
    assert (home / "journal.sqlite").read_bytes() == journal


async def test_the_releases_journal_is_run_again_and_only_for_someone_who_finished(npcbot, model, home):
    assert "No participant has the label P01" in await refusal("P01")
    restore(FORMAT_1, home)
    assert "There are: P01, P02" in await refusal("P09")
    assert "P02 has not finished" in await refusal("P02")
    assert "--base-url" in await refusal("P01")
    model.answers('chat("Try a fruit.")', "tell_inventory()")
    done = npcbot("study", "rerun", "P01", "--base-url", model.url, "--prompt", "grum", "--no-shortcuts")
    assert "was wren.yaml on scripted. Now it is grum.yaml on scripted without shortcuts" in done.err
    assert done.out.splitlines() == [
        "Turn 2, only/word: different deeds",
        "  > which fruit",
        "  then: chat(text='Hm.')",
        "  now:  tell_inventory()",
        "",
        "Turns that differ: 1 of 2, 1 in deeds and 0 only in words.",
    ]


MINED = Call("mine", {"block": "log", "count": 2})


@pytest.mark.parametrize(
    ("code", "calls", "outcome", "new", "verdict"),
    [
        ('mine("log", 2)\ngive("log", 2)', [MINED], "cut_off", 'mine("wood", 2)\ngive("wood", 2)', "same"),
        ('mine("log", 2)\ngive("log", 2)', [MINED], "interrupted", 'mine("log", 2)', "deeds"),
        ('mine("log", 2)', [MINED], "done", 'mine("log", 3)', "deeds"),
        ('mine("log", 2)', [MINED], "done", 'while keep_going():\n    mine("log", 2)', "deeds"),
        ("", [], "cut_off", "jump()", "not_compared"),
        ("fly()", [], "rejected", "jump()", "deeds"),
        ('cannot("fly")', [Call("cannot", {"what": "fly"})], "declined", 'cannot("take off")', "words"),
        ('cannot("fly")', [Call("cannot", {"what": "fly"})], "declined", 'chat("Wheee!")', "deeds"),
    ],
)
async def test_a_turn_is_judged_by_all_that_its_script_would_do(
    new_mind, model, game, code, calls, outcome, new, verdict
):
    recorded = RecordedTurn(1, "one", "task", 1, "Ada", "go on", "go on", False, code, calls, outcome, None, None, "")
    model.answers(new)
    both = await Conversation(await new_mind(repair=False), game, {}).repeat(recorded, {})
    assert compare(recorded, both, ABILITIES).verdict == verdict
