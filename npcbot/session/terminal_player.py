"""The terminal's player: a second client that types lines into real chat, hears the answers, and makes moves."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game_api.body import Obstacle, Position
from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.companion.turn import Turn
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft import chat_text
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import NARRATOR, Client, Heard
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.move_line import read_move
from npcbot.scenes.moves import NotDone
from npcbot.session.player_moves import PlayerMoves, is_seen_on_the_map

DELIVERY_S = 8
ECHO_S = 2
LAST_WORDS_S = 0.2
NARRATION_KEPT = 200
_KEYS = ("code", "calls", "chat", "error", "outcome", "context_reset", "first_action_s", "source", "rule")


class TerminalConnection:
    """The terminal's client, and what the companions make of its lines. It is made before they are."""

    def __init__(self, client: Client, show: Callable[[Heard], None]) -> None:
        self.client, self.show = client, show
        self._arrived = asyncio.Event()
        self._ended: asyncio.Queue[Turn] | None = None

    def added_to(self, group: CompanionGroup) -> CompanionGroup:
        return replace(group, terminal=self.client.name, on_heard=self._on_heard, on_turn=self._on_turn)

    def expect_a_turn(self) -> tuple[asyncio.Event, asyncio.Queue[Turn]]:
        """For the next line: an event that is set when a companion hears it, and a queue that gets its turn."""
        self._arrived, self._ended = asyncio.Event(), asyncio.Queue()
        return self._arrived, self._ended

    def _on_heard(self, heard: Heard) -> None:
        if heard.speaker == self.client.name:
            self._arrived.set()

    def _on_turn(self, turn: Turn) -> None:
        if self._ended and turn.speaker == self.client.name:
            self._ended.put_nowait(turn)


class TerminalPlayer:
    def __init__(
        self, connection: TerminalConnection, companion: Companion, rcon: Rcon | None, others: Sequence[Companion] = ()
    ) -> None:
        """`others` are the further companions."""
        self.client, self._show, self._connection = connection.client, connection.show, connection
        self._companion, self._companions, self._rcon = companion, [companion, *others], rcon
        self._from_npcs: deque[str] = deque(maxlen=20)
        self._heard = asyncio.Event()
        self._narration: deque[str] = deque(maxlen=NARRATION_KEPT)
        self.moves = PlayerMoves(self.client, companion.game, self._known_places, self._partner)
        self.client.subscribe("died", lambda event: self.narrate(f"You died at {Position(*event['position'])}."))

    def narrate(self, text: str) -> None:
        for line in filter(None, text.splitlines()):
            self._narration.append(line)
            self._show(Heard(NARRATOR, line))

    def is_a_move(self, line: str) -> bool:
        """Any other line that begins with a slash is chat, and never a command to the server."""
        return read_move(line) is not None

    async def move(self, line: str, from_a_page: bool = False) -> None:
        """Raises NotDone."""
        found = await self.moves.make(line, from_a_page)
        if not is_seen_on_the_map(line):
            await self._companion.group.save_the_world()
        if not (from_a_page and is_seen_on_the_map(line)):
            self.narrate(found)

    async def listen(self) -> None:
        while True:
            heard = await self.client.heard.get()
            self._show(heard)
            if heard.speaker in self._companion.group.conversations.companions:
                self._from_npcs.append(heard.text)
                self._heard.set()

    async def type(self, line: str) -> bool:
        """Returns whether there was anything to send."""
        if self.is_a_move(line):
            await self._typed_move(line)
            return False
        text = chat_text.harmless(chat_text.clean(line))
        if fault := chat_text.too_long(text):
            raise LineNotSent(fault)
        try:
            return bool(await self.client.say(text))
        except Obstacle:
            raise LineNotSent("The connection was lost just then, so that line may not have arrived.") from None

    async def type_or_explain(self, line: str) -> None:
        try:
            await self.type(line)
        except LineNotSent as error:
            notice(str(error))

    async def take_turn(self, line: str) -> Turn:
        """Type a line, and wait until its turn has ended, its last words have arrived, and any trade is over."""
        turn = await self._turn_for(line)
        if await self.wait_for_the_workers():
            turn = replace(turn, chat=[*turn.chat, *(each for each in self._from_npcs if each not in turn.chat)])
        self._from_npcs.clear()
        return turn

    async def wait_for_the_workers(self) -> bool:
        """Returns whether any character has a job."""
        if workers := [each.job for each in self._companions if each.job]:
            await asyncio.gather(*(each.catch_up() for each in workers))
            await asyncio.sleep(LAST_WORDS_S)
        return bool(workers)

    async def _turn_for(self, line: str) -> Turn:
        if self.is_a_move(line):
            return await self._typed_move(line)
        arrived, ended = self._connection.expect_a_turn()
        await self._companion.client.until_here()
        try:
            if not await self.type(line):
                return Turn(line, outcome="ignored")
            await asyncio.wait_for(arrived.wait(), DELIVERY_S)
        except LineNotSent as error:
            return Turn(line, outcome="ignored", error=str(error))
        except TimeoutError:
            cause = (
                "If the server has disabled chat, enable it; if a plugin reformats it, set chat_pattern in npcbot.yaml."
            )
            return Turn(line, outcome="ignored", error=f"{self._companion.client.name} did not hear that. {cause}")
        turn = await ended.get()
        with suppress(TimeoutError):
            async with asyncio.timeout(ECHO_S):
                while turn.chat and turn.chat[-1] not in self._from_npcs:
                    self._heard.clear()
                    await self._heard.wait()
        return turn

    async def answer(self, line: str) -> dict[str, Any]:
        """A turn as `--json` prints it."""
        record = (await self.take_turn(line)).record()
        return {"said": line, **{key: record[key] for key in _KEYS}, **await self.views()}

    async def views(self) -> dict[str, Any]:
        """Where the two are and what they carry: by the server's word, or without RCON by their own."""
        narration = list(self._narration)
        self._narration.clear()
        npc, player = await self._view(self._companion.client), await self._view(self.client)
        others = {each.client.name: await self._view(each.client) for each in self._companions[1:]}
        return {"npc": npc, "player": player, "narration": narration, **({"other_npcs": others} if others else {})}

    async def _typed_move(self, line: str) -> Turn:
        turn = Turn(line.strip(), self.client.name)
        try:
            await self.move(line)
        except NotDone as failure:
            turn.outcome, turn.error = "failed", str(failure)
            self.narrate(str(failure))
        return turn

    def _partner(self) -> str:
        """Of several characters, the one that the player is talking to."""
        conversations = self._companion.group.conversations
        if not any(each.job for each in self._companions):
            return self._companion.client.name
        return conversations.partner_of(self.client.name, time.perf_counter()) or ""

    def _known_places(self) -> dict[str, Position]:
        jobs = [each.job.description for each in self._companions if each.job]
        spots = {name: Position(*at) for job in jobs for name, at in job.spots.items()}
        return spots | {name: at.block() for name, at in self._companion.places_of(self.client.name).items()}

    async def _view(self, client: Client) -> dict[str, Any]:
        await client.until_here()
        if self._rcon:
            position, inventory = await self._rcon.position_of(client.name), await self._rcon.inventory_of(client.name)
            return {"position": position, "inventory": inventory}
        status = await MineflayerBody(client).status()
        return {"position": [round(value, 2) for value in status.position], "inventory": status.inventory}


class LineNotSent(Problem):
    pass
