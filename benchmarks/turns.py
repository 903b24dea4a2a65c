"""Times turns in the embedded world, from a real client's sending a line to the script's first call. Shortcuts are off.

- overhead: with a service that answers at once, so that all of the time is ours and the game server's.
- cache: with the default model, the first line after a warm start, the line that resets the context, and four players
  in turn, each against one player's usual line.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import statistics
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.companion.turn import Turn
from npcbot.journal import store
from npcbot.minecraft.client import joined
from npcbot.minecraft.spam_limit import SECONDS_A_LINE
from npcbot.minecraft.world import WorldSettings, embedded_world
from npcbot.session.loading import game_at, seed_named
from npcbot.session.minds import start_minds
from npcbot.session.settings import Settings

PLAYERS = ("Ada", "Bob", "Cyd", "Dee")
# Questions of one length, whose turns end at once and leave a result for the model to read.
LINES = [
    form.format(name)
    for name in "bucket compass shield lantern anvil piston hopper clock".split()
    for form in ("how is a {} crafted", "have you got a {}", "what goes in a {}")
]

Say = Callable[[str, str], Awaitable[tuple[float, Turn]]]


class Instant(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._send({"data": [{"id": "instant", "owned_by": "llamacpp"}]})

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        tokens = {"tokens": [0] * (len(body.get("content", "")) // 3)}
        self._send({**tokens, "choices": [{"text": 'tell_recipe("stick")', "finish_reason": "stop"}]})

    def _send(self, body: object) -> None:
        data = json.dumps(body).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass


@asynccontextmanager
async def game(settings: Settings, pause_s: float, context_tokens: int | None = None) -> AsyncIterator[Say]:
    seed = seed_named(settings.prompt)
    async with AsyncExitStack() as stack:
        journal = stack.enter_context(store.opened(Path(stack.enter_context(tempfile.TemporaryDirectory())) / "j"))
        world = await stack.enter_async_context(embedded_world(WorldSettings(port=0)))
        seed = replace(seed, context_tokens=context_tokens or seed.context_tokens)
        (mind,) = (await stack.enter_async_context(start_minds(settings, seed))).minds
        npc = await stack.enter_async_context(joined(world.address, seed.name))
        clients = {name: await stack.enter_async_context(joined(world.address, name, npc=False)) for name in PLAYERS}
        ended: asyncio.Queue[Turn] = asyncio.Queue()
        listening = asyncio.create_task(
            Companion(npc, mind, game_at(), CompanionGroup(journal, on_turn=ended.put_nowait)).run()
        )
        stack.callback(listening.cancel)

        async def say(player: str, line: str) -> tuple[float, Turn]:
            await asyncio.sleep(pause_s)
            sent = time.perf_counter()
            await clients[player].say(f"{seed.name}, {line}")
            turn = await ended.get()
            assert turn.source == "model", turn
            assert turn.first_action_s is not None, turn
            return turn.arrived + turn.first_action_s - sent, turn

        yield say


async def overhead(pause_s: float) -> dict[str, float]:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Instant)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/v1"
    async with game(Settings(base_url=url, api="completions", guide="on", shortcuts=False), pause_s) as say:
        seconds = [(await say(PLAYERS[0], line))[0] for line in LINES]
    return {"median_ms": round(statistics.median(seconds) * 1000, 1), "worst_ms": round(max(seconds) * 1000, 1)}


async def cache(pause_s: float) -> dict[str, float]:
    async def conversation(players: tuple[str, ...]) -> list[tuple[float, Turn]]:
        # The context is made small, so that it is reset within these few lines.
        async with game(Settings(shortcuts=False), pause_s, context_tokens=2500) as say:
            return [await say(players[index % len(players)], line) for index, line in enumerate(LINES)]

    one, four = await conversation(PLAYERS[:1]), await conversation(PLAYERS)
    usual = statistics.median(seconds for seconds, _ in one)
    reset = next(index for index, (_, turn) in enumerate(one) if turn.context_reset)
    ratios = {
        "first_line": one[0][0],
        "resetting_line": one[reset][0],
        "after_reset": one[reset + 1][0],
        "four_players": statistics.median(seconds for seconds, _ in four),
    }
    return {"usual_s": round(usual, 3), **{f"{name}_ratio": round(each / usual, 2) for name, each in ratios.items()}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["overhead", "cache"])
    parser.add_argument("--pause", type=float, default=3, help="seconds from an answer to the next line")
    options = parser.parse_args()
    measure = overhead if options.what == "overhead" else cache
    print(json.dumps(asyncio.run(measure(max(options.pause, SECONDS_A_LINE)))))


if __name__ == "__main__":
    main()
