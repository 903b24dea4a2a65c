"""Starts the model that plays a table's other seats."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from npcbot.games.table import Game
from npcbot.games.table.model_seat import EMBEDDED_TOKENS, TableModel
from npcbot.machine.children import Child
from npcbot.models.prompt_cache import prime
from npcbot.session.model import start_model
from npcbot.session.settings import Settings


@asynccontextmanager
async def start_table_model(game: Game, settings: Settings) -> AsyncIterator[tuple[TableModel, Child | None]]:
    async with start_model(settings, EMBEDDED_TOKENS) as (service, model):
        if not model:
            yield TableModel(service, game.opening), None
            return
        resume = partial(prime, service, model, game.opening)
        async with service.turn_of(resume):
            table_model = TableModel(service, game.opening, True, resume, EMBEDDED_TOKENS)
        yield table_model, model.process
