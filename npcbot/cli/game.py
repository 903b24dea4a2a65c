"""npcbot game"""

import asyncio
import sys
from collections.abc import Coroutine
from contextlib import nullcontext
from typing import Annotated, Any

from prompt_toolkit.patch_stdout import patch_stdout
from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.console import console_for
from npcbot.cli.lines import Lines
from npcbot.cli.running import print_json, run
from npcbot.games.runner import GameRequest, Hosted
from npcbot.games.table.terminal_seat import TerminalSeat
from npcbot.machine.notices import notice
from npcbot.session.settings import load_settings


def game(
    name: Annotated[str, Argument(metavar="GAME", help="werewolf, impostor, intrigue, or a game's own .py file.")],
    story: Annotated[str | None, Argument(metavar="[FILE]", help="Its story or settings, by path or name.")] = None,
    humans: Annotated[
        int | None, Option(min=0, metavar="N", help="The people to wait for. With 0, only models play.")
    ] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with the last game, from the phase that it was in.")
    ] = False,
    players: Annotated[int | None, Option(min=1, metavar="N", help="Seats in all.")] = None,
    ais: Annotated[int | None, Option(metavar="N", help="impostor: how many are dealt the AI's role.")] = None,
    secret_roles: Annotated[bool, Option("--secret-roles", help="impostor: a person may be dealt the AI.")] = False,
    rounds: Annotated[int | None, Option(metavar="N", help="The most rounds or days.")] = None,
    speak_time: Annotated[str | None, Option(metavar="TIME", help="To speak, such as 90 or 1:30.")] = None,
    vote_time: Annotated[str | None, Option(metavar="TIME", help="To vote or choose.")] = None,
    act_time: Annotated[str | None, Option(metavar="TIME", help="intrigue: how long each act lasts.")] = None,
    at: Annotated[str | None, Option(metavar="WHEN", help="intrigue: when it begins, for the posts before it.")] = None,
    stay: Annotated[bool, Option("--stay", help="Keep the world open after the game and the input end.")] = False,
    server: flags.Server = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    as_json: flags.Json = False,
    phones: flags.Phones = False,
) -> None:
    """Host a game for people in Minecraft, a browser or this terminal, with the model in the other seats."""
    lines = Lines()
    given = {
        "players": players,
        "ais": ais,
        "secret_roles": secret_roles or None,
        "rounds": rounds,
        "speak_time": speak_time,
        "vote_time": vote_time,
        "act_time": act_time,
        "at": at,
    }

    def show(line: str) -> None:
        print(line, file=sys.stderr if as_json else sys.stdout, flush=True)

    async def read(seat: TerminalSeat) -> None:
        with patch_stdout() if lines.interactive and not as_json else nullcontext():
            await seat.read(lines, paced=not lines.interactive)
        if stay and not lines.interactive:
            await asyncio.Event().wait()
        if not seat.lobby.record.ending:
            notice("The input has ended, and the game has not. To go on with it, add --resume.")

    async def command() -> None:
        settings = load_settings(
            server=server, model=model, base_url=base_url, random_seed=random_seed, port=port, console_port=console_port
        )

        def attend(hosted: Hosted) -> Coroutine[Any, Any, None]:
            if as_json:
                hosted.lobby.record.listeners.append(lambda event: print_json(event.as_json()))
            return read(TerminalSeat(hosted.lobby, settings.player_name, show, bool(hosted.director)))

        changes = {key: value for key, value in given.items() if value is not None}
        stays = stay or (lines.interactive and humans != 0)
        async with console_for(settings, "games", phones=phones) as live:
            await live.game(GameRequest(name, story, humans, resume, changes, stays), attend)

    run(command())
