"""`game`: a table with its world, its model and its host."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from npcbot.games.table import Game
from npcbot.games.table.lobby import Lobby
from npcbot.games.table.model_seat import EMBEDDED_TOKENS, Thinker
from npcbot.games.table.record import SCOPES, Record, games_in
from npcbot.games.table.table import HOST
from npcbot.games.table.venue import Venue
from npcbot.journal import store
from npcbot.journal.roster import Roster
from npcbot.machine import folders
from npcbot.machine.children import Child, in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import joined, version_at
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION, embedded_world
from npcbot.models.priming import prime
from npcbot.scenes.staging import Stage
from npcbot.services.game_files import content_for, game_from, kind_of, place_for
from npcbot.services.knowledge import game_at
from npcbot.services.server_properties import world_settings
from npcbot.services.settings import Settings
from npcbot.services.thinking import serving

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowel, a code is never a word that someone might say."""


@dataclass(frozen=True)
class Request:
    game: str
    story: str | None = None
    humans: int | None = None
    resume: bool = False
    changes: Mapping[str, Any] = field(default_factory=dict)
    stay: bool = False
    """Whether the world stays open once the game is over."""


def new_code(length: int = 4) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


async def host_game(request: Request, settings: Settings, attend: Callable[[Lobby], Coroutine[Any, Any, None]]) -> None:
    """`attend` is called before anything happens at the table. If what it returns ends, so does the hosting."""
    async with AsyncExitStack() as stack:
        journal = stack.enter_context(store.opened(folders.journal_file()))
        record, setup = await _record_for(request, settings, journal)
        stack.enter_context(_alone_with(record))
        game = game_from(setup["game"], setup["content"], setup["humans"])
        address, stage, world = await _world_for(game, settings, stack)
        thinker, model = await stack.enter_async_context(thinker_for(game, settings))
        host = await stack.enter_async_context(
            joined(address, HOST, account=settings.account, patterns=settings.patterns)
        )
        if stage:
            await stage.bring(HOST, stage.scene.spawns["onlookers"])
            await stage.rcon.run(f"gamemode spectator {HOST}")
        if not request.resume:
            record.save("setup", setup)
        lobby = Lobby(game, record, Roster(journal), thinker)
        venue = Venue(lobby, host, stage, stack)
        notice(f"The table is open at {address}." + f" To join it, use Minecraft Java Edition {VERSION}." * bool(stage))
        watched = [each.watch() for each in (world, model, host) if each]
        await first_of(*watched, attend(lobby), venue.run(), _play(lobby, venue, request.stay))


async def _play(lobby: Lobby, venue: Venue, stay: bool) -> None:
    await venue.look()
    table = await lobby.gather(lambda: venue.online)
    await venue.take_places()
    await table.run()
    await venue.flush()
    if stay:
        notice("The game is over. The world stays open until Ctrl-C.")
        await asyncio.Event().wait()
    await venue.see_people_out()


async def _record_for(request: Request, settings: Settings, journal: store.Journal) -> tuple[Record, dict[str, Any]]:
    kind = kind_of(request.game)
    if request.resume:
        for record in games_in(journal):
            if (setup := record.saved("setup")) and setup["game"] == kind:
                if record.ending:
                    break
                if request.changes or request.story or request.humans not in (None, setup["humans"]):
                    notice("A resumed game keeps the settings that it began with.")
                return record, setup
        raise Problem(f"There is no unfinished game of {Path(kind).name} to resume. Leave out --resume for a new one.")
    content = await in_background(partial(content_for, kind, request.story, request.changes))
    code, seed = new_code(), secrets.randbits(30) if settings.random_seed is None else settings.random_seed
    humans = 1 if request.humans is None else request.humans
    record = Record(journal.within(f"{SCOPES}{datetime.now():%Y%m%d-%H%M%S}-{code}"))
    return record, {"game": kind, "content": content, "humans": humans, "code": code, "seed": seed}


@contextmanager
def _alone_with(record: Record) -> Iterator[None]:
    (locks := folders.home() / "locks").mkdir(exist_ok=True)
    try:
        with FileLock(locks / record.name, timeout=0):
            yield
    except Timeout:
        raise Problem("Another npcbot is hosting that game now. End it first, or leave out --resume.") from None


async def _world_for(
    game: Game, settings: Settings, stack: AsyncExitStack
) -> tuple[Address, Stage | None, Child | None]:
    if settings.server:
        await version_at(address := Address.parse(settings.server))
        return address, None, None
    place, own = await in_background(partial(place_for, game)), world_settings(settings)
    chosen = replace(own, name=None, difficulty="peaceful", max_players=own.max_players + game.players + 1)
    world = await stack.enter_async_context(
        embedded_world(replace(chosen, whitelist=own.whitelist and (*own.whitelist, HOST, *game.names)))
    )
    console = await stack.enter_async_context(rcon.connected(world.rcon_address, world.rcon_password))
    stage = Stage(place, console, game_at(), Syntax(VERSION), settings.stage_at)
    await stage.build()
    await console.run("gamerule doDaylightCycle false")
    return world.address, stage, world.process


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
