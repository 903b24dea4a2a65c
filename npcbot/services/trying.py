"""`try`: lines in, calls out, with no world."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping

from game_api.ability import Call
from game_api.catalogue import ABILITIES
from game_api.knowledge.shapes import Shape
from game_api.parameters import Vocabulary
from npcbot.companion.attention import without_name
from npcbot.companion.mind import Mind
from npcbot.companion.performance import run_script
from npcbot.companion.script import Rejected
from npcbot.companion.turn import Turn
from npcbot.machine.children import in_background
from npcbot.minecraft.chat_text import clean
from npcbot.models.service import ModelDown
from npcbot.scenes.blueprints import all_shapes
from npcbot.services.knowledge import game_at, seed_named
from npcbot.services.settings import Settings
from npcbot.services.thinking import thinking


async def _record_only(call: Call) -> int | None:
    return 1 if ABILITIES[call.name].counts else None


async def try_line(mind: Mind, line: str, shapes: Mapping[str, Shape]) -> Turn:
    """In a fresh context, against an API that only records."""
    turn = Turn(line)
    if not (said := without_name(clean(line), mind.seed.name)):
        turn.outcome = "ignored"
        return turn
    mind.context.reset()
    vocabulary = Vocabulary(game_at().names, shapes=shapes)
    try:
        await run_script(mind.sandbox, await mind.decide(turn, said, vocabulary), vocabulary, turn, _record_only)
    except (Rejected, ModelDown) as error:
        turn.outcome, turn.error = "rejected" if isinstance(error, Rejected) else "failed", str(error)
    return turn


async def try_lines(settings: Settings, lines: AsyncIterator[str]) -> AsyncGenerator[Turn, None]:
    seed = await in_background(lambda: seed_named(settings.prompt))
    shapes = all_shapes(game_at())
    async with thinking(settings, seed) as started:
        async for line in lines:
            yield await try_line(started.minds[0], line, shapes)
