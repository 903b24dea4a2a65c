"""npcbot eval"""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from npcbot.cli import eval_reports as reports
from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.content import library
from npcbot.design.scores import Result
from npcbot.services.evaluating import Comparison, evaluate
from npcbot.services.intrigues import intrigue_named
from npcbot.services.mysteries import story_named
from npcbot.services.rooms import room_file
from npcbot.services.settings import load_settings
from npcbot.services.story_trials import try_intrigue, try_story
from npcbot.services.walkthroughs import walk_through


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
            path = library.find(name, "prompts", "escape_rooms", "stories")
            if (file_kind := library.kind_of(path)) in ("room", "study", "scene", "blueprint"):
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
