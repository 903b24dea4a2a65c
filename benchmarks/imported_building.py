"""Imports a building, has the NPC build it, and compares each block of the file's box with what the server then has.

A block is equal if the server has it with every state that the file gives. Where the file has air, so must the server.
One that is not equal is reported if `import` or the NPC named its kind. The site is a lawn in the sky, the player faces
north, and the model is scripted.

Usage: python benchmarks/imported_building.py cottage.schem
       python benchmarks/imported_building.py cottage.schem --survival     (it is given the materials, and dirt)
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import itertools
import json
import math
import tempfile
from collections import Counter
from pathlib import Path

from evening_visit import Spot, Visit, visit

from game_api.knowledge.amounts import amount, plural
from game_api.knowledge.block_states import BlockState, item_for
from game_api.works import middle_of
from npcbot.content.document import Document
from npcbot.design.importing.building import moved
from npcbot.design.importing.building_file import read_building
from npcbot.design.importing.import_file import import_file, save
from npcbot.design.importing.imported import Imported
from npcbot.machine.problem import Problem
from npcbot.scenes.blueprints import Blueprint, load_blueprint
from npcbot.scenes.scene import MOST_BLOCKS
from npcbot.session.loading import game_at

NAME, FLOOR, HALF = "sample", 150, 40


async def prepare(run: Visit, imported: Imported, survival: bool) -> None:
    await run.server.run("gamerule doDaylightCycle false")
    await run.server.run(f"fill {-HALF} {FLOOR - 3} {-HALF} {HALF} {FLOOR - 1} {HALF} dirt")
    await run.server.run(f"tp Robin 3 {FLOOR} 22")
    await run.stand((0, FLOOR, 20), yaw=180)
    if not survival:
        await run.server.run("gamemode creative Robin")
        return
    for item, count in (Counter(imported.materials) + Counter(dirt=64, iron_shovel=1)).items():
        await run.server.run(f"give Robin {item} {count}")


def corner_of(blueprint: Path, front: Spot) -> Spot:
    """The NPC names the spot before the middle of the building's front."""
    drawn = [spot for spot, _, _ in Document(blueprint).read_as(Blueprint).blocks()]
    middle = middle_of(list(load_blueprint(blueprint, game_at()).cells(0, 0, 0)))
    return moved(front, (middle, min(y for _, y, _ in drawn), max(z for _, _, z in drawn) + 1), -1)


async def compare(path: Path, survival: bool) -> None:
    imported, building, data = import_file(path, NAME), read_building(path.read_bytes()), game_at().data
    if math.prod(building.size) > MOST_BLOCKS:
        raise Problem("Its box had to be cut down, so its blocks can't be compared by their place.")
    with tempfile.TemporaryDirectory() as folder:
        save(imported, blueprint := Path(folder, f"{NAME}.yaml"))
        async with visit("1", blueprint=blueprint) as run:
            await prepare(run, imported, survival)
            print((await run.order("tell me the sample's materials", f'tell_recipe("{NAME}")')).chat)
            print((built := await run.order("put the sample up", f'build("{NAME}")')).chat)
            if not built.spots:
                raise Problem("The NPC did not say where it stands.")
            corner, admitted = corner_of(blueprint, built.spots[-1]), built.chat.partition("as it is drawn.")[2]
            tally: Counter[str] = Counter()
            for y, z, x in itertools.product(*(range(building.size[axis]) for axis in (1, 2, 0))):
                block = building.blocks.get((x, y, z), BlockState("air"))
                known = data.blocks[block.name].states if block.name in data.blocks else {}
                block = block.without(*(block.states.keys() - known.keys()))
                item = item_for(block.name, data) or block.name
                if await run.has(moved(corner, (x, y, z)), str(block)):
                    verdict = "equal_air" if block.name == "air" else "equal"
                elif any(each.block == block.name for each in imported.changes):
                    verdict = "reported"
                else:
                    verdict = "reported" if plural(item) in admitted or amount(1, item) in admitted else "differing"
                tally[verdict] += 1
                if not verdict.startswith("equal"):
                    print(json.dumps({"at": (x, y, z), "file_has": str(block), "verdict": verdict}))
    figures = {key: tally[key] for key in ("equal", "reported", "differing", "equal_air")}
    print(json.dumps({"file": path.name, "blocks": len(building.blocks), **figures}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--survival", action="store_true")
    options = parser.parse_args()
    try:
        asyncio.run(compare(options.file, options.survival))
    except Problem as problem:
        parser.exit(1, f"{problem}\n")


if __name__ == "__main__":
    main()
