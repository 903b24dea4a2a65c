import asyncio
import re
from pathlib import Path

import pytest

from tests.hosts import comes_back_as_it_was, guest, hosting, with_rcon
from tests.stage import eventually, strict_world
from tests.tables import any_legal_reply


async def answer_each(client, host, most=None):
    """Whispers something legal to each question, until the game ends or `most` are answered."""
    answered = 0
    while True:

        def asked(answered=answered):
            return [line for line in client.chat if re.search(r"\d:\d\d\)$", line)][answered:]

        await eventually(lambda: asked() or host.of("end"), 60)
        if not asked() or answered == most:
            return asked()
        choosing = "Choose:" in asked()[0]
        await client.say("the last one" if choosing else "no" if "yes or no" in asked()[0] else "I was asleep", "Host")
        answered += 1


@pytest.mark.parametrize("kind", ["werewolf", "impostor"])
async def test_a_real_client_plays_a_seat_through_a_kill_and_a_resume(model, home, kind):
    model.answers(*[any_legal_reply] * 300)
    common = ("game", kind, "--json", "--console-port", 0, "--base-url", model.url)
    console = with_rcon(home)
    own = ("--rounds", 1, "--random-seed", 4, "--speak-time", 4 if kind == "impostor" else 60)
    async with hosting(*common, *own, "--humans", 1) as first, guest(await first.address(), "Zoe") as zoe:
        await zoe.say((await zoe.sees(r"`(join \w+)`"))[1])
        (unanswered,) = await answer_each(zoe, first, 1)
        role = (await zoe.sees(r"You are (?:an?|the) \w+"))[0]
        if kind == "werewolf":
            seen = {each["name"] for each in await zoe.call("creatures")}
            assert seen >= {"Alba", "Bram", "Cleo", "Dov", "Edie"}
            async with console() as commands:
                await comes_back_as_it_was(commands, "Zoe")
                await comes_back_as_it_was(commands, "Alba")
        else:
            assert await zoe.roster() == {"Host": True}
        first.process.kill()
    async with hosting(*common, "--resume") as second, guest(await second.address(), "zoe") as back:
        await answer_each(back, second)
        await back.sees(re.escape(second.events[-1]["text"]))
        await back.call("leave")
        assert await second.process.wait() == 0
    assert "winner" in second.events[-1] and not second.of("role")
    assert unanswered in back.chat and any(role in line for line in back.chat)
    events = [*first.events, *second.events]
    assert sum(each["text"] == "I was asleep" for each in events) == 1
    seat = first.of("ask")[0]["seat"]
    assert [each["for"] is None for each in events if each["kind"] == "vote" and each["seat"] == seat][:1] == [False]
    secrets = {each["text"] for each in events if each["visible_to"] is not None and seat not in each["visible_to"]}
    secrets -= {each["text"] for each in events if each["visible_to"] is None or seat in each["visible_to"]}
    assert not [line for line in (*zoe.chat, *back.chat) if any(secret in line for secret in secrets)]


async def test_the_guides_game_is_played_from_the_terminal_on_an_outside_server(npcbot, model, tmp_path):
    guide = (Path(__file__).parents[2] / "docs/writing-games.md").read_text("utf-8")
    (path := tmp_path / "odd.py").write_text(re.search(r"```python\n(.*?)```", guide, re.S)[1], "utf-8")
    model.answers(*[any_legal_reply] * 20)
    async with strict_world() as world:
        arguments = ("game", path, "--json", "--server", world.address, "--base-url", model.url)
        done = await asyncio.to_thread(npcbot, *arguments, typed="join\nit is round\nerm\nthe first one\n")
    own = [each for each in done.lines if each["seat"] == "Player"]
    assert [each["text"] for each in own if each["kind"] == "speech"] == ["it is round"]
    assert [each["for"] is None for each in own if each["kind"] == "vote"] == [False]
    assert "can't tell" in done.err and "winner" in done.lines[-1]
