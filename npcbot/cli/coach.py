"""npcbot coach"""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.design.coach import coach as coach_turn
from npcbot.design.coach import recent_bad_turns
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem


def coach(
    turn: Annotated[int | None, Argument(help="The turn to put right. Without it, turns are listed.")] = None,
    code: Annotated[str | None, Option(help="The script that should have answered it.")] = None,
    says: Annotated[str | None, Option(help="The words that should have answered it.")] = None,
    case: Annotated[bool, Option("--case", help="Add it to the seed's cases, and not to its examples.")] = False,
    intrigue: Annotated[bool, Option("--intrigue", help="List the replies of an intrigue's AI instead.")] = False,
    last: Annotated[int, Option(min=1, metavar="N", help="How many turns to list.")] = 20,
    prompt: flags.Prompt = None,
    as_json: flags.Json = False,
) -> None:
    """List the turns that failed or were corrected, or add one to its seed with the right answer."""

    async def command() -> None:
        if turn is not None:
            path = coach_turn(turn, code, says, case, prompt)
            print_json({"turn": turn, "file": str(path)}) if as_json else print(f"Added to {path}.")
        elif code is not None or says is not None:
            raise Problem("Say which turn that answers, by its number. `coach` by itself lists them.")
        else:
            _list(last, intrigue, as_json)

    run(command())


def _list(most: int, intrigue: bool, as_json: bool) -> None:
    turns = recent_bad_turns(most, intrigue)
    for each in reversed(turns):
        if as_json:
            print_json(asdict(each))
        else:
            code = "".join(f"\n{'':7}{line}" for line in each.code.splitlines())
            print(f"{each.id:>5}  <{each.player}> {each.said}{code}\n{'':7}{each.why}")
    if turns:
        by_code = "" if intrigue else '--code "come()", or '
        notice(f'\nTo put one right: coach {turns[0].id} {by_code}--says "Hello."')
    else:
        notice(
            "The journal has no reply of an intrigue's AI."
            if intrigue
            else "No turn in the journal failed or was corrected."
        )
