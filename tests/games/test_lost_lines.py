"""A detective's line that is lost on its way, or is late."""

import asyncio

from npcbot.games.mystery import detective as detective_module
from npcbot.games.mystery.runner import Start, stage_mystery, story_named
from npcbot.minecraft.client import Client
from npcbot.session.settings import Settings
from tests.stage import eventually


async def test_it_is_reported_and_the_next_lines_get_their_own_answers(home, model, monkeypatch):
    may_rejoin, rejoin, exchanges = asyncio.Event(), Client._rejoin, []

    async def rejoin_when_allowed(client):
        await may_rejoin.wait()
        await rejoin(client)

    monkeypatch.setattr(Client, "_rejoin", rejoin_when_allowed)

    async def converse(detective):
        director, rcon = detective.director, detective.director.stage.rcon
        listener = next(iter(director.actors.values())).client
        await rcon.run(f"kick {listener.name}")
        await eventually(lambda: not listener.is_connected)
        with monkeypatch.context() as patch:
            patch.setattr(detective_module, "DELIVERY_S", 1)
            exchanges.append(await detective.take_turn("hint"))
        may_rejoin.set()
        await listener.until_here()
        shown.clear()
        await detective.client.say("hint")  # as if that line had only been late
        await eventually(lambda: shown)
        exchanges.append(await detective.take_turn("notebook"))

    shown, settings = [], Settings(base_url=model.url, port=0)
    await stage_mystery(story_named("stolen_cake"), Start(), settings, shown.append, converse, lambda _: None)
    lost, next_one = exchanges
    assert (lost.chat, lost.error) == ([], detective_module.NOT_HEARD)
    assert next_one.chat[0].startswith("Notebook: 0 of 4")
