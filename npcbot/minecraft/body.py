"""The game API's body, as a mineflayer bot."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import compress
from typing import Any

from game_api.body import SIGHT, BlockInfo, Body, Grid, Items, Placement, Position, Status, Thing
from npcbot.minecraft.client import Client


@dataclass(frozen=True)
class Surroundings:
    """What is near and in plain sight, nearest first."""

    blocks: list[Thing]
    """Only those that can be read, opened or used."""
    creatures: list[Thing]
    dropped: list[Thing]
    spots: list[str]
    gaze: Thing | None
    """What it is looking at."""


@dataclass(frozen=True)
class Pickup:
    item: str
    count: int
    by: str
    throwers: list[str]
    """Who threw it. There are several if they stood too close together to tell, and none if nobody was seen to."""


@dataclass(frozen=True)
class Lying:
    thing: Thing
    throwers: list[str]
    age_s: float


@dataclass(frozen=True)
class Pockets:
    items: Items
    """By kind. An item that is worn, enchanted or renamed is a kind of its own, with `#` and a mark after its name."""
    free_slots: int
    pickups: list[Pickup]
    """Anyone's, since the last look."""
    lying: list[Lying]
    alive_s: float
    """The time since it was last killed."""


class MineflayerBody(Body):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._call = client.call

    async def status(self) -> Status:
        fields = await self._call("status")
        return Status(**{**fields, "position": Position(*fields["position"])})

    async def players(self) -> Collection[str]:
        return await self._client.roster()

    async def creatures(self) -> list[Thing]:
        return [_thing(each) for each in await self._call("creatures")]

    async def blocks(self, names: Collection[str], limit: int = 1, radius: int = SIGHT) -> list[Thing]:
        return [_thing(each) for each in await self._call("blocks", names=list(names), limit=limit, radius=radius)]

    async def visible(self, names: Collection[str], limit: int = 1, radius: int = SIGHT) -> list[Thing]:
        return [_thing(each) for each in await self._call("visible", names=list(names), limit=limit, radius=radius)]

    async def crops(self, names: Collection[str], limit: int, radius: int) -> list[Thing]:
        return [_thing(each) for each in await self._call("crops", names=list(names), limit=limit, radius=radius)]

    async def dropped(self) -> list[Thing]:
        return [_thing(each) for each in await self._call("dropped")]

    async def gear_of(self, player: str) -> Collection[str]:
        return frozenset(await self._call("gear_of", player=player))

    async def dark_spots(self, around: Position, radius: int) -> list[Position]:
        return [Position(*each) for each in await self._call("dark_spots", around=around, radius=radius)]

    async def gatherable(self, names: Collection[str], skip: Collection[Position] = ()) -> Thing | None:
        found = await self._call("gatherable", names=list(names), limit=1, radius=SIGHT, skip=list(skip))
        return _thing(found[0]) if found else None

    async def survey(self) -> Mapping[str, float]:
        return dict(await self._call("survey", radius=SIGHT))

    async def last_seen(self, player: str) -> Position | None:
        seen = await self._call("last_seen", player=player)
        return Position(*seen) if seen else None

    async def gaze_of(self, player: str) -> Thing | None:
        seen = await self._call("gaze", player=player)
        return _thing(seen) if seen else None

    async def walk_to(self, thing: Thing) -> None:
        if thing.entity is None:
            await self._call("walk_to_block", at=thing.position)
        else:
            await self._call("walk_to_creature", entity=thing.entity)

    async def walk_near(self, position: Position, within: float, *, any_height: bool = False) -> None:
        await self._call("walk_over" if any_height else "walk", to=position, range=within)

    async def walk_to_height(self, y: float) -> None:
        await self._call("walk_to_height", y=y)

    async def surface(self) -> bool:
        return bool(await self._call("surface"))

    async def cut_step(self, feet: Position, cut: Sequence[Position]) -> None:
        await self._call("cut_step", feet=feet, cut=list(cut))

    async def follow(self, leader: Thing, left_behind: Callable[[Position], None]) -> None:
        self._client.subscribe("left_behind", lambda event: left_behind(Position(*event["position"])))
        await self._call("follow", player=leader.name if leader.player else None, entity=leader.entity)

    async def jump(self) -> None:
        await self._call("jump")

    async def gesture(self, kind: str) -> None:
        await self._call("gesture", kind=kind)

    async def look_at(self, position: Position) -> None:
        await self._call("look", at=position)

    async def harvest(self, block: Position) -> None:
        await self._call("harvest", at=block)

    async def craft(self, grid: Grid, result: str, count: int, table: Position | None) -> None:
        await self._call("craft", grid=grid, result=result, count=count, table=table)

    async def smelt(self, furnace: Position, item: str, count: int, fuel: Items) -> None:
        await self._call("smelt", at=furnace, item=item, count=count, fuel=fuel)

    async def stoke(self, furnace: Position, items: Items, fuel: Items) -> tuple[Items, Items]:
        loaded, burning = await self._call("stoke", at=furnace, items=items, fuel=fuel)
        return loaded, burning

    async def fish(self, water: Position) -> None:
        await self._call("fish", at=water)

    async def apply(self, block: Position, item: str) -> None:
        await self._call("apply", at=block, item=item)

    async def strike(self, creature: Thing) -> None:
        await self._call("strike", entity=creature.entity)

    async def use_on(self, creature: Thing, item: str) -> None:
        await self._call("use_on", entity=creature.entity, item=item)

    async def set_down(self, item: str) -> Position:
        return Position(*await self._call("set_down", item=item))

    async def equip(self, item: str) -> None:
        await self._call("equip", item=item)

    async def eat(self, item: str) -> None:
        await self._call("eat", item=item)

    async def hand_over(self, player: Thing, items: Items) -> int:
        return int(await self._call("hand_over", entity=player.entity, items=items))

    async def drop(self, items: Items, clear_of: Position | None = None) -> None:
        await self._call("drop", items=items, clear_of=clear_of)

    async def rummage(self, container: Position, take: Items | None = None, put: Items | None = None) -> Items:
        return dict(await self._call("rummage", at=container, take=take or {}, put=put or {}))

    async def mobs(self) -> list[Thing]:
        return [_thing(each) for each in await self._call("mobs")]

    async def inspect(self, positions: Sequence[Position]) -> list[BlockInfo]:
        return [BlockInfo(*each) for each in await self._call("inspect", positions=list(positions))]

    async def states_at(self, positions: Sequence[Position]) -> list[Mapping[str, str]]:
        return list(await self._call("states_at", positions=list(positions)))

    async def keep_off(self, zones: Sequence[Position], radius: int) -> None:
        await self._call("keep_off", zones=[[zone, radius] for zone in zones])

    async def spare_steps(self, steps: Sequence[Position]) -> None:
        await self._call("spare_steps", steps=steps)

    async def reserve(self, corners: tuple[Position, Position] | None) -> None:
        await self._call("reserve", corners=corners)

    async def confine(self, breakable: Collection[Position] | None) -> None:
        await self._call("confine", breakable=None if breakable is None else list(breakable))

    async def conjure(self, item: str, count: int) -> None:
        await self._call("conjure", item=item, count=count)

    async def place_all(self, placements: Sequence[Placement]) -> None:
        await self._call("place_all", cells=[asdict(each) for each in placements])

    async def clear_all(self, positions: Sequence[Position], *, pit: bool = False) -> None:
        await self._call("clear_all", cells=list(positions), pit=pit)

    async def pick_up(self, around: Position) -> None:
        await self._call("pick_up", at=around)

    async def pick_up_these(self, items: Sequence[Thing]) -> None:
        await self._call("pick_up_these", entities=[each.entity for each in items])

    async def activate(self, block: Position) -> Mapping[str, str]:
        return dict(await self._call("activate", at=block))

    async def sleep_in(self, bed: Position) -> None:
        await self._call("sleep_in", at=bed)

    async def read_sign(self, sign: Position) -> str:
        return str(await self._call("read_sign", at=sign))

    async def read_book(self) -> str | None:
        text: str | None = await self._call("read_book")
        return text

    async def guard(self, player: str) -> None:
        await self._call("guard", player=player)

    # What follows is for trading, and no ability uses it.

    async def pockets(self, goods: Collection[str]) -> Pockets:
        """From now on it neither eats nor builds with `goods`."""
        seen = await self._call("pockets", goods=list(goods))
        lying = [
            Lying(Thing(each["item"], Position(*each["position"]), each["entity"]), each["throwers"], each["age_s"])
            for each in seen["lying"]
        ]
        return Pockets(**{**seen, "pickups": [Pickup(**each) for each in seen["pickups"]], "lying": lying})

    async def hand_over_exactly(self, player: Thing, kinds: Items) -> None:
        await self._call("hand_over", entity=player.entity, items=kinds, exactly=True)

    # What follows is for a person's moves, and no ability uses it.

    async def stride(self, east: int, south: int, blocks: int) -> None:
        await self._call("stride", way=[east, south], blocks=blocks)

    async def walk_to_spot(self, **spot: float) -> None:
        """To `x`, `y` and `z`, or to what the map shows at `x` and `z`. It goes through a door, or up to a wall."""
        await self._call("walk_to_spot", **spot)

    async def point(self, **target: float) -> Thing:
        """At an `entity`, at `x`, `y` and `z`, or at what the map shows at `x` and `z`. It may have to walk nearer."""
        return _thing(await self._call("point", **target))

    async def surroundings(self, spots: Mapping[str, Position]) -> Surroundings:
        seen = await self._call("surroundings", spots=list(spots.values()))
        blocks, creatures, dropped = (
            [_thing(each) for each in seen[key]] for key in ("blocks", "creatures", "dropped")
        )
        return Surroundings(
            blocks, creatures, dropped, list(compress(spots, seen["spots"])), seen["gaze"] and _thing(seen["gaze"])
        )


def _thing(fields: dict[str, Any]) -> Thing:
    return Thing(**{**fields, "position": Position(*fields["position"])})
