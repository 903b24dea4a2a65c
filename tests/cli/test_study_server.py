import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from npcbot.machine.problem import Problem
from npcbot.minecraft import rcon
from npcbot.minecraft.client import joined
from npcbot.session.settings import load_settings
from npcbot.study.enrolment import withdraw
from npcbot.study.export import export_to
from npcbot.study.runner import run_study
from npcbot.study.sitting_runner import StudyRequest, StudyTerminal
from tests.cli.test_study import OWN, everything_in, sitting
from tests.stage import strict_world

PROTOCOL = """title: Lab
consent: We record your chat.
conditions: [{id: plain, prompt: own}]
tasks:
  - id: gift
    carry: {npc: {apple: 1}}
    goals: [{text: Get the apple., when: {holds: {apple: 1}}}]
  - {id: cellar, room: cellar}
"""
FLOOR = "block 2000 200 2000 air"


@pytest.fixture
def run(tmp_path, model):
    (tmp_path / "own.yaml").write_text(OWN)
    (tmp_path / "lab.yaml").write_text(PROTOCOL)
    return tmp_path / "lab.yaml", "--participant", "P01", "--base-url", model.url


@pytest.fixture
def refusal(run, model, home):
    async def refusal_of(server=None, **flags):
        request = StudyRequest(str(run[0]), "P01", server=server and str(server), **flags)
        with pytest.raises(Problem) as refused:
            await run_study(request, load_settings(base_url=model.url), StudyTerminal(None, print))
        return str(refused.value)

    return refusal_of


@asynccontextmanager
async def lab(home):
    async with strict_world() as world, rcon.connected(world.rcon_address, world.rcon_password) as console:
        (home / "npcbot.yaml").write_text(
            f"rcon: {{port: {world.rcon_address.port}, password: '{world.rcon_password}'}}"
        )
        yield world, console


async def test_nothing_is_enrolled_or_changed_without_rcon_or_the_facilitators_consent(npcbot, run, refusal, home):
    async with lab(home) as (world, console):
        await console.run("setblock 2001 201 2001 gold_block")
        told = (await asyncio.to_thread(npcbot, "study", "run", *run, "--server", world.address, typed="yes\n")).err
        for words in ("between 2000 200 2000 and", "BLOCKS THERE NOW", "survey answers", "`study withdraw`", "--yes"):
            assert words in told
        assert await console.passes("block 2001 201 2001 gold_block")
        assert "no safe ground" in await refusal(world.address, start=(0, 300, 0))
        (home / "npcbot.yaml").write_text(f"rcon: {{port: {world.rcon_address.port}, password: wrong}}")
        assert "refused the password" in await refusal(world.address)
        (home / "npcbot.yaml").unlink()
        assert "enable-rcon=true" in await refusal(world.address)
    assert "opened to LAN" in npcbot("study", "run", *run, "--lan").err
    assert b"p01" not in everything_in(home)
    assert not list(home.glob("worlds/studies/lab/p01"))


async def test_a_sitting_survives_a_kill_and_a_quit_and_leaves_the_server_as_it_was(refusal, run, model, home):
    async with (
        lab(home) as (world, console),
        joined(world.address, "Zebedee", npc=False) as player,
        joined(world.address, "Stranger", npc=False) as stranger,
    ):
        for command in (
            "fill 96 199 96 108 199 104 stone",
            "setblock 100 199 100 magma_block",
            "gamemode creative Zebedee",
            "give Zebedee diamond 3",
            "time set 15000",
        ):
            await console.run(command)
        await asyncio.sleep(0.5)
        stood = await console.position_of("Zebedee")

        async def is_as_it_was():
            assert await console.inventory_of("Zebedee") == {"diamond": 3}
            assert await console.data("entity Zebedee", "playerGameType") == 1
            assert await console.position_of("Zebedee") == pytest.approx(stood, abs=1)
            assert (await console.run("gamerule doDaylightCycle")).endswith("true")
            assert 15000 <= int((await console.run("time query daytime")).split()[-1]) < 17000
            return await console.passes(FLOOR)

        there = (*run, "--server", world.address, "--yes")
        model.answers('give("apple")')
        async with sitting(*there, "--player", "Zebedee", "--start", 100, 202, 100) as first:
            await first.until("On the server now: Stranger")
            await first.until("Others on this server can read your chat")
            await first.until("Do you agree")
            await player.say("yes", to="Bob")
            await first.until("Goal: Get the apple")
            x, y, z = await console.position_of("Bob")
            assert (y, abs(x - 100.5) + abs(z - 100.5)) == (200, 1), "beside the magma"
            assert (await console.run("gamerule doDaylightCycle")).endswith("false")
            await stranger.say("Bob, my secret is rhubarb")
            await player.say("apple please")
            await first.until("Done: Get the apple")
            await first.until("Goal: ")
            first.kill()
        assert not await console.passes(FLOOR)
        assert "began on an outside server" in await refusal()
        elsewhere = f"localhost:{world.address.port}"
        assert "began in another world" in await refusal(elsewhere)

        async with sitting(*there, "--json") as second:
            await second.until('"event": "continued"')
            await second.until("Stopped", "/quit")
            assert await second.wait() == 0
        assert "BLOCKS THERE NOW" not in "".join(second.seen)
        assert await is_as_it_was()

        async with sitting(*there) as third:
            await third.until("that task begins again")
            await third.until("Goal: ")
            await third.until("has finished", "/skip")
            assert await third.wait() == 0
        assert await is_as_it_was()

    assert "rhubarb" not in "".join(first.seen)
    assert b"rhubarb" not in everything_in(home)
    assert not list(home.glob("worlds/studies/on servers/*.json"))
    out = home.parent / "out"
    export_to(out, None, ())
    runs, tasks = ([*map(json.loads, (out / name).read_text().splitlines())] for name in ("runs.jsonl", "tasks.jsonl"))
    assert [(each["outcome"], each["attempts"]) for each in tasks] == [("success", 1), ("skipped", 2)]
    assert [each["world"] for each in runs] == [
        {"server": "outside", "version": "1.21.3", "start": [x // 1, y, z // 1]}
    ] * 3
    assert runs[0]["gpus"] is None
    assert str(world.address).encode() not in everything_in(out) + (home / "journal.sqlite").read_bytes()


async def test_someone_who_has_left_is_not_dropped_from_the_sky_and_can_be_erased(run, home):
    async with (
        lab(home) as (world, console),
        sitting(*run, "--server", world.address, "--yes", "--player", "Zebedee") as it,
    ):
        await it.until("Tasks without a room begin at")
        async with joined(world.address, "Zebedee", npc=False) as player:
            await it.until("Do you agree")
            await player.say("yes")
            await it.until("Goal: Get the apple")
            await it.until("Goal: ", "/skip")
        await it.until("has left")
        await it.until("Zebedee left the server before being put back", "/quit")
        assert await it.wait() == 0
        assert not await console.passes(FLOOR)
        assert (await console.run("gamerule doDaylightCycle")).endswith("true")
    assert b"zebedee" in everything_in(home / "worlds")
    withdraw("P01", None)
    assert b"zebedee" not in everything_in(home / "worlds")
