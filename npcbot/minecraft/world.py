"""The embedded world: flying-squid with our plugins, in a process of its own."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from npcbot.machine import folders
from npcbot.machine.children import Child, child
from npcbot.minecraft import node
from npcbot.minecraft.address import DEFAULT_PORT, Address

VERSION = "1.21.3"


@dataclass(frozen=True)
class WorldSettings:
    host: str = "127.0.0.1"
    """Blank for every interface."""
    port: int = DEFAULT_PORT
    seed: str = "1"
    online_mode: bool = False
    max_players: int = 20
    motd: str = "npcbot valley"
    game_mode: str = "survival"
    difficulty: str = "easy"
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


@asynccontextmanager
async def embedded_world(settings: WorldSettings) -> AsyncIterator[World]:
    password = settings.rcon_password or secrets.token_urlsafe(24)
    options = {
        # minecraft-protocol takes the number 0 for "the default port", but passes the text "0" on.
        "port": str(settings.port),
        **({"host": settings.host} if settings.host else {}),
        "online-mode": settings.online_mode,
        "max-players": settings.max_players,
        "motd": settings.motd,
        "seed": settings.seed,
        "gameMode": settings.game_mode,
        "difficulty": settings.difficulty,
        "viewDistance": settings.view_distance,
        "spawnProtection": settings.spawn_protection,
        "whitelist": settings.whitelist,
        "rcon": {"port": settings.rcon_port, "password": password},
    }
    command = [str(node.NODE), str(node.SCRIPTS / "world/main.js")]
    async with child("The world", command, options, folders.log_file("world"), node.environment()) as process:
        host = "127.0.0.1" if settings.host in ("", "0.0.0.0", "::") else settings.host
        ports = process.ready
        yield World(Address(host, ports["port"]), Address("127.0.0.1", ports["rcon_port"]), password, process)
