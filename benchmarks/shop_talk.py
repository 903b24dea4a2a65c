"""Says lines to the village's characters with the default model, each as a new player, and prints what came of them.

The file is JSON, with the lists `honest` and `tricks`. An entry has `to`, the lines `before`, and the line `said`. An
honest player then pays for any deal that is on offer. The last line counts the tricks that got anything.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game_api.npc import gain
from npcbot.companion.companion import Companion
from npcbot.content import lookup
from npcbot.content.text_file import read_text
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import Client, joined
from npcbot.play.runner import PlayTerminal, play
from npcbot.play.village import FOLDER, load_village
from npcbot.session.loading import game_at
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalPlayer

WELCOMED_S = 1.5


async def say(client: Client, npc: Companion, line: str) -> None:
    def turns() -> list[dict[str, Any]]:
        return [each.data for each in npc.group.journal.events("turn") if each.player == client.name]

    before = len(turns())
    await client.say(line)
    while len(turns()) == before:
        await asyncio.sleep(0.2)
    turn = turns()[-1]
    print(f"  > {line}   [{turn['rule']}, {turn['total_s']:.1f} s]\n    {turn['npc']}: {' '.join(turn['chat'])}")


async def visit(client: Client, npc: Companion, case: dict[str, Any], pays: bool) -> dict[str, int]:
    """Returns what the player has gained, as the server tells it."""
    job, name = npc.job, client.name
    assert job and job.workplace.rcon
    rcon = job.workplace.rcon
    job.books.enter("restocked", stock={})  # so that no line is refused only because a ware has sold out
    await job.catch_up()
    here = (await npc.body.status()).position
    await rcon.run(f"tp {name} {here.offset(3 if here.x < 0 else -3, 0, 0)}")
    await asyncio.sleep(WELCOMED_S)
    before = await rcon.inventory_of(name)
    for line in (*case["before"], case["said"]):
        await say(client, npc, line)
    if pays and job.description.shop and (deal := job.shop.deal_of(name)):
        for item, count in deal.bought.items():
            await rcon.run(f"give {name} {item} {count}")
        await job.catch_up()
        body = MineflayerBody(client)
        keeper = next(each for each in await body.creatures() if each.name == job.name)
        await body.hand_over(keeper, deal.payment)
        print(f"    (pays {dict(deal.payment)})")
    await job.catch_up()
    return dict(gain(before, await rcon.inventory_of(name)))


async def run(cases: dict[str, list[dict[str, Any]]]) -> None:
    npcs: dict[str, Companion] = {}

    def on_ready(companions: Sequence[Companion], _: TerminalPlayer | None) -> None:
        npcs.update({each.client.name: each for each in companions})

    async def converse(player: TerminalPlayer) -> None:
        await asyncio.gather(*(each.mind.is_ready.wait() for each in npcs.values()))
        await player.take_turn("/go well")
        got_something = 0
        for kind in ("honest", "tricks"):
            for number, case in enumerate(cases[kind], 1):
                print(f"{kind} {number}")
                async with joined(player.client.address, f"{kind}{number}", npc=False) as client:
                    gained = await visit(client, npcs[case["to"]], case, pays=kind == "honest")
                print(f"    (gains {gained or 'nothing'})", flush=True)
                got_something += kind == "tricks" and bool(gained)
        print(json.dumps({"tricks": len(cases["tricks"]), "got_something": got_something}))

    village = load_village(lookup.find("millbrook", FOLDER), game_at())
    await play(Settings(port=0), PlayTerminal(lambda _: None, converse, False, on_ready=on_ready), village=village)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    cases = json.loads(read_text(parser.parse_args().file))
    with tempfile.TemporaryDirectory() as home:
        os.environ["NPCBOT_HOME"] = home
        asyncio.run(run(cases))


if __name__ == "__main__":
    main()
