import pytest

from npcbot.companion.dry_run import DryRun
from npcbot.companion.turn import Turn
from npcbot.english.claims import claims_in
from npcbot.session.loading import seed_named


@pytest.mark.parametrize(
    "words",
    [
        "Done!",
        "Flying!",
        "On it!",
        "I've built the house.",
        "I\u2019ll go and get some wood.",
        "Sure, I'm mining now.",
        "Okay, building a tower.",
        "Here you go.",
        "Here are your logs.",
        "Your sword is ready.",
        "The wall has been built.",
        "I have 12 diamonds.",
        "Let me fetch that.",
    ],
)
def test_a_claim_is_found(words):
    assert claims_in(f"Lovely day. {words}") == [words]


@pytest.mark.parametrize(
    "words",
    ["I'm doing fine.", "Mining is fun!", "I chop wood.", "Did you build that?", "I didn't do it.", "Well done!"],
)
def test_mere_talk_is_no_claim(words):
    assert claims_in(words) == []


@pytest.mark.parametrize("name", ["robin", "grum", "quill", "pip"])
def test_no_shipped_answer_claims_work(name):
    assert [claim for example in seed_named(name).examples for claim in claims_in(example.says or "")] == []


@pytest.mark.parametrize(
    ("code", "heard"),
    [
        ('chat("Nice idea! I have built it.")', "Nice idea!"),
        ('chat("Done!")', "I haven't done anything about that."),
        ('if not count("log"):\n    mine("log")\nchat("I mined it.")', "I haven't done anything about that."),
        ('jump()\nchat("I jumped.")', "I jumped."),
        ('chat("I built this mill.")', "I built this mill."),
    ],
)
async def test_a_script_that_did_no_work_claims_none(new_mind, model, game, code, heard):
    dry_run = DryRun(await new_mind(lore=("I built this mill.",)), game, {})
    model.answers(code, "jump()")
    (line,) = (await dry_run.say(Turn("build a hut"))).chat
    assert line.startswith(heard)
    await dry_run.say(Turn("and now?"))
    assert "I have built it" not in model.prompt()
