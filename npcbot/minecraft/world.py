"""The embedded world: flying-squid with our plugins, in a process of its own."""

import json
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from npcbot.machine import folders
from npcbot.machine.children import Child, child
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft import node
from npcbot.minecraft.address import DEFAULT_PORT, Address
from npcbot.minecraft.saved_game import SavedGame

VERSION = "1.21.3"
SAVE_FORMAT = 1


@dataclass(frozen=True)
class WorldSettings:
    name: str | None = None
    """The folder that it is saved in, or None for a world that is not kept."""
    save_off: bool = False
    """Whether nothing is saved until the command `save-on`."""
    host: str = "127.0.0.1"
    """Blank for every interface."""
    port: int = DEFAULT_PORT
    seed: str = "1"
    saved_game: SavedGame | None = None
    """Its land takes the place of the valley. It is only read."""
    online_mode: bool = False
    max_players: int = 20
    motd: str = "npcbot valley"
    game_mode: str = "survival"
    difficulty: str = "easy"
    spawn_monsters: bool = False
    view_distance: int = 6
    spawn_protection: int = 0
    whitelist: tuple[str, ...] | None = None
    rcon_port: int = 0
    rcon_password: str = ""
    """Blank for a new one at each start."""


@dataclass(frozen=True)
class World:
    address: Address
    rcon_address: Address
    rcon_password: str
    process: Child

    def keep_alive(self) -> None:
        """From now on it is started again if it stops. For a world that is saved, and so comes back as it was."""
        rcon = {"port": self.rcon_address.port, "password": self.rcon_password}
        self.process.again_with = {"port": str(self.address.port), "rcon": rcon}


@asynccontextmanager
async def embedded_world(settings: WorldSettings) -> AsyncIterator[World]:
    password = settings.rcon_password or secrets.token_urlsafe(24)
    save = settings.saved_game
    options = {
        # minecraft-protocol takes the number 0 for "the default port", but passes the text "0" on.
        "port": str(settings.port),
        **({"host": settings.host} if settings.host else {}),
        "online-mode": settings.online_mode,
        "max-players": settings.max_players,
        "motd": settings.motd,
        "seed": settings.seed,
        "save": save and {"regions": str(save.regions), "level": save.level and str(save.level)},
        "gameMode": settings.game_mode,
        "difficulty": settings.difficulty,
        "spawnMonsters": settings.spawn_monsters,
        "viewDistance": settings.view_distance,
        "spawnProtection": settings.spawn_protection,
        "saveOff": settings.save_off,
        "whitelist": settings.whitelist,
        "rcon": {"port": settings.rcon_port, "password": password},
    }
    command = [str(node.NODE), str(node.SCRIPTS / "server/main.js")]
    with _saved_as(settings) as saving:
        log = folders.log_file("world")
        async with child("The world", command, options | saving, log, node.environment()) as process:
            host = "127.0.0.1" if settings.host in ("", "0.0.0.0", "::") else settings.host
            ports = process.ready
            yield World(Address(host, ports["port"]), Address("127.0.0.1", ports["rcon_port"]), password, process)


@contextmanager
def _saved_as(settings: WorldSettings) -> Iterator[dict[str, object]]:
    if settings.name is None:
        yield {}
        return
    file = folders.world(settings.name) / "world.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    seed = _seed_saved_in(file) if file.exists() else settings.seed
    lock = FileLock(file.with_suffix(".lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        notice(f"Another npcbot has {file.parent} open, so this is a copy, and changes to it will not be saved.")
    try:
        yield {"file": str(file), "seed": seed, "saving": lock.is_locked}
    finally:
        lock.release()


def _seed_saved_in(file: Path) -> str:
    try:
        saved = json.loads(file.read_bytes())
        if saved["version"] > SAVE_FORMAT:
            raise Problem(f"The world {file} was saved by a newer npcbot, and is left as it is. Upgrade npcbot.")
        return str(saved["seed"])
    except (ValueError, LookupError, TypeError):
        raise Problem(f"The world {file} is damaged, and is left as it is. Move it aside to start a new one.") from None
