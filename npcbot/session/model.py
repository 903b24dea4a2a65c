"""Starts the embedded model, or connects to an outside service, as the settings say."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from npcbot.machine.problem import Problem
from npcbot.models import hub
from npcbot.models.budget import budget_at
from npcbot.models.embedded import EmbeddedModel
from npcbot.models.service import Service
from npcbot.session.settings import Settings

# Room for a repair request beyond the seed's own limit.
SPARE_TOKENS = 256


def outside_service(settings: Settings) -> Service:
    url = settings.base_url or ""
    if not url.startswith(("http://", "https://")):
        raise Problem(f"--base-url must begin with http:// or https://, as in http://localhost:11434/v1, not `{url}`.")
    key = os.environ.get("OPENAI_API_KEY", "").strip() or "none"
    if not (key.isascii() and key.isprintable()):
        raise Problem("OPENAI_API_KEY has a character that no key has. Copy it again.")
    budget = budget_at(url, settings.token_limit) if settings.token_limit else None
    name = settings.model or ""
    return Service(url, key, name, settings.api, settings.grammar, timeout_s=settings.model_timeout, budget=budget)


@asynccontextmanager
async def open_model(
    settings: Settings, context_tokens: int, writes_scripts: bool = False
) -> AsyncIterator[tuple[Service, EmbeddedModel | None]]:
    """An outside service is ready. The embedded model is not, until `start_embedded` has returned.

    With `writes_scripts` it gets its adapter, which is of no use to a game's characters.
    """
    if settings.base_url:
        service = outside_service(settings)
        async with service.client:
            await service.introduce()
            yield service, None
        return
    name = settings.model or hub.DEFAULT_MODEL
    with_adapter = writes_scripts and settings.adapter and settings.api != "chat"
    tokens = context_tokens + SPARE_TOKENS
    model = EmbeddedModel(name, tokens, settings.threads, with_adapter=with_adapter, on_a_gpu=settings.gpu)
    # The text form is a third shorter than chat messages, and every token costs time on a CPU.
    api = "completions" if settings.api == "auto" else settings.api
    grammar = "llamacpp" if settings.grammar == "auto" else settings.grammar
    service = Service("http://127.0.0.1", model.key, name, api, grammar, process=model.process)
    try:
        async with service.client:
            yield service, model
    finally:
        await model.process.stop()


async def start_embedded(service: Service, model: EmbeddedModel) -> None:
    service.move_to(await model.start())
    await service.introduce()


@asynccontextmanager
async def start_model(
    settings: Settings, context_tokens: int, converses: bool = False
) -> AsyncIterator[tuple[Service, EmbeddedModel | None]]:
    """With `converses` the embedded model gets chat messages, in which it follows a talk better than in a text."""
    if converses and not settings.base_url and settings.api == "auto":
        settings = settings.model_copy(update={"api": "chat"})
    async with open_model(settings, context_tokens) as (service, model):
        if model:
            await start_embedded(service, model)
        yield service, model
