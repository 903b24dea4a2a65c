"""What an ability works with: the body, the game's knowledge, and the player who asked."""

import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from game_api.activity import Activity
from game_api.body import SIGHT, Body, Items, Obstacle, Position, Thing
from game_api.job import Job
from game_api.knowledge.amounts import spoken
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.handbook import Handbook
from game_api.knowledge.shapes import Shape
from game_api.phrasebook import Phrasebook
from game_api.player_memory import PlayerMemory
from game_api.works import Work

FURTHEST_SOUGHT = 300
REPEATED_AFTER_S = 600

Performer = Callable[[str, tuple[object, ...], dict[str, object]], Awaitable[int | None]]
"""Calls a function of the game API by its name, with a script's arguments."""


class Cannot(Exception):
    """An honest failure. Its text is what the player hears, and it ends the script."""


class NothingToDo(Cannot):
    """There is nothing to do just now, as when no crop is ripe. A standing order waits, and tries again."""


@dataclass
class Progress:
    """How far one call has got. A call that is made again after an interruption finds it as it was left."""

    gained: Counter[str] = field(default_factory=Counter)
    work: Work | None = None
    _counting: tuple[Counter[str], Items, frozenset[str] | None] | None = None

    def count_from(self, inventory: Items, wanted: frozenset[str] | None = None) -> None:
        self._counting = self.gained, inventory, wanted

    def update(self, inventory: Items) -> None:
        if self._counting:
            earlier, before, wanted = self._counting
            gained = gain(before, inventory)
            self.gained = earlier + Counter(gained if wanted is None else among(gained, wanted))

    def stop_counting(self) -> None:
        self._counting = None


@dataclass
class Npc:
    """The NPC for the length of one turn."""

    body: Body
    game: GameKnowledge
    words: Phrasebook
    activity: Activity
    speaker: str
    voice: Callable[[str], None]
    memory: PlayerMemory
    shapes: Mapping[str, Shape]
    attacks_players: bool = False
    abilities: list[str] = field(default_factory=list)
    """What it can do, in the player's words."""
    held: list[str] = field(default_factory=list)
    """The model's own words, kept back until the script has succeeded."""
    happened: list[str] = field(default_factory=list)
    """Outcomes, for the model's next prompt."""
    spoke: bool = False
    standing: tuple[str, Callable[[], Coroutine[Any, Any, None]]] | None = None
    """What to go on doing once the script has ended, and how to describe it."""
    performer: Performer | None = None
    progress: Progress = field(default_factory=Progress)
    """Of the running call."""
    said: str = ""
    """The player's line, without the NPC's name."""
    handbook: Callable[[], Handbook] = lambda: Handbook([], [], None)
    job: Job | None = None
    """Its post, shop and quests, where it has them."""
    rounds: int = 0
    """How often the script has called `keep_going`."""
    said_at: dict[str, float] | None = None
    """In a standing order, when each kind of line was last said. Round after round, it is not said again."""
    is_alone: bool = False
    """Whether the order is a program's, with no player in the world to be its speaker."""

    async def do(self, function: str, /, *args: object, **kwargs: object) -> int:
        """Call a function of the game API as a script would. One that counts nothing returns 0."""
        assert self.performer, "only a running ability can call another"
        return await self.performer(function, args, kwargs) or 0

    def say(self, line: str) -> None:
        """Say an outcome or a fact, which the model's next prompt then holds."""
        if self.is_news(line):
            self.happened.append(line)
            self.voice(line)

    @asynccontextmanager
    async def counting(self, wanted: frozenset[str] | None = None) -> AsyncIterator[None]:
        """What it gains meanwhile of these items, or of any, is this call's progress."""
        self.progress.count_from(await self.inventory(), wanted)
        yield
        # After a failure or an interruption it goes on counting, as the last drop may be picked up a moment later.
        await self.inventory()
        self.progress.stop_counting()

    def is_news(self, kind: str) -> bool:
        """Whether to say a line of this kind now."""
        if self.said_at is None:
            return True
        kind = re.sub(r"\d+", "", kind)
        if kind in self.said_at and time.monotonic() - self.said_at[kind] < REPEATED_AFTER_S:
            return False
        self.said_at[kind] = time.monotonic()
        return True

    def remark(self, key: str, /, **values: object) -> None:
        """Say a line of the phrasebook in passing."""
        self.spoke = True
        if self.is_news(key):
            self.voice(self.words(key, **values))

    def report(self, key: str, /, **values: object) -> None:
        """Say an outcome or a fact. The same one twice running, as from a loop, is said once."""
        line = self.words(key, **values)
        if (self.happened[-1:] != [line] or key in ("gathered", "crafted", "gave")) and self.is_news(key):
            self.say(line)

    def cannot(self, key: str, /, **values: object) -> Cannot:
        return Cannot(self.words(key, **values))

    def nothing_to_do(self, key: str, /, **values: object) -> NothingToDo:
        return NothingToDo(self.words(key, **values))

    def refuse_if_confined(self, at: Position | None = None) -> None:
        """Before changing the block at a position, or any others."""
        if self.activity.breakable is not None and at not in self.activity.breakable:
            raise self.cannot("guarded")

    def refuse_if_alone(self) -> None:
        """Before anything that needs the speaker in person."""
        if self.is_alone:
            raise self.cannot("nobody_here")

    def explain(self, failure: Cannot | Obstacle) -> str:
        return (
            self.words(failure.code, detail=spoken(failure.detail)) if isinstance(failure, Obstacle) else str(failure)
        )

    async def carrying(self, name: str) -> dict[str, int]:
        """What it has of a resolved name, most plentiful first. What it holds settles a loose one."""
        inventory = await self.inventory()
        return among(inventory, self.game.names.settled(name, inventory))

    async def inventory(self) -> Items:
        """All that it carries. Looking also brings `progress` up to date."""
        inventory = (await self.body.status()).inventory
        self.progress.update(inventory)
        return inventory

    async def player_in_sight(self, name: str) -> Thing | None:
        return next((each for each in await self.body.creatures() if each.player and each.name == name), None)

    async def player(self, name: str | None = None) -> Thing:
        """A player who is in sight: by default the speaker."""
        name = name or self.speaker
        if seen := await self.player_in_sight(name):
            return seen
        if name != self.speaker:
            raise self.cannot("player_not_in_sight", player=name)
        self.refuse_if_alone()
        raise self.cannot("out_of_sight", player=name, position=(await self.body.status()).position)

    async def standpoint(self) -> Thing:
        """Whom "here" and "in front" go by: the speaker, or when it is alone the NPC itself."""
        if not self.is_alone:
            return await self.player()
        status = await self.body.status()
        return Thing(self.speaker, status.position, yaw=status.yaw)

    async def seek_speaker(self) -> Thing:
        """The standpoint. If an errand has taken it out of sight of the speaker, it first walks back to them."""
        there = await self.body.last_seen(self.speaker)
        if there and SIGHT / 2 < there.distance_to((await self.body.status()).position) < FURTHEST_SOUGHT:
            self.remark("coming")
            await self.body.walk_near(there, SIGHT / 4)
        return await self.standpoint()


def among(items: Items, names: frozenset[str]) -> dict[str, int]:
    return {name: count for name, count in sorted(items.items(), key=lambda pair: -pair[1]) if name in names}


def first(count: int, items: Items) -> dict[str, int]:
    """Up to `count` of some items, in their order."""
    chosen = {}
    for name, have in items.items():
        if count > 0:
            chosen[name] = min(have, count)
            count -= have
    return chosen


def gain(before: Items, after: Items) -> dict[str, int]:
    return {name: count - before.get(name, 0) for name, count in after.items() if count > before.get(name, 0)}
