"""What a person who plays on a page has and can do. It is built only from what their own client sees."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from game_api.body import Items, Obstacle, Status, Thing
from game_api.knowledge import daytime
from game_api.knowledge.amounts import bearing, spoken
from game_api.work.containers import CONTAINERS
from npcbot.console.live import Run
from npcbot.machine.problem import Problem
from npcbot.minecraft.body import Surroundings
from npcbot.rooms.attempt import Attempt
from npcbot.scenes.moves import GROUND, NotDone
from npcbot.session.player_moves import PlayerMoves
from npcbot.session.terminal_player import TerminalPlayer

CHEST_REACH = 6
MOBS_LISTED = 3


async def panel(run: Run) -> dict[str, Any] | None:
    if not run.mover or not (moves := run.mover.moves).client.is_connected:
        return None
    with suppress(Obstacle, Problem):  # it is leaving
        status, around = await moves.body.status(), await moves.surroundings()
        chest = moves.noticed.chest
        chest = chest if chest and chest.position.distance_to(status.position) <= CHEST_REACH else None
        put_in = chest or next((each for each in around.blocks if each.name in CONTAINERS), None)
        listed = {each.position for each in around.blocks}
        players = [_name_of(moves, each) for each in around.creatures if each.player]
        return {
            **_condition(status),
            "inventory": _stacks(status.inventory),
            "give_to": list(dict.fromkeys(filter(None, [moves.npc, *players])))[:2],
            "put_in": put_in and {"name": _name_of(moves, put_in), "at": str(put_in.position)},
            "has_food": any(item in moves.game.data.foods for item in status.inventory),
            "has_book": bool({"written_book", "writable_book"} & status.inventory.keys()),
            "chest": chest
            and {"name": _name_of(moves, chest), "at": str(chest.position), "holds": _stacks(moves.noticed.contents)},
            "blocks": [_entry(moves, each, status) for each in sorted(around.blocks, key=lambda each: each.position)],
            "moving": list(_moving(moves, around, status)),
            "places": [name for name, at in moves.known_spots.items() if at not in listed],
            "pointing_at": _pointing_at(moves, around.gaze),
        }
    return None


def task_of(attempt: Attempt) -> dict[str, Any]:
    challenge, npc = attempt.challenge, attempt.context.companion.client.name

    def named(text: str) -> str:
        return text.replace("{npc}", npc)

    endings = {"success": named(attempt.room.ending) if attempt.room else "Well done!", "timeout": "Time is up."}
    return {
        "title": challenge.title,
        "intro": named(challenge.intro),
        "seconds": int(attempt.clock.seconds),
        "limit": challenge.time_limit,
        "goals": [{"text": named(goal.text), "done": at in attempt.reached} for at, goal in enumerate(challenge.goals)],
        "hints": [named(each) for each in attempt.hints],
        "has_a_hint": attempt.has_a_hint,
        "outcome": attempt.outcome,
        "ending": endings.get(attempt.outcome or ""),
    }


async def act(run: Run, line: str) -> None:
    """A move, or else a line of chat."""
    if not (player := run.mover):
        raise Problem("Nobody is playing here. Start the game first.")
    if run.sitting and not run.sitting.is_in_a_task:
        raise Problem("No task is running just now.")
    if isinstance(player, TerminalPlayer) and not player.is_a_move(line):
        await player.type(line)
        return
    if run.sitting:
        run.sitting.note("move", {"text": line})
    try:
        await player.move(line, from_a_page=True)
    except NotDone as failure:
        raise Problem(str(failure)) from None


def _condition(status: Status) -> dict[str, Any]:
    return {
        "position": str(status.position),
        "health": round(status.health),
        "food": status.food,
        "clock": daytime.clock(status.time),
        "part_of_day": daytime.part_of_day(status.time),
    }


def _stacks(items: Items) -> list[dict[str, Any]]:
    return [{"item": item, "name": spoken(item), "count": count} for item, count in sorted(items.items())]


def _name_of(moves: PlayerMoves, thing: Thing) -> str:
    if thing.player:
        return next((name for name, login in moves.logins.items() if login == thing.name), thing.name)
    kind = "sign" if thing.name.endswith("_sign") else spoken(thing.name)
    spot = next((spoken(name) for name, at in moves.known_spots.items() if at == thing.position), kind)
    return kind if spot in kind else spot if kind in spot else f"{spot} ({kind})"


def _pointing_at(moves: PlayerMoves, gaze: Thing | None) -> dict[str, str | None] | None:
    """A creature may walk behind something, and the NPC would then take that to be meant."""
    if not (pointed := moves.noticed.pointed_at):
        return None
    is_hidden = gaze and gaze.entity != pointed.entity
    return {"name": _name_of(moves, pointed), "in_the_way": _name_of(moves, gaze) if gaze and is_hidden else None}


def _entry(moves: PlayerMoves, thing: Thing, status: Status) -> dict[str, Any]:
    where = str(thing.position) if thing.entity is None else f"#{thing.entity}"
    actions = _uses_of(thing) if thing.entity is None else {}
    actions |= {} if "Go through" in actions else {"Go to": f"/go {where}"}
    actions["Point at"] = f"/point {where}"
    return {
        "id": where,
        "name": _name_of(moves, thing),
        "where": bearing(status.position, thing.position),
        "actions": actions,
    }


def _moving(moves: PlayerMoves, around: Surroundings, status: Status) -> Iterator[dict[str, Any]]:
    """Not by distance, or buttons would move away from under the mouse."""
    for item in sorted({each.name: each for each in reversed(around.dropped)}.values(), key=lambda each: each.name):
        yield {**_entry(moves, item, status), "actions": {"Take": f"/take {item.name} from {GROUND}"}}
    mobs = [each for each in around.creatures if not each.player][:MOBS_LISTED]
    players = [each for each in around.creatures if each.player]
    for creature in sorted([*players, *mobs], key=lambda each: (not each.player, each.entity)):
        yield _entry(moves, creature, status)


def _uses_of(block: Thing) -> dict[str, str]:
    if block.name in CONTAINERS:
        return {"Open": f"/open {block.position}"}
    if block.name.endswith("_sign"):
        return {"Read": f"/read {block.position}"}
    if block.name == "iron_door":  # no hand opens one
        return {}
    if block.name.endswith(("_door", "_gate")):
        return {"Go through": f"/go {block.position}"}
    return {"Stand on" if block.name.endswith("_plate") else "Use": f"/use {block.position}"}
