"""One connection to a server: joining, hearing and speaking."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from game_api.body import Obstacle
from npcbot.machine import folders
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft import chat_text, connection_errors
from npcbot.minecraft.address import Address
from npcbot.minecraft.bridge import BridgeDown, Message, shared_bridge
from npcbot.minecraft.spam_limit import SpamLimit

# Bukkit's default allows one join from an address every four seconds.
THROTTLE_WAITS_S = (4.5, 6.0)
NARRATOR = "*"
"""Stands as the speaker of what a room, a story or a host tells."""
AWAY_S = 300
"""How long a server that is restarting is waited for."""
RETRY_S = 1.5
MOST_REFUSALS = 3
_ONLY_LOOKS = frozenset({"roster", "status", "creatures", "whereabouts", "overview", "surroundings"})
PLAYER_NAME = re.compile(r"[\w.*-]{1,32}", re.ASCII)
Sending = Callable[[str], AbstractAsyncContextManager[object]]


class Disconnected(Problem):
    """The server could not be joined, or is no longer. `final` is whether trying again could not help."""

    def __init__(self, message: str, final: bool = False) -> None:
        super().__init__(message)
        self.final = final


@dataclass(frozen=True)
class Heard:
    speaker: str
    text: str
    whisper: bool = False
    at: float = field(default_factory=time.perf_counter)


@dataclass(frozen=True)
class ChatPattern:
    """How a server's plugin rewrites players' chat as server messages: groups `name` and `message`."""

    pattern: re.Pattern[str]
    whisper: bool = False


class Client:
    def __init__(
        self, address: Address, name: str, patterns: Sequence[ChatPattern], on_own_line: Callable[[Heard], None]
    ) -> None:
        self.address = address
        self.name = name
        self.version = ""
        self.heard: asyncio.Queue[Heard] = asyncio.Queue()
        self._patterns, self._on_own_line = patterns, on_own_line
        self._handlers: dict[str, Callable[[Message], object]] = {}
        self._after_rejoining: list[Callable[[], Awaitable[object]]] = []
        self._login: tuple[str | None, bool] = None, True
        self._is_kept = False
        self._here = asyncio.Event()
        self._bridge = shared_bridge()
        self._number = self._bridge.register(self._receive)
        self._spam_limit = SpamLimit()
        self._speaking = asyncio.Lock()
        self._ended: asyncio.Future[Problem] = asyncio.get_running_loop().create_future()
        self._warned: set[str] = set()

    def subscribe(self, event: str, handler: Callable[[Message], object]) -> None:
        """Handles one of the bot's events, in place of any earlier handler."""
        self._handlers[event] = handler

    def after_rejoining(self, handler: Callable[[], Awaitable[object]]) -> None:
        """For what a new connection must be told again."""
        self._after_rejoining.append(handler)

    async def now_and_after_rejoining(self, handler: Callable[[], Awaitable[object]]) -> None:
        """If the connection is lost just now, the next one is told."""
        self.after_rejoining(handler)
        with suppress(Obstacle):
            await handler()

    async def call(self, op: str, **args: Any) -> Any:
        """While `stay` is bringing it back, a call waits. One that was cut off fails, unless it only looks."""
        while True:
            await self.until_here()
            try:
                return await self._bridge.call(self._number, op, **args)
            except (Obstacle, BridgeDown) as error:
                if not self._is_kept or (isinstance(error, Obstacle) and error.code != "disconnected"):
                    raise
                if op not in _ONLY_LOOKS:
                    raise Obstacle("disconnected", "") from None
                await asyncio.sleep(RETRY_S / 10)

    @property
    def is_connected(self) -> bool:
        return not self._ended.done()

    async def until_here(self) -> None:
        if self._is_kept:
            await self._here.wait()

    async def say(self, text: str, to: str | None = None, sending: Sending = nullcontext) -> list[str]:
        """Say something, or whisper it. Returns the lines as they went out. Each goes out within `sending`."""
        lines = chat_text.lines_of(text, chat_text.LONGEST_LINE - (len(f"/tell {to} ") if to else 0))
        async with self._speaking:
            for line in lines:
                await self._spam_limit.wait()
                async with sending(line):
                    await self.call("say", line=line, to=to)
                self._on_own_line(Heard(self.name, line, bool(to)))
        return lines

    async def roster(self) -> dict[str, bool]:
        """Everyone else on the server, and whether they are known to be a bot."""
        return {each["name"]: each["bot"] for each in await self.call("roster") if each["name"] != self.name}

    async def watch(self) -> None:
        """Raises when the connection ends."""
        raise await asyncio.shield(self._ended)

    async def stay(self) -> None:
        """Joins again whenever the connection ends. Raises if the server stays away, or will not have it back."""
        self._is_kept = True
        try:
            while True:
                trouble = await asyncio.shield(self._ended)
                if connection_errors.is_name_in_use(
                    str(trouble)
                ):  # to come back would only throw the other out in turn
                    raise trouble
                notice(f"{self.name} lost its connection, and is joining again. {trouble}")
                await self._rejoin()
                await asyncio.sleep(RETRY_S)  # for those whom it will speak to, who may have been thrown out with it
                if not self._ended.done():
                    self._here.set()
                    with suppress(Obstacle):
                        await asyncio.gather(*(each() for each in self._after_rejoining))
        finally:
            self._is_kept = False
            self._here.set()

    async def _rejoin(self) -> None:
        deadline, refusals = time.monotonic() + AWAY_S, 0
        while True:
            await asyncio.sleep(RETRY_S)
            self._bridge.unregister(self._number)
            self._bridge = shared_bridge()
            self._number = self._bridge.register(self._receive)
            self._ended = asyncio.get_running_loop().create_future()
            try:
                return await self._join(*self._login)
            except (Disconnected, BridgeDown) as trouble:
                refusals += not isinstance(trouble, Disconnected) or trouble.final
                if refusals >= MOST_REFUSALS or time.monotonic() > deadline:
                    raise

    async def _join(self, account: str | None, npc: bool) -> None:
        self._login = account, npc
        self.version = await version_at(self.address)
        options = {**asdict(self.address), "version": self.version, "name": self.name, "npc": npc}
        for wait in (*THROTTLE_WAITS_S, None):
            try:
                joined = await self._bridge.call(
                    self._number, "join", account=account, logins=str(folders.home() / "logins"), **options
                )
            except Obstacle as obstacle:
                if wait is None or not connection_errors.is_throttled(obstacle.detail):
                    raise Disconnected(
                        connection_errors.on_refusal(self.address, self.name, obstacle.detail), True
                    ) from None
                notice(f"The server throttles joins, so {self.name} waits {wait:g} seconds and tries again.")
                await asyncio.sleep(wait)
            else:
                self.name = joined["name"]
                return

    def _receive(self, message: Message) -> None:
        match message["event"]:
            case "heard":
                self._hear(message["sender"], message["text"], message["whisper"])
            case "notice":
                self._read_notice(message["text"], message["key"])
            case "sign_in":
                notice(f"To sign {self.name} in, open {message['address']} and enter the code {message['code']}.")
            case "left" if not self._ended.done():
                self._here.clear()
                self._ended.set_result(
                    Disconnected(connection_errors.on_refusal(self.address, self.name, message["reason"]))
                )
            case "crashed" if not self._ended.done():
                self._here.clear()
                self._ended.set_result(Problem(message["reason"]))
            case event if event in self._handlers:
                self._handlers[event](message)

    def _hear(self, speaker: str, text: str, whisper: bool) -> None:
        if speaker != self.name and PLAYER_NAME.fullmatch(speaker) and (line := chat_text.clean(text)):
            self.heard.put_nowait(Heard(speaker, line, whisper))

    def _read_notice(self, text: str, key: str) -> None:
        if key.startswith(("chat.disabled", "chat.cannotSend")) and key not in self._warned:
            self._warned.add(key)
            notice(connection_errors.on_chat_disabled(self.name, text))
        for each in self._patterns:
            if found := each.pattern.match(chat_text.clean(text)):
                self._hear(found["name"] or "", found["message"] or "", each.whisper)
                return


async def version_at(address: Address) -> str:
    """The game version of a server that a bot could play on."""
    try:
        return str(await shared_bridge().call(0, "ping", **asdict(address)))
    except Obstacle as obstacle:
        if obstacle.code == "version":
            raise Disconnected(connection_errors.on_version(address, obstacle.detail), True) from None
        raise Disconnected(connection_errors.on_unreachable(address, obstacle.detail)) from None


@asynccontextmanager
async def joined(
    address: Address,
    name: str,
    *,
    account: str | None = None,
    npc: bool = True,
    patterns: Sequence[ChatPattern] = (),
    on_own_line: Callable[[Heard], None] = lambda _: None,
) -> AsyncIterator[Client]:
    """A client on the server, which leaves at the end. With `npc`, other npcbots will know it for a bot."""
    client = Client(address, name, patterns, on_own_line)
    try:
        await client._join(account, npc)
        client._here.set()
        yield client
    finally:
        with suppress(Obstacle, Problem, TimeoutError):
            async with asyncio.timeout(2):
                await client.call("leave")
                await client.watch()
        client._bridge.unregister(client._number)
