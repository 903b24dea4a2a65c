"""npcbot check"""

from typing import Annotated

import typer

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.services.checking import check_file


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Seeds, blueprints or settings files.")],
    as_json: flags.Json = False,
) -> None:
    """Find the mistakes in files, by line. The exit status is 1 if there are any."""

    async def command() -> int:
        verdicts = [await check_file(name) for name in files]
        for verdict in verdicts:
            if as_json:
                mistakes = [{"line": each.line, "message": each.message} for each in verdict.mistakes]
                print_json({"file": str(verdict.path), "ok": not mistakes, "mistakes": mistakes})
            else:
                print("\n".join(map(str, verdict.mistakes)) or f"{verdict.path}: ok ({verdict.summary})")
        return int(any(verdict.mistakes for verdict in verdicts))

    run(command())
