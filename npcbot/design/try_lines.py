"""`try`: lines in, calls out, with no world."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager

from npcbot.companion.dry_run import DryRun
from npcbot.companion.seed.seed import Seed
from npcbot.companion.turn import Turn
from npcbot.machine.children import in_background
from npcbot.scenes.blueprints import all_shapes
from npcbot.session.loading import game_at, seed_named
from npcbot.session.minds import start_minds
from npcbot.session.settings import Settings


@asynccontextmanager
async def open_dry_run(settings: Settings, seed: Seed | None = None) -> AsyncIterator[DryRun]:
    seed = seed or await in_background(lambda: seed_named(settings.prompt))
    async with start_minds(settings, seed) as started:
        yield DryRun(started.minds[0], game_at(), all_shapes(game_at()))


async def try_lines(settings: Settings, lines: AsyncIterator[str]) -> AsyncGenerator[Turn, None]:
    """Each in a fresh context."""
    async with open_dry_run(settings) as dry_run:
        async for line in lines:
            dry_run.start_over()
            yield await dry_run.say(Turn(line))
