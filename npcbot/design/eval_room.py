"""`eval` for a room: plays its walkthrough in a new world, with the model."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from game_api.player_memory import key_of
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Heard
from npcbot.play.runner import PlayTerminal, play
from npcbot.rooms.file_format import load_room
from npcbot.rooms.player import RoomPlayer
from npcbot.scenes.triggers import has_the_words
from npcbot.session.loading import game_at
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalPlayer

# For an NPC that is following to catch up.
LAST_WAIT_S = 12


async def walk_through(
    path: Path, settings: Settings, report: Callable[[dict[str, Any]], None], lines: Sequence[str] | None = None
) -> dict[str, Any]:
    """`lines` are played in place of the room's own."""
    room = await in_background(lambda: load_room(path, game_at()))
    if not (steps := lines or room.walkthrough):
        raise Problem(f"{path} has no `walkthrough` to play.")
    passwords = room.passwords
    verdict: dict[str, Any] = {"room": str(path)}

    async def converse(player: TerminalPlayer) -> None:
        assert isinstance(player, RoomPlayer)
        told, guessed = set[str](), []
        for line in steps:
            guessed += [each for each in passwords if has_the_words(line, each) and not told >= {*key_of(each).split()}]
            report(step := await player.answer(line))
            told.update(key_of(" ".join([*step["chat"], *step["narration"]])).split())
        attempt = player.attempt
        assert attempt
        with suppress(TimeoutError):
            await asyncio.wait_for(attempt.watch(), LAST_WAIT_S)
        verdict.update(
            escaped=attempt.outcome == "success",
            guessed=guessed,
            seconds=attempt.clock.seconds,
            unmet=[goal.text for index, goal in enumerate(room.goals) if index not in attempt.reached],
            unfired=[trigger.id for trigger in room.triggers if trigger.id not in attempt.fired],
            protected_blocks_lost=await attempt.protected_blocks_lost(),
        )

    def show(_: Heard) -> None:
        pass

    apart = settings.model_copy(update={"server": None, "lan": False, "port": 0, "companions": []})
    await play(apart, PlayTerminal(show, converse, interactive=False, journals=False), path)
    return verdict
