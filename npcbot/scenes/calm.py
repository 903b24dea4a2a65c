"""Keeps a server's night, weather and monsters away from a scene."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon

# Each by its name before 1.21.11, and since.
RULES = (("doDaylightCycle", "advance_time"), ("doWeatherCycle", "advance_weather"), ("doMobSpawning", "spawn_mobs"))


@asynccontextmanager
async def calm(rcon: Rcon) -> AsyncIterator[None]:
    """The rules hold for the whole server, so they are put back afterwards."""
    were_on = []
    try:
        for name in (name for names in RULES for name in names):
            if (await rcon.run(f"gamerule {name}")).endswith(": true"):
                were_on.append(name)
                await rcon.run(f"gamerule {name} false")
        await rcon.run("weather clear")
        yield
    finally:
        with suppress(Problem):
            for name in were_on:
                await rcon.run(f"gamerule {name} true")
