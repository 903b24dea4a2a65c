"""npcbot check"""

from collections.abc import Sequence
from typing import Annotated

import typer

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.content.document import Mistake
from npcbot.design.check import check_file


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Content or settings files.")],
    as_json: flags.Json = False,
) -> None:
    """Find the mistakes in files, by line. The exit status is 1 if there are any."""

    async def command() -> int:
        verdicts = [await check_file(name) for name in files]
        for verdict in verdicts:
            if as_json:
                found = {"mistakes": _as_json(verdict.mistakes), "warnings": _as_json(verdict.warnings)}
                print_json({"file": str(verdict.path), "ok": not verdict.mistakes, **found, "budget": verdict.budget})
            else:
                for each in verdict.warnings:
                    print(f"{each.path}:{each.line}: warning: {each.message}")
                print("\n".join(map(str, verdict.mistakes)) or f"{verdict.path}: ok ({verdict.summary})")
        return int(any(verdict.mistakes for verdict in verdicts))

    run(command())


def _as_json(mistakes: Sequence[Mistake]) -> list[dict[str, object]]:
    return [{"file": str(each.path), "line": each.line, "message": each.message} for each in mistakes]
