"""A character's body: dressed, facing whoever speaks, strolling between its spots, and doing what a fact calls for."""

import asyncio
import itertools
import time
from contextlib import suppress

from game_api.abilities.move import EYES
from game_api.ability import Call
from game_api.activity import Activity
from game_api.body import Obstacle, Position
from game_api.catalogue import PHRASES
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Cannot, Npc
from game_api.parameters import UnknownName, Vocabulary
from game_api.phrasebook import Phrasebook
from game_api.player_memory import PlayerMemory, key_of
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.script.sandbox import Sandbox
from npcbot.games.mystery.hearing import EARSHOT
from npcbot.games.mystery.loading import MAY_DO
from npcbot.games.mystery.story import MysteryCharacter, MysteryStory
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import Client
from npcbot.scenes.staging import Stage

STROLL_EVERY_S = 75
_SLOTS = {
    "helmet": "armor.head",
    "pumpkin": "armor.head",
    "chestplate": "armor.chest",
    "leggings": "armor.legs",
    "boots": "armor.feet",
}
_PLAIN_OUTFITS = [
    [f"{made}_{piece}"]
    for piece in ("chestplate", "helmet", "leggings")
    for made in ("leather", "golden", "iron", "diamond")
]


class Actor:
    def __init__(
        self, who: MysteryCharacter, client: Client, story: MysteryStory, stage: Stage, sandbox: Sandbox
    ) -> None:
        self.who, self.client, self.body = who, client, MineflayerBody(client)
        self._story, self._stage, self._sandbox = story, stage, sandbox
        self._engaged_at = time.monotonic()
        self._stroll: asyncio.Task[None] | None = None

    async def take_its_place(self) -> None:
        login, rcon = self.client.name, self._stage.rcon
        await self._stage.station(login, self._story.place.spawns[self.who.name])
        commands, syntax = [f"gamemode adventure {login}", f"clear {login}"], await rcon.syntax()
        for item in self.who.outfit or _PLAIN_OUTFITS[list(self._story.cast).index(self.who.name)]:
            commands.append(syntax.dress(login, _SLOTS.get(item.rpartition("_")[2], "weapon.offhand"), item))
        for command in (*commands, *(f"give {login} {item} {count}" for item, count in self.who.carries.items())):
            await rcon.run(command)
        await self.client.now_and_after_rejoining(lambda: self.body.confine([]))

    async def where(self) -> Position:
        return (await self.body.status()).position

    async def stand_still(self) -> None:
        self._engaged_at = time.monotonic()
        if self._stroll:
            self._stroll.cancel()

    async def face(self, position: Position) -> None:
        await self.stand_still()
        with suppress(Obstacle):
            await self.body.look_at(position.offset(0, EYES, 0))

    async def stroll(self, people: list[str]) -> None:
        """Goes on until it is cancelled. It does not walk away from anyone."""
        for name in itertools.cycle(self.who.spots):
            await asyncio.sleep(STROLL_EVERY_S)
            here, seen = await self.where(), await self.body.creatures()
            has_company = any(each.name in people and each.position.distance_to(here) <= EARSHOT for each in seen)
            if not has_company and time.monotonic() - self._engaged_at >= STROLL_EVERY_S:
                self._stroll = asyncio.create_task(self._walk_to(name))
                await asyncio.wait([self._stroll])
        await asyncio.Event().wait()

    async def do(self, code: str, player: str, game: GameKnowledge) -> str | None:
        """Returns why it could not, if it could not."""
        memory, dimension = PlayerMemory(), (await self.body.status()).dimension
        for name, position in self._stage.positions(self._story.place.spots).items():
            for key in (key_of(name), name):
                memory.set("place", key, [*position, dimension])
        vocabulary = Vocabulary(game.names, list(memory.all_of("place")))
        npc = Npc(self.body, game, Phrasebook(PHRASES), Activity(), player, lambda _: None, memory, {})

        async def act(call: Call) -> int | None:
            return await MAY_DO[call.name].run(npc, call)

        try:
            await self._sandbox.run(check(code.strip(), vocabulary, MAY_DO), vocabulary, act)
        except (Cannot, Obstacle) as failure:
            return npc.explain(failure)
        except (Rejected, UnknownName):
            return npc.words("script_failed")
        finally:
            self._engaged_at = time.monotonic()
        return None

    async def _walk_to(self, name: str) -> None:
        with suppress(Obstacle):
            await self.body.walk_near(self._stage.position(self._story.place.spots[name]).offset(0.5, 0, 0.5), 1)
