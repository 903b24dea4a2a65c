"""npcbot village"""

from typing import Annotated

from typer import Argument

from npcbot.cli import flags
from npcbot.cli.console import console_for
from npcbot.cli.play_terminal import play_terminal, with_further
from npcbot.cli.running import run
from npcbot.content import lookup
from npcbot.machine.children import in_background
from npcbot.play.village import FOLDER, load_village
from npcbot.session.loading import game_at
from npcbot.session.settings import load_settings


def village(
    name: Annotated[str, Argument(metavar="[VILLAGE]", help="A village, by its path or its name.")] = "millbrook",
    also: flags.With = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
) -> None:
    """Start a village whose characters keep posts, trade and give quests."""

    async def command() -> None:
        settings = load_settings(no_shortcuts, model=model, base_url=base_url, port=port, console_port=console_port)
        loaded = await in_background(lambda: load_village(lookup.find(name, FOLDER), game_at()))
        async with console_for(with_further(settings.model_copy(update={"companions": []}), also), "live") as live:
            await live.play(play_terminal(as_json), None, village=loaded)

    run(command())
