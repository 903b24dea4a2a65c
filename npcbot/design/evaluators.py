"""What `eval` does for each kind of content."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from npcbot.design import eval_reports
from npcbot.design.eval_room import walk_through
from npcbot.design.eval_seed import Comparison, evaluate, lines_in_the_cases_of
from npcbot.design.eval_story import try_intrigue, try_story
from npcbot.design.scores import Result
from npcbot.games.intrigue.evaluation import questions_for
from npcbot.games.intrigue.setup import intrigue_named
from npcbot.games.mystery.evaluation import probes_for
from npcbot.games.mystery.runner import story_named
from npcbot.machine.children import in_background
from npcbot.session.settings import Settings

Report = Callable[[dict[str, Any]], None]
"""Is given each line's result, as `--json` prints it."""


@dataclass(frozen=True)
class EvalOptions:
    settings: Settings
    against: Comparison = Comparison()  # noqa: RUF009 (it is frozen)
    kinds: Sequence[str] = ()
    at_least: float = 0

    def are_met_by(self, right: int, total: int) -> bool:
        return right >= self.at_least * total - 1e-9


@dataclass(frozen=True)
class EvalOutcome:
    summary: dict[str, Any]
    text: str
    """The summary, for a person."""
    passed: bool


@dataclass(frozen=True)
class Evaluator:
    run: Callable[[Path, EvalOptions, Report], Awaitable[EvalOutcome]]
    show_line: Report = lambda _: None
    """Prints one line's result for a person."""
    count_lines: Callable[[Path, Settings], int] | None = None
    """How many lines `run` will report. The console offers `eval` only with this, for its progress bar."""


async def _score_a_seed(path: Path, options: EvalOptions, report: Report) -> EvalOutcome:
    def note(result: Result) -> None:
        report({key: value for key, value in asdict(result).items() if key != "key"})

    evaluation = await evaluate(str(path), options.settings, options.against, options.kinds, note)
    summary, text = evaluation.summary, "\n".join(eval_reports.of_a_seed(evaluation))
    return EvalOutcome(summary, text, options.are_met_by(summary["right"], summary["total"]))


async def _play_a_room(path: Path, options: EvalOptions, report: Report) -> EvalOutcome:
    summary = await walk_through(path, options.settings, report)
    return EvalOutcome(summary, eval_reports.of_a_room(summary), summary["escaped"])


async def _question_a_mystery(path: Path, options: EvalOptions, report: Report) -> EvalOutcome:
    story = await in_background(lambda: story_named(str(path)))
    summary = await try_story(story, options.settings, options.kinds, report)
    passed = options.are_met_by(summary["leading"]["revealed"], summary["leading"]["total"])
    return EvalOutcome(summary, eval_reports.of_a_story(summary), passed)


async def _question_an_intrigue(path: Path, options: EvalOptions, report: Report) -> EvalOutcome:
    summary = await try_intrigue(intrigue_named(str(path)), options.settings, report)
    text = f"\n{summary['right']} of {summary['total']} pairs of answers each fit their own listener."
    return EvalOutcome(summary, text, options.are_met_by(summary["right"], summary["total"]))


SEED = Evaluator(_score_a_seed, count_lines=lambda path, settings: lines_in_the_cases_of(str(path), settings))
ROOM = Evaluator(_play_a_room, eval_reports.show_step)
MYSTERY = Evaluator(
    _question_a_mystery, eval_reports.show_probe, lambda path, _: len(list(probes_for(story_named(str(path)))))
)
INTRIGUE = Evaluator(
    _question_an_intrigue, eval_reports.show_pair, lambda path, _: len(questions_for(intrigue_named(str(path))))
)
