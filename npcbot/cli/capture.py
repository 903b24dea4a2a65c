"""npcbot capture"""

from typing import Annotated

from typer import Option

from npcbot.cli import flags
from npcbot.cli.running import run
from npcbot.design.capture import capture as capture_scene
from npcbot.session.settings import load_settings


def capture(
    one: Annotated[tuple[int, int, int], Option("--from", metavar="X Y Z", help="A corner of the box.")],
    other: Annotated[tuple[int, int, int], Option("--to", metavar="X Y Z", help="The opposite corner.")],
    server: flags.Server = None,
    random_seed: flags.RandomSeed = None,
) -> None:
    """Print what is built in a box of the world, as a scene."""

    async def command() -> None:
        print(await capture_scene(one, other, load_settings(server=server, random_seed=random_seed)), end="")

    run(command())
