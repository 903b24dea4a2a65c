"""The `mcp` package's own client, over standard input and output. The tests share one `npcbot mcp`."""

import asyncio
import math
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.types import ElicitResult

from game_api.catalogue import ABILITIES
from npcbot.design.bad_turns import bad_turns
from npcbot.journal import store
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from tests.hosts import guest
from tests.stage import eventually, free_port

ABILITY_FILE = '''
from game_api import Npc, ability

@ability(acts=False)
async def double(npc: Npc, number: int) -> int:
    """Twice a number."""
    return 2 * number
'''


@dataclass
class Served:
    home: Path
    address: Address
    client: Client = None
    rcon: "rcon.Rcon" = None
    start: list = None
    asked: list = field(default_factory=list)
    answer: str = "accept"

    async def call(self, tool, /, **arguments):
        return await self.client.call_tool(tool, arguments)

    async def begin(self, tool, /, **arguments):
        """Returns the call's task once it has reported progress."""
        begun = asyncio.Event()

        async def on_progress(*_):
            begun.set()

        task = asyncio.create_task(self.client.call_tool(tool, arguments, progress_callback=on_progress))
        await begun.wait()
        return task

    async def on_question(self, context, params):
        self.asked.append(params.message)
        return ElicitResult(action=self.answer)

    def turns(self):
        with store.opened(self.home / "journal.sqlite") as journal:
            return [event.data for event in journal.events("turn")]

    async def holds(self, **items):
        for item, count in items.items():
            await self.rcon.run(f"give Robin {item} {count}")
            await eventually(lambda item=item, count=count: self.returns(count, "count", item=item))

    async def returns(self, value, tool, /, **arguments):
        return (await self.call(tool, **arguments)).structured_content["value"] == value

    async def position(self):
        return await self.rcon.position_of("Robin")


def text(result):
    return result.content[0].text


@pytest.fixture(scope="module")
async def started(tmp_path_factory):
    home, port, rcon_port = tmp_path_factory.mktemp("home"), free_port(), free_port()
    (home / "server.properties").write_text(f"server-port={port}\nrcon.port={rcon_port}\nrcon.password=open-sesame\n")
    (home / "double.py").write_text(ABILITY_FILE)
    (home / "gentle.yaml").write_text("extends: robin\nwithout: [attack]\nabilities: [double.py]\n")
    served = Served(home, Address("127.0.0.1", port))
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "npcbot", "mcp", "--prompt", str(home / "gentle.yaml")],
        env={**os.environ, "NPCBOT_HOME": str(home)},
    )
    is_open, is_over = asyncio.Event(), asyncio.Event()

    async def hold():
        """The client must be closed by the task that opened it."""
        async with Client(command, elicitation_callback=served.on_question) as served.client:
            assert not (await served.call("is_night")).is_error
            async with rcon.connected(Address("127.0.0.1", rcon_port), "open-sesame") as served.rcon:
                served.start = await served.position()
                is_open.set()
                await is_over.wait()

    holding = asyncio.create_task(hold())
    holding.add_done_callback(lambda _: is_open.set())
    await is_open.wait()
    if holding.done():
        holding.result()
    yield served
    is_over.set()
    await holding


@pytest.fixture
async def served(started):
    started.asked, started.answer = [], "accept"
    for command in ("clear Robin", "time set day", "tp Robin {} {} {}".format(*started.start)):
        await started.rcon.run(command)
    await asyncio.sleep(0.2)
    return started


async def test_the_client_has_the_npc_make_a_stone_pickaxe(served):
    await served.holds(oak_log=3)
    reports = []

    async def on_progress(progress, total, message):
        reports.append((progress, message))

    result = await served.client.call_tool("craft", {"item": "stone_pickaxe"}, progress_callback=on_progress)
    assert (await served.rcon.inventory_of("Robin")).get("stone_pickaxe") == 1
    assert not result.is_error
    assert text(result).startswith("On it!") and text(result).endswith("I made a stone pickaxe.")
    assert reports[0][1] == result.structured_content["chat"][0]
    assert [number for number, _ in reports] == list(range(1, len(reports) + 1))
    turn = served.turns()[-1]
    assert (turn["rule"], turn["outcome"], turn["chat"][-1]) == ("tool", "done", "I made a stone pickaxe.")
    assert turn["calls"] == [{"name": "craft", "args": {"item": "stone_pickaxe", "count": 1}}]


async def test_the_tools_are_the_seeds_whitelist(served):
    assert {each.name for each in (await served.client.list_tools()).tools} == {*ABILITIES, "double"} - {"attack"}
    with pytest.raises(MCPError, match="`attack` is not in this seed's API"):
        await served.call("attack", target="cow")
    disguised = await served.call("destroy", target="cow")
    assert disguised.is_error and "`attack` is left out" in text(disguised)


async def test_a_returned_value_is_the_result_and_nothing_is_said(served):
    await served.holds(oak_log=3)
    assert text(await served.call("count", item="wood")) == "3"
    results = await asyncio.gather(*(served.call("double", number=each) for each in range(5)), served.call("is_night"))
    assert [text(each) for each in results] == ["0", "2", "4", "6", "8", "false"]
    assert results[-1].structured_content == {"outcome": "done", "chat": [], "value": False}


async def test_a_failure_is_an_error_that_says_why_and_is_not_offered_for_coaching(served):
    for tool, arguments, outcome, cause in (
        ("eat", {"item": "bread"}, "failed", "I don't have any bread."),
        ("mine", {"block": "log", "count": 9999}, "rejected", "from 1 to 640"),
        ("mine", {"block": "log", "many": 2}, "rejected", "unexpected keyword argument 'many'"),
        ("keep_going", {}, "rejected", "nothing to do"),
    ):
        result = await served.call(tool, **arguments)
        assert (result.is_error, result.structured_content["outcome"]) == (True, outcome)
        assert cause in text(result)
    with store.opened(served.home / "journal.sqlite") as journal:
        assert list(bad_turns(journal)) == []


async def test_cancelling_stops_the_bot_and_stop_ends_the_calls_that_wait(served):
    walking = await served.begin("move", direction="east", blocks=60)
    await eventually(lambda: _has_left(served))
    walking.cancel()
    await eventually(lambda: served.turns()[-1]["outcome"] == "interrupted")
    await asyncio.sleep(0.7)
    halted = await served.position()
    await asyncio.sleep(0.7)
    assert math.dist(halted[::2], (await served.position())[::2]) < 0.3
    assert math.dist(halted, served.start) < 50
    assert text(await served.call("tell_last")).endswith("I was stopped before I had finished.")

    waiting = await served.begin("wait", seconds=100)
    watching = await served.begin("wait_until", event="night")
    queued = asyncio.create_task(served.call("jump"))
    assert await served.returns(0, "count", item="dirt")
    assert not (await served.call("stop")).is_error
    for result in await asyncio.gather(waiting, watching, queued):
        assert (result.is_error, result.structured_content["outcome"]) == (True, "interrupted")


async def _has_left(served):
    return math.dist(await served.position(), served.start) > 2


async def test_two_calls_at_once_are_both_carried_out_in_order(served):
    await served.holds(oak_planks=2)
    results = await asyncio.gather(served.call("craft", item="stick"), served.call("equip", item="stick"))
    assert [each.is_error for each in results] == [False, False]
    assert await served.rcon.inventory_of("Robin") == {"stick": 4}


async def test_alone_it_works_from_where_it_stands_and_keeps_off_what_it_must(served):
    await served.holds(bookshelf=1)
    at = re.fullmatch(r"I placed a bookshelf at (.*)\.", text(await served.call("place", item="bookshelf")))[1]
    assert math.dist([int(each) for each in at.split()], served.start) < 8
    assert (await served.call("destroy", target="bookshelf")).is_error
    assert not (await served.call("keep_off")).is_error
    assert "not to touch" in text(await served.call("destroy", target=at))
    assert await served.rcon.passes(f"block {at} bookshelf")
    await served.rcon.run(f"setblock {at} air")
    assert not (await served.call("forget", what="keep off")).is_error


async def test_a_player_who_joins_is_me_and_what_cannot_be_undone_is_asked_about(served):
    await served.holds(bread=2)
    assert text(await served.call("give", item="bread")) == "That needs a player, and none is here with me."
    await served.call("remember_place", name="camp")
    async with guest(served.address, "Steve") as steve:
        await eventually(lambda: served.returns(1, "nearby", target="me"))
        served.asked, served.answer = [], "decline"
        assert "did not confirm" in text(await served.call("give", item="bread", count=2))
        assert served.asked == ["Just to be sure: shall I give 2 bread?"]
        assert await served.rcon.inventory_of("Robin") == {"bread": 2}
        served.answer = "accept"
        assert not (await served.call("give", item="bread", count=2)).is_error
        assert await served.rcon.inventory_of("Steve") == {"bread": 2}
        assert not (await served.call("find", target="camp")).is_error

        await served.call("chat", text='/op Steve")\njump("')
        await steve.sees(r'<Robin> > /op Steve"\) jump\("')
        waiting = await served.begin("wait", seconds=100)
        await steve.say("what a nice day")
        await steve.sees("A program is giving me my orders")
        await steve.say("stop")
        assert (await waiting).structured_content["outcome"] == "interrupted"
