"""Starts a mind for each seed, with the model and the sandbox that they share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from npcbot.companion.character import Aids, Character
from npcbot.companion.guide.parser import parser_with
from npcbot.companion.mind import REPLY_TOKENS, Mind
from npcbot.companion.script.sandbox import sandbox
from npcbot.companion.seed.retrieval import past_the_budget
from npcbot.companion.seed.seed import Seed
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.models.embedded import EmbeddedModel
from npcbot.models.embeddings import embedder
from npcbot.models.prompt_cache import prime
from npcbot.models.service import Overflow, RestorePrompt, Service
from npcbot.session.loading import vocabulary
from npcbot.session.model import open_model, start_embedded
from npcbot.session.settings import Settings


@dataclass(frozen=True)
class Minds:
    minds: list[Mind]
    model: EmbeddedModel | None
    settings: Settings

    async def get_ready(self) -> None:
        """Fetches and starts the embedded model, and has it read the seeds. Raises Problem."""
        if not self.model or not (unread := [mind for mind in self.minds if not mind.is_ready.is_set()]):
            return
        await start_embedded(unread[0].service, self.model)
        while unread:
            # Unless a player waits for it, the first is read last, so that it is the one in the model's cache.
            mind = next((each for each in unread if each.waiting.total()), unread[-1])
            unread.remove(mind)
            await _read_the_seed(mind.character, mind.service, mind.restore_prompt)
            if not unread:
                await mind.read_ahead()
            mind.is_ready.set()

    async def adopt(self, mind: Mind, seed: Seed) -> None:
        """Raises Problem, and then leaves the mind as it was."""
        if not mind.has_model:
            mind.become(await in_background(partial(Character, seed)))
            return
        character = await in_background(partial(character_of, seed, self.settings, mind.service, self.model))
        if self.model and character.version != mind.character.version:
            await mind.is_ready.wait()
            restore_prompt = partial(prime, mind.service, self.model, character.messages)
            await _read_the_seed(character, mind.service, restore_prompt)
            mind.become(character, restore_prompt)
        else:
            mind.become(character)


def character_of(seed: Seed, settings: Settings, service: Service, model: EmbeddedModel | None) -> Character:
    """By default only the embedded model is guided: a larger one is better left to choose."""
    wanted = settings.guide == "on" or (settings.guide == "auto" and not settings.base_url)
    guided = wanted and seed.grammar and service.grammar != "off"
    found = None
    if guided or seed.informed or past_the_budget(seed):
        try:
            found = embedder()
        except Problem as problem:
            notice(f"{problem}\nWithout that file lines are understood less well.")
    has_adapter = bool(model and model.adapter)
    parser = parser_with(found) if found and has_adapter and guided and settings.shortcuts else None
    aids = Aids(found, vocabulary() if guided else None, settings.shortcuts, has_adapter, parser)
    character = Character(seed, aids)
    character.handbook.facts_on("ready")  # its facts are embedded now, and not while a player waits
    return character


@asynccontextmanager
async def open_minds(settings: Settings, *seeds: Seed, keeps_requests: bool = False) -> AsyncIterator[Minds]:
    """They answer lines that need no model at once, and the others after `Minds.get_ready`."""
    is_aided = settings.guide != "off" and all(seed.grammar for seed in seeds)
    async with (
        open_model(settings, max(seed.context_tokens for seed in seeds), writes_scripts=is_aided) as (service, model),
        sandbox(settings.limits) as box,
    ):
        minds = []
        for seed in seeds:
            character = await in_background(partial(character_of, seed, settings, service, model))
            restore_prompt = partial(prime, service, model, character.messages) if model else None
            minds.append(Mind(character, service, box, restore_prompt, keeps_requests, is_ready=not model))
        yield Minds(minds, model, settings)


@asynccontextmanager
async def open_minds_without_a_model(settings: Settings, *seeds: Seed) -> AsyncIterator[Minds]:
    """For scripts that come ready-made. Not even the embeddings are loaded."""
    service = Service("http://127.0.0.1", "none", "")
    async with service.client, sandbox(settings.limits) as box:
        characters = [await in_background(partial(Character, seed)) for seed in seeds]
        yield Minds([Mind(each, service, box, has_model=False) for each in characters], None, settings)


@asynccontextmanager
async def start_minds(settings: Settings, *seeds: Seed, keeps_requests: bool = False) -> AsyncIterator[Minds]:
    async with open_minds(settings, *seeds, keeps_requests=keeps_requests) as opened:
        await opened.get_ready()
        yield opened


async def _read_the_seed(character: Character, service: Service, restore_prompt: RestorePrompt | None) -> None:
    tokens = await service.count(character.messages)
    too_long = Problem(f"The seed takes {tokens} tokens, which leaves no room to talk. Raise its context_tokens.")
    if tokens + REPLY_TOKENS > character.seed.context_tokens:
        raise too_long
    try:
        async with service.turn_of(restore_prompt):
            pass
    except Overflow:
        raise too_long from None
