"""The routes that need the token. Each page has a twin under /api, which gives the same as JSON."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from npcbot.console import content_index
from npcbot.console.parameters import At, Flag, MaybeText, Number, Text
from npcbot.console.views import design_page, games_page, live_page, study_page, world_map
from npcbot.design.coach import coach
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem

routes = APIRouter()


@routes.get("/", include_in_schema=False)
@routes.get("/live", include_in_schema=False)
@routes.get("/api/live")
async def live(desk: At, request: Request) -> Any:
    run = desk.live.run
    return desk.show(request, "live", {**await live_page.playing(run), "map": await desk.map.of(run), **desk.running()})


@routes.get("/api/map.png")
async def map_picture(desk: At) -> Response:
    return Response(desk.map.picture, media_type="image/png")


@routes.get("/3d", include_in_schema=False)
async def in_3d(desk: At) -> Response:
    port, path = await world_map.viewer_path(desk.live.run)
    return RedirectResponse(f"http://127.0.0.1:{port}{path}")


@routes.post("/api/live/say")
async def say(desk: At, text: Text) -> Any:
    await live_page.say(desk.live.run, text)
    return {}


@routes.post("/api/live/stop")
async def stop(desk: At) -> Any:
    await live_page.stop(desk.live.run)
    return {}


@routes.post("/api/start/play")
async def start_playing(desk: At, seed: MaybeText = None, room: MaybeText = None) -> Any:
    desk.launcher.play(seed, room)
    return {}


@routes.post("/api/start/mystery")
async def start_a_mystery(desk: At, story: Text, restart: Flag = False) -> Any:
    await desk.launcher.mystery(story, restart)
    return {}


@routes.post("/api/start/game")
async def start_a_game(desk: At, story: Text, humans: Number = None, resume: Flag = False) -> Any:
    desk.launcher.game(story, humans, resume)
    return {}


@routes.post("/api/start/study")
async def start_a_participant(desk: At, protocol: Text, label: Text, player: MaybeText = None) -> Any:
    desk.launcher.study(protocol, label, player)
    return {}


@routes.post("/api/end")
async def end(desk: At) -> Any:
    await desk.launcher.end()
    return {}


@routes.get("/design", include_in_schema=False)
@routes.get("/api/design")
async def design(desk: At, request: Request, file: str | None = None) -> Any:
    return desk.show(
        request, "design", {**desk.running(), **await design_page.designing(file, desk.bench, desk.journal)}
    )


@routes.post("/api/design/try")
async def try_a_line(desk: At, file: Text, text: Text) -> Any:
    return await desk.bench.try_line(file, text)


@routes.post("/api/design/eval")
async def score(desk: At, file: Text) -> Any:
    await desk.bench.start_scoring(file)
    return {}


@routes.post("/api/design/eval/stop")
async def stop_scoring(desk: At) -> Any:
    await desk.bench.scoring_job.end()
    return {}


@routes.post("/api/design/add")
async def add(
    desk: At,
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
        path = desk.bench.add(file, said, {"code": code.strip()} if code else {"says": says or ""}, as_case)
    else:
        raise Problem("Give `turn`, or `file` and `said`; and the right answer as `code` or `says`.")
    return {"file": str(path), "told": [f"Added to {path}."]}


@routes.get("/study", include_in_schema=False)
@routes.get("/api/study")
async def study(desk: At, request: Request) -> Any:
    run = desk.live.run
    view = {"map": await desk.map.of(run), **study_page.facilitating(desk.live.run, desk.journal), **desk.running()}
    return desk.show(request, "study", view)


@routes.post("/api/study/control")
async def control(desk: At, control: Text, text: Text = "") -> Any:
    study_page.control(desk.live.run, control, text)
    return {}


@routes.post("/api/study/say")
async def say_as_the_participant(desk: At, text: Text) -> Any:
    study_page.play_as_the_participant(desk.live.run, text)
    return {}


@routes.get("/study/runs/{protocol}/{label}", include_in_schema=False)
@routes.get("/api/study/runs/{protocol}/{label}")
async def a_run(desk: At, request: Request, protocol: str, label: str) -> Any:
    return desk.show(request, "replay", study_page.replay(desk.journal, protocol, label))


@routes.get("/api/study/export.zip")
async def export() -> Response:
    headers = {"Content-Disposition": 'attachment; filename="npcbot-export.zip"'}
    return Response(await in_background(study_page.export_zip), media_type="application/zip", headers=headers)


@routes.get("/games", include_in_schema=False)
@routes.get("/api/games")
async def hosting(desk: At, request: Request) -> Any:
    view = {
        "map": await desk.map.of(desk.live.run),
        **games_page.hosting(desk.live.run, desk.journal),
        **desk.running(),
    }
    return desk.show(request, "games", view)


@routes.post("/api/games/ask")
async def question(desk: At, text: Text) -> Any:
    return await games_page.question(desk.live.run, text)


@routes.post("/api/games/direct")
async def direct(desk: At, text: Text) -> Any:
    return {"told": games_page.direct(desk.live.run, text)}


@routes.get("/games/replays/{name}", include_in_schema=False)
@routes.get("/api/games/replays/{name}")
async def a_game(desk: At, request: Request, name: str) -> Any:
    return desk.show(request, "replay", games_page.replay(desk.journal, name))
