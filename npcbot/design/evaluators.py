"""What `eval` does for each kind of content."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from npcbot.content import lookup
from npcbot.design import eval_reports
from npcbot.design.cases import cases_of
from npcbot.design.eval_quests import walk_through_quests
from npcbot.design.eval_room import walk_through
from npcbot.design.eval_seed import Comparison, evaluate, lines_in_the_cases_of
from npcbot.design.eval_story import try_intrigue, try_story
from npcbot.design.scores import Result
from npcbot.games.intrigue.evaluation import questions_for
from npcbot.games.intrigue.setup import intrigue_named
from npcbot.games.mystery.evaluation import probes_for
from npcbot.games.mystery.runner import story_named
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.play.village import Village, load_village, village_of
from npcbot.session.loading import game_at, seed_named
from npcbot.session.settings import Settings

Report = Callable[[dict[str, Any]], None]
"""Is given each line's result, as `--json` prints it."""


@dataclass(frozen=True)
class EvalOptions:
    settings: Settings
    against: Comparison = Comparison()  # noqa: RUF009 (it is frozen)
    kinds: Sequence[str] = ()
    at_least: float = 0
    plays_quests: bool = False
    """Whether a seed's quests are played too, which takes a world."""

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


async def _score_and_play_a_seed(path: Path, options: EvalOptions, report: Report) -> EvalOutcome:
    is_a_seed = options.plays_quests and "cases" not in lookup.top_level_of(path)
    seed = await in_background(lambda: seed_named(str(path))) if is_a_seed else None
    if not seed or not seed.job or not seed.job.quests:
        return await _score_a_seed(path, options, report)
    village = await in_background(lambda: village_of(seed, game_at()))
    played = await _play_quests(options.settings.model_copy(update={"prompt": str(path)}), village, report)
    if not cases_of(seed):
        return played
    scored = await _score_a_seed(path, options, report)
    return EvalOutcome(
        scored.summary | played.summary, f"{scored.text}\n{played.text}", scored.passed and played.passed
    )


async def _play_a_village(path: Path, options: EvalOptions, report: Report) -> EvalOutcome:
    village = await in_background(lambda: load_village(path, game_at()))
    if not any(seed.job and seed.job.quests for seed in village.seeds):
        raise Problem(f"Nobody in {path} has a quest to play. Try it with `village {path.stem}`.")
    return await _play_quests(options.settings, village, report)


async def _play_quests(settings: Settings, village: Village | None, report: Report) -> EvalOutcome:
    verdicts = await walk_through_quests(settings, village, report)
    return EvalOutcome({"quests": verdicts}, eval_reports.of_quests(verdicts), all(it["finished"] for it in verdicts))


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


SEED = Evaluator(
    _score_and_play_a_seed,
    lambda line: eval_reports.show_step(line) if "narration" in line else None,
    lambda path, settings: lines_in_the_cases_of(str(path), settings),
)
VILLAGE = Evaluator(_play_a_village, eval_reports.show_step)
ROOM = Evaluator(_play_a_room, eval_reports.show_step)
MYSTERY = Evaluator(
    _question_a_mystery, eval_reports.show_probe, lambda path, _: len(list(probes_for(story_named(str(path)))))
)
INTRIGUE = Evaluator(
    _question_an_intrigue, eval_reports.show_pair, lambda path, _: len(questions_for(intrigue_named(str(path))))
)
