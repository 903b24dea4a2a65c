"""npcbot play"""

import sys

from prompt_toolkit.patch_stdout import patch_stdout

from npcbot.cli import flags
from npcbot.cli.lines import Lines
from npcbot.cli.running import print_json, run
from npcbot.machine.notices import notice
from npcbot.minecraft.client import Heard
from npcbot.services import playing
from npcbot.services.settings import load_settings
from npcbot.services.terminal_player import LineNotSent, TerminalPlayer

_KEYS = ("code", "calls", "chat", "error", "outcome", "context_reset", "first_action_s", "source")


def play(
    server: flags.Server = None,
    lan: flags.Lan = False,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    random_seed: flags.RandomSeed = None,
    port: flags.Port = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
) -> None:
    """Start a world, a model and the companion, and chat with it here or from Minecraft."""
    lines = Lines()

    def show(heard: Heard) -> None:
        said = f"{heard.speaker} whispers: {heard.text}" if heard.whisper else f"<{heard.speaker}> {heard.text}"
        print(said, file=sys.stderr if as_json else sys.stdout, flush=True)

    async def turn_by_turn(player: TerminalPlayer) -> None:
        async for line in lines:
            if not as_json:
                show(Heard(player.client.name, line))
            turn = await player.take_turn(line)
            if as_json:
                record = turn.record()
                print_json({"said": line, **{key: record[key] for key in _KEYS}, **await player.views()})
            elif turn.outcome == "ignored" and turn.error:
                notice(turn.error)

    async def freely(player: TerminalPlayer) -> None:
        notice(f"You are {player.client.name}. Type to chat; Ctrl-C ends the game.")
        with patch_stdout():
            async for line in lines:
                try:
                    await player.type(line)
                except LineNotSent as error:
                    notice(str(error))

    async def command() -> None:
        chosen = {"model": model, "base_url": base_url, "prompt": prompt}
        settings = load_settings(no_shortcuts, server=server, lan=lan, random_seed=random_seed, port=port, **chosen)
        converse = freely if lines.interactive and not as_json else turn_by_turn
        await playing.play(settings, playing.Terminal(show, converse, lines.interactive))

    run(command())
