"""The embedded world's settings: the shipped server.properties, then the user's, then the flags."""

import json
import re
from pathlib import Path

from npcbot.content.document import Mistake, Mistakes
from npcbot.content.properties import Property, read_properties
from npcbot.content.text_file import composed, read_text
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.minecraft.world import WorldSettings
from npcbot.session.settings import Settings

FILE = "server.properties"


class _Properties:
    def __init__(self, paths: list[Path]) -> None:
        self._found: dict[str, Property] = {}
        for path in paths:
            self._found |= read_properties(path)

    def text(self, key: str) -> str:
        return self._found[key].value if key in self._found else ""

    def number(self, key: str, default: int, least: int, most: int) -> int:
        value = self.text(key) or str(default)
        if not (value.isascii() and value.isdigit() and len(value) < 10 and least <= int(value) <= most):
            raise self._mistake(key, f"a whole number from {least} to {most}")
        return int(value)

    def choice(self, key: str, *choices: str) -> str:
        """The first is the default. Mojang's server also takes a choice's number."""
        value = self.text(key).lower() or choices[0]
        if value in map(str, range(len(choices))):
            return choices[int(value)]
        if value not in choices:
            raise self._mistake(key, f"one of {', '.join(choices)}")
        return value

    def flag(self, key: str) -> bool:
        return self.choice(key, "false", "true") == "true"

    def _mistake(self, key: str, expected: str) -> Mistakes:
        found = self._found[key]
        return Mistakes([Mistake(found.path, found.line, f"`{key}` is `{found.value}`, and must be {expected}.")])


def world_settings(settings: Settings, extra: Path | None = None) -> WorldSettings:
    files = [folders.shipped() / FILE, extra or folders.in_home(FILE)]
    properties = _Properties([path for path in files if path.exists()])
    password = properties.text("rcon.password")
    # Nobody else can use RCON without the password, so a made-up one needs no fixed port.
    fixed_rcon = password and properties.flag("enable-rcon")
    seed = properties.text("level-seed") or "1" if settings.random_seed is None else str(settings.random_seed)
    return WorldSettings(
        name=_folder_for(f"{properties.text('level-name') or 'world'}-{seed}"),
        spawn_monsters=properties.flag("spawn-monsters"),
        host=properties.text("server-ip"),
        port=properties.number("server-port", 25565, 0, 65535) if settings.port is None else settings.port,
        seed=seed,
        online_mode=properties.flag("online-mode"),
        max_players=properties.number("max-players", 20, 1, 10_000),
        motd=properties.text("motd"),
        game_mode=properties.choice("gamemode", "survival", "creative", "adventure", "spectator"),
        difficulty=properties.choice("difficulty", "peaceful", "easy", "normal", "hard"),
        view_distance=properties.number("view-distance", 6, 2, 32),
        spawn_protection=properties.number("spawn-protection", 0, 0, 30_000_000),
        whitelist=_whitelist() if properties.flag("white-list") else None,
        rcon_port=properties.number("rcon.port", 25575, 0, 65535) if fixed_rcon and settings.port != 0 else 0,
        rcon_password=password if fixed_rcon else "",
    )


def _folder_for(name: str) -> str:
    """A world may have been saved under a name whose accents were written apart from their letters."""
    as_written, usual = (re.sub(r"[^\w-]+", "_", each)[:100] for each in (name, composed(name)))
    return as_written if folders.world(as_written).exists() else usual


def _whitelist() -> tuple[str, ...]:
    path = folders.in_home("whitelist.json")
    try:
        return tuple(str(entry["name"]) for entry in json.loads(read_text(path))) if path.exists() else ()
    except (ValueError, LookupError, TypeError):
        raise Problem(f'{path} must be a list such as [{{"name": "Robin"}}].') from None
