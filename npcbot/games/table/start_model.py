"""Starts the model that plays a table's other seats."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from npcbot.games.table import Game
from npcbot.games.table.model_seat import EMBEDDED_TOKENS, TableModel
from npcbot.machine.children import Child
from npcbot.machine.notices import notice
from npcbot.models.prompt import Message
from npcbot.models.prompt_cache import prime
from npcbot.session.model import start_model
from npcbot.session.settings import Settings


@asynccontextmanager
async def start_table_model(
    game: Game, settings: Settings, warn: Callable[[str], None] = notice, chat: Sequence[Message] = ()
) -> AsyncIterator[tuple[TableModel, Child | None]]:
    """With `chat`, the embedded model gets chat messages that begin with these, in place of the game's opening."""
    async with start_model(settings, EMBEDDED_TOKENS, converses=bool(chat)) as (service, model):
        if not model:
            yield TableModel(service, game.opening, warn=warn), None
            return
        opening = chat or game.opening
        restore_prompt = partial(prime, service, model, opening)
        async with service.turn_of(restore_prompt):
            table_model = TableModel(service, opening, True, restore_prompt, EMBEDDED_TOKENS, warn)
        yield table_model, model.process
