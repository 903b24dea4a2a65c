"""npcbot console"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from typer import Option

from npcbot.cli import flags
from npcbot.cli.running import run
from npcbot.console.live import Live
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.minecraft import node
from npcbot.session.settings import Settings, load_settings


@asynccontextmanager
async def console_for(
    settings: Settings, page: str, may_start: bool = False, phones: bool = False
) -> AsyncIterator[Live]:
    # Here, so that a command which serves no page does not wait for FastAPI to load.
    from npcbot.console.server import serving

    live = Live(settings, may_start)
    async with serving(live, phones) as console:
        notice(f"The console is at {console.address}/{page}?token={console.token}")
        yield live


def console(
    install_3d: Annotated[
        bool, Option("--install-3d", help="First fetch the 3D view, which takes about 750 MB.")
    ] = False,
    server: flags.Server = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    phones: flags.Phones = False,
) -> None:
    """Serve the web console, from which everything else can be started."""

    async def command() -> None:
        chosen = {"model": model, "base_url": base_url, "prompt": prompt}
        settings = load_settings(
            False, server=server, random_seed=random_seed, port=port, console_port=console_port, **chosen
        )
        if install_3d:
            await in_background(node.install_viewer)
        async with console_for(settings, "live", may_start=True, phones=phones):
            notice("Ctrl-C ends it.")
            await asyncio.Event().wait()

    run(command())
