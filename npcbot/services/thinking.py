"""Starts all that an NPC thinks with: the model, the sandbox and the mind over them."""

import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from npcbot.companion.character import Aids, Character
from npcbot.companion.mind import REPLY_TOKENS, Mind
from npcbot.companion.retrieval import past_the_budget
from npcbot.companion.sandbox import sandbox
from npcbot.companion.seed import Seed
from npcbot.games.table import Game
from npcbot.games.table.model_seat import EMBEDDED_TOKENS, Thinker
from npcbot.machine.children import Child, in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.models import hub
from npcbot.models.budget import budget_at
from npcbot.models.embedded import EmbeddedModel, embedded_model
from npcbot.models.embeddings import embedder
from npcbot.models.priming import prime
from npcbot.models.service import Overflow, Service
from npcbot.services.knowledge import vocabulary
from npcbot.services.settings import Settings

# Room for a repair request beyond the seed's own limit.
SPARE_TOKENS = 256


@dataclass(frozen=True)
class Thinking:
    minds: list[Mind]
    model: EmbeddedModel | None
    settings: Settings

    async def adopt(self, mind: Mind, seed: Seed) -> None:
        """Raises Problem, and then leaves the mind as it was."""
        character = await in_background(partial(character_of, seed, self.settings, mind.service))
        if self.model and character.version != mind.character.version:
            mind.resume = await _have_read(character, mind.service, self.model)
        mind.become(character)


def character_of(seed: Seed, settings: Settings, service: Service) -> Character:
    """By default only the embedded model is guided: a larger one is better left to choose."""
    wanted = settings.guide == "on" or (settings.guide == "auto" and not settings.base_url)
    guided = wanted and seed.grammar and service.grammar != "off"
    found = None
    if guided or past_the_budget(seed):
        try:
            found = embedder()
        except Problem as problem:
            notice(f"{problem}\nWithout that file lines are understood less well.")
    return Character(seed, Aids(found, vocabulary() if guided else None, settings.shortcuts))


def outside_service(settings: Settings) -> Service:
    url = settings.base_url or ""
    if not url.startswith(("http://", "https://")):
        raise Problem(f"--base-url must begin with http:// or https://, as in http://localhost:11434/v1, not `{url}`.")
    key = os.environ.get("OPENAI_API_KEY", "").strip() or "none"
    if not (key.isascii() and key.isprintable()):
        raise Problem("OPENAI_API_KEY has a character that no key has. Copy it again.")
    service = Service(url, key, settings.model or "", settings.api, settings.grammar)
    service.client.timeout = settings.model_timeout
    service.budget = budget_at(url, settings.token_limit) if settings.token_limit else None
    return service


@asynccontextmanager
async def serving(settings: Settings, context_tokens: int) -> AsyncIterator[tuple[Service, EmbeddedModel | None]]:
    async with AsyncExitStack() as stack:
        model = None
        if settings.base_url:
            service = outside_service(settings)
        else:
            name = settings.model or hub.DEFAULT_MODEL
            file = await in_background(partial(hub.fetch, name))
            running = embedded_model(file, context_tokens + SPARE_TOKENS, settings.threads)
            model = await stack.enter_async_context(running)
            # The text form is a third shorter than chat messages, and every token costs time on a CPU.
            api = "completions" if settings.api == "auto" else settings.api
            service = Service(model.base_url, model.key, name, api, settings.grammar)
            model.process.on_stop, model.process.on_return = service.is_up.clear, service.note_a_restart
        stack.push_async_callback(service.client.close)
        await service.introduce()
        yield service, model


@asynccontextmanager
async def thinking(settings: Settings, *seeds: Seed) -> AsyncIterator[Thinking]:
    async with AsyncExitStack() as stack:
        service, model = await stack.enter_async_context(serving(settings, max(s.context_tokens for s in seeds)))
        box = await stack.enter_async_context(sandbox(settings.limits))
        characters = [await in_background(partial(character_of, seed, settings, service)) for seed in seeds]
        minds = [Mind(character, service, box) for character in characters]
        if model:
            for mind in reversed(minds):
                mind.resume = await _have_read(mind.character, service, model)
            await minds[0].read_ahead()
        yield Thinking(minds, model, settings)


async def _have_read(character: Character, service: Service, model: EmbeddedModel) -> Callable[[], Awaitable[None]]:
    """Returns what has the model read it again."""
    tokens = await service.count(character.messages)
    too_long = Problem(f"The seed takes {tokens} tokens, which leaves no room to talk. Raise its context_tokens.")
    if tokens + REPLY_TOKENS > character.seed.context_tokens:
        raise too_long
    resume = partial(prime, service, model, character.messages)
    try:
        async with service.turn_of(resume):
            return resume
    except Overflow:
        raise too_long from None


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
