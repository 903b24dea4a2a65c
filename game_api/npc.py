"""What an ability works with: the body, the game's knowledge, and the player who asked."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any

from game_api.activity import Activity
from game_api.body import SIGHT, Body, Items, Obstacle, Position, Thing
from game_api.knowledge.amounts import spoken
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Shape
from game_api.phrasebook import Phrasebook
from game_api.player_memory import PlayerMemory

FURTHEST_SOUGHT = 300

Performer = Callable[[str, tuple[object, ...], dict[str, object]], Awaitable[int | None]]
"""Calls a function of the game API by its name, with a script's arguments."""


class Cannot(Exception):
    """An honest failure. Its text is what the player hears, and it ends the script."""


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

    async def do(self, function: str, /, *args: object, **kwargs: object) -> int:
        """Call a function of the game API as a script would. One that counts nothing returns 0."""
        assert self.performer, "only a running ability can call another"
        return await self.performer(function, args, kwargs) or 0

    def say(self, line: str) -> None:
        """Say an outcome or a fact, which the model's next prompt then holds."""
        self.happened.append(line)
        self.voice(line)

    def remark(self, key: str, /, **values: object) -> None:
        """Say a line of the phrasebook in passing."""
        self.spoke = True
        self.voice(self.words(key, **values))

    def report(self, key: str, /, **values: object) -> None:
        """Say an outcome or a fact. The same one twice running, as from a loop, is said once."""
        line = self.words(key, **values)
        if self.happened[-1:] != [line] or key in ("gathered", "crafted", "gave"):
            self.say(line)

    def cannot(self, key: str, /, **values: object) -> Cannot:
        return Cannot(self.words(key, **values))

    def refuse_if_confined(self, at: Position | None = None) -> None:
        """Before changing the block at a position, or any others."""
        if self.activity.breakable is not None and at not in self.activity.breakable:
            raise self.cannot("guarded")

    def explain(self, failure: Cannot | Obstacle) -> str:
        return (
            self.words(failure.code, detail=spoken(failure.detail)) if isinstance(failure, Obstacle) else str(failure)
        )

    async def carrying(self, name: str) -> dict[str, int]:
        """What it has of a resolved name, most plentiful first. With no "stone", what is mined from stone counts."""
        inventory = (await self.body.status()).inventory
        return among(inventory, self.game.names.items(name)) or among(inventory, self.game.names.yield_of(name))

    async def player_in_sight(self, name: str) -> Thing | None:
        return next((each for each in await self.body.creatures() if each.player and each.name == name), None)

    async def player(self, name: str | None = None) -> Thing:
        """A player who is in sight: by default the speaker."""
        name = name or self.speaker
        if seen := await self.player_in_sight(name):
            return seen
        if name != self.speaker:
            raise self.cannot("player_not_in_sight", player=name)
        raise self.cannot("out_of_sight", player=name, position=(await self.body.status()).position)

    async def seek_speaker(self) -> Thing:
        """The speaker. If an errand has taken it out of sight of them, it first walks back to where they were."""
        there = await self.body.last_seen(self.speaker)
        if there and SIGHT / 2 < there.distance_to((await self.body.status()).position) < FURTHEST_SOUGHT:
            self.remark("coming")
            await self.body.walk_near(there, SIGHT / 4)
        return await self.player()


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
