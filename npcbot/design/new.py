"""`new`: a starter file, and JSON Schemas for editors."""

import json
import os
import re
from pathlib import Path

from pydantic import BaseModel

from npcbot.companion.seed.file_format import SeedFile
from npcbot.content import lookup
from npcbot.content.document import suggestion
from npcbot.content.schema import schema_of
from npcbot.games.intrigue.story import IntrigueFile
from npcbot.games.mystery.story import StoryFile
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.rooms.file_format import Room
from npcbot.session.settings import Settings
from npcbot.study.protocol import ProtocolFile

KINDS = {
    "seed": ("prompts", "play --prompt {}"),
    "room": ("escape_rooms", "play --room {}"),
    "study": ("escape_rooms", "study run {} --dry-run"),
    "mystery": ("stories", "mystery {}"),
}
FORMATS: dict[str, type[BaseModel]] = {
    "seed": SeedFile,
    "room": Room,
    "study": ProtocolFile,
    "mystery": StoryFile,
    "intrigue": IntrigueFile,
    "settings": Settings,
}


def write_starter(kind: str, name: str | None) -> tuple[Path, str]:
    """Returns the file, and the command that tries it. It never replaces a file, nor hides a shipped one."""
    if (kind := kind.lower()) not in KINDS:
        raise Problem(f"There is no starter for `{kind}`.{suggestion(kind, KINDS)} There are: {', '.join(KINDS)}.")
    (folder, command), name = KINDS[kind], name or f"my_{kind}"
    is_a_path = name.lower().endswith((".yaml", ".yml"))
    if not is_a_path and (not re.fullmatch(r"\w[\w-]*", name) or folders.is_a_device(name)):
        raise Problem(f"`{name}` must be letters, digits, dashes and underscores, or a path that ends in .yaml.")
    path = Path(name).expanduser().resolve() if is_a_path else folders.home() / folder / f"{name}.yaml"
    if taken := path if path.exists() else None if is_a_path else lookup.by_name(folder).get(name.lower()):
        raise Problem(f"There is {taken} already, and it is left as it is. Give another name.")
    schema = _write_schemas() / f"{kind}.json"
    link = schema.as_uri() if is_a_path else Path(os.path.relpath(schema, path.parent)).as_posix()
    starter = (folders.shipped() / "starters" / f"{kind}.yaml").read_text("utf-8")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(f"# yaml-language-server: $schema={link}\n{starter}")
    return path, command.format(f'"{name}"' if " " in name else name)


def _write_schemas() -> Path:
    (folder := folders.home() / "schemas").mkdir(parents=True, exist_ok=True)
    for name, format_ in FORMATS.items():
        (folder / f"{name}.json").write_text(json.dumps(schema_of(format_), indent=1), "utf-8")
    return folder
