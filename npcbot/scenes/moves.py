"""What a player does with hands and feet, for one who has no game client. It all goes through their own connection."""

import math
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from game_api.body import Items, Obstacle, Position, Thing
from game_api.knowledge import daytime
from game_api.knowledge.amounts import amounts, listed, plural, spoken
from game_api.knowledge.names import Names
from game_api.npc import among, first, gain
from game_api.parameters import coordinates
from game_api.work.containers import CONTAINERS
from game_api.work.targets import FURTHEST, PLACE
from npcbot.minecraft.body import MineflayerBody
from npcbot.scenes.move_line import HELP, MOVES, Move, fault_in_item, named_among, no_such_place, read_move

NEARBY = 24
GROUND = "ground"
_OBSTACLES = {
    "no_path": "You can't get there.",
    "stuck": "You can't get there.",
    "hidden": "You can't see that from here.",
    "lost": "They are out of sight.",
    "no_room": "There is no room for that here.",
    "died": "You died on the way.",
}


class NotDone(Exception):
    """Its text is for the player."""


@dataclass
class Noticed:
    """What one move leaves for a page to show."""

    pointed_at: Thing | None = None
    chest: Thing | None = None
    """The last that was opened, until the player walks off."""
    contents: Items = field(default_factory=dict)


def _axes(move: Move, at: Position) -> Mapping[str, float]:
    """Without the height if the move gave none."""
    return {"x": at.x, "z": at.z} if len(coordinates(move.where) or ()) == 2 else at._asdict()


@dataclass(frozen=True)
class TypedMoves:
    body: MineflayerBody
    names: Names
    spots: Mapping[str, Position]
    npc: str
    """Who is given things if nobody is named. With none, it is the nearest."""
    logins: Mapping[str, str] = field(default_factory=dict)
    """Of the characters who go by another name."""
    noticed: Noticed = field(default_factory=Noticed)

    async def make(self, line: str) -> str:
        """Returns what the player finds. Raises NotDone."""
        if not (move := read_move(line)):
            raise NotDone(f"The moves are {HELP}.")
        if fault := fault_in_item(move, self.names):
            raise NotDone(fault)
        if move.verb not in ("look", "help", "stand"):
            self.noticed.pointed_at = None
        try:
            found: str = await getattr(self, f"_{move.verb}")(move)
        except Obstacle as obstacle:
            raise NotDone(_OBSTACLES.get(obstacle.code, "Nothing happens.")) from None
        return found

    def name_of(self, thing: Thing) -> str:
        if thing.player:
            return next((name for name, login in self.logins.items() if login == thing.name), thing.name)
        return f"the {spoken(thing.name)}" if thing.name != PLACE else str(thing.position)

    async def _help(self, _: Move) -> str:
        return "\n".join([*MOVES.values(), "Any other line is chat."])

    async def _stand(self, _: Move) -> str:
        return f"You are at {(await self.body.status()).position}."

    async def _look(self, move: Move) -> str:
        if move.where not in ("", "around"):
            return await self._point(move)
        status, near = await self.body.status(), await self.body.surroundings({})
        things = [f"{self.name_of(each)} at {each.position}" for each in (*near.creatures[:5], *near.blocks)]
        things += [f"{plural(name)} on the ground" for name in Counter(each.name for each in near.dropped)]
        sentences = [
            f"You are at {status.position}, at {daytime.clock(status.time)}, with {status.health:.0f} of 20 health.",
            f"Near you: {listed(things)}." if things else "",
            f"Places: {listed(self.spots)}." if self.spots else "",
            f"You carry {amounts(status.inventory) or 'nothing'}.",
        ]
        return " ".join(filter(None, sentences))

    async def _go(self, move: Move) -> str:
        self.noticed.chest = None
        if not named_among(move.where, self.spots) and move.way:
            await self.body.stride(*move.way)
            return await self._stand(move)
        target = await self._find(move.where)
        at = target.position
        if at.distance_to((await self.body.status()).position) > FURTHEST:
            raise NotDone("That is too far.")
        if target.name == PLACE:
            await self.body.walk_to_spot(**_axes(move, at))
            return await self._stand(move)
        if target.entity is not None or (await self._block(at))[1]:
            await self.body.walk_to(target)
        else:
            await self.body.walk_near(at.offset(0.5, 0, 0.5), 0.1)
        return f"You are {'at' if target.entity is None else 'beside'} {self.name_of(target)}."

    async def _point(self, move: Move) -> str:
        target = await self._find(move.where)
        aim = _axes(move, target.position) if target.entity is None else {"entity": target.entity}
        seen = await self.body.point(**aim)
        self.noticed.pointed_at = seen
        return f"You point at {self.name_of(seen)}."

    async def _use(self, move: Move) -> str:
        target = await self._find(move.where)
        block, _ = await self._block(target.position)
        if block.name in CONTAINERS:
            return await self._open(move)
        name = self.name_of(block if target.name == PLACE else target)
        if block.name.endswith("_plate"):
            await self.body.walk_near(block.position.offset(0.5, 0, 0.5), 0.1)
            return f"You stand on {name}."
        await self.body.activate(block.position)
        return f"You work {name}."

    async def _read(self, move: Move) -> str:
        signs = await self.body.blocks(self.names.blocks("sign"), 8, NEARBY) if move.where != "book" else []
        book = None
        if self._is_exact(move.where):
            at = (await self._find(move.where)).position
            signs = [each for each in [(await self._block(at))[0]] if each.name.endswith("_sign")]
        else:
            book = await self.body.read_book()
        texts = [f'Your book says: "{" ".join(book.split())}"'] if book else []
        for sign in signs:
            with suppress(Obstacle):
                texts.append(f'A sign says: "{" ".join((await self.body.read_sign(sign.position)).split())}"')
        return " ".join(texts) or "There is nothing in reach to read."

    async def _open(self, move: Move) -> str:
        chest = await self._open_a_chest(move.where)
        return f"The {spoken(chest.name)} has {amounts(self.noticed.contents) or 'nothing'}."

    async def _take(self, move: Move) -> str:
        before = (await self.body.status()).inventory
        lying = [each for each in (await self.body.surroundings({})).dropped if each.name in self._items_of(move)]
        if lying and move.where in ("", GROUND):
            await self.body.pick_up_these(lying)
        elif move.where == GROUND:
            raise NotDone("That is no longer lying there.")
        else:
            chest = await self._open_a_chest(move.where)
            wanted = self._chosen(move, self.noticed.contents, "It has")
            self.noticed.contents = await self.body.rummage(chest.position, take=wanted)
        return f"You take {amounts(gain(before, (await self.body.status()).inventory)) or 'nothing'}."

    async def _put(self, move: Move) -> str:
        items, before = await self._carried(move)
        chest = await self._open_a_chest(move.where)
        self.noticed.contents = await self.body.rummage(chest.position, put=items)
        return f"You put {await self._lost_since(before) or 'nothing'} in the {spoken(chest.name)}."

    async def _give(self, move: Move) -> str:
        items, _ = await self._carried(move)
        wanted = (move.where or self.npc).lower()
        players = (each for each in await self.body.creatures() if each.player)
        taker = next((each for each in players if not wanted or self._goes_by(each, wanted)), None)
        if not taker:
            raise NotDone(f"You can't see {move.where or self.npc or 'anyone'} from here.")
        if await self.body.hand_over(taker, items) < sum(items.values()):
            raise NotDone(f"{self.name_of(taker)} did not get it all.")
        return f"You give {self.name_of(taker)} {amounts(items)}."

    async def _drop(self, move: Move) -> str:
        items, before = await self._carried(move)
        await self.body.drop(items)
        return f"You drop {await self._lost_since(before) or 'nothing'}."

    async def _eat(self, move: Move) -> str:
        items, before = await self._carried(move)
        await self.body.eat(next(iter(items)))
        if not (eaten := await self._lost_since(before)):
            raise NotDone("You are not hungry, or that is no food.")
        return f"You eat {eaten}."

    def _is_exact(self, where: str) -> bool:
        return bool(coordinates(where) or named_among(where, self.spots))

    def _goes_by(self, creature: Thing, name: str) -> bool:
        if creature.player:
            return bool(named_among(name, [creature.name, self.name_of(creature)]))
        return creature.name in self.names.mobs(self.names.target_as_spelt(name) or "")

    async def _find(self, where: str) -> Thing:
        """A place, coordinates, or the nearest creature or block of that name. `#7` is a creature by its number."""
        if name := named_among(where, self.spots):
            return Thing(name, self.spots[name])
        if point := coordinates(where):
            height = point[1] if len(point) == 3 else (await self.body.status()).position.y
            return Thing(PLACE, Position(*map(math.floor, (point[0], height, point[-1]))))
        for creature in await self.body.creatures():
            if where == f"#{creature.entity}" or self._goes_by(creature, where):
                return creature
        kind = self.names.target_as_spelt(where)
        if kind and (seen := await self.body.visible(self.names.blocks(kind), 1, NEARBY)):
            return seen[0]
        if where.startswith("#") or (kind and not self.spots) or named_among(where, [self.npc, *self.logins]):
            raise NotDone(_OBSTACLES["hidden"])
        raise NotDone(no_such_place(where, self.spots))

    async def _block(self, at: Position) -> tuple[Thing, bool]:
        """And whether it is solid."""
        (block,) = await self.body.inspect([at.block()])
        return Thing(block.name, at.block()), block.solid

    async def _open_a_chest(self, where: str) -> Thing:
        """The one there, or else the nearest that can be reached."""
        chests = await self.body.blocks(CONTAINERS, 8, NEARBY)
        if self._is_exact(where):
            named, _ = await self._block((await self._find(where)).position)
            chests = [named] if named.name in CONTAINERS else []
        for chest in chests:
            with suppress(Obstacle):
                self.noticed.contents, self.noticed.chest = await self.body.rummage(chest.position), chest
                return chest
        raise NotDone("You can't get to it." if chests and where else "There is no chest in reach.")

    def _items_of(self, move: Move) -> frozenset[str]:
        return self.names.items(self.names.thing(move.item) or "")

    def _chosen(self, move: Move, held: Items, whose: str) -> Items:
        """With no count, all that there is."""
        if not (there := among(held, self._items_of(move))):
            raise NotDone(f"{whose} no {plural(self.names.thing(move.item) or '')}.")
        return first(move.count, there) if move.count else there

    async def _carried(self, move: Move) -> tuple[Items, Items]:
        """What the move is about, and all that is carried."""
        inventory = (await self.body.status()).inventory
        return self._chosen(move, inventory, "You have"), inventory

    async def _lost_since(self, before: Items) -> str:
        return amounts(gain((await self.body.status()).inventory, before))
