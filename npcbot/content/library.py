"""Finds content by its path, or by its name among the user's own and the shipped."""

from pathlib import Path

from npcbot.content.document import suggestion
from npcbot.machine import folders
from npcbot.machine.problem import Problem


def by_name(folder: str) -> dict[str, Path]:
    """The user's own file beats a shipped one of the same name."""
    roots = (folders.shipped(), folders.home())
    return {file.stem.lower(): file for root in roots for file in sorted((root / folder).glob("*.y*ml"))}


def find(name: str, folder: str) -> Path:
    path = Path(name).expanduser()
    if path.is_file():
        return path
    known = by_name(folder)
    bare = path.parent in (Path(), Path(folder))
    if bare and (found := known.get(path.name.lower().removesuffix(".yaml"))):
        return found
    if path.is_dir():
        raise Problem(f"{name} is a folder. Name a file in it.")
    cure = suggestion(path.stem, known) or f" By name there are: {', '.join(known)}."
    raise Problem(f"There is no file {name}.{cure}")
