"""Starts the model that plays a table's other seats."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from npcbot.games.table import Game
from npcbot.games.table.model_seat import EMBEDDED_TOKENS, TableModel
from npcbot.machine.children import Child
from npcbot.machine.notices import notice
from npcbot.models.prompt_cache import prime
from npcbot.session.model import start_model
from npcbot.session.settings import Settings


@asynccontextmanager
async def start_table_model(
    game: Game, settings: Settings, warn: Callable[[str], None] = notice
) -> AsyncIterator[tuple[TableModel, Child | None]]:
    async with start_model(settings, EMBEDDED_TOKENS) as (service, model):
        if not model:
            yield TableModel(service, game.opening, warn=warn), None
            return
        restore_prompt = partial(prime, service, model, game.opening)
        async with service.turn_of(restore_prompt):
            table_model = TableModel(service, game.opening, True, restore_prompt, EMBEDDED_TOKENS, warn)
        yield table_model, model.process
