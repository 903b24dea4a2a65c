"""`capture`: sends a bot to look at something built in the user's world, or on a server."""

from contextlib import AsyncExitStack
from dataclasses import replace

from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import joined
from npcbot.minecraft.world import embedded_world
from npcbot.scenes.capture import box_of, captured
from npcbot.scenes.scene import Spot
from npcbot.session.loading import game_at
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings

NAME = "Surveyor"


async def capture(one: Spot, other: Spot, settings: Settings) -> str:
    corner, size = box_of(one, other)
    game_at()
    async with AsyncExitStack() as stack:
        console = None
        if settings.server:
            address = Address.parse(settings.server)
            if settings.rcon:
                console = rcon.connected(Address(address.host, settings.rcon.port), settings.rcon.password)
        else:
            unsaved = replace(
                world_settings(settings), host="127.0.0.1", port=0, rcon_port=0, save_off=True, whitelist=None
            )
            world = await stack.enter_async_context(
                embedded_world(replace(unsaved, view_distance=8, online_mode=False))
            )
            address, console = world.address, rcon.connected(world.rcon_address, world.rcon_password)
        remote = await stack.enter_async_context(console) if console else None
        client = await stack.enter_async_context(joined(address, NAME, account=settings.account))
        if remote:
            await remote.run(f"gamemode spectator {client.name}")
            await remote.run(f"tp {client.name} {corner.offset(size[0] / 2, size[1], size[2] / 2)}")
        return await captured(client, remote, corner, size)
