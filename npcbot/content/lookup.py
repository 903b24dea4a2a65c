"""Finds content by its path, or by its name among the user's own and the shipped."""

from pathlib import Path
from typing import Any

from npcbot.content.document import Document, suggestion
from npcbot.machine import folders
from npcbot.machine.problem import Problem


def is_cases(path: Path) -> bool:
    """robin.cases.yaml lies beside robin.yaml, and holds its cases."""
    return path.stem.lower().endswith(".cases")


def cases_beside(path: Path) -> Path:
    return path.with_name(f"{path.stem}.cases.yaml")


def top_level_of(path: Path) -> dict[str, Any]:
    """A YAML file's keys and their values. Raises Problem."""
    data = Document(path).data
    return data if isinstance(data, dict) else {}


def is_shipped(path: Path) -> bool:
    return path.resolve().parent.parent == folders.shipped()


def by_name(folder: str) -> dict[str, Path]:
    """The user's own file beats a shipped one of the same name."""
    roots = (folders.shipped(), folders.home())
    return {
        file.stem.lower(): file
        for root in roots
        for file in sorted((root / folder).glob("*.[yY]*[mM][lL]"))
        if not is_cases(file)
    }


def find(name: str, *among: str) -> Path:
    """`among` are folders, of which the first to have the name wins."""
    path = Path(name).expanduser()
    if path.is_file():
        return path
    known = {name: file for folder in reversed(among) for name, file in by_name(folder).items()}
    bare = path.parent in (Path(), *map(Path, among))
    if bare and (found := known.get(path.name.lower().removesuffix(".yaml"))):
        return found
    if path.is_dir():
        raise Problem(f"{name} is a folder. Name a file in it.")
    cure = suggestion(path.stem, known) or f" By name there are: {', '.join(known)}."
    raise Problem(f"There is no file {name}.{cure}")


def find_from(file: Path, name: str, folder: str) -> Path:
    """What one file names: beside it, or the user's, or shipped. A file may so extend a shipped one of its own name."""
    for root in (file.parent, folders.home() / folder, folders.shipped() / folder):
        for path in (root / name, root / f"{name}.yaml", root / f"{name}.yml", root / f"{name.lower()}.yaml"):
            if path.is_file() and not path.samefile(file):
                return path
    known = [other for other, path in by_name(folder).items() if not path.samefile(file)]
    raise Problem(
        f"There is no file {name}.{suggestion(name, known) or ' By name there are: ' + ', '.join(known) + '.'}"
    )
