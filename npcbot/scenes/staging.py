"""Builds a scene on a server, and looks at it there, by commands that every server has."""

import asyncio
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game_api.body import Position
from game_api.knowledge.block_states import states_in
from game_api.knowledge.game import GameKnowledge
from npcbot.content.document import Document, Mistake, Mistakes
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import LONGEST_COMMAND, Rcon
from npcbot.minecraft.syntax import Syntax
from npcbot.scenes.scene import Place, Scene, Spot, mistakes_in, parse_block
from npcbot.scenes.signs import fitted

ORIGIN = (2000, 200, 2000)
"""High in the sky and far out, where nothing is likely to stand."""
LOADING_TRIES = 50
FAR = 16
CHEST_SLOTS = 27
_DONE = (
    "Changed the block",
    "Successfully filled",
    "Replaced a slot",
    "No blocks were filled",
    "Could not set the block",
)
_TOO_FAR = "-29999999 -2032 -29999999"


@dataclass(frozen=True)
class Stage:
    scene: Scene
    rcon: Rcon
    game: GameKnowledge
    origin: Spot = ORIGIN

    def position(self, spot: Spot) -> Position:
        return Position(*self.origin).offset(*spot)

    def positions(self, spots: Mapping[str, Spot]) -> dict[str, Position]:
        return {name: self.position(spot) for name, spot in spots.items()}

    @property
    def corners(self) -> tuple[Position, Position]:
        width, height, length = self.scene.size
        return self.position((0, 0, 0)), self.position((width - 1, height - 1, length - 1))

    async def load(self) -> None:
        """Mojang's server loads the chunks some ticks after it is asked to."""
        low, high = self.corners
        if (answer := await self.rcon.run(f"forceload add {low.x} {low.z} {high.x} {high.z}")).startswith("Too many"):
            raise Problem(f"The scene is too long or wide to be staged. The server says: {answer}")
        for corner in (low, high, Position(low.x, low.y, high.z), Position(high.x, low.y, low.z)):
            for _ in range(LOADING_TRIES):
                if (answer := await self.rcon.run(f"execute if block {corner} air")).startswith("Test "):
                    break
                await asyncio.sleep(0.2 if "not loaded" in answer else 0)
            else:
                raise Problem(f"The scene cannot be staged at {corner}. The server says: {answer}")

    async def unload(self) -> None:
        low, high = self.corners
        await self.rcon.run(f"forceload remove {low.x} {low.z} {high.x} {high.z}")

    async def is_in_the_clear(self) -> bool:
        for spot in itertools.product(*map(range, self.scene.size)):
            if not await self.has((spot[0], spot[1], spot[2]), "air"):
                return False
        return True

    async def build(self) -> None:
        """From whatever is there to exactly the scene's first state."""
        low, high = self.corners
        await self.load()
        await self.preserve()
        for command in (f"fill {low} {high} air", *self._blocks(), *self._fittings(await self.rcon.syntax())):
            await self.change(command)
        await self._sweep()

    async def preserve(self) -> None:
        """The embedded world then keeps sand and water as they were drawn. Other servers don't know the command."""
        await self.rcon.run(f"preserve {self.corners[0]} {self.corners[1]}")

    async def _sweep(self) -> None:
        low, _ = self.corners
        extent = ",".join(f"d{axis}={size - 1}" for axis, size in zip("xyz", self.scene.size, strict=True))
        # Twice, since what is killed drops things.
        for _ in range(2):
            await self.rcon.run(f"kill @e[type=!player,x={low.x},y={low.y},z={low.z},{extent}]")

    async def take_down(self) -> None:
        await self.change(f"fill {self.corners[0]} {self.corners[1]} air")
        await self._sweep()
        await self.rcon.run(f"unpreserve {self.corners[0]} {self.corners[1]}")
        await self.unload()

    async def change(self, command: str) -> None:
        if not (answer := await self.rcon.run(command)).startswith(_DONE):
            raise Problem(f"The server refused to stage the scene: `{command[:120]}` gave: {answer[:200]}")

    async def set(self, spot: Spot, block: str) -> None:
        await self.change(f"setblock {self.position(spot)} {''.join(parse_block(block))}")

    async def swing(self, spot: Spot, opened: bool) -> None:
        """A door, gate or trapdoor is opened, and anything else taken away. To close is to put back what was drawn."""
        x, y, z = spot
        name, _ = self.scene.block_at(spot)
        halves = [(x, y + up, z) for up in (-1, 0, 1) if self.scene.block_at((x, y + up, z))[0] == name]
        if opened and "open" not in self.game.data.blocks[name].states:
            await self.set(spot, "air")
            return
        wanted = {}
        for each in halves if name.endswith("_door") else [spot]:
            states = states_in(self.scene.block_at(each)[1]) | ({"open": "true"} if opened else {})
            wanted[each] = f"{name}[{','.join(f'{key}={value}' for key, value in states.items())}]"
        # Mojang's server makes a new half take after the other. The lower half goes first, or it would drop a door.
        for each in wanted if len(wanted) > 1 else ():
            await self.set(each, "air")
        for each, block in wanted.items():
            await self.set(each, block)
        if opened and not await self.has(spot, f"{name}[open=true]"):
            raise Problem(f"The server would not open the {name} at {self.position(spot)}.")

    async def has(self, spot: Spot, block: str) -> bool:
        return await self.rcon.passes(f"block {self.position(spot)} {block}")

    async def switch_at(self, spot: Spot) -> str:
        return self.scene.block_at(spot)[0]

    async def missing(self) -> list[Spot]:
        """Where the block that was drawn is no longer."""
        return [spot for spot, name, _ in self.scene.blocks() if not await self.has(spot, name)]

    async def station(self, player: str, spot: Spot, yaw: float = 180) -> None:
        """Brings them there, now and after every death. It is for a world of our own, since it can't be undone."""
        await self.rcon.run(f"spawnpoint {player} {self.position(spot)}")
        await self.bring(player, spot, yaw)

    async def is_far_from(self, player: str) -> bool:
        at, (low, high) = await self.rcon.position_of(player), self.corners
        return any(not least - FAR <= each <= most + FAR for each, least, most in zip(at, low, high, strict=True))

    async def bring(self, player: str, spot: Spot, yaw: float = 180) -> None:
        x, y, z = self.position(spot)
        await self.rcon.run(f"tp {player} {x + 0.5} {y} {z + 0.5} {yaw:.0f} 0")

    def _blocks(self) -> Iterator[str]:
        """Whole blocks first, a row at a time, and then what stands on them or hangs from them."""
        later = []
        for (y, z, block), row in itertools.groupby(
            self.scene.blocks(), lambda each: (*each[0][1:], each[1] + each[2])
        ):
            spots = [spot for spot, _, _ in row]
            if not self.game.data.blocks[parse_block(block)[0]].solid or re.search(
                "door|bed|lantern|carpet|ladder", block
            ):
                later += [f"setblock {self.position(spot)} {block}" for spot in spots]
                continue
            for _, run in itertools.groupby(enumerate(spots), lambda pair: pair[1][0] - pair[0]):
                columns = [spot[0] for _, spot in run]
                yield f"fill {self.position((columns[0], y, z))} {self.position((columns[-1], y, z))} {block}"
        signs = {str(self.position(sign.at)) for sign in self.scene.signs}
        yield from (command for command in later if " ".join(command.split()[1:4]) not in signs)

    def _fittings(self, syntax: Syntax) -> Iterator[str]:
        for sign in self.scene.signs:
            block = "".join(self.scene.block_at(sign.at))
            yield f"setblock {self.position(sign.at)} {block}{syntax.sign(fitted(sign.lines))}"
        for chest in self.scene.chests:
            books = [(syntax.book(book.title, book.author, book.pages), 1) for book in chest.books]
            for slot, (item, count) in enumerate([*_stacks(chest.items, self.game), *books]):
                yield syntax.fill_slot(str(self.position(chest.at)), slot, item, count)


def unstageable(document: Document, scene: Scene, game: GameKnowledge, syntax: Syntax) -> Iterator[Mistake]:
    """What a server would refuse, in a scene that is otherwise right."""
    for mark, block in scene.legend.items():
        if fault := fault_in_states(block, game):
            yield document.mistake(("legend", mark), fault)
    for index, chest in enumerate(scene.chests):
        if len([*_stacks(chest.items, game), *chest.books]) > CHEST_SLOTS:
            yield document.mistake(("chests", index), f"This is more than a chest's {CHEST_SLOTS} slots hold.")
        for number, book in enumerate(chest.books):
            command = syntax.fill_slot(_TOO_FAR, CHEST_SLOTS, syntax.book(book.title, book.author, book.pages), 1)
            if (over := len(command.encode()) - LONGEST_COMMAND) > 0:
                fault = f"This book is {over} bytes too long for one command. Make it two books."
                yield document.mistake(("chests", index, "books", number), fault)
    for index, sign in enumerate(scene.signs):
        if any(len(line) > 60 for line in sign.lines):
            yield document.mistake(("signs", index, "lines"), "A sign shows about 15 letters a line, and takes 60.")
    for who, (x, y, z) in scene.spawns.items():
        if not game.data.blocks[scene.block_at((x, y - 1, z))[0]].solid:
            yield document.mistake(("spawns", who), f"`{who}` would spawn with nothing to stand on.")


def ready_to_stage(
    document: Document, place: Place, game: GameKnowledge, syntax: Syntax, spawns: Sequence[str] = ()
) -> Place:
    """Raises Mistakes."""
    if mistakes := mistakes_in(document, place, game) or list(unstageable(document, place, game, syntax)):
        raise Mistakes(mistakes)
    if absent := [name for name in spawns if name not in place.spawns]:
        raise Mistakes([document.mistake(("spawns",), f"`spawns` needs a place for `{name}`.") for name in absent])
    return place


def fault_in_states(block: str, game: GameKnowledge) -> str | None:
    name, brackets = parse_block(block)
    known = game.data.blocks[name].states
    for key, value in states_in(brackets).items():
        if key not in known:
            return f"`{name}` has no state `{key}`. It has: {', '.join(known) or 'none'}."
        if value not in known[key]:
            return f"`{key}` of `{name}` is `{value}`, and must be one of {', '.join(known[key])}."
    return None


def _stacks(items: dict[str, int], game: GameKnowledge) -> Iterator[tuple[str, int]]:
    for item, count in items.items():
        size = game.data.items[item]
        yield from ((item, min(size, count - start)) for start in range(0, count, size))
