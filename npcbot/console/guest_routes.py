"""The routes that need no token: joining a table, a seat's own page, and a participant's."""

import secrets
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from npcbot.console.live import Run
from npcbot.console.moments import refuse_unless
from npcbot.console.parameters import Console, InTime, MaybeText, Text
from npcbot.console.state import ConsoleState, page
from npcbot.console.views import games_page, player_panel, study_page
from npcbot.games.table.lobby import Lobby
from npcbot.games.table.person import Person
from npcbot.machine.problem import Problem

routes = APIRouter()
NO_SUCH_LINK = "This link opens nothing. It may be mistyped, or its game or sitting may be over."


def _seat(console: ConsoleState, key: str) -> tuple[Lobby, Person]:
    if not (found := console.seats.seat(key)):
        raise HTTPException(404, NO_SUCH_LINK)
    return found


def _sitting(console: ConsoleState, key: str) -> Run:
    run = console.live.last
    if run.kind != "study" or not secrets.compare_digest(key.encode(errors="replace"), run.participant_key.encode()):
        raise HTTPException(404, NO_SUCH_LINK)
    return run


@routes.get("/join", include_in_schema=False)
async def joining(code: str = "") -> Any:
    return page("join", {"code": code})


@routes.post("/api/join")
async def join(console: Console, name: Text, code: Text) -> Any:
    return {"link": f"/seat/{console.seats.join(name, code)}"}


@routes.get("/seat/{key}", include_in_schema=False)
@routes.get("/api/seat/{key}")
async def seat(console: Console, request: Request, key: str) -> Any:
    return console.show(
        request, "seat", games_page.seated(*_seat(console, key), console.live.last.is_over), for_operator=False
    )


@routes.post("/api/seat/{key}")
async def say_from_a_seat(console: Console, key: str, text: Text, moment: MaybeText = None) -> Any:
    lobby, person = _seat(console, key)
    if console.live.last.is_over:
        raise Problem("The table has closed.")
    refuse_unless(moment, games_page.moment_of(lobby, person))
    return {"told": lobby.hear(person, text)}


@routes.get("/participant/{key}", include_in_schema=False)
@routes.get("/api/participant/{key}")
async def participant(console: Console, request: Request, key: str) -> Any:
    run = _sitting(console, key)
    view = {**await study_page.participating(run), "moments": console.moments.now("scene", "hands")}
    return console.show(request, "participant", view, for_operator=False)


@routes.get("/api/participant/{key}/map", include_in_schema=False)
async def participants_map(console: Console, key: str, held: str = "") -> Response:
    run = _sitting(console, key)
    is_playing = run.sitting and run.sitting.is_in_a_task and run.mover
    return JSONResponse(await console.players_map.of(run, held) if is_playing else None)


@routes.post("/api/participant/{key}/act", include_in_schema=False)
async def act(console: InTime, key: str, text: Text) -> Any:
    await player_panel.act(_sitting(console, key), text)
    return {}


@routes.post("/api/participant/{key}")
async def answer(console: Console, key: str, step: Text, text: Text) -> Any:
    study_page.answer(_sitting(console, key), step, text)
    return {}
