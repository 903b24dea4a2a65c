"""The Design page's editor: it reads any content file, and writes only the user's own."""

import hashlib
from pathlib import Path
from typing import Any

from fastapi import HTTPException

from npcbot.console import content_index
from npcbot.content import lookup
from npcbot.content.rewriting import rewrite
from npcbot.content.text_file import read_text
from npcbot.design.new import STARTERS, name_the_seed, starter_file, write_copy
from npcbot.machine.problem import Problem

LONGEST_FILE = 500_000
"""In characters."""


def version_of(path: Path) -> str:
    return _version(read_text(path))


def opened(name: str) -> dict[str, Any]:
    text = read_text(content_index.find(name).path)
    return {"text": text, "version": _version(text)}


def save(name: str, text: str, version: str) -> str:
    """Returns the new version. A file with mistakes is saved too, since it may be only half written."""
    path = content_index.find(name).path
    if lookup.is_shipped(path):
        raise Problem(f"{path.name} comes with npcbot, and is left as it is. Make a copy, and edit that.")
    content_index.refuse_elsewhere(path)

    def refuse_if_changed(_: Path) -> None:
        if version_of(path) != version:
            raise HTTPException(409, f"{path.name} has changed on disk since it was opened, so it was not saved.")

    rewrite(path, text.replace("\r\n", "\n"), refuse_if_changed)
    return version_of(path)


def create(name: str, source: str) -> str:
    """From a kind's starter, or as a copy of a file. Returns its id."""
    name = "_".join(name.split())
    if source in STARTERS:
        original, folder = starter_file(source), STARTERS[source][0]
    else:
        file = content_index.find(source)
        original, folder = file.path, file.id.partition("/")[0]
    path = write_copy(original, folder, name, content_index.refuse_elsewhere)
    if folder == "prompts":
        name_the_seed(path)
    return f"{folder}/{path.stem.lower()}"


def _version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
