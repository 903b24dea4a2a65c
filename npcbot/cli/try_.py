"""npcbot try"""

from contextlib import aclosing

from npcbot.cli import flags
from npcbot.cli.lines import Lines
from npcbot.cli.running import print_json, run
from npcbot.companion.turn import Turn
from npcbot.design.try_lines import try_lines
from npcbot.session.settings import load_settings

_KEYS = ("said", "code", "calls", "chat", "error", "first_action_s", "source", "rule")


def try_(
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    random_seed: flags.RandomSeed = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
) -> None:
    """Show the calls that each line would make, with no world and in a fresh context."""
    lines = Lines()

    async def command() -> None:
        settings = load_settings(no_shortcuts, model=model, base_url=base_url, prompt=prompt, random_seed=random_seed)
        async with aclosing(try_lines(settings, lines)) as turns:
            async for turn in turns:
                if as_json:
                    record = turn.record()
                    print_json({key: record[key] for key in _KEYS})
                else:
                    _show(turn, echo=not lines.interactive)

    run(command())


def _show(turn: Turn, echo: bool) -> None:
    shown = [f"> {turn.said}"] if echo else []
    shown += [f"  {call.name}({', '.join(f'{k}={v!r}' for k, v in call.args.items())})" for call in turn.calls]
    if turn.error:
        shown += [*(f"  | {line}" for line in turn.code.splitlines()), f"  {turn.error}"]
    print("\n".join(shown), flush=True)
