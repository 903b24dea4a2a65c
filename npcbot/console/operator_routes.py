"""The routes that need the token. Each page has a twin under /api, which gives the same as JSON."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from npcbot.console import content_index
from npcbot.console.parameters import Console, Flag, MaybeText, Number, Text
from npcbot.console.views import design_page, games_page, live_page, study_page, world_map
from npcbot.design.coach import coach
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem

routes = APIRouter()


@routes.get("/", include_in_schema=False)
@routes.get("/live", include_in_schema=False)
@routes.get("/api/live")
async def live(console: Console, request: Request) -> Any:
    run = console.live.run
    return console.show(
        request, "live", {**await live_page.playing(run), "map": await console.map.of(run), **console.running()}
    )


@routes.get("/api/map.png")
async def map_picture(console: Console) -> Response:
    return Response(console.map.picture, media_type="image/png")


@routes.get("/3d", include_in_schema=False)
async def in_3d(console: Console) -> Response:
    port, path = await world_map.viewer_path(console.live.run)
    return RedirectResponse(f"http://127.0.0.1:{port}{path}")


@routes.post("/api/live/say")
async def say(console: Console, text: Text) -> Any:
    await live_page.say(console.live.run, text)
    return {}


@routes.post("/api/live/stop")
async def stop(console: Console) -> Any:
    await live_page.stop(console.live.run)
    return {}


@routes.post("/api/start/play")
async def start_playing(console: Console, seed: MaybeText = None, room: MaybeText = None) -> Any:
    console.launcher.play(seed, room)
    return {}


@routes.post("/api/start/mystery")
async def start_a_mystery(console: Console, story: Text, restart: Flag = False) -> Any:
    await console.launcher.mystery(story, restart)
    return {}


@routes.post("/api/start/game")
async def start_a_game(console: Console, story: Text, humans: Number = None, resume: Flag = False) -> Any:
    console.launcher.game(story, humans, resume)
    return {}


@routes.post("/api/start/study")
async def start_a_participant(console: Console, protocol: Text, label: Text, player: MaybeText = None) -> Any:
    console.launcher.study(protocol, label, player)
    return {}


@routes.post("/api/end")
async def end(console: Console) -> Any:
    await console.launcher.end()
    return {}


@routes.get("/design", include_in_schema=False)
@routes.get("/api/design")
async def design(console: Console, request: Request, file: str | None = None) -> Any:
    return console.show(
        request, "design", {**console.running(), **await design_page.designing(file, console.tools, console.journal)}
    )


@routes.post("/api/design/try")
async def try_a_line(console: Console, file: Text, text: Text) -> Any:
    return await console.tools.try_line(file, text)


@routes.post("/api/design/eval")
async def score(console: Console, file: Text) -> Any:
    await console.tools.start_scoring(file)
    return {}


@routes.post("/api/design/eval/stop")
async def stop_scoring(console: Console) -> Any:
    await console.tools.scoring_job.end()
    return {}


@routes.post("/api/design/add")
async def add(
    console: Console,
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
        path = console.tools.add(file, said, {"code": code.strip()} if code else {"says": says or ""}, as_case)
    else:
        raise Problem("Give `turn`, or `file` and `said`; and the right answer as `code` or `says`.")
    return {"file": str(path), "told": [f"Added to {path}."]}


@routes.get("/study", include_in_schema=False)
@routes.get("/api/study")
async def study(console: Console, request: Request) -> Any:
    run = console.live.run
    view = {
        "map": await console.map.of(run),
        **study_page.facilitating(console.live.run, console.journal),
        **console.running(),
    }
    return console.show(request, "study", view)


@routes.post("/api/study/control")
async def control(console: Console, control: Text, text: Text = "") -> Any:
    study_page.control(console.live.run, control, text)
    return {}


@routes.post("/api/study/say")
async def say_as_the_participant(console: Console, text: Text) -> Any:
    study_page.play_as_the_participant(console.live.run, text)
    return {}


@routes.get("/study/runs/{protocol}/{label}", include_in_schema=False)
@routes.get("/api/study/runs/{protocol}/{label}")
async def a_run(console: Console, request: Request, protocol: str, label: str) -> Any:
    return console.show(request, "replay", study_page.replay(console.journal, protocol, label))


@routes.get("/api/study/export.zip")
async def export() -> Response:
    headers = {"Content-Disposition": 'attachment; filename="npcbot-export.zip"'}
    return Response(await in_background(study_page.export_zip), media_type="application/zip", headers=headers)


@routes.get("/games", include_in_schema=False)
@routes.get("/api/games")
async def hosting(console: Console, request: Request) -> Any:
    view = {
        "map": await console.map.of(console.live.run),
        **games_page.hosting(console.live.run, console.journal),
        **console.running(),
    }
    return console.show(request, "games", view)


@routes.post("/api/games/ask")
async def question(console: Console, text: Text) -> Any:
    return await games_page.question(console.live.run, text)


@routes.post("/api/games/direct")
async def direct(console: Console, text: Text) -> Any:
    return {"told": games_page.direct(console.live.run, text)}


@routes.get("/games/replays/{name}", include_in_schema=False)
@routes.get("/api/games/replays/{name}")
async def a_game(console: Console, request: Request, name: str) -> Any:
    return console.show(request, "replay", games_page.replay(console.journal, name))
