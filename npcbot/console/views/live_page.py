"""The live page: the player, chat, each NPC's state, and its turns."""

import itertools
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from game_api.body import Obstacle
from npcbot.companion.companion import Companion
from npcbot.console.live import Run
from npcbot.console.views import player_panel
from npcbot.journal.store import Event
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import NARRATOR, Heard

TURNS_SHOWN = 20
_KEYS = (
    "npc",
    "said",
    "code",
    "calls",
    "chat",
    "outcome",
    "error",
    "source",
    "rule",
    "first_action_s",
    "total_s",
    "context_reset",
)


def chat_of(lines: Iterable[Heard]) -> list[dict[str, Any]]:
    return [
        {"by": None if each.speaker == NARRATOR else each.speaker, "text": each.text, "private": each.whisper}
        for each in lines
    ]


def turn_of(event: Event) -> dict[str, Any]:
    return {"id": event.id, "player": event.player, **{key: event.data.get(key) for key in (*_KEYS, "context")}}


async def playing(run: Run) -> dict[str, Any]:
    journal = run.companions[0].group.journal if run.companions else None
    turns = itertools.islice(journal.latest("turn"), TURNS_SHOWN) if journal else ()
    return {
        "you": run.player.client.name if run.player else None,
        "player": await player_panel.panel(run),
        "task": player_panel.task_of(run.attempt) if run.attempt else None,
        "is_waking": any(not each.mind.is_ready.is_set() for each in run.companions),
        "chat": chat_of(run.chat),
        "turns": [turn_of(each) for each in turns if journal and each.run == journal.run],
        "npcs": [await _state_of(each) for each in run.companions],
    }


async def say(run: Run, text: str) -> None:
    if not run.player:
        raise Problem("Nobody is playing here. Start the game first.")
    await run.player.type(text)


async def stop(run: Run) -> None:
    for companion in run.companions:
        await companion.halt()


async def _state_of(companion: Companion) -> dict[str, Any]:
    activity, inventory = companion.activity, {}
    with suppress(Obstacle, Problem):
        inventory = dict((await companion.body.status()).inventory)
    # A standing order is among the orders too while it has the body.
    doings = dict.fromkeys((order.player, order.doing) for order in activity.every_order)
    return {
        "name": companion.client.name,
        "has_a_job": bool(companion.job),
        "inventory": inventory,
        "orders": [{"player": player, "doing": doing} for player, doing in doings],
        "plan": activity.plan if activity.orders else "",
        "context": await companion.mind.context_in_use(),
    }
