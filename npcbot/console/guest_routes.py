"""The routes that need no token: joining a table, a seat's own page, and a participant's."""

import secrets
from typing import Any

from fastapi import APIRouter, HTTPException, Request

from npcbot.console.live import Run
from npcbot.console.parameters import At, Text
from npcbot.console.state import Desk, page
from npcbot.console.views import games_page, study_page
from npcbot.games.table.lobby import Lobby
from npcbot.games.table.person import Person
from npcbot.machine.problem import Problem

routes = APIRouter()
NO_SUCH_LINK = "This link opens nothing. It may be mistyped, or its game or sitting may be over."


def _seat(desk: Desk, key: str) -> tuple[Lobby, Person]:
    if not (found := desk.seats.seat(key)):
        raise HTTPException(404, NO_SUCH_LINK)
    return found


def _sitting(desk: Desk, key: str) -> Run:
    run = desk.live.last
    if run.kind != "study" or not secrets.compare_digest(key.encode(errors="replace"), run.participant_key.encode()):
        raise HTTPException(404, NO_SUCH_LINK)
    return run


@routes.get("/join", include_in_schema=False)
async def joining(code: str = "") -> Any:
    return page("join", {"code": code})


@routes.post("/api/join")
async def join(desk: At, name: Text, code: Text) -> Any:
    return {"link": f"/seat/{desk.seats.join(name, code)}"}


@routes.get("/seat/{key}", include_in_schema=False)
@routes.get("/api/seat/{key}")
async def seat(desk: At, request: Request, key: str) -> Any:
    return desk.show(request, "seat", games_page.seated(*_seat(desk, key), desk.live.last.is_over), for_operator=False)


@routes.post("/api/seat/{key}")
async def say_from_a_seat(desk: At, key: str, text: Text) -> Any:
    lobby, person = _seat(desk, key)
    if desk.live.last.is_over:
        raise Problem("The table has closed.")
    return {"told": lobby.hear(person, text)}


@routes.get("/participant/{key}", include_in_schema=False)
@routes.get("/api/participant/{key}")
async def participant(desk: At, request: Request, key: str) -> Any:
    return desk.show(request, "participant", study_page.participating(_sitting(desk, key)), for_operator=False)


@routes.post("/api/participant/{key}")
async def answer(desk: At, key: str, step: Text, text: Text) -> Any:
    study_page.answer(_sitting(desk, key), step, text)
    return {}
