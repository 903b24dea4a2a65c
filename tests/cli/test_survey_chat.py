"""Every kind of question, put in Minecraft's chat."""

import asyncio
import re

from npcbot.minecraft.address import Address
from npcbot.minecraft.client import joined
from npcbot.study.conditions import protocol_named
from tests.cli.test_study import sitting
from tests.study.every_kind import FORMULA, OTHER, PROTOCOL, TLX, assert_is_exported, table

ANSWERS = {
    "Have you played": "yes",
    "Hours a week": "2,5 hours",
    "Your age": "skip",
    "What you like": f"=redstone and 探検 🧭, other: {OTHER}",
    "Your edition": "2",
    "Goal: Say the word": "plum",
    **{f"{name.capitalize()}( Demand)?:": str(value) for name, value in TLX.items()},
    "I relied on Robin": "fully",
    "I doubted it": "four",
    "Choose the second": "2",
    "I liked it": "skip",
    "What made you doubt": FORMULA,
    "Choose blue": "red",
    "Better than": "worse",
}
ASKED = "|".join([*ANSWERS, "has finished"])


async def test_every_kind_is_answered_in_chat_and_a_kill_keeps_the_order_and_the_branches(npcbot, model, tmp_path):
    path = tmp_path / "kinds.yaml"
    path.write_text(PROTOCOL, encoding="utf-8")
    arguments = (path, "--participant", "P01", "--player", "Zebedee", "--port", 0, "--base-url", model.url)
    asked = []

    async def answer(run, client, is_enough):
        while not is_enough(found := (await run.until(ASKED))[0]):
            asked.append(found)
            if found == "Your edition":
                await client.say("java or bedrock")
                await run.until("<Zebedee> java or")
                await run.until("Choose one")
            await client.say(next(line for pattern, line in ANSWERS.items() if re.match(pattern, found)))
        return found

    async with sitting(*arguments) as first:
        address = Address.parse((await first.until(r"can join at (\S+),"))[1])
        async with joined(address, "Zebedee", npc=False) as client:
            await first.until("Do you agree")
            await client.say("yes")
            # The grid's last row, which is followed by a question that depends on an answer from before the kill.
            rows = {"I relied on Robin", "I doubted it", "Choose the second", "I liked it"}
            open_question = await answer(first, client, lambda found: rows <= {*asked, found})
            first.kill()
    async with sitting(*arguments) as second:
        address = Address.parse((await second.until(r"can join at (\S+),"))[1])
        async with joined(address, "Zebedee", npc=False) as client:
            before = len(asked)
            await answer(second, client, lambda found: found == "has finished")
    assert (asked[before], len(asked)) == (open_question, len(ANSWERS))
    seen = "".join(first.seen + second.seen)
    assert (seen.count("First, about you."), "Why not" in seen) == (1, False)

    out = tmp_path / "out"
    assert (await asyncio.to_thread(npcbot, "study", "export", "--out", out)).returncode == 0
    shown = assert_is_exported(out)
    (seed,) = {row["seed"] for row in table(out, "questions")}
    steps = protocol_named(str(path)).steps(["default"], int(seed))
    assert shown == [step.question.id for step in steps if step.question and step.question.id != "why_not"]
    for row in table(out, "choices"):
        assert f"{row['position']}) {row['option'].lstrip(chr(39)).replace('{npc}', 'Robin')}\n" in seen


def test_a_dry_run_gets_through_every_kind(npcbot, model, tmp_path):
    (tmp_path / "kinds.yaml").write_text(PROTOCOL, encoding="utf-8")
    dry = npcbot("study", "run", tmp_path / "kinds.yaml", "--dry-run", "--json", "--base-url", model.url)
    answers = [each for each in dry.lines if each["event"] == "answer"]
    assert (dry.returncode, len(answers)) == (0, 18)
    assert [each["question"] for each in dry.lines if each["event"] == "not_shown"] == ["why_not"]
    assert [each for each in answers if each["answer"] is None or each["passed"] is False] == []
