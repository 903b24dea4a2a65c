import asyncio
import csv
import json
import re
import shutil
import sys
from contextlib import asynccontextmanager

import pytest

from npcbot.console.views.replay_page import timeline
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import Disconnected, joined
from npcbot.study.participants import scope_of

PROTOCOL = """title: Pilot
consent: We record your chat.
design: within
conditions: [{id: plain, prompt: own}, {id: gruff, prompt: grum}]
tasks:
  - id: gift
    carry: {npc: {apple: 1}}
    goals: [{text: Get the apple., when: {holds: {apple: 1}}}]
    walkthrough: [hand it over]
surveys:
  - {id: ease, after: task, questions: [{id: easy, text: Easy?, scale: [1, 7]}]}
  - {id: last, questions: [{id: why, text: Anything else?}]}
""".replace("Easy?", '"Easy?"').replace("Anything else?", '"Anything else?"')
IN_A_ROOM = """title: Pilot
consent: We record your chat.
conditions: [{id: plain, prompt: own}, {id: gruff, prompt: grum}]
tasks: [{id: cellar, room: cellar}]
surveys:
  - {id: sus, use: sus}
  - {id: last, questions: [{id: why, text: Why}]}
"""
OWN = "name: Bob\nexamples: [{player: hop, code: jump()}]\n"


@pytest.fixture
def protocol(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    (tmp_path / "pilot.yaml").write_text(PROTOCOL)
    return tmp_path / "pilot.yaml"


@pytest.fixture
def exported(npcbot, tmp_path):
    def export(*flags):
        assert npcbot("study", "export", "--out", tmp_path / "out", *flags).returncode == 0
        files = (tmp_path / "out").glob("*.csv")
        return {
            file.stem: list(csv.DictReader(file.read_text("utf-8-sig").splitlines(keepends=True))) for file in files
        }

    return export


@asynccontextmanager
async def sitting(*arguments):
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", "npcbot", "study", "run", *map(str, arguments))
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT)
    process.seen = []

    async def until(pattern, *typed):
        process.stdin.write("".join(f"{line}\n" for line in typed).encode())
        async with asyncio.timeout(60):
            while line := (await process.stdout.readline()).decode():
                process.seen.append(line)
                if found := re.search(pattern, line):
                    return found
        raise AssertionError("".join(process.seen))

    process.until = until
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def everything_in(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file()).lower()


async def test_a_run_killed_in_mid_room_resumes_with_the_room_and_the_clock_as_they_were(
    npcbot, model, protocol, exported, home
):
    protocol.write_text(IN_A_ROOM)
    run = (protocol, "--participant", "P01", "--base-url", model.url)
    model.answers('take("emerald")')
    async with sitting(*run) as first:
        await first.until("Noted", "yes", "get the emerald", "marigold", "/hint Try the lever", "/note =looks tired")
        first.kill()
    (task,) = exported()["tasks"]
    assert (task["outcome"], task["success"], task["turns"], task["hints"]) == ("unfinished", "", "1", "1")

    protocol.with_name("own.yaml").write_text(OWN + "persona: Changed.\n")
    assert "a change to the seed of `plain`" in npcbot("study", "run", *run).err
    protocol.with_name("own.yaml").write_text(OWN)
    assert "a change to the model" in npcbot("study", "run", *run, "--model", "other").err

    model.answers('give("it")\nfollow()')
    finish = ["/use lever", "/go hall", "give it", "/put emerald", "/go garden", "/look", "/look"]
    typed = "\n".join([*finish, "6", *"5142415251", "=1+1, <b>bold</b>"]) + "\n"
    second = await asyncio.to_thread(npcbot, "study", "run", *run, "--json", typed=typed)
    (continued,) = (event for event in second.lines if event["event"] == "continued")
    assert continued["seconds"] == pytest.approx(float(task["seconds"]), abs=0.05)
    assert re.search(r'take\("emerald"\)\s+.*Result: .*emerald', model.prompt())

    tables = exported()
    assert [(row["outcome"], row["attempts"], row["turns"]) for row in tables["tasks"]] == [("success", "1", "2")], (
        second.err
    )
    assert [(row["status"], row["sittings"]) for row in tables["participants"]] == [("completed", "2")]
    assert {row["task_id"] for row in tables["turns"]} == {tables["tasks"][0]["task_id"]}
    assert {"marigold", "Try the lever", "'=looks tired", "word", "toll"} <= {row["detail"] for row in tables["events"]}
    assert (tables["sus"][0]["score"], tables["answers"][-1]["text"]) == ("90.0", "'=1+1, <b>bold</b>")
    out = home.parent / "out"
    assert "&lt;b&gt;bold" in (out / "report.html").read_text("utf-8")
    request, run_record = (
        json.loads((out / name).read_text().splitlines()[-1]) for name in ("prompts.jsonl", "runs.jsonl")
    )
    assert "\n".join(each["text"] for each in (*run_record["seed_messages"], *request["messages"])) == model.prompt()
    assert (run_record["seed_files"], request["run_id"]) == ([{"name": "own.yaml", "text": OWN}], run_record["run_id"])
    assert str(home.parent).lower().encode() not in everything_in(out)


async def test_a_participant_in_minecraft_is_whitelisted_waited_for_renamed_and_erased(
    npcbot, model, protocol, exported, home, tmp_path
):
    model.answers('remember("zebedee likes quinces")\nchat("Noted, Zebedee!")', 'give("apple")', 'give("apple")')
    async with sitting(
        protocol, "--participant", "P01", "--player", "Zebedee", "--port", 0, "--base-url", model.url
    ) as run:
        address = Address.parse((await run.until(r"can join at (\S+),"))[1])
        with pytest.raises(Disconnected, match="whitelist"):
            async with joined(address, "Stranger", npc=False):
                pass
        async with joined(address, "Zebedee", npc=False) as client:
            await run.until("Do you agree")
            await client.say("what is this?")
            await run.until("Please answer")
            assert b"zebedee" not in everything_in(home)
            await client.say("yes")
            await run.until("Goal: Get the apple")
            await client.say("I'm ZEBEDEE, and I like quinces")
            await run.until("Noted, Zebedee")
        await run.until("has left")
        await asyncio.sleep(2)
        async with joined(address, "Zebedee", npc=False) as client:
            await run.until("is here")
            await run.until("Paused", "/pause")
            await client.say("are you deaf?")
            await run.until("<Zebedee> are you deaf")
            await run.until("Goal: Get the apple", "/resume", "/restart")
            for answer in ("7", "two"):
                await client.say("apple please")
                await run.until("Easy")
                await client.say(answer)
                await run.until("Goal: Get the apple|Anything else")
            await client.say("Nothing, says Zebedee.")
            await run.until("has finished")
        assert await run.wait() == 0
    assert "quinces" not in model.prompt(), "the second condition starts with a fresh memory"

    tables = exported()
    assert [(row["condition"], row["success"], row["attempts"]) for row in tables["tasks"]] == [
        ("plain", "1", "2"),
        ("gruff", "1", "1"),
    ]
    assert [(row["condition"], row["value"], row["text"]) for row in tables["answers"]] == [
        ("plain", "7", ""),
        ("gruff", "2", ""),
        ("", "", "Nothing, says P01."),
    ]
    assert [(row["text"], row["author"]) for row in tables["lines"][:2]] == [
        ("I'll remember that.", "phrasebook"),
        ("Noted, P01!", "model"),
    ]
    clock = {row["event"]: row["seconds"] for row in reversed(tables["events"]) if row["seconds"]}
    assert clock["disconnected"] == clock["connected"]
    assert clock["paused"] == clock["resumed"]
    assert b"zebedee" not in everything_in(tmp_path / "out")
    assert b"are you deaf" not in everything_in(home)

    other = shutil.copytree(home, tmp_path / "other")
    assert len(exported("--journal", other)["participants"]) == 1
    assert "--yes" in npcbot("study", "withdraw", "P01").err
    assert npcbot("study", "withdraw", "p01", "--yes").returncode == 0
    assert not [word for word in (b"zebedee", b"quinces", b"p01") if word in everything_in(home)]
    assert exported()["participants"] == []
    assert len(exported("--journal", other / "journal.sqlite")["participants"]) == 1


def test_a_refusal_and_a_dry_run_take_no_place_and_a_dropouts_is_filled_again(npcbot, model, protocol, exported, home):
    def run(label, typed, *flags):
        return npcbot("study", "run", protocol, "--participant", label, "--base-url", model.url, *flags, typed=typed)

    assert "nothing was recorded" in run("N01", "/note shy\nno\n").err
    assert not list(home.glob("worlds/studies/pilot/n01"))
    model.answers('give("apple")', "jump()")
    dry = run("P01", "", "--dry-run")
    assert (dry.returncode, "without success in gruff/gift" in dry.err) == (1, True)
    assert not any(exported().values())
    assert (home.parent / "out/turns.csv").read_text("utf-8").startswith("\ufeffturn_id,participant_id,")

    assert "has place 1: plain, then gruff" in run("P01", "yes\n").err
    assert npcbot("study", "drop", "P01").returncode == 0
    assert "has dropped out" in run("P01", "").err
    assert "has place 1" in run("P02", "yes\n").err
    first, second, *_ = npcbot("study", "plan", protocol, "--json").lines
    assert (first["participant"], second["participant"], second["conditions"]) == ("P02", None, ["gruff", "plain"])
    assert [row["status"] for row in exported()["participants"]] == ["dropped", "unfinished"]


async def test_a_turn_that_a_kill_cut_off_is_in_the_export(model, protocol, exported):
    model.answers("jump()\nwait(60)")
    async with sitting(protocol, "--participant", "P01", "--base-url", model.url) as run:
        await run.until("<Bob> Hop", "yes", "do that long thing")
        run.kill()
    tables = exported()
    (turn,) = tables["turns"]
    assert (turn["said"], turn["outcome"], turn["failure"]) == ("do that long thing", "cut_off", "cut_off")
    assert "wait(60)" in turn["code"] and '"jump"' in turn["calls"]
    assert tables["lines"][0]["text"] == "Hop!"
    with store.opened(folders.journal_file()) as journal:
        replay = list(timeline(journal.within(scope_of(protocol.stem, "P01"))))
    assert "before this turn had ended" in replay[-1]["text"]


async def test_after_a_kill_the_conversation_goes_on_as_it_was(npcbot, model, protocol, exported):
    run = (protocol, "--participant", "P01", "--base-url", model.url)
    model.answers("jump()\njump()", 'chat("Nice weather.")', 'chat("Perhaps.")')
    async with sitting(*run) as first:
        await first.until("Noted", "yes", "bounce about a bit", "lovely day for it", "/note stop here")
        first.kill()
    before = model.prompt()
    second = await asyncio.to_thread(npcbot, "study", "run", *run, typed="what did you do?\nagain\nwill it rain\n")
    assert "Now: " in before and model.prompt().startswith(f'{before}\nchat("Nice weather.")'), second.err
    tables = exported()
    *_, asked, again, _ = tables["turns"]
    assert (again["said"], again["code"], again["outcome"]) == ("again", "jump()\njump()", "done")
    assert any("bounce about a bit" in row["text"] for row in tables["lines"] if row["turn_id"] == asked["turn_id"])
