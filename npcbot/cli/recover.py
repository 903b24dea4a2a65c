"""npcbot recover"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.journal import recovery
from npcbot.machine import folders
from npcbot.machine.notices import notice


def recover(
    file: Annotated[Path | None, Argument(help="A journal. The default is the one in NPCBOT_HOME.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Save all that can be read of a damaged journal into a new one, and keep the old file."""

    async def command() -> None:
        path = file or folders.journal_file()
        path = path / folders.journal_file().name if path.is_dir() else path
        if not (done := recovery.recover(path)):
            notice(f"{path} is not damaged, and is left as it is.")
            return
        lost = [{"scope": scope, "kind": kind, "count": count} for (scope, kind), count in done.lost.items()]
        if as_json:
            known = {"saved": done.saved, "lost": lost, "knows_all_losses": done.knows_all_losses}
            print_json({"journal": str(path), "old_file": str(done.old_file), **known})
            return
        print(f"Events saved into a new {path}: {done.saved:,}")
        for each in lost:
            print(f"Lost from {each['scope'] or 'ordinary play'}: {each['count']} of the kind {each['kind']}")
        if not done.knows_all_losses:
            print("The lists of events are damaged too, so there may be losses that can't be named.")
        elif not lost:
            print("Nothing was lost.")
        print(f"The old file is {done.old_file}. It still holds what players said, even those who later withdraw.")

    run(command())
