"""npcbot eval"""

from typing import Annotated

from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.content import lookup
from npcbot.design.content_kinds import FOLDERS, kind_of
from npcbot.design.eval_seed import Comparison
from npcbot.design.evaluators import EvalOptions
from npcbot.machine.problem import Problem
from npcbot.session.settings import load_settings


def eval_(
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Seeds, files of cases for --prompt, rooms, villages or stories.")
    ],
    against: Annotated[str | None, Option(metavar="SEED", help="Compare with another seed.")] = None,
    against_model: Annotated[str | None, Option(metavar="NAME", help="Compare with another model.")] = None,
    kind: Annotated[list[str] | None, Option(help="Only the cases of this kind. May be repeated.")] = None,
    at_least: Annotated[float, Option(min=0, max=1, metavar="SHARE", help="Exit status 1 below this accuracy.")] = 0,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
) -> None:
    """Score a seed on its cases or a story on its questions, or play the walkthroughs of rooms and quests."""

    async def command() -> int:
        settings = load_settings(no_shortcuts, model=model, base_url=base_url, prompt=prompt)
        options = EvalOptions(settings, Comparison(against, against_model), kind or (), at_least, plays_quests=True)
        passed = []
        for name in files:
            path = lookup.find(name, *FOLDERS)
            content = kind_of(path)
            if not (evaluator := content.evaluator):
                cure = f" Try it with `{content.starter.format(name)}`." if content.starter else ""
                raise Problem(f"`eval` has nothing to score in {path}, whose kind is: {content.name}.{cure}")
            outcome = await evaluator.run(path, options, print_json if as_json else evaluator.show_line)
            print_json(outcome.summary) if as_json else print(outcome.text, flush=True)
            passed.append(outcome.passed)
        return int(not all(passed))

    run(command())
