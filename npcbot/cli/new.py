"""npcbot new"""

from typing import Annotated

from typer import Argument

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.design.new import STARTERS, write_starter
from npcbot.machine.notices import notice


def new(
    kind: Annotated[str, Argument(help=f"One of {', '.join(STARTERS)}.")],
    name: Annotated[str | None, Argument(help="A name in NPCBOT_HOME, or a path that ends in .yaml.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Write a starter file that works as it is, and the schemas that give an editor completion."""

    async def command() -> None:
        path, next_step = write_starter(kind, name)
        print_json({"file": str(path)}) if as_json else print(path)
        notice(f"Edit it, and try it with: npcbot {next_step}")

    run(command())
