"""`play`: a world, a model and the companion, with the terminal as a player."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.companion.seed.seed import Seed
from npcbot.jobs.mistakes import unreachable
from npcbot.jobs.workplace import Workplace
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft import lan, rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import Client, Disconnected, Heard, joined, version_at
from npcbot.minecraft.saved_game import saved_game_at
from npcbot.minecraft.world import VERSION, WorldSettings, embedded_world
from npcbot.play.seed_reload import SeedWatch
from npcbot.play.village import Village, VillageLife, is_new
from npcbot.rooms.file_format import load_room
from npcbot.rooms.runner import RoomGame, ask_before_emptying, preflight, refuse_without_rcon
from npcbot.scenes.blueprints import all_shapes
from npcbot.scenes.calm import calm
from npcbot.session.loading import game_at, seed_named
from npcbot.session.minds import Minds, open_minds, open_minds_without_a_model
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalConnection, TerminalPlayer

LAN_RETRY_S = 3


@dataclass(frozen=True)
class PlayTerminal:
    """The command's side of `play`."""

    show: Callable[[Heard], None]
    converse: Callable[[TerminalPlayer], Coroutine[Any, Any, None]]
    """Runs until the input ends. After a LAN world has been found again, it is called again."""
    interactive: bool
    confirm: Callable[[str], None] = lambda _: None
    """Is given what would be lost, and raises Problem unless the user agrees."""
    journals: bool = True
    """If not, this is a trial, which keeps nothing in the journal or in the world."""
    on_ready: Callable[[Sequence[Companion], TerminalPlayer | None], None] = lambda *_: None
    on_own_line: Callable[[Heard], None] = lambda _: None
    program: Callable[[Companion], Coroutine[Any, Any, None]] | None = None
    """Gives the orders in place of a model and the terminal's player. Like `converse`, it may be called again."""


async def play(
    settings: Settings, terminal: PlayTerminal, room: Path | None = None, village: Village | None = None
) -> None:
    settings = village.with_its_cast(settings) if village else settings
    if room:
        refuse_without_rcon(settings)
        await in_background(lambda: load_room(room, game_at()))
        settings = settings.model_copy(update={"companions": []})
    outside = Address.parse(settings.server) if settings.server else None
    seeds = await in_background(lambda: _seeds(settings))
    async with AsyncExitStack() as stack:
        visit = _Visit(settings, terminal, stack.enter_context(store.opened(folders.journal_file())))
        visit.room, visit.journal.recording = room, terminal.journals
        watched: list[Callable[[], Coroutine[Any, Any, None]]] = []
        address = outside
        if outside:
            # Before minutes go into fetching a model.
            version = await version_at(outside)
            if settings.rcon:
                console = rcon.connected(Address(outside.host, settings.rcon.port), settings.rcon.password)
                visit.rcon = await stack.enter_async_context(console)
                if room:
                    await preflight(room, visit.rcon, version, settings, terminal.confirm)
        elif not settings.lan:
            # A room is played in a world that is not kept, so that the user's own valley and things stay as they are.
            chosen = replace(world_settings(settings), name=None) if room else _kept_world(settings)
            chosen = village.world(chosen) if village else chosen
            if not terminal.journals:
                chosen = replace(chosen, name=None if village else chosen.name, save_off=True)
            is_a_new_world = is_new(chosen)
            world = await stack.enter_async_context(embedded_world(chosen))
            if not room:
                world.keep_alive()
            visit.world = f"embedded {chosen.name if terminal.journals else None}"
            address = world.address
            visit.rcon = await stack.enter_async_context(rcon.connected(world.rcon_address, world.rcon_password))
            watched.append(world.process.watch)
            if village:
                visit.village = VillageLife(village, visit.rcon, visit.journal, visit.world)
                await visit.village.build(game_at(), is_a_new_world)
            notice(f"The world is open at {world.address}. To join it, use Minecraft Java Edition {VERSION}.")
        opening = open_minds_without_a_model(settings, *seeds) if terminal.program else open_minds(settings, *seeds)
        started = await stack.enter_async_context(opening)
        if room:
            await started.get_ready()  # before its clock runs
        staying = visit.stay(address, started) if address else visit.follow_lan(started)
        watched += [partial(_run_the_model, started)] if started.model else []
        await first_of(*(watch() for watch in watched), staying)


def _kept_world(settings: Settings) -> WorldSettings:
    if not settings.world:
        return world_settings(settings)
    # A flag's path is absolute by now, and one in npcbot.yaml starts from that file's folder.
    save = saved_game_at(folders.home() / Path(settings.world).expanduser())
    notice(f"{save.folder} is only read. Changes are kept in {folders.world(save.name)}")
    return replace(world_settings(settings), saved_game=save, name=save.name, motd=save.folder.name)


async def _run_the_model(started: Minds) -> None:
    assert started.model
    await started.get_ready()
    notice("The model is ready.")
    await started.model.process.watch()


def _seeds(settings: Settings) -> list[Seed]:
    seeds = []
    for each in settings.every_companion:
        seed = seed_named(each.prompt)
        seeds.append(seed.renamed(each.name or seed.name))
    names = [name.lower() for name in (settings.player_name, *(seed.name for seed in seeds))]
    if twice := next((seed.name for seed in seeds if names.count(seed.name.lower()) > 1), None):
        raise Problem(
            f"Two in the game would be called {twice}. Set player_name, or a companion's name, in npcbot.yaml."
        )
    givers = {seed.name: seed.job.quests for seed in seeds if seed.job}
    for name, _, why in unreachable(givers, has_all=True):
        notice(f"{name}'s quest {why}")
    return seeds


class _Visit:
    def __init__(self, settings: Settings, terminal: PlayTerminal, journal: store.Journal) -> None:
        self.settings, self.terminal, self.journal = settings, terminal, journal
        self.rcon: rcon.Rcon | None = None
        self.world = settings.server or ""
        self.room: Path | None = None
        self.village: VillageLife | None = None
        self._room_game: RoomGame | None = None

    async def follow_lan(self, started: Minds) -> None:
        title = None
        last_trouble = ""
        notice("Looking for a LAN world. In the game, press Esc, choose Open to LAN, then Start LAN World.")
        while True:
            title, address = await lan.find_world(title, self.settings.lan_port)
            self.world = f"LAN {title}"
            if not last_trouble:
                notice(f'Found "{title}" at {address}.')
            try:
                return await self.stay(address, started)
            except Disconnected as trouble:
                if trouble.final:
                    raise
                if str(trouble) != last_trouble:
                    notice(f'{trouble}\nWaiting for "{title}" to be opened to LAN again.')
                last_trouble = str(trouble)
                await asyncio.sleep(LAN_RETRY_S)

    async def stay(self, address: Address, started: Minds) -> None:
        settings = self.settings

        def stays(client: Client) -> Callable[[], Coroutine[Any, Any, None]]:
            """A world that is opened to LAN again has another port, so it must be looked for anew."""
            return client.watch if settings.lan else client.stay

        async with AsyncExitStack() as stack:
            cast = list(zip(started.minds, settings.every_companion, strict=True))
            joining = (joined(address, m.seed.name, account=own.account, patterns=settings.patterns) for m, own in cast)
            clients = [await stack.enter_async_context(each) for each in joining]
            connection = await self._connect_the_terminal(stack, address, clients[0])
            group = connection.added_to(self._group(connection.client.name)) if connection else self._group(None)
            companions: list[Companion] = []
            work: list[Callable[[], Coroutine[Any, Any, None]]] = []
            for client, (mind, own) in zip(clients, cast, strict=True):
                watch = SeedWatch(own.prompt, mind, started)
                companion = Companion(client, mind, game_at(client.version), group, before_turn=watch.refresh)
                companions.append(companion)
                work += [stays(client), companion.run, partial(watch.watch, companion)]
            player: TerminalPlayer | None
            if self.room:
                self._room_game = await self._open_room(stack, self.room, companions[0], connection)
                player = self._room_game.player
                work.append(self._room_game.watch)
            else:
                player = TerminalPlayer(connection, companions[0], self.rcon, companions[1:]) if connection else None
            if self.village:
                await self.village.welcome(group, player.narrate if player else None)
                work.append(partial(self.village.keep_welcoming, group))
            if player:
                work += [stays(player.client), player.listen, partial(self._converse, player)]
            if self.terminal.program:
                work.append(partial(self.terminal.program, companions[0]))
            self.terminal.on_ready(companions, player)
            for each in companions:
                notice(f"{each.client.name} is at {address}, and ready.")
                if self.terminal.interactive and not each.job:
                    each.announce("greeting", name=each.client.name)
            await first_of(*(each() for each in work))

    async def _converse(self, player: TerminalPlayer) -> None:
        await player.wait_for_the_workers()
        await self.terminal.converse(player)

    def _group(self, terminal: str | None) -> CompanionGroup:
        settings = self.settings
        save = partial(self.rcon.run, "save-all") if self.rcon and not settings.server else None
        return CompanionGroup(
            self.journal,
            self.world,
            shapes=all_shapes(game_at()),
            bots=settings.bots,
            orders_from=settings.orders_from,
            takes=lambda heard: bool(self._room_game and self._room_game.takes(heard)),
            after_work=save,
            initiative=not self.room,
            workplace=None if self.room else Workplace(self.journal, self.world, self.rcon, terminal, save),
        )

    async def _open_room(
        self, stack: AsyncExitStack, path: Path, companion: Companion, connection: TerminalConnection | None
    ) -> RoomGame:
        assert self.rcon
        if self.settings.server:
            names = [each.client.name for each in (companion, connection) if each]
            await ask_before_emptying(self.rcon, names, self.terminal.confirm)
        room = load_room(path, companion.game, companion.client.version)
        game = RoomGame(room, companion, connection, self.rcon, self.settings)
        await stack.enter_async_context(calm(self.rcon))
        stack.push_async_callback(game.close)
        await game.open()
        return game

    async def _connect_the_terminal(
        self, stack: AsyncExitStack, address: Address, npc: Client
    ) -> TerminalConnection | None:
        settings, terminal = self.settings, self.terminal
        if terminal.program:
            return None
        joining = joined(
            address,
            settings.player_name,
            account=settings.player_account,
            npc=False,
            patterns=settings.patterns,
            on_own_line=terminal.on_own_line,
        )
        try:
            client = await stack.enter_async_context(joining)
        except Disconnected as refusal:
            if not terminal.interactive:
                raise
            notice(f"{refusal}\nSo you can't type here, but you can talk to {npc.name} in the game.")
            return None
        await npc.call("notice_player", name=client.name)
        return TerminalConnection(client, terminal.show)
