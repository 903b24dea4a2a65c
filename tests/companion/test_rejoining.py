import asyncio

from npcbot.machine.supervision import first_of
from tests.stage import eventually


async def test_thrown_out_as_it_starts_it_comes_back(room, npc):
    await room.run("kick Robin")
    await eventually(lambda: not npc.client.is_connected)
    await npc.confine([])
    running = asyncio.create_task(first_of(npc.run(), npc.client.stay()))
    try:
        await eventually(lambda: running.done() or npc.client.is_connected)
        await npc.client.until_here()
        assert not running.done(), running.exception()
    finally:
        running.cancel()
        await asyncio.wait([running])
