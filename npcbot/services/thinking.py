"""Starts all that an NPC thinks with: the model, the sandbox and the mind over them."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from npcbot.companion.mind import REPLY_TOKENS, Mind
from npcbot.companion.sandbox import sandbox
from npcbot.companion.seed import Seed
from npcbot.machine.children import Child, in_background
from npcbot.machine.problem import Problem
from npcbot.models import hub
from npcbot.models.embedded import EmbeddedModel, embedded_model
from npcbot.models.priming import prime
from npcbot.models.service import Overflow, Service
from npcbot.services.settings import Settings

# Room for a repair request beyond the seed's own limit.
SPARE_TOKENS = 256


@dataclass(frozen=True)
class Thinking:
    minds: list[Mind]
    process: Child | None


def outside_service(settings: Settings) -> Service:
    url = settings.base_url or ""
    if not url.startswith(("http://", "https://")):
        raise Problem(f"--base-url must begin with http:// or https://, as in http://localhost:11434/v1, not `{url}`.")
    key = os.environ.get("OPENAI_API_KEY") or "none"
    return Service(url, key, settings.model or "", settings.api, settings.grammar)


@asynccontextmanager
async def thinking(settings: Settings, *seeds: Seed) -> AsyncIterator[Thinking]:
    async with AsyncExitStack() as stack:
        model = None
        if settings.base_url:
            service = outside_service(settings)
        else:
            name = settings.model or hub.DEFAULT_MODEL
            file = await in_background(partial(hub.fetch, name))
            running = embedded_model(file, max(seed.context_tokens for seed in seeds) + SPARE_TOKENS, settings.threads)
            model = await stack.enter_async_context(running)
            # The text form is a third shorter than chat messages, and every token costs time on a CPU.
            api = "completions" if settings.api == "auto" else settings.api
            service = Service(model.base_url, model.key, name, api, settings.grammar)
        stack.push_async_callback(service.client.close)
        await service.introduce()
        box = await stack.enter_async_context(sandbox(settings.limits))
        minds = [Mind(seed, service, box) for seed in seeds]
        if model:
            for mind in reversed(minds):
                await _have_read(mind, model)
        yield Thinking(minds, model.process if model else None)


async def _have_read(mind: Mind, model: EmbeddedModel) -> None:
    tokens = await mind.service.count(mind.context.seed)
    too_long = Problem(f"The seed takes {tokens} tokens, which leaves no room to talk. Raise its context_tokens.")
    if tokens + REPLY_TOKENS > mind.seed.context_tokens:
        raise too_long
    mind.resume = partial(prime, mind.service, model, mind.context.seed)
    try:
        async with mind.service.turn_of(mind.resume):
            pass
    except Overflow:
        raise too_long from None
