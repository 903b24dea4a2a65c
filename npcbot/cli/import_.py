"""npcbot import"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game_api.knowledge.amounts import amounts
from npcbot.cli import flags
from npcbot.cli.running import confirm, print_json, run
from npcbot.design.importing.import_file import destination, import_file, next_step, save
from npcbot.design.importing.imported import Change, Imported
from npcbot.machine.notices import notice


def import_(
    file: Annotated[str, Argument(help="A .schem, .schematic, .litematic or .nbt, or a card as PNG or JSON.")],
    out: Annotated[str, Option(metavar="NAME.yaml", help="A path that ends in .yaml, or a name in NPCBOT_HOME.")],
    scene: Annotated[bool, Option("--scene", help="Write a building as a scene, and not as a blueprint.")] = False,
    yes: flags.Yes = False,
    as_json: flags.Json = False,
) -> None:
    """Turn a building into a blueprint or a scene, or a character card into a seed."""

    async def command() -> None:
        imported = import_file(Path(file).expanduser(), Path(out).stem, scene)
        if (path := destination(out, imported)).exists():
            confirm(f"There is {path} already, and it would be replaced.", yes)
        save(imported, path)
        if as_json:
            lost = {"changes": [asdict(each) for each in imported.changes], "notes": imported.notes}
            print_json({"file": str(path), "kind": imported.kind, **lost, "materials": imported.materials})
        else:
            _print_report(imported, path)
        notice(next_step(imported, path))

    run(command())


def _print_report(imported: Imported, path: Path) -> None:
    print(f"{path}: a {imported.kind}, {imported.summary}")
    for line in (*map(_in_words, imported.changes), *imported.notes):
        print(line)
    if imported.materials:
        print(f"It takes {amounts(imported.materials)}.")


def _in_words(change: Change) -> str:
    blocks = f"{change.count} {change.block}"
    if change.becomes is None:
        return f"Left out {blocks}: {change.why}."
    if change.becomes == change.block:
        return f"Changed {blocks}: {change.why}."
    return f"Replaced {blocks} with {change.becomes}: {change.why}."
