"""What a player does with hands and feet, typed as `/go door` by one who has no game client."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass

from game_api.body import Body, Obstacle, Position, Thing
from game_api.knowledge.amounts import amounts, listed, plural
from game_api.knowledge.names import Names
from game_api.npc import among, first, gain
from game_api.work.containers import CONTAINERS
from npcbot.content.document import suggestion

HELP = "/look, /go PLACE, /use PLACE, /read, /open, /take [N] ITEM, /put [N] ITEM and /give [N] ITEM"
VERBS = ("look", "go", "use", "read", "open", "take", "put", "give")
NEARBY = 24
_MOVE = re.compile(r"/(?P<verb>\w*)\s*(?:to\b\s*)?(?:the\b\s*)?(?P<count>[0-9]{1,4}\b)?\s*(?P<what>.*)", re.DOTALL)


class NotDone(Exception):
    """Its text is for the player."""


def _read(line: str) -> tuple[str, int | None, str]:
    found = _MOVE.fullmatch(line.strip().lower())
    assert found, "a move begins with a slash"
    return found["verb"], int(found["count"]) if found["count"] else None, found["what"]


def _spot_named(what: str, spots: Collection[str]) -> str | None:
    return next((name for name in spots if name.lower().replace("_", " ") == what.replace("_", " ")), None)


def fault_in_move(line: str, spots: Collection[str], names: Names) -> str | None:
    verb, _, what = _read(line)
    if verb not in VERBS:
        return f"The moves are {HELP}."
    if verb in ("go", "use") and not _spot_named(what, spots):
        cure = suggestion(what, spots) or f" The places are: {', '.join(spots) or 'none'}."
        return f"There is no place `{what}`.{cure}"
    if verb in ("take", "put", "give") and not names.thing(what):
        return f"`{what}` is not an item."
    return None


@dataclass(frozen=True)
class TypedMoves:
    body: Body
    names: Names
    spots: Mapping[str, Position]
    npc: str

    async def make(self, line: str) -> str:
        """Returns what the player finds. Raises NotDone."""
        if fault := fault_in_move(line, self.spots, self.names):
            raise NotDone(fault)
        verb, count, what = _read(line)
        try:
            if verb in ("go", "use"):
                name = _spot_named(what, self.spots) or ""
                return await (self._go(name) if verb == "go" else self._use(name))
            if verb in ("take", "put", "give"):
                return await self._move_items(verb, self.names.thing(what) or "", count)
            return await {"look": self._look, "read": self._read, "open": self._open}[verb]()
        except Obstacle as obstacle:
            blocked = obstacle.code in ("no_path", "stuck")
            raise NotDone("You can't get there." if blocked else "Nothing happens.") from None

    async def _look(self) -> str:
        carried = amounts((await self.body.status()).inventory) or "nothing"
        return f"Places: {listed(self.spots) or 'none'}. You carry {carried}. Your moves are {HELP}."

    async def _go(self, name: str) -> str:
        at = self.spots[name]
        if (await self.body.inspect([at]))[0].solid:
            await self.body.walk_to(Thing(name, at))
        else:
            await self.body.walk_near(at.offset(0.5, 0, 0.5), 0.1)
        return f"You are at the {name}."

    async def _use(self, name: str) -> str:
        if (await self.body.inspect([self.spots[name]]))[0].name.endswith("_plate"):
            return await self._go(name)
        await self.body.activate(self.spots[name])
        return f"You work the {name}."

    async def _read(self) -> str:
        texts = [f'Your book says: "{" ".join(text.split())}"'] if (text := await self.body.read_book()) else []
        for sign in await self.body.blocks(self.names.blocks("sign"), 8, NEARBY):
            with suppress(Obstacle):
                texts.append(f'A sign says: "{" ".join((await self.body.read_sign(sign.position)).split())}"')
        return " ".join(texts) or "There is nothing in reach to read."

    async def _open(self) -> str:
        chest, items = await self._chest()
        return f"The {chest.name} has {amounts(items) or 'nothing'}."

    async def _chest(self) -> tuple[Thing, Mapping[str, int]]:
        """The nearest that can be reached."""
        for chest in await self.body.blocks(CONTAINERS, 8, NEARBY):
            with suppress(Obstacle):
                return chest, await self.body.rummage(chest.position)
        raise NotDone("There is no chest in reach.")

    async def _move_items(self, verb: str, item: str, count: int | None) -> str:
        """With no count, all that there is."""
        before = (await self.body.status()).inventory
        chest, held = await self._chest() if verb != "give" else (None, {})
        if not (there := among(held if verb == "take" else before, self.names.items(item))):
            raise NotDone(f"{'It has' if verb == 'take' else 'You have'} no {plural(item)}.")
        items = first(count, there) if count else there
        if chest:
            await self.body.rummage(chest.position, **{verb: items})
            after = (await self.body.status()).inventory
            return f"You {verb} {amounts(gain(before, after) if verb == 'take' else gain(after, before)) or 'nothing'}."
        npc = next((each for each in await self.body.creatures() if each.name == self.npc), None)
        if not npc or await self.body.hand_over(npc, items) < sum(items.values()):
            raise NotDone(f"{self.npc} did not get it all.")
        return f"You give {self.npc} {amounts(items)}."
