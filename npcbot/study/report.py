"""The export's report: one HTML page with nothing to fetch and no script."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from jinja2 import Environment, PackageLoader

from npcbot.study import charts
from npcbot.study.charts import Groups
from npcbot.study.coding.report_tables import coding_results
from npcbot.study.report_tables import (
    ALL_CONDITIONS,
    ReportTable,
    choices,
    each_participants_mean,
    grouped,
    results,
    scales,
)
from npcbot.study.surveys.standard import STANDARD
from npcbot.study.tables import Row, Tables


def page(tables: Tables) -> str:
    protocols = grouped(tables["participants"], lambda row: row["protocol"])
    studies = [_study(name, people, _rows_of(name, people, tables)) for name, people in protocols.items()]
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    credit = " ".join(each.credit for each in STANDARD.values())
    return templates.get_template("report.html").render(studies=studies, credit=credit)


def _rows_of(protocol: str, people: Sequence[Row], tables: Tables) -> Tables:
    """One study's rows, without its dropped participants. A row that is about no one participant names its protocol."""
    counted = {row["participant_id"] for row in people if row["status"] != "dropped"}
    return {
        table: [
            row
            for row in rows
            if (row["participant_id"] in counted if "participant_id" in row else row.get("protocol") == protocol)
        ]
        for table, rows in tables.items()
    }


def _study(name: str, people: Sequence[Row], tables: Tables) -> dict[str, Any]:
    turns = tables["turns"]
    tasks = [row for row in tables["tasks"] if row["success"] is not None]
    conditions = list(dict.fromkeys(each for row in people for each in row["conditions"].split()))
    series = [*conditions, ALL_CONDITIONS] if any(row["condition"] is None for row in tables["sus"]) else conditions
    statuses = ", ".join(f"{count} {status}" for status, count in Counter(row["status"] for row in people).items())
    by_model = sum(row["source"] == "model" for row in turns)
    authors = ", ".join(
        f"{count} the {author}'s" for author, count in Counter(r["author"] for r in tables["lines"]).items()
    )
    order = [row["task"] for row in tasks]
    solved = sorted((row for row in tasks if row["success"]), key=lambda row: order.index(row["task"]))
    figures = [
        (
            "Success",
            "Of the tasks that ended, by the server's state.",
            charts.bars(_by(tasks, "task", "success"), series, _of, 1),
        ),
        (
            "Time to success",
            "Seconds. A dot is a participant, the stroke the median.",
            charts.dots(_by(solved, "task", "seconds"), series, _median),
        ),
        ("Turns", "Lines given to the NPC in a task.", charts.dots(_by(tasks, "task", "turns"), series, _median)),
        (
            "Context resets",
            "In each task, over all participants.",
            charts.bars(_totals(_by(tasks, "task", "context_resets")), series, _count),
        ),
        (
            "Kinds of failure",
            f"Of {len(turns)} turns.",
            charts.bars(_totals(_by(turns, "failure", None)), series, _count),
        ),
        (
            "System Usability Scale",
            "From 0 to 100. It is not a percentage.",
            charts.dots(_sus(tables["sus"]), series, _mean, 100),
        ),
    ]
    return {
        "name": name,
        "statuses": statuses,
        "dropped": [row["participant_id"].partition("/")[2] for row in people if row["status"] == "dropped"],
        "by_model": by_model,
        "turns": len(turns),
        "authors": authors,
        "colours": charts.colours_of(series),
        "figures": figures,
        "tables": [
            *results(tables, conditions),
            *coding_results(tables, conditions),
            scales(tables["answers"], conditions),
            choices(tables["choices"], conditions),
            _open_answers(tables),
        ],
    }


def _by(rows: Iterable[Row], group: str, value: str | None) -> Groups:
    """With no `value`, each row counts 1."""
    groups: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row[group] is not None and (value is None or row[value] is not None):
            groups[row[group].replace("_", " ")][row["condition"] or ALL_CONDITIONS].append(row[value] if value else 1)
    return groups


def _sus(rows: Iterable[Row]) -> Groups:
    """One value for each participant, however often they answered."""
    groups: dict[str, dict[str, list[float]]] = defaultdict(dict)
    for (survey, condition), own in grouped(rows, lambda row: (row["survey"], row["condition"])).items():
        if means := each_participants_mean(own, "score"):
            groups[survey.replace("_", " ")][condition or ALL_CONDITIONS] = means
    return groups


def _totals(groups: Groups) -> Groups:
    return {name: {each: [sum(values)] for each, values in group.items()} for name, group in groups.items()}


def _of(values: Sequence[float]) -> str:
    return f"{sum(values):.0f} of {len(values)}"


def _count(values: Sequence[float]) -> str:
    return f"{values[0]:.0f}"


def _median(values: Sequence[float]) -> str:
    return f"median {statistics.median(values):.0f}, n = {len(values)}"


def _mean(values: Sequence[float]) -> str:
    return f"mean {statistics.mean(values):.1f}, n = {len(values)}"


def _open_answers(tables: Tables) -> ReportTable:
    """A choice is listed here too if it has words of the participant's own."""
    asked = itemgetter("participant_id", "task_id", "condition", "survey", "question")
    choices_made = grouped(tables["choices"], asked)
    only_chosen = {key for key, options in choices_made.items() if not any(row["other_text"] for row in options)}
    answers = (row for row in tables["answers"] if asked(row) not in only_chosen)
    rows = [(row["wording"], row["participant_id"].partition("/")[2], row["text"]) for row in answers if row["text"]]
    return ReportTable("Open questions", "", ("Question", "Participant", "Answer"), sorted(rows))
