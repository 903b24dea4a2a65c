"""`game`: a table with its world, its model and its host."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from npcbot.games.intrigue.board import keep_posting
from npcbot.games.intrigue.director import IntrigueDirector
from npcbot.games.intrigue.guided_prompt import opening_of
from npcbot.games.intrigue.loading import KIND as INTRIGUE
from npcbot.games.intrigue.model_player import REPLY
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.intrigue.setup import intrigue_from
from npcbot.games.intrigue.venue import IntrigueVenue
from npcbot.games.loading import content_for, game_from, kind_of, place_for
from npcbot.games.table import Game
from npcbot.games.table.lobby import Lobby, new_code
from npcbot.games.table.model_seat import TableModel
from npcbot.games.table.record import SCOPES, Record, games_in
from npcbot.games.table.start_model import start_table_model
from npcbot.games.table.table import HOST
from npcbot.games.table.venue import Venue
from npcbot.journal import store
from npcbot.journal.roster import Roster
from npcbot.machine import folders
from npcbot.machine.children import Child, in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import joined, version_at
from npcbot.minecraft.world import VERSION
from npcbot.models.embeddings import Embedder, embedder
from npcbot.scenes.staging import Stage
from npcbot.session.settings import Settings
from npcbot.session.staged_world import staged_world


@dataclass(frozen=True)
class GameRequest:
    game: str
    story: str | None = None
    humans: int | None = None
    resume: bool = False
    changes: Mapping[str, Any] = field(default_factory=dict)
    stay: bool = False
    """Whether the world stays open once the game is over."""


@dataclass(frozen=True)
class Hosted:
    lobby: Lobby
    venue: Venue
    director: IntrigueDirector | None = None


async def host_game(
    request: GameRequest, settings: Settings, attend: Callable[[Hosted], Coroutine[Any, Any, None]]
) -> None:
    """`attend` is called before anything happens at the table. If what it returns ends, so does the hosting."""
    async with AsyncExitStack() as stack:
        journal = stack.enter_context(store.opened(folders.journal_file()))
        record, setup = await _record_for(request, settings, journal)
        stack.enter_context(_alone_with(record))
        intrigue = intrigue_from(setup["content"]) if setup["game"] == INTRIGUE else None
        game = intrigue.game if intrigue else game_from(setup["game"], setup["content"], setup["humans"] or 0)
        if setup["humans"] is None:
            setup["humans"] = game.players - 1 if intrigue else 1
        if setup["humans"] > game.players - bool(intrigue):
            raise Problem(f"{game.name} has room for {game.players - bool(intrigue)} people, not {setup['humans']}.")
        address, stage, world = await _world_for(game, settings, stack)
        # Printed in that seat's turn, the model's trouble would show a player at the terminal whose seat it is.
        held: dict[str, None] = {}
        stack.callback(lambda: notice("\n".join(held)) if held else None)
        warn = held.setdefault if game.numbered and setup["humans"] else notice
        chat = opening_of(intrigue.story) if intrigue else ()
        table_model, model = await stack.enter_async_context(start_table_model(game, settings, warn, chat))
        host = await stack.enter_async_context(
            joined(address, HOST, account=settings.account, patterns=settings.patterns)
        )
        if not request.resume:
            record.save("setup", {**setup, "title": game.name})
        work = [host.stay, *(each.watch for each in (world, model) if each)]
        if intrigue:
            director = _director_for(intrigue, record, journal, table_model, await in_background(embedder))
            lobby = director.lobby
            hosted = Hosted(lobby, IntrigueVenue(lobby, host, stage, stack), director)
            work += [director.run, partial(keep_posting, intrigue.story, record, lobby.starts_at)]
            director.show_the_code()
            notice(f"The AI's emergency lines are in {intrigue.story.emergency_file}, and can be edited during play.")
        else:
            venue = Venue(Lobby(game, record, Roster(journal), table_model), host, stage, stack)
            hosted = Hosted(venue.lobby, venue)
        await hosted.venue.open()
        how_to_join = f" To join it, use Minecraft Java Edition {VERSION}." if stage else ""
        notice(f"The table is open at {address}.{how_to_join}")
        await first_of(attend(hosted), hosted.venue.run(), *(each() for each in work), _play(hosted, request.stay))


def _director_for(
    intrigue: Intrigue, record: Record, journal: store.Journal, table_model: TableModel, embeddings: Embedder
) -> IntrigueDirector:
    def note_reply(reply: Mapping[str, str]) -> None:
        about = {"story": str(intrigue.story.path), "game": record.name, "npc": intrigue.story.file.ai.character}
        journal.record(REPLY, {**about, **reply}, director.lobby.logins[reply["speaker"]])

    director = IntrigueDirector(intrigue, record, Roster(journal), table_model, embeddings, note_reply)
    return director


async def _play(hosted: Hosted, stay: bool) -> None:
    lobby, venue = hosted.lobby, hosted.venue
    was_over = lobby.record.ending
    table = await lobby.gather(lambda: venue.online)
    await venue.take_places()
    if not was_over:
        await table.run()
    await venue.flush()
    if stay or was_over:
        notice("The game is over. The world stays open until Ctrl-C.")
        await asyncio.Event().wait()
    await venue.see_people_out()


async def _record_for(
    request: GameRequest, settings: Settings, journal: store.Journal
) -> tuple[Record, dict[str, Any]]:
    kind = kind_of(request.game)
    if request.resume:
        for record in games_in(journal):
            if (setup := record.saved("setup")) and setup["game"] == kind:
                if record.ending and kind != INTRIGUE:
                    break
                if request.changes or request.story or request.humans not in (None, setup["humans"]):
                    notice("A resumed game keeps the settings that it began with.")
                return record, setup
        raise Problem(f"There is no unfinished game of {Path(kind).name} to resume. Leave out --resume for a new one.")
    content = await in_background(partial(content_for, kind, request.story, request.changes))
    code, seed = new_code(), secrets.randbits(30) if settings.random_seed is None else settings.random_seed
    record = Record(journal.within(f"{SCOPES}{datetime.now():%Y%m%d-%H%M%S}-{code}"))
    return record, {"game": kind, "content": content, "humans": request.humans, "code": code, "seed": seed}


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
    place = await in_background(partial(place_for, game))
    world, stage = await stack.enter_async_context(
        staged_world(place, settings, [HOST, settings.player_name, *game.names])
    )
    return world.address, stage, world.process
