"""Finds the overworld in a folder that Minecraft saved. The world's own process reads what is in it."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from npcbot.machine.problem import Problem

# The first is where the game has kept it since 26.1.
_OVERWORLD = ("dimensions/minecraft/overworld/region", "region")
_FROM_BEDROCK = "is from Bedrock Edition, and npcbot opens only Java Edition's saves. Chunker can convert it."


@dataclass(frozen=True)
class SavedGame:
    folder: Path
    regions: Path

    @property
    def level(self) -> Path | None:
        file = self.folder / "level.dat"
        return file if file.is_file() else None

    @property
    def name(self) -> str:
        """Under which its changes are kept. Two saves may have the same folder name."""
        title = re.sub(r"[^\w-]+", "_", self.folder.name)[:60]
        return f"{title}-{hashlib.sha256(bytes(self.folder)).hexdigest()[:8]}"


def saved_game_at(given: Path) -> SavedGame:
    """`given` may also be the save's `level.dat` or `region` folder, or a folder that holds just one save."""
    path = given.expanduser().resolve()
    if not path.exists():
        raise Problem(f"There is no folder {given}. A save is a folder in .minecraft/saves, or a server's `world`.")
    if path.suffix.lower() in (".mcworld", ".mctemplate"):
        raise Problem(f"{given} {_FROM_BEDROCK}")
    if path.is_file() and path.name != "level.dat":
        raise Problem(f"{given} is a file, and --world takes a save's folder. If it is an archive, unpack it first.")
    try:
        return _find(path.parent if path.is_file() else path, given)
    except OSError as error:
        raise Problem(f"{given} can't be read ({error.strerror}).") from None


def _find(folder: Path, given: Path) -> SavedGame:
    for each in (folder, *folder.parents[:4]):
        if (save := _save_in(each)) and folder in (save.folder, save.regions):
            return save
    if _has_regions(folder):
        return SavedGame(folder, folder)
    if (folder / "db").is_dir():
        raise Problem(f"{given} {_FROM_BEDROCK}")
    if any(folder.glob("region/*.mcr")):
        raise Problem(
            f"{given} has the older McRegion format, from before Minecraft 1.18. "
            "Open a copy of it in a newer game, and choose Edit, then Optimize World."
        )
    inside = [save for each in sorted(folder.iterdir()) if each.is_dir() and (save := _save_in(each))]
    if len(inside) > 1:
        raise Problem(f"{given} holds several saves. Choose one: {', '.join(each.folder.name for each in inside)}.")
    if not inside:
        raise Problem(f"{given} is not a Java Edition save: it has no region files, such as region/r.0.0.mca.")
    return inside[0]


def _save_in(folder: Path) -> SavedGame | None:
    return next((SavedGame(folder, folder / each) for each in _OVERWORLD if _has_regions(folder / each)), None)


def _has_regions(folder: Path) -> bool:
    return any(folder.glob("r.*.*.mca"))
