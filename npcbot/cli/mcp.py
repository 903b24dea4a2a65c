"""npcbot mcp"""

from pathlib import Path
from typing import Annotated

from typer import Option

from npcbot.cli import flags
from npcbot.cli.running import run
from npcbot.minecraft.saved_game import saved_game_at
from npcbot.session.settings import load_settings


def mcp(
    server: flags.Server = None,
    lan: flags.Lan = False,
    world: Annotated[str | None, Option(metavar="FOLDER", help="Work in a copy of a Java Edition save.")] = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    prompt: flags.Prompt = None,
    yes: flags.Yes = False,
) -> None:
    """Offer the NPC's abilities to another program, by the Model Context Protocol on standard input and output."""
    # Here, so that no other command waits for the `mcp` package to load.
    from npcbot.mcp_server.server import serve

    async def command() -> None:
        save = None if world is None else str(saved_game_at(Path(world)).folder)
        settings = load_settings(server=server, lan=lan, world=save, random_seed=random_seed, port=port, prompt=prompt)
        await serve(settings, asks_first=not yes)

    run(command())
