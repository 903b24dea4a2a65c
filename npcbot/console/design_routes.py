"""The Design page's routes. They need the token."""

from typing import Any

from fastapi import APIRouter, Request

from npcbot.console import content_index, editor
from npcbot.console.parameters import Console, FileText, Flag, InTime, MaybeText, Number, Text
from npcbot.console.views import design_page
from npcbot.design.coach import coach, coach_a_line
from npcbot.machine.problem import Problem

routes = APIRouter()


@routes.get("/design", include_in_schema=False)
@routes.get("/api/design")
async def design(console: Console, request: Request, file: str | None = None) -> Any:
    view = await design_page.designing(file, console.tools, console.journal)
    return console.show(request, "design", {**console.running(), **view})


@routes.post("/api/design/try")
async def try_a_line(console: Console, file: Text, text: Text) -> Any:
    return await console.tools.try_line(file, text)


@routes.post("/api/design/eval")
async def score(console: InTime, file: Text) -> Any:
    await console.tools.start_scoring(file)
    return {}


@routes.post("/api/design/eval/stop")
async def stop_scoring(console: InTime) -> Any:
    await console.tools.scoring_job.end()
    return {}


@routes.post("/api/design/add")
async def add(
    console: InTime,
    turn: Number = None,
    file: MaybeText = None,
    said: MaybeText = None,
    code: MaybeText = None,
    says: MaybeText = None,
    as_case: Flag = False,
) -> Any:
    if turn is not None:
        path = coach(turn, code, says, as_case, None, content_index.refuse_elsewhere)
    elif file and said and (code or says):
        seed, answer = content_index.find(file, "seed"), {"code": code.strip()} if code else {"says": says or ""}
        was = next(
            (each["code"] for each in console.tools.tried if (each["file"], each["said"]) == (seed.id, said)), ""
        )
        path = coach_a_line(seed.path, said, was, answer, as_case, content_index.refuse_elsewhere)
    else:
        raise Problem("Give `turn`, or `file` and `said`; and the right answer as `code` or `says`.")
    return {"file": str(path), "told": [f"Added to {path}."]}


# The editor's routes are the page's own, and may change.


@routes.get("/api/design/text", include_in_schema=False)
async def text_of(file: str) -> Any:
    return editor.opened(file)


@routes.post("/api/design/check", include_in_schema=False)
async def check_a_draft(console: Console, file: Text, text: FileText) -> Any:
    path = content_index.find(file).path
    return design_page.remarks_on(await console.tools.verdict_on_a_draft(path, text), path)


@routes.post("/api/design/save", include_in_schema=False)
async def save(file: Text, text: FileText, version: Text) -> Any:
    return {"version": editor.save(file, text, version)}


@routes.post("/api/design/new", include_in_schema=False)
async def new(console: InTime, name: Text, source: Text) -> Any:
    return {"link": f"/design?token={console.token}&file={editor.create(name, source)}"}
