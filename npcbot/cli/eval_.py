"""npcbot eval"""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.content import lookup
from npcbot.design import eval_reports as reports
from npcbot.design.eval_room import walk_through
from npcbot.design.eval_seed import Comparison, evaluate
from npcbot.design.eval_story import try_intrigue, try_story
from npcbot.design.scores import Result
from npcbot.games.intrigue.setup import intrigue_named
from npcbot.games.mystery.runner import story_named
from npcbot.rooms.runner import room_file
from npcbot.session.settings import load_settings


def eval_(
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Seeds, files of cases for --prompt, rooms or stories.")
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
    """Score a seed on its cases or a story on its questions, or play a room's walkthrough."""

    def report(result: Result) -> None:
        if as_json:
            print_json({key: value for key, value in asdict(result).items() if key != "key"})

    async def command() -> int:
        settings = load_settings(no_shortcuts, model=model, base_url=base_url, prompt=prompt)
        passed = []
        for name in files:
            path = lookup.find(name, "prompts", "escape_rooms", "stories")
            if (file_kind := lookup.kind_of(path)) in ("room", "study", "scene", "blueprint"):
                result = await walk_through(
                    room_file(str(path)), settings, print_json if as_json else reports.show_step
                )
                shown = reports.of_a_room(result)
                passed.append(result["escaped"])
            elif file_kind == "game":
                show = print_json if as_json else reports.show_pair
                result = await try_intrigue(intrigue_named(str(path)), settings, show)
                shown = f"\n{result['right']} of {result['total']} pairs of answers each fit their own listener."
                passed.append(result["right"] >= at_least * result["total"] - 1e-9)
            elif file_kind == "mystery":
                story = story_named(str(path))
                result = await try_story(story, settings, kind or (), print_json if as_json else reports.show_probe)
                shown = reports.of_a_story(result)
                passed.append(result["leading"]["revealed"] >= at_least * result["leading"]["total"] - 1e-9)
            else:
                evaluation = await evaluate(name, settings, Comparison(against, against_model), kind or (), report)
                result, shown = evaluation.summary, "\n".join(reports.of_a_seed(evaluation))
                passed.append(result["right"] >= at_least * result["total"] - 1e-9)
            print_json(result) if as_json else print(shown, flush=True)
        return int(not all(passed))

    run(command())
