"""The content that the console may name: the YAML files in the content folders, the user's and ours."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from npcbot.content import lookup
from npcbot.content.text_file import read_text
from npcbot.design.content_kinds import CONTENT_KINDS, FOLDERS
from npcbot.machine import folders
from npcbot.machine.problem import Problem


@dataclass(frozen=True)
class ContentFile:
    id: str
    kind: str
    path: Path


def listed(*kinds: str) -> list[ContentFile]:
    files = [(folder, name, path) for folder in FOLDERS for name, path in sorted(lookup.by_name(folder).items())]
    every = [ContentFile(f"{folder}/{name}", _kind(folder, path, stamp_of(path)), path) for folder, name, path in files]
    return [each for each in every if each.kind in kinds or not kinds]


def find(name: str, *kinds: str) -> ContentFile:
    """By its id, or by its name alone. Never by a path."""
    among = listed(*kinds)
    if found := next((each for each in among if name.lower() in (each.id, each.id.partition("/")[2])), None):
        return found
    raise Problem(f"There is no {name} among the content. There are: {', '.join(each.id for each in among) or 'none'}.")


def path_of(name: str, kind: str) -> Path:
    return find(name, kind).path


def stamp_of(path: Path) -> tuple[int, int]:
    try:
        stat = path.stat()
    except OSError:  # an editor is replacing it
        return 0, 0
    return stat.st_mtime_ns, stat.st_size


def stamps() -> list[tuple[Path, tuple[int, int]]]:
    """Changes whenever any content does, since one file may extend or name another."""
    roots = (root / folder for root in (folders.home(), folders.shipped()) for folder in FOLDERS)
    return [(path, stamp_of(path)) for root in roots for path in sorted(root.rglob("*.*"))]


def refuse_elsewhere(path: Path) -> None:
    home = folders.home().resolve()
    if not any(path.resolve().is_relative_to(home / folder) for folder in FOLDERS):
        raise Problem(f"The console writes only in the content folders of {home}. For {path}, use `npcbot coach`.")


@lru_cache(maxsize=512)
def _kind(folder: str, path: Path, stamp: tuple[int, int]) -> str:
    """One of its folder's kinds, found without parsing, so that a file with a mistake in it keeps its place."""
    try:
        text = read_text(path)
    except Problem:
        text = ""
    top_level = dict(re.findall(r"(?m)^(\w+): *['\"]?(\w*)", text))
    *others, usual = (kind for kind in CONTENT_KINDS if kind.folder == folder)
    return next((kind for kind in others if kind.detect(path, lambda: top_level)), usual).name
