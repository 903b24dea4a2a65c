"""A world that is not kept, with a scene built in it, the sun standing still, and nothing dropped at a death."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from npcbot.minecraft import rcon
from npcbot.minecraft.world import World, embedded_world
from npcbot.scenes.scene import Place
from npcbot.scenes.staging import Stage
from npcbot.session.loading import game_at
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings


@asynccontextmanager
async def staged_world(place: Place, settings: Settings, cast: Sequence[str]) -> AsyncIterator[tuple[World, Stage]]:
    """`cast` are our own logins, which are let in whatever the user's whitelist and `max-players` say."""
    own = world_settings(settings)
    whitelist = None if own.whitelist is None else (*own.whitelist, *cast)
    chosen = replace(
        own, name=None, difficulty="peaceful", max_players=own.max_players + len(cast), whitelist=whitelist
    )
    async with embedded_world(chosen) as world, rcon.connected(world.rcon_address, world.rcon_password) as console:
        stage = Stage(place, console, game_at(), settings.stage_at)
        await stage.build()
        await console.run("gamerule doDaylightCycle false")
        await console.run("gamerule keepInventory true")
        yield world, stage
