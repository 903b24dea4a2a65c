"""`new`: a starter file or a copy, and JSON Schemas for editors."""

import json
import os
import re
from pathlib import Path

from game_api.catalogue import PHRASES
from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.content import lookup
from npcbot.content.document import suggestion
from npcbot.content.schema import schema_of
from npcbot.content.text_file import read_text
from npcbot.design.coach import Guard
from npcbot.design.content_kinds import CONTENT_KINDS
from npcbot.machine import folders
from npcbot.machine.problem import Problem

STARTERS = {kind.name: (kind.folder, kind.starter) for kind in reversed(CONTENT_KINDS) if kind.folder and kind.starter}
# Further starters, each with the kind of content that it is.
_VARIETIES = {"shopkeeper": "seed"}
STARTERS |= {name: STARTERS[kind] for name, kind in _VARIETIES.items()}


def starter_file(kind: str) -> Path:
    return folders.shipped() / "starters" / f"{kind}.yaml"


def write_starter(kind: str, name: str | None) -> tuple[Path, str]:
    """Returns the file, and the command that tries it."""
    if (kind := kind.lower()) not in STARTERS:
        raise Problem(
            f"There is no starter for `{kind}`.{suggestion(kind, STARTERS)} There are: {', '.join(STARTERS)}."
        )
    (folder, command), name = STARTERS[kind], name or f"my_{kind}"
    is_a_path = name.lower().endswith((".yaml", ".yml"))
    path = _free(Path(name).expanduser().resolve()) if is_a_path else _place_for(folder, name)
    schema = _write_schemas() / f"{_VARIETIES.get(kind, kind)}.json"
    link = schema.as_uri() if is_a_path else Path(os.path.relpath(schema, path.parent)).as_posix()
    starter = starter_file(kind).read_text("utf-8")
    if kind == "phrasebook":
        starter += "".join(f"  {key}: {json.dumps(phrase, ensure_ascii=False)}\n" for key, phrase in PHRASES.items())
    _write_new(path, f"# yaml-language-server: $schema={link}\n{starter}")
    return path, command.format(f'"{name}"' if " " in name else name)


def write_copy(original: Path, folder: str, name: str, guard: Guard) -> Path:
    """With its cases."""
    guard(path := _place_for(folder, name))
    _write_new(path, read_text(original))
    if (cases := lookup.cases_beside(original)).exists() and not lookup.cases_beside(path).exists():
        _write_new(lookup.cases_beside(path), read_text(cases))
    return path


def name_the_seed(path: Path) -> None:
    """After its file, if that is a name that Minecraft allows. Its examples and cases then use that name too."""
    name, text = path.stem[0].upper() + path.stem[1:], read_text(path)
    if not LOGIN_NAME.fullmatch(name):
        return
    if not (old := re.search(r"""(?m)^name: *["']?(\w+)""", text)):
        path.write_text(f"{text.rstrip()}\nname: {name}\n", "utf-8")
        return
    for file in filter(Path.exists, (path, lookup.cases_beside(path))):
        # The seed that it extends keeps its name.
        renamed = re.sub(rf"(?m)^extends:.*|(\b{old[1]}\b)", lambda it: name if it[1] else it[0], read_text(file))
        file.write_text(renamed, "utf-8")


def _place_for(folder: str, name: str) -> Path:
    """It never hides a shipped file."""
    if not re.fullmatch(r"\w[\w-]*", name) or folders.is_a_device(name):
        raise Problem(
            f"`{name}` must be letters, digits, dashes and underscores, or with `new` a path to a .yaml file."
        )
    return _free(lookup.by_name(folder).get(name.lower()) or folders.home() / folder / f"{name}.yaml")


def _free(path: Path) -> Path:
    if path.exists():
        raise Problem(f"There is {path} already, and it is left as it is. Give another name.")
    return path


def _write_new(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(text)


def _write_schemas() -> Path:
    (folder := folders.home() / "schemas").mkdir(parents=True, exist_ok=True)
    for kind in CONTENT_KINDS:
        if kind.schema:
            (folder / f"{kind.name}.json").write_text(json.dumps(schema_of(kind.schema), indent=1), "utf-8")
    return folder
