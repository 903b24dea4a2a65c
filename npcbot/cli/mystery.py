"""npcbot mystery"""

from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

from prompt_toolkit.patch_stdout import patch_stdout
from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.console import console_for
from npcbot.cli.lines import Lines
from npcbot.cli.running import print_json, run, show_chat
from npcbot.games.mystery.detective import Detective
from npcbot.games.mystery.graph import drawn
from npcbot.games.mystery.runner import Start, story_named
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.minecraft.client import Heard
from npcbot.session.settings import load_settings


def mystery(
    story: Annotated[str, Argument(help="By its path or its name, such as midnight_bell.")],
    restart: Annotated[bool, Option("--restart", help="Begin the case again.")] = False,
    found: Annotated[
        list[str] | None, Option(metavar="FACT", help="Begin again with this found. May be repeated.")
    ] = None,
    graph: Annotated[Path | None, Option(metavar="FILE", help="Only draw the facts, as SVG.")] = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    as_json: flags.Json = False,
) -> None:
    """Stage a mystery, and question its characters here or from Minecraft."""
    lines, show = Lines(), partial(show_chat, as_json=as_json)

    async def converse(detective: Detective) -> None:
        notice('Here, "NAME, where were you?" walks up to them and asks. /look lists the places, and /help your moves.')
        with patch_stdout() if lines.interactive and not as_json else nullcontext():
            async for line in lines:
                if not lines.interactive and not as_json:
                    show(Heard(detective.client.name, line))
                exchange = await detective.take_turn(line)
                if as_json:
                    print_json({key: value for key, value in asdict(exchange).items() if key != "player"})

    async def command() -> None:
        settings = load_settings(
            model=model, base_url=base_url, random_seed=random_seed, port=port, console_port=console_port
        )
        loaded = await in_background(partial(story_named, story))
        if graph:
            graph.write_text(drawn(loaded), encoding="utf-8")
        else:
            facts = [name.strip() for each in found or () for name in each.split(",")]
            async with console_for(settings, "games") as live:
                await live.mystery(loaded, Start(restart, facts), show, converse)

    run(command())
