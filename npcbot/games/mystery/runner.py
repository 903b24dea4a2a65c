"""`mystery`: a world that is not kept, with the story's scene and a bot for each character."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from npcbot.companion.script.sandbox import sandbox
from npcbot.content import lookup
from npcbot.content.document import suggestion
from npcbot.games.mystery.actor import Actor
from npcbot.games.mystery.case import Case
from npcbot.games.mystery.detective import Detective
from npcbot.games.mystery.director import MysteryDirector
from npcbot.games.mystery.loading import FOLDER, load_story
from npcbot.games.mystery.questioning import CONTEXT_TOKENS, Questioning
from npcbot.games.mystery.story import MysteryStory
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.children import Child, in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft.client import Heard, joined
from npcbot.minecraft.world import VERSION
from npcbot.models.embeddings import embedder
from npcbot.models.prompt_cache import prime
from npcbot.session.loading import game_at
from npcbot.session.model import start_model
from npcbot.session.settings import Settings
from npcbot.session.staged_world import staged_world

SETTLING_S = 1.5


@dataclass(frozen=True)
class Start:
    restart: bool = False
    found: Sequence[str] = ()
    """Begins the case again with these, and all that they need."""


def story_named(name: str) -> MysteryStory:
    return load_story(lookup.find(name, FOLDER), game_at())


@asynccontextmanager
async def questioning_for(story: MysteryStory, settings: Settings) -> AsyncIterator[tuple[Questioning, Child | None]]:
    async with start_model(settings, CONTEXT_TOKENS, converses=True) as (service, model):
        priming = partial(prime, service, model) if model else None
        questioning = await in_background(lambda: Questioning(story, service, embedder(), priming))
        if questioning.guided:
            await questioning.guided.read_the_story()
        yield questioning, model.process if model else None


async def stage_mystery(
    story: MysteryStory,
    start: Start,
    settings: Settings,
    show: Callable[[Heard], None],
    converse: Callable[[Detective], Coroutine[Any, Any, None]],
    on_own_line: Callable[[Heard], None],
) -> None:
    _refuse_what_cannot_be(story, start, settings)
    async with AsyncExitStack() as stack:
        journal = stack.enter_context(store.opened(folders.journal_file()))
        cast = (settings.player_name, *story.logins.values())
        world, stage = await stack.enter_async_context(staged_world(story.place, settings, cast))
        questioning, model = await stack.enter_async_context(questioning_for(story, settings))
        case = Case(story, questioning.matcher, journal)
        if start.restart or start.found:
            case.note("restarted")
            case.discover([*story.before(start.found), *start.found])
        box = await stack.enter_async_context(sandbox(settings.limits))
        actors = {}
        for name, who in story.cast.items():
            client = await stack.enter_async_context(joined(world.address, story.logins[name]))
            actors[name] = Actor(who, client, story, stage, box)
            await actors[name].take_its_place()
        joining = joined(world.address, settings.player_name, npc=False, on_own_line=on_own_line)
        seat = await stack.enter_async_context(joining)
        director = MysteryDirector(case, questioning, stage, actors, show)
        detective = Detective(seat, director, show)
        notice(f"The story is open at {world.address}. To join it, use Minecraft Java Edition {VERSION}.")
        await director.look()
        await detective.spectator.stand_back()
        await asyncio.sleep(SETTLING_S)
        watched = [each.watch() for each in (world.process, model) if each]
        watched += [each.stay() for each in (seat, *(actor.client for actor in actors.values()))]
        await first_of(*watched, director.run(), detective.listen(), converse(detective))


def _refuse_what_cannot_be(story: MysteryStory, start: Start, settings: Settings) -> None:
    for name in set(start.found) - story.facts.keys():
        raise Problem(f"{story.path} has no fact `{name}`.{suggestion(name, story.facts)}")
    if settings.player_name.lower() in map(str.lower, story.logins.values()):
        raise Problem(f"A character is called {settings.player_name} too. Set player_name in npcbot.yaml.")
    if settings.server or settings.lan:
        notice("A mystery is staged in the embedded world. The other server is not used.")
