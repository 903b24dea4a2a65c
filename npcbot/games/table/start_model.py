"""Starts the model that plays a table's other seats."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from npcbot.games.table import Game
from npcbot.games.table.model_seat import EMBEDDED_TOKENS, Thinker
from npcbot.machine.children import Child
from npcbot.models.prompt_cache import prime
from npcbot.session.model import serving
from npcbot.session.settings import Settings


@asynccontextmanager
async def thinker_for(game: Game, settings: Settings) -> AsyncIterator[tuple[Thinker, Child | None]]:
    async with serving(settings, EMBEDDED_TOKENS) as (service, model):
        if not model:
            yield Thinker(service, game.opening), None
            return
        resume = partial(prime, service, model, game.opening)
        async with service.turn_of(resume):
            thinker = Thinker(service, game.opening, True, resume, EMBEDDED_TOKENS)
        yield thinker, model.process
