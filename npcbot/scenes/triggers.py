"""Triggers: what a scene does once something is so. What is so is asked of the server."""

import math
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Annotated, Literal, Protocol, Self

from pydantic import Field, model_validator

from game_api.body import Position
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.names import Names
from game_api.player_memory import key_of
from npcbot.content.document import AS_A_LIST, GameName, Section, Texts, suggestion
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.scene import Scene, Spot

Who = Literal["player", "npc", "anyone", "both"]
Amounts = dict[GameName, Annotated[int, Field(ge=1, le=2304)]]

_MUST_BE = {"chest": ("chest", "barrel"), "lever": ("lever", "_button"), "plate": ("_pressure_plate",), "at": ("",)}
TESTS = ("holds", "at", "chest", "lever", "plate", "password")


class Condition(Section):
    holds: Amounts | None = None
    at: str | None = None
    within: float = Field(default=1.5, gt=0)
    who: Who = "player"
    chest: str | None = None
    has: Amounts | None = None
    exactly: bool = False
    lever: str | None = None
    plate: str | None = None
    password: str | None = None

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if sum(bool(getattr(self, test)) for test in TESTS) != 1:
            raise ValueError(f"needs exactly one of {', '.join(f'`{test}`' for test in TESTS)}")
        if bool(self.chest) != bool(self.has):
            raise ValueError("needs `chest` and `has` together")
        if self.password and not key_of(self.password):
            raise ValueError("needs a password with a letter or a digit in it")
        return self


Conditions = Annotated[list[Condition], AS_A_LIST, Field(min_length=1)]


class Trigger(Section):
    id: str
    when: Conditions
    after: Texts = Field(default_factory=list)
    open: Texts = Field(default_factory=list)
    set: dict[str, str] = Field(default_factory=dict)
    say: str = ""
    momentary: bool = False


def faults_in(
    condition: Condition, scene: Scene | None, spots: Mapping[str, Spot], game: GameKnowledge
) -> Iterator[str]:
    for name in {**(condition.holds or {}), **(condition.has or {})}:
        if not game.names.items(game.names.thing(name) or ""):
            yield f"`{name}` is not an item.{suggestion(name, game.data.items)}"
    for test, endings in _MUST_BE.items():
        if spot := getattr(condition, test):
            if scene is None:
                yield f"`{test}` needs a room. In the open world there are `holds` and `password`."
            elif spot not in spots:
                yield no_spot(spot, spots)
            elif not (block := scene.block_at(spots[spot])[0]).endswith(endings):
                yield f"`{spot}` is at {list(spots[spot])}, where there is {block} and no {test}."


def no_spot(name: str, spots: Mapping[str, Spot]) -> str:
    return f"`{name}` is not among the `spots`.{suggestion(name, spots)}"


def has_the_words(said: str, password: str) -> bool:
    """Whatever the case and punctuation, and with "star fall" as good as "starfall"."""
    words, wanted = key_of(said).split(), key_of(password).replace(" ", "")
    runs = ("".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, start + 8))
    return wanted in runs if wanted.isascii() else wanted in "".join(words)


@asynccontextmanager
async def unless_someone_left(rcon: Rcon, online: Sequence[str]) -> AsyncIterator[None]:
    """A question about a player fails if they left between two questions, and then the next look will do."""
    try:
        yield
    except Problem:
        if await rcon.online() == online:
            raise


class Ground(Protocol):
    """What spots are counted from: a staged scene, or the world itself."""

    def position(self, spot: Spot) -> Position: ...

    async def switch_at(self, spot: Spot) -> str:
        """The name of the lever, button or plate there."""


@dataclass
class ConditionChecker:
    """One look at the server."""

    rcon: Rcon
    names: Names
    stage: Ground | None
    spots: Mapping[str, Spot]
    people: Sequence[str]
    npcs: Sequence[str]
    said: Collection[str] = field(default_factory=list)

    async def sees(self, conditions: Sequence[Condition]) -> bool:
        for condition in conditions:
            if not await self._sees(condition):
                return False
        return True

    async def _sees(self, condition: Condition) -> bool:
        if condition.password:
            return any(has_the_words(line, condition.password) for line in self.said)
        if condition.holds or condition.at:
            sides = [[await self._is_so_of(name, condition) for name in side] for side in (self.people, self.npcs)]
            person, npc = map(any, sides)
            return {"player": person, "npc": npc, "anyone": person or npc, "both": person and npc}[condition.who]
        assert self.stage
        spot = self.spots[condition.chest or condition.lever or condition.plate or ""]
        if condition.has:
            items = await self.rcon.contents_of(*map(int, self.stage.position(spot)))
            too_many = condition.exactly and sum(items.values()) > sum(condition.has.values())
            return self._suffices(items, condition.has) and not too_many
        block = f"block {self.stage.position(spot)} {await self.stage.switch_at(spot)}"
        if "weighted" in block:
            return not await self.rcon.passes(f"{block}[power=0]")
        return await self.rcon.passes(f"{block}[powered=true]")

    async def _is_so_of(self, player: str, condition: Condition) -> bool:
        if condition.holds:
            return self._suffices(await self.rcon.inventory_of(player), condition.holds)
        assert self.stage
        middle = self.stage.position(self.spots[condition.at or ""]).offset(0.5, 0, 0.5)
        return math.dist(await self.rcon.position_of(player), middle) <= condition.within

    def _suffices(self, items: Mapping[str, int], wanted: Mapping[str, int]) -> bool:
        kinds = {name: self.names.items(self.names.thing(name) or name) for name in wanted}
        return all(sum(items.get(item, 0) for item in kinds[name]) >= count for name, count in wanted.items())
