"""npcbot play"""

from functools import partial
from pathlib import Path
from typing import Annotated

from prompt_toolkit.patch_stdout import patch_stdout
from typer import Option

from npcbot.cli import flags
from npcbot.cli.console import console_for
from npcbot.cli.lines import Lines
from npcbot.cli.running import confirm, print_json, run, show_chat
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.progress import bars_as_text
from npcbot.minecraft.client import Heard
from npcbot.minecraft.saved_game import saved_game_at
from npcbot.play.runner import PlayTerminal
from npcbot.rooms.runner import room_file
from npcbot.session.settings import load_settings
from npcbot.session.terminal_player import TerminalPlayer


def play(
    room: Annotated[str | None, Option(metavar="NAME", help="An escape room, by its path or its name.")] = None,
    yes: flags.Yes = False,
    server: flags.Server = None,
    lan: flags.Lan = False,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
    world: Annotated[str | None, Option(metavar="FOLDER", help="Play on a copy of a Java Edition save.")] = None,
) -> None:
    """Start a world, a model and the companion, and chat with it here or from Minecraft."""
    lines = Lines()

    show = partial(show_chat, as_json=as_json)

    async def turn_by_turn(player: TerminalPlayer) -> None:
        async for line in lines:
            if not as_json:
                show(Heard(player.client.name, line))
            answer = await player.answer(line)
            if as_json:
                print_json(answer)
            elif answer["outcome"] == "ignored" and answer["error"]:
                notice(answer["error"])

    async def freely(player: TerminalPlayer) -> None:
        notice(f"You are {player.client.name}. Type to chat. /help lists your moves, and Ctrl-C ends the game.")
        with bars_as_text() as bars, patch_stdout():
            lines.show_below(bars)
            async for line in lines:
                await player.type_or_explain(line)

    async def command() -> None:
        chosen = {"model": model, "base_url": base_url, "prompt": prompt, "console_port": console_port}
        if world is not None and room:
            raise Problem("A room is played in a world of its own. Give either --world or --room.")
        if world is not None:
            chosen["world"] = str(saved_game_at(Path(world)).folder)
        settings = load_settings(no_shortcuts, server=server, lan=lan, random_seed=random_seed, port=port, **chosen)
        converse = freely if lines.interactive and not as_json else turn_by_turn
        terminal = PlayTerminal(show, converse, lines.interactive, partial(confirm, agreed=yes))
        path = room_file(room) if room else None
        async with console_for(settings, "live") as live:
            await live.play(terminal, path)

    run(command())
