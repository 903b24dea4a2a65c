"""Finds out what a file is, converts it, and saves the result."""

import re
from pathlib import Path

from game_api.knowledge.shapes import SHAPES
from npcbot.content import lookup
from npcbot.content.text_file import decode
from npcbot.design.importing.building_file import read_building
from npcbot.design.importing.card_file import PNG, read_card
from npcbot.design.importing.convert_building import convert_building
from npcbot.design.importing.convert_card import BASE, convert_card
from npcbot.design.importing.imported import Imported
from npcbot.design.importing.nbt_file import COMPOUND, GZIP
from npcbot.design.importing.refusals import LARGEST, Refused, of_another_kind, too_large
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.scenes.blueprints import shape_name
from npcbot.session.loading import game_at, seed_named

_FOLDERS = {"blueprint": "blueprints", "scene": "stories/scenes", "seed": "prompts"}
_MISTAKEN_FOR_ONE = {
    rb"PK\x03\x04": "a zip archive, as a .charx card is. Unpack it, and import the building or the card.json in it",
    rb"\xff\xd8\xff|GIF8|RIFF....WEBP": "a JPEG, GIF or WebP picture. Export the card as PNG or JSON",
    rb"\x0a\x00\x00\x03\x0e\x00format_version": "a structure from Bedrock Edition, whose blocks are not Java Edition's",
    rb"(?i:\s*<(!doctype|html))": "a web page, so its download may have gone wrong",
    rb"\Z": "empty",
}


def import_file(path: Path, name: str, as_scene: bool = False) -> Imported:
    """`name` is what the result will be called. Raises Problem."""
    try:
        raw = _read(path)
        for start, kind in _MISTAKEN_FOR_ONE.items():
            if re.match(start, raw, re.DOTALL):
                raise of_another_kind(kind)
        if raw.startswith((GZIP, COMPOUND + b"\0")):
            data = game_at().data
            return convert_building(read_building(raw), data, as_scene)
        if not raw.startswith(PNG) and not decode(raw[:1000]).lstrip().startswith(("{", "[")):
            raise of_another_kind("neither a building nor a character card")
        card = read_card(raw)
        if as_scene:
            raise Refused("is a character card, and --scene is for buildings.")
        return convert_card(card, seed_named(BASE), name)
    except Refused as refused:
        raise Problem(f"{path} {refused}") from None


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise Problem(f"{path} is a folder. Name a file in it." if path.is_dir() else f"There is no file {path}.")
    with path.open("rb") as file:
        raw = file.read(LARGEST + 1)
    if len(raw) > LARGEST:
        raise too_large()
    return raw


def destination(out: str, imported: Imported) -> Path:
    """A path that ends in .yaml is used as it is. A bare name is in NPCBOT_HOME, and never hides a shipped file."""
    if out.lower().endswith((".yaml", ".yml")):
        return Path(out).expanduser()
    if not re.fullmatch(r"\w[\w-]*", out) or folders.is_a_device(out):
        raise Problem(f"--out is `{out}`. It must end in .yaml, or be letters, digits, dashes and underscores.")
    folder = _FOLDERS[imported.kind]
    if (taken := lookup.by_name(folder).get(out.lower())) and taken.parent != folders.home() / folder:
        raise Problem(f"npcbot comes with a {imported.kind} called {out}. Give another name.")
    return taken or folders.home() / folder / f"{out}.yaml"


def save(imported: Imported, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(imported.text, encoding="utf-8")


def next_step(imported: Imported, path: Path) -> str:
    if imported.kind == "seed":
        return f'Talk to it with: npcbot play --prompt "{path}"'
    if imported.kind == "scene":
        return "Add `spawns` to it, and name it as a story's `scene_file`."
    name, folder = shape_name(path.stem.lower()), folders.home() / _FOLDERS["blueprint"]
    order = f'"build a {name.replace("_", " ")}"'
    hides = f" It takes the place of npcbot's own {name}." if name in SHAPES else ""
    if path.resolve().parent == folder.resolve():
        return f"Start npcbot play, and say {order}.{hides}"
    return f"To have it built, put it in {folder}, start npcbot play, and say {order}.{hides}"
