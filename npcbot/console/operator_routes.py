"""The routes that need the token. Each page has a twin under /api, which gives the same as JSON."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from npcbot.console import design_routes
from npcbot.console.parameters import Console, Flag, InTime, MaybeText, Number, Text
from npcbot.console.views import coding_panel, games_page, live_page, player_panel, replay_page, study_page
from npcbot.machine.children import in_background
from npcbot.study.coding.labels import coder_named

routes = APIRouter()
routes.include_router(design_routes.routes)


@routes.get("/", include_in_schema=False)
@routes.get("/live", include_in_schema=False)
@routes.get("/api/live")
async def live(console: Console, request: Request) -> Any:
    view = {**await live_page.playing(console.live.run), "map": await console.map_for_programs(request)}
    return console.show(request, "live", {**view, **console.running()})


@routes.get("/api/map.png")
async def map_picture(console: Console) -> Response:
    await console.map.of(console.live.run)
    return Response(console.map.picture(), media_type="image/png")


@routes.get("/api/map", include_in_schema=False)
async def map_for_the_page(console: Console, held: str = "") -> Response:
    run = console.live.run
    return JSONResponse(await (console.players_map if run.mover and not run.sitting else console.map).of(run, held))


@routes.get("/3d", include_in_schema=False)
async def in_3d(console: Console) -> Response:
    return RedirectResponse(await console.viewer.address(console.live.run))


@routes.post("/api/3d", include_in_schema=False)
async def fetch_the_3d_view(console: InTime) -> Any:
    console.viewer.fetch()
    return {}


@routes.post("/api/network", include_in_schema=False)
async def open_to_phones(console: InTime, is_open: Flag) -> Any:
    await (console.network.open() if is_open else console.network.close())
    return {}


@routes.post("/api/live/act", include_in_schema=False)
async def act(console: InTime, text: Text) -> Any:
    await player_panel.act(console.live.run, text)
    return {}


@routes.post("/api/live/say")
async def say(console: InTime, text: Text) -> Any:
    await live_page.say(console.live.run, text)
    return {}


@routes.post("/api/live/stop")
async def stop(console: InTime) -> Any:
    await live_page.stop(console.live.run)
    return {}


@routes.post("/api/start/play")
async def start_playing(console: InTime, seed: MaybeText = None, room: MaybeText = None) -> Any:
    await console.launcher.play(seed, room)
    await console.tools.put_the_model_away()
    return {}


@routes.post("/api/start/mystery")
async def start_a_mystery(console: InTime, story: Text, restart: Flag = False) -> Any:
    await console.launcher.mystery(story, restart)
    return {}


@routes.post("/api/start/game")
async def start_a_game(console: InTime, story: Text, humans: Number = None, resume: Flag = False) -> Any:
    console.launcher.game(story, humans, resume)
    return {}


@routes.post("/api/start/study")
async def start_a_participant(console: InTime, protocol: Text, label: Text, player: MaybeText = None) -> Any:
    console.launcher.study(protocol, label, player)
    return {}


@routes.post("/api/end")
async def end(console: InTime) -> Any:
    await console.launcher.end()
    return {}


@routes.get("/study", include_in_schema=False)
@routes.get("/api/study")
async def study(console: Console, request: Request) -> Any:
    view = {
        "map": await console.map_for_programs(request),
        **study_page.facilitating(console.live.run, console.journal),
        **console.running(),
    }
    return console.show(request, "study", view)


@routes.post("/api/study/control")
async def control(console: InTime, control: Text, text: Text = "") -> Any:
    study_page.control(console.live.run, control, text)
    return {}


@routes.post("/api/study/say")
async def say_as_the_participant(console: InTime, text: Text) -> Any:
    study_page.play_as_the_participant(console.live.run, text)
    return {}


@routes.get("/study/runs/{protocol}/{label}", include_in_schema=False)
@routes.get("/api/study/runs/{protocol}/{label}")
async def a_run(
    console: Console, request: Request, protocol: str, label: str, coder: str = "", model: str | None = None
) -> Any:
    found = replay_page.participant(console.journal, protocol, label)
    return console.show(request, "replay", replay_page.replay(found, coder_named(coder, model) if coder else None))


@routes.post("/api/study/runs/{protocol}/{label}/labels")
async def label_a_turn(
    console: Console,
    protocol: str,
    label: str,
    coder: Text,
    turn: Annotated[int, Body(strict=True)],
    category: MaybeText = None,
    model: MaybeText = None,
    moment: MaybeText = None,
) -> Any:
    found = replay_page.participant(console.journal, protocol, label)
    return coding_panel.label(found, coder_named(coder, model), turn, category or None, moment)


@routes.get("/api/study/export.zip")
async def export() -> Response:
    headers = {"Content-Disposition": 'attachment; filename="npcbot-export.zip"'}
    return Response(await in_background(replay_page.export_zip), media_type="application/zip", headers=headers)


@routes.get("/games", include_in_schema=False)
@routes.get("/api/games")
async def hosting(console: Console, request: Request) -> Any:
    view = {
        "map": await console.map_for_programs(request),
        "player": await player_panel.panel(console.live.run),
        **games_page.hosting(console.live.run, console.journal),
        **console.running(),
    }
    return console.show(request, "games", view)


@routes.post("/api/games/ask")
async def question(console: InTime, text: Text) -> Any:
    return await games_page.question(console.live.run, text)


@routes.post("/api/games/direct")
async def direct(console: InTime, text: Text) -> Any:
    return {"told": games_page.direct(console.live.run, text)}


@routes.get("/games/replays/{name}", include_in_schema=False)
@routes.get("/api/games/replays/{name}")
async def a_game(console: Console, request: Request, name: str) -> Any:
    return console.show(request, "replay", games_page.replay(console.journal, name))
