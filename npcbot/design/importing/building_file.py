"""Tells a building's format by what is in the file, since tools give one format's ending to another."""

from collections.abc import Callable

from pydantic import ValidationError

from npcbot.design.importing.building import Building, Tags
from npcbot.design.importing.litematica import read_litematica
from npcbot.design.importing.mcedit import read_mcedit
from npcbot.design.importing.nbt_file import read_nbt
from npcbot.design.importing.old_blocks import up_to_date
from npcbot.design.importing.refusals import damaged, of_another_kind
from npcbot.design.importing.sponge import read_sponge
from npcbot.design.importing.structure import read_structure


def read_building(raw: bytes) -> Building:
    root = read_nbt(raw)
    if isinstance(root.get("Schematic"), dict):
        root = root["Schematic"]
    try:
        building = _reader_for(root)(root)
    except ValidationError as error:
        first = error.errors()[0]
        key = next((f"`{part[:40]}`" for part in reversed(first["loc"]) if isinstance(part, str)), "a part")
        raise damaged(f"{key} is {'missing' if first['type'] == 'missing' else 'of the wrong type'}") from None
    up_to_date(building)
    return building


def _reader_for(root: Tags) -> Callable[[Tags], Building]:
    if "Regions" in root:
        return read_litematica
    if "Materials" in root or isinstance(root.get("Blocks"), bytes):
        return read_mcedit
    if "Width" in root or "Palette" in root:
        return read_sponge
    if "size" in root or "blocks" in root:
        return read_structure
    raise of_another_kind("an NBT file with no building in it, as a world's level.dat is")
