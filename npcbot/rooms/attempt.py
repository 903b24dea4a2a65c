"""One try at a challenge: its clock, hints, triggers and goals."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from game_api.body import Position
from npcbot.companion.companion import Companion
from npcbot.content.duration import clock
from npcbot.minecraft.client import Heard
from npcbot.minecraft.rcon import Rcon
from npcbot.rooms.file_format import Challenge, Room
from npcbot.rooms.stopwatch import Stopwatch
from npcbot.scenes.scene import Spot
from npcbot.scenes.staging import ORIGIN, Stage
from npcbot.scenes.triggers import ConditionChecker, Trigger, has_the_words, unless_someone_left

LOOK_EVERY_S = 0.2
ROLL_CALL_S = 1
# For a teleported client to be sent the chunks round it.
SETTLING_S = 1.0
SETTLING_LOOKS = 40
# With no room, players begin this many blocks east of the NPC.
APART = 2

Outcome = Literal["success", "timeout", "skipped", "restarted"]


@dataclass
class AttemptContext:
    """Who plays, where, and who is told what happens."""

    rcon: Rcon
    companion: Companion
    tell: Callable[[str], Awaitable[None]]
    note: Callable[[str, Mapping[str, Any]], None]
    people: list[str] = field(default_factory=list)
    origin: Spot = ORIGIN
    meadow: Position | None = None
    """Where a challenge with no room begins."""
    is_outside: bool = False
    """Whether the server is someone's own, whose game rules are left alone."""
    before_staging: Callable[[Stage | None], Awaitable[None]] | None = None
    """Is awaited before an attempt changes anything on the server."""


class Attempt:
    def __init__(self, challenge: Challenge, context: AttemptContext) -> None:
        self.challenge, self.context = challenge, context
        self.room = challenge if isinstance(challenge, Room) else None
        companion = context.companion
        self.stage = Stage(self.room, context.rcon, companion.game, context.origin) if self.room else None
        self.clock = Stopwatch()
        self.clock.hold("staging")
        self.outcome: Outcome | None = None
        self.fired: set[str] = set()
        self.reached: set[int] = set()
        self.made_at = self.staged_at = time.perf_counter()
        self.hints: list[str] = []
        """Those that have been given."""
        self._hinted: set[int] = set()
        self._pressed: set[str] = set()
        self._said: list[str] = []
        self._next_roll_call = 0.0
        self._looking = asyncio.Lock()

    @property
    def spots(self) -> dict[str, Position]:
        return self.stage.positions(self.room.spots) if self.room and self.stage else {}

    @property
    def status(self) -> str:
        limit = f" of {clock(self.challenge.time_limit)}" if self.challenge.time_limit else ""
        held = f" ({', '.join(sorted(self.clock.held_by))})" if self.clock.held_by and not self.outcome else ""
        return f"{clock(self.clock.seconds)}{limit}{held}, {len(self.reached)} of {len(self.challenge.goals)} goals"

    async def stage_afresh(self) -> None:
        context = self.context
        await context.companion.halt()
        if context.before_staging:
            await context.before_staging(self.stage)
        if self.stage:
            await self.stage.build()
        await self._confine()
        await self.seat(context.companion.client.name, "npc")
        for person in context.people:
            await self.seat(person)
        await context.rcon.run("time set day")
        await asyncio.sleep(SETTLING_S)
        self.staged_at = time.perf_counter()

    async def protected_blocks_lost(self) -> int:
        if not self.room or not self.stage:
            return 0
        room = self.room
        changeable = {room.spots[name] for trigger in room.triggers for name in (*trigger.open, *trigger.set)}
        return sum(at not in changeable and room.mark_at(at) not in room.breakable for at in await self.stage.missing())

    async def go_on_from(self, events: Iterable[Mapping[str, Any]], seconds: float) -> None:
        """In a world that has kept the state of the room. `events` are what `note` was given."""
        if self.stage:
            await self.stage.preserve()
        for event in events:
            if event["event"] == "trigger":
                self.fired.add(event["id"])
            if event["event"] == "hint":
                self.hints.append(event["text"])
            if event["event"] in ("goal", "hint") and event.get("index") is not None:
                (self.reached if event["event"] == "goal" else self._hinted).add(event["index"])
        for trigger in self._triggers:
            if trigger.momentary or trigger.id in self.fired:
                await self._apply(trigger, not trigger.momentary)
        await self._confine()
        self.clock = Stopwatch(seconds)
        self.clock.hold("staging")
        await asyncio.sleep(SETTLING_S)

    async def begin(self) -> None:
        await self._tell(self.briefing)
        self.clock.hold("staging", False)
        self.context.companion.initiative.is_allowed = self.challenge.initiative

    @property
    def briefing(self) -> str:
        challenge = self.challenge
        limit = f" You have {clock(challenge.time_limit - self.clock.seconds)}." if challenge.time_limit else ""
        goals = [f"Goal: {goal.text}" for index, goal in enumerate(challenge.goals) if index not in self.reached]
        text = "\n".join([challenge.title, f"{' '.join(challenge.intro.split())}{limit}", *goals])
        return text.replace("{npc}", self.context.companion.client.name)

    async def seat(self, name: str, role: Literal["player", "npc"] = "player") -> None:
        rcon, meadow = self.context.rcon, self.context.meadow
        if self.stage:
            await self.stage.bring(name, self.stage.scene.spawns[role])
        elif meadow:
            await rcon.run(f"tp {name} {meadow.offset(APART * (role == 'player'), 0, 0)}")
        mode = "adventure" if self.room and role == "player" else "survival"
        refresh = (f"effect give {name} {effect} 1 20" for effect in ("instant_health", "saturation"))
        given = (f"give {name} {item} {count}" for item, count in self.challenge.carry.get(role, {}).items())
        for command in (f"gamemode {mode} {name}", f"clear {name}", *refresh, *given):
            await rcon.run(command)

    def takes(self, heard: Heard) -> bool:
        """A line with a password that is being waited for is not for the NPC."""
        if self.outcome or self.clock.held_by or heard.speaker not in self.context.people:
            return False
        self._said.append(heard.text)
        waiting = [each.when for each in self._triggers if each.id not in self.fired and self.fired >= {*each.after}]
        waiting += [goal.when for index, goal in enumerate(self.challenge.goals) if index not in self.reached]
        return any(each.password and has_the_words(heard.text, each.password) for when in waiting for each in when)

    async def watch(self) -> None:
        """Returns once there is an outcome."""
        while not self.outcome:
            await self.look()
            await asyncio.sleep(LOOK_EVERY_S)
        async with self._looking:  # another's look may still be telling of it
            pass

    async def settle(self) -> None:
        """Lets what was just done take effect, and a following NPC catch up, before the next step is taken."""
        body, was = self.context.companion.body, None
        for _ in range(SETTLING_LOOKS):
            await asyncio.sleep(LOOK_EVERY_S)
            await self.look()
            if was == (was := (await body.status()).position) or not self.context.companion.activity.orders:
                break
        await asyncio.sleep(LOOK_EVERY_S / 2)  # for the clients to see a door open

    async def look(self) -> None:
        async with self._looking:
            if self.outcome or self.clock.held_by:
                return
            context, npc = self.context, self.context.companion.client.name
            online = await context.rcon.online()
            people, npcs = ([name for name in side if name in online] for side in (context.people, [npc]))
            said, self._said = self._said, []
            spots = self.room.spots if self.room else {}
            checker = ConditionChecker(
                context.rcon, context.companion.game.names, self.stage, spots, people, npcs, said
            )
            async with unless_someone_left(context.rcon, online):
                await self._fetch_strays(people, npcs)
                await self._fire(checker)
                await self._judge(checker)

    async def hint(self, text: str | None = None, by: str = "facilitator") -> bool:
        """With no text, the next of the challenge's own. Returns whether there was one."""
        index = None if text else next(iter(self._hints_left()), None)
        if index is not None:
            self._hinted.add(index)
            text = self.challenge.hints[index].text
        if text:
            self.hints.append(text)
            self.note("hint", index=index, text=text, by=by)
            await self._tell(f"Hint: {text}")
        return bool(text)

    @property
    def has_a_hint(self) -> bool:
        return bool(self._hints_left())

    def end(self, outcome: Outcome) -> None:
        if not self.outcome:
            self.clock.hold("ended")
            self.outcome = outcome
            self.context.companion.initiative.is_allowed = False
            self.note("ended", outcome=outcome)

    def note(self, event: str, **data: object) -> None:
        self.context.note(event, {"seconds": self.clock.seconds, **data})

    @property
    def _triggers(self) -> list[Trigger]:
        return self.room.triggers if self.room else []

    async def _fetch_strays(self, people: list[str], npcs: list[str]) -> None:
        """Whoever dies comes back to life far from the room. Their spawn point is their own, so it is not moved."""
        if not self.stage or time.monotonic() < self._next_roll_call:
            return
        self._next_roll_call = time.monotonic() + ROLL_CALL_S
        for role, names in (("player", people), ("npc", npcs)):
            for name in names:
                if await self.stage.is_far_from(name):
                    await self.stage.bring(name, self.stage.scene.spawns[role])

    async def _fire(self, checker: ConditionChecker) -> None:
        for trigger in self._triggers:
            if (trigger.id in self.fired and not trigger.momentary) or not self.fired.issuperset(trigger.after):
                continue
            is_so = await checker.sees(trigger.when)
            if is_so != (trigger.id in self._pressed):
                await self._apply(trigger, is_so)
            if is_so and trigger.id not in self.fired:
                self.fired.add(trigger.id)
                self.note("trigger", id=trigger.id)
                await self._tell(trigger.say)

    async def _apply(self, trigger: Trigger, on: bool) -> None:
        assert self.stage
        assert self.room
        (self._pressed.add if on else self._pressed.discard)(trigger.id)
        for name in trigger.open:
            await self.stage.swing(self.room.spots[name], on)
        for name, block in trigger.set.items():
            spot = self.room.spots[name]
            await self.stage.set(spot, block if on else "".join(self.room.block_at(spot)))

    async def _judge(self, checker: ConditionChecker) -> None:
        challenge = self.challenge
        for index, goal in enumerate(challenge.goals):
            if index not in self.reached and self.fired.issuperset(goal.after) and await checker.sees(goal.when):
                self.reached.add(index)
                self.note("goal", index=index, text=goal.text)
                await self._tell(f"Done: {goal.text}")
        if len(self.reached) == len(challenge.goals):
            self.end("success")
            await self._tell(
                f"{self.room.ending if self.room else 'Well done!'} That took {clock(self.clock.seconds)}."
            )
        elif challenge.time_limit and self.clock.seconds >= challenge.time_limit:
            self.end("timeout")
            await self._tell("Time is up.")
        elif (left := self._hints_left()) and challenge.hints[left[0]].at <= self.clock.seconds:
            await self.hint(by="timer")

    def _hints_left(self) -> list[int]:
        hints = sorted(enumerate(self.challenge.hints), key=lambda pair: pair[1].at)
        return [index for index, hint in hints if index not in self._hinted and hint.unless not in self.fired]

    async def _confine(self) -> None:
        stage, room = self.stage, self.room
        breakable = None
        if stage and room:
            breakable = [stage.position(spot) for spot, _, _ in room.blocks() if room.mark_at(spot) in room.breakable]
        await self.context.companion.confine(breakable)
        if not self.context.is_outside:
            await self.context.rcon.run(f"gamerule keepInventory {'true' if stage else 'false'}")

    async def _tell(self, text: str) -> None:
        if text := text.strip().replace("{npc}", self.context.companion.client.name):
            await self.context.tell(text)
