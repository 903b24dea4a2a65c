"""The games' pages: the detective's, the host's, the director's desk, one seat's, and a game played again."""

import itertools
import time
from collections.abc import Iterator
from typing import Any

from npcbot.console.live import Run
from npcbot.console.views.live_page import chat_of
from npcbot.games.intrigue.director import IntrigueDirector
from npcbot.games.intrigue.lobby import IntrigueLobby
from npcbot.games.mystery.detective import Detective
from npcbot.games.table.events import TableEvent
from npcbot.games.table.lobby import Lobby
from npcbot.games.table.person import Person
from npcbot.games.table.record import SCOPES, Record
from npcbot.journal.store import Journal
from npcbot.machine.problem import Problem

GAMES_SHOWN = 15
LINES_SHOWN = 300


def line_of(event: TableEvent, names_listeners: bool = False) -> dict[str, Any]:
    is_spoken = event.kind in ("speech", "whisper", "thought", "note", "retry")
    to = event.details["to"] if event.kind == "whisper" else None
    if names_listeners and not is_spoken and event.visible_to and event.kind in ("role", "news", "aside"):
        to = ", ".join(event.visible_to)
    return {
        "kind": event.kind,
        "by": event.seat if is_spoken else None,
        "to": to,
        "text": event.text,
        "private": event.visible_to is not None,
    }


def hosting(run: Run, journal: Journal) -> dict[str, Any]:
    hosted = run.hosted
    return {
        "mystery": _detecting(run.detective, run) if run.detective else None,
        "table": _table(hosted.lobby, hosted.director) if hosted else None,
        "past": None if hosted or run.detective else list(itertools.islice(_past(journal), GAMES_SHOWN)),
    }


async def question(run: Run, text: str) -> dict[str, Any]:
    if not run.detective:
        raise Problem("No mystery is being played.")
    exchange = await run.detective.take_turn(text)
    return {key: value for key, value in vars(exchange).items() if key != "player"}


def direct(run: Run, line: str) -> list[str]:
    if not run.hosted:
        raise Problem("No table is open.")
    if run.hosted.director:
        return run.hosted.director.direct(line, "the console")
    if line.strip() != "start" or run.hosted.lobby.is_closed:
        raise Problem("This game takes only `start`, while its lobby is open.")
    run.hosted.lobby.close()
    return []


def seated(lobby: Lobby, person: Person, is_over: bool) -> dict[str, Any]:
    """Built only from what the seat may see."""
    name, table = lobby.seat_of(person), lobby.table
    seen = lobby.record.seen_by(name)
    seat = table.people[name] if table and name else None
    asked = None
    if seat and (open_question := seat.question) and not is_over:
        shapes = [b.shape for b in open_question.blanks if not b.part.models_only]
        choices = {"choice": [*open_question.among, "nobody"], "yes_no": ["yes", "no"]}.get(shapes[0], [])
        asked = {
            "text": open_question.text,
            "choices": choices,
            "seconds": max(0, int(seat.deadline - time.monotonic())),
        }
    story = lobby.story if isinstance(lobby, IntrigueLobby) else None
    return {
        "title": lobby.game.name,
        "name": person.name,
        "seat": name,
        "role": next((event.text for event in reversed(seen) if event.kind == "role"), None),
        "is_out": bool(table and name and name not in table.playing),
        "is_over": is_over or bool(lobby.record.ending and not story),
        "may_start": not lobby.is_closed and not story,
        "parts": list(story.cast) if story and not lobby.is_closed else [],
        "whisper_to": [each for each in story.cast if each != name] if story and name else [],
        "asked": asked,
        "moment": moment_of(lobby, person),
        "lines": [line_of(event) for event in seen if event.kind not in ("ask", "role")][-LINES_SHOWN:],
    }


def moment_of(lobby: Lobby, person: Person) -> str:
    if lobby.table and (name := lobby.seat_of(person)):
        return lobby.table.people[name].moment
    return "seating" if lobby.is_closed else "lobby"


def replay(journal: Journal, name: str) -> dict[str, Any]:
    record = Record(journal.within(SCOPES + name))
    if not record.ending:
        raise Problem("A game can be played again once it has ended. Until then its secrets are kept.")
    lines = [
        {"at": round(at - record.times[0], 1), **line_of(event, names_listeners=True)}
        for event, at in zip(record.events, record.times, strict=True)
        if event.kind != "ask"
    ]
    return {"title": _title(record.saved("setup") or {}), "about": record.ending.text, "lines": lines}


def _title(setup: dict[str, Any]) -> str:
    return str(setup.get("title") or setup.get("game"))


def _past(journal: Journal) -> Iterator[dict[str, Any]]:
    for scope in reversed(journal.scopes()):
        own = journal.within(scope)
        if scope.startswith(SCOPES) and (setup := next(own.events("table_setup"), None)):
            ends = (each.data["event"] for each in own.latest("table_event") if each.data["key"] == "end")
            result = next((event["text"] for event in ends), None)
            yield {"name": scope.removeprefix(SCOPES), "title": _title(setup.data), "began": setup.at, "result": result}


def _detecting(detective: Detective, run: Run) -> dict[str, Any]:
    case = detective.director.case
    story = case.story
    return {
        "cast": list(story.cast),
        "notebook": [
            {"by": ", ".join(story.facts[name].known_by[:1]), "text": story.facts[name].text} for name in case.found
        ],
        "facts": len(story.facts),
        "ending": case.ending,
        "chat": chat_of(run.chat),
    }


def _table(lobby: Lobby, director: IntrigueDirector | None) -> dict[str, Any]:
    """The host of a party game may be playing too, so sees only what all do."""
    events = [
        each
        for each in lobby.record.events
        if each.visible_to is None or (director and each.kind in ("whisper", "direction"))
    ]
    return {
        "code": lobby.code,
        "people": [{"name": each.name, "door": each.door} for each in lobby.people],
        "wanted": lobby.wanted,
        "has_begun": lobby.is_closed,
        "replay": lobby.record.name if lobby.record.ending else None,
        "lines": [line_of(each) for each in events[-LINES_SHOWN:]],
        "desk": director
        and {
            "ai": director.lobby.story.file.ai.character,
            "chairs": director.lobby.story.chairs,
            "status": director.direct("status", "the console"),
            "is_paused": bool(director.players and director.ai.is_paused),
            "present": sorted({each.name for each in (*lobby.people, *lobby.present)}),
        },
    }
