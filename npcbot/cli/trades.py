"""npcbot trades"""

from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.jobs.report import entries
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.notices import notice


def trades(
    npc: Annotated[str | None, Argument(metavar="[NAME]", help="Only this character's.")] = None,
    trouble: Annotated[bool, Option("--trouble", help="Only what went wrong, and what is still owed.")] = False,
    as_json: flags.Json = False,
) -> None:
    """List what the characters have traded, given as rewards, lost and still owe."""

    async def command() -> None:
        with store.opened(folders.journal_file()) as journal:
            found = list(entries(journal, npc, trouble))
        for each in found:
            when = f"{datetime.fromisoformat(each['at']).astimezone():%Y-%m-%d %H:%M}" if each["at"] else "Now"
            mark = "!" if each["kind"] in ("trouble", "debt") else " "
            print_json(each) if as_json else print(f"{when:<16} {mark} {each['npc'].capitalize()}: {each['text']}")
        if not found:
            notice("Nothing has gone wrong, and nothing is owed." if trouble else "The journal has no such trade.")

    run(command())
