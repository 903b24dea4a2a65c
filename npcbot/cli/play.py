"""npcbot play"""

from pathlib import Path
from typing import Annotated

from typer import Option

from npcbot.cli import flags
from npcbot.cli.console import console_for
from npcbot.cli.play_terminal import play_terminal, with_further
from npcbot.cli.running import run
from npcbot.machine.problem import Problem
from npcbot.minecraft.saved_game import saved_game_at
from npcbot.rooms.runner import room_file
from npcbot.session.settings import load_settings


def play(
    room: Annotated[str | None, Option(metavar="NAME", help="An escape room, by its path or its name.")] = None,
    yes: flags.Yes = False,
    server: flags.Server = None,
    lan: flags.Lan = False,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
    world: Annotated[str | None, Option(metavar="FOLDER", help="Play on a copy of a Java Edition save.")] = None,
    also: flags.With = None,
) -> None:
    """Start a world, a model and the companion, and chat with it here or from Minecraft."""

    async def command() -> None:
        chosen = {"model": model, "base_url": base_url, "prompt": prompt, "console_port": console_port}
        if world is not None and room:
            raise Problem("A room is played in a world of its own. Give either --world or --room.")
        if world is not None:
            chosen["world"] = str(saved_game_at(Path(world)).folder)
        settings = load_settings(no_shortcuts, server=server, lan=lan, random_seed=random_seed, port=port, **chosen)
        settings = with_further(settings, also)
        path = room_file(room) if room else None
        async with console_for(settings, "live") as live:
            await live.play(play_terminal(as_json, yes), path)

    run(command())
