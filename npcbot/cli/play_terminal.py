"""The terminal as a player, for `play` and `village`."""

from functools import partial

from prompt_toolkit.patch_stdout import patch_stdout

from npcbot.cli.lines import Lines
from npcbot.cli.running import confirm, print_json, show_chat
from npcbot.machine.notices import notice
from npcbot.machine.progress import bars_as_text
from npcbot.minecraft.client import Heard
from npcbot.play.runner import PlayTerminal
from npcbot.session.settings import FurtherCompanion, Settings
from npcbot.session.terminal_player import TerminalPlayer


def with_further(settings: Settings, seeds: list[str] | None) -> Settings:
    further = [FurtherCompanion(prompt=each) for each in seeds or ()]
    return settings.model_copy(update={"companions": [*settings.companions, *further]})


def play_terminal(as_json: bool, yes: bool = False) -> PlayTerminal:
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

    converse = freely if lines.interactive and not as_json else turn_by_turn
    return PlayTerminal(show, converse, lines.interactive, partial(confirm, agreed=yes))
