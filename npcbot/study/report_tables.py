"""The report's tables of results. One person's tasks and lines are not independent, so n always counts people."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeVar

from npcbot.study.intervals import Interval, t_interval, wilson_interval
from npcbot.study.surveys.standard import STANDARD
from npcbot.study.tables import Row, Tables

Key = TypeVar("Key")
Cells = tuple[object, ...]

ALL_CONDITIONS, ALL_TASKS = "all conditions", "all tasks"
MAIN_OUTCOMES = ("done", "declined", "failed")
NOTHING = "\u2013"
_INTERVAL = ("95% interval", "Method")


@dataclass(frozen=True)
class ReportTable:
    title: str
    about: str
    heads: Sequence[str]
    rows: Sequence[Cells]


def results(tables: Tables, conditions: Sequence[str]) -> list[ReportTable]:
    return [
        ReportTable(
            "Success by condition",
            "Of the tasks that ended. For all tasks, the rate is the mean of each participant's own rate.",
            ("Task", "Condition", "Succeeded", "n", "Rate", *_INTERVAL),
            list(_success(tables["tasks"], conditions)),
        ),
        ReportTable(
            "Time on task by condition",
            "Seconds of the last attempt, whether it succeeded, ran out of time or was skipped. "
            "For all tasks, each participant counts by their own mean.",
            ("Task", "Condition", "n", "Median", "Mean", *_INTERVAL),
            list(_times(tables["tasks"], conditions, only_successes=False)),
        ),
        ReportTable(
            "Time to success by condition",
            "Seconds, of those who succeeded. A condition in which only the quick succeed looks fast here.",
            ("Task", "Condition", "n", "Median", "Mean", *_INTERVAL),
            list(_times(tables["tasks"], conditions, only_successes=True)),
        ),
        ReportTable(
            "Survey scores by condition",
            "Someone who answered a survey several times in a condition counts once, by their own mean.",
            ("Score", "Condition", "n", "Median", "Mean", *_INTERVAL),
            list(_scores(tables["scores"], conditions)),
        ),
        ReportTable(
            "Outcomes of lines by condition",
            "The share of lines counts every line alike. The mean share counts every participant alike, and the "
            "interval is for that. Each adds up to 100% in a condition, apart from rounding.",
            ("Condition", "Outcome", "Lines", "Share of lines", "n", "Mean share", *_INTERVAL),
            list(_outcomes(tables["turns"], conditions)),
        ),
    ]


def scales(answers: Sequence[Row], conditions: Sequence[str]) -> ReportTable:
    rows: list[Cells] = []
    numbers = (row for row in answers if row["value"] is not None)
    same = itemgetter("wording", "survey", "scale_min", "scale_max", "question")
    for (wording, survey, least, most, _), asked in grouped(numbers, same).items():
        groups = grouped(_in_order(asked, conditions), lambda row: (_task(row), _condition(row)))
        for (task, condition), own in groups.items():
            scale = NOTHING if None in (least, most) else f"{least} to {most}"
            summary = _summary(each_participants_mean(own, "value"), least, most)
            rows.append((wording, survey, task, condition, scale, *summary))
    heads = ("Question", "Survey", "After", "Condition", "Scale", "n", "Median", "Mean", *_INTERVAL)
    return ReportTable("Scales", "", heads, rows)


def choices(chosen: Sequence[Row], conditions: Sequence[str]) -> ReportTable:
    rows: list[Cells] = []
    answered = _in_order((row for row in chosen if row["chosen"] is not None), conditions)
    askings = grouped(answered, lambda row: (row["question"], row["survey"], _task(row), _condition(row)))
    for about, own in askings.items():
        for option, votes in grouped(own, itemgetter("option")).items():
            count = sum(row["chosen"] for row in votes)
            low, high = wilson_interval(count, len(votes)) or (0, 1)
            share = f"{100 * count / len(votes):.1f}%"
            rows.append((*about, option, count, len(votes), share, _span((100 * low, 100 * high), "%"), "Wilson"))
    heads = ("Question", "Survey", "After", "Condition", "Option", "Chose it", "n", "Share", *_INTERVAL)
    return ReportTable("Choices", "Of those who answered the question.", heads, rows)


def grouped(rows: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def each_participants_mean(rows: Iterable[Row], column: str) -> list[float]:
    people = grouped((row for row in rows if row[column] is not None), lambda row: row["participant_id"])
    return [statistics.fmean(row[column] for row in own) for own in people.values()]


def _task(row: Row) -> str:
    return str(row["task_id"] or "").rpartition("/")[2]


def _condition(row: Row) -> str:
    return row["condition"] or ALL_CONDITIONS


def _in_order(rows: Iterable[Row], conditions: Sequence[str]) -> list[Row]:
    places = {name: place for place, name in enumerate(conditions)}
    return sorted(rows, key=lambda row: places.get(row["condition"], len(places)))


def _ended(tasks: Sequence[Row], conditions: Sequence[str]) -> Iterator[tuple[str, str, list[Row]]]:
    """Each task in each condition, after all the tasks together if there are several."""
    groups = grouped(tasks, lambda row: str(row["task"]))
    for task, rows in ({ALL_TASKS: list(tasks), **groups} if len(groups) > 1 else groups).items():
        for condition in conditions:
            yield task, condition, [row for row in rows if row["condition"] == condition and row["success"] is not None]


def _success(tasks: Sequence[Row], conditions: Sequence[str]) -> Iterator[Cells]:
    for task, condition, rows in _ended(tasks, conditions):
        rates = [100 * each for each in each_participants_mean(rows, "success")]
        successes = sum(row["success"] for row in rows)
        if task != ALL_TASKS and (found := wilson_interval(successes, len(rows))):
            estimate = (f"{statistics.fmean(rates):.1f}%", _span((100 * found[0], 100 * found[1]), "%"), "Wilson")
        else:
            estimate = _estimate(rates, 0, 100, "%")
        yield task, condition, f"{successes} of {len(rows)}", len(rates), *estimate


def _times(tasks: Sequence[Row], conditions: Sequence[str], only_successes: bool) -> Iterator[Cells]:
    for task, condition, rows in _ended(tasks, conditions):
        # People succeed at different tasks, so their means over those can't be compared.
        if not (only_successes and task == ALL_TASKS):
            counted = (row for row in rows if row["success"] or not only_successes)
            yield task, condition, *_summary(each_participants_mean(counted, "seconds"), 0, None)


def _scores(scores: Sequence[Row], conditions: Sequence[str]) -> Iterator[Cells]:
    for (survey, name), rows in grouped(scores, lambda row: (row["survey"], row["name"])).items():
        least, most = (0, 100) if name in STANDARD else (None, None)
        for condition, own in grouped(_in_order(rows, conditions), _condition).items():
            summary = _summary(each_participants_mean(own, "score"), least, most)
            yield name if name == survey else f"{name} in {survey}", condition, *summary


def _outcomes(turns: Sequence[Row], conditions: Sequence[str]) -> Iterator[Cells]:
    outcomes = [*MAIN_OUTCOMES, *sorted({row["outcome"] for row in turns}.difference(MAIN_OUTCOMES))]
    for condition, rows in grouped(_in_order(turns, conditions), _condition).items():
        people = grouped(rows, lambda row: row["participant_id"])
        counts = [Counter(row["outcome"] for row in own) for own in people.values()]
        for outcome in outcomes:
            lines = sum(each[outcome] for each in counts)
            estimate = _estimate([100 * each[outcome] / each.total() for each in counts], 0, 100, "%")
            share = f"{100 * lines / len(rows):.1f}%"
            yield condition, outcome.replace("_", " "), f"{lines} of {len(rows)}", share, len(counts), *estimate


def _summary(values: Sequence[float], least: float | None, most: float | None) -> Cells:
    return len(values), f"{statistics.median(values):.1f}" if values else NOTHING, *_estimate(values, least, most)


def _estimate(values: Sequence[float], least: float | None, most: float | None, unit: str = "") -> tuple[str, str, str]:
    """The mean, its interval within what is possible, and the method or the reason why there is no interval."""
    if not values:
        return NOTHING, NOTHING, "no data"
    mean = f"{statistics.fmean(values):.1f}{unit}"
    if not (found := t_interval(values)):
        return mean, NOTHING, "only one" if len(values) == 1 else "all equal"
    within = max(found[0], -math.inf if least is None else least), min(found[1], math.inf if most is None else most)
    return mean, _span(within, unit), "t" if within == found else "t, clipped"


def _span(interval: Interval, unit: str) -> str:
    return f"{interval[0]:.1f}{unit} to {interval[1]:.1f}{unit}"
