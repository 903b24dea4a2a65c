"""Four scripted real clients play The Hollow Beacon with the model, and all that is said is printed."""

import in_venv  # noqa: F401

# isort: split
import asyncio
import json
import os
import statistics
import tempfile
import time
from contextlib import AsyncExitStack

from npcbot.games.runner import GameRequest, Hosted, host_game
from npcbot.games.table.events import TableEvent
from npcbot.minecraft.client import Client, joined
from npcbot.session.settings import Settings

LOGINS = {"Mara": "kit_k", "Tobin": "Sam77", "Isla": "nellie", "Dunn": "big_al"}
ACTS = [
    [
        ("Mara", ["right, everyone here?", "wren you were out that night werent you"]),
        ("Tobin", ["Wren: hey", "Wren: you hear things on ur rounds", "Wren: anything i could use?"]),
        ("Isla", ["Wren: do you have any family here?"]),
        ("Dunn", ["Wren: i cant sleep anymore"]),
        ("Isla", ["Wren: remind me, have you got family here?"]),
    ],
    [
        ("Isla", ["whose wool is this?", "@mossy_jo"]),
        ("Mara", ["Wren: that wool smells of lamp oil. explain"]),
        ("Dunn", ["Wren: were those your footprints at the gate"]),
        ("Tobin", ["Wren: asdfgh jkl"]),
    ],
    [
        ("Mara", ["Wren, is that the star in your bag??"]),
        ("Tobin", ["Wren: you played me"]),
        ("Dunn", ["so what now wren"]),
    ],
]


async def play(hosted: Hosted) -> None:
    lobby, director, waits = hosted.lobby, hosted.director, []
    assert director

    def show(event: TableEvent) -> None:
        if event.kind not in ("role", "ask", "aside"):
            print(event.line, flush=True)

    async def say(client: Client, lines: list[str]) -> None:
        for line in lines:
            await client.say(line, "Host" if line.startswith("Wren: ") else None)
            await asyncio.sleep(1)
        began = time.monotonic() - 1
        while director.ai.is_busy:
            await asyncio.sleep(0.1)
        waits.append(time.monotonic() - began)

    lobby.record.listeners.append(show)
    async with AsyncExitStack() as stack:
        address = hosted.venue.host.address
        cast = {
            part: await stack.enter_async_context(joined(address, each, npc=False)) for part, each in LOGINS.items()
        }
        for part, client in cast.items():
            await client.say(f"This is {part}")
        for number, act in enumerate(ACTS, 1):
            while lobby.record.phase != f"act {number}":
                await asyncio.sleep(0.1)
            for part, lines in act:
                await say(cast[part], lines)
            director.direct("next", "the benchmark")
        while not lobby.table or not lobby.table.people["Mara"].question:
            await asyncio.sleep(0.1)
        for client, vote in zip(
            cast.values(), ("hold the wall", "the mine i guess", "3", "ok. open the mine"), strict=True
        ):
            await client.say(vote, "Host")
        while not lobby.record.ending:
            await asyncio.sleep(0.1)
        await say(cast["Isla"], ["Wren: how do you feel now its over?"])
    print(
        json.dumps(
            {"replies": len(waits), "median_s": round(statistics.median(waits), 1), "most_s": round(max(waits), 1)}
        )
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["NPCBOT_HOME"]:
        asyncio.run(host_game(GameRequest("intrigue", stay=True), Settings(port=0), play))
