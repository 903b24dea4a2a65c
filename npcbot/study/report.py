"""The export's report: one HTML page with nothing to fetch and no script."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader

from npcbot.study import charts
from npcbot.study.charts import Groups
from npcbot.study.surveys import SUS_CREDIT
from npcbot.study.tables import Row, Tables

_ALL = "all conditions"


def page(tables: Tables) -> str:
    protocols = dict.fromkeys(row["protocol"] for row in tables["participants"])
    studies = [
        _study(
            name,
            {
                table: [row for row in rows if row["participant_id"].startswith(f"{name}/")]
                for table, rows in tables.items()
            },
        )
        for name in protocols
    ]
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return templates.get_template("report.html").render(studies=studies, credit=SUS_CREDIT)


def _study(name: str, tables: Tables) -> dict[str, Any]:
    people, turns = tables["participants"], tables["turns"]
    tasks = [row for row in tables["tasks"] if row["success"] is not None]
    series = list(dict.fromkeys(each for row in people for each in row["conditions"].split()))
    series += [_ALL] if any(row["condition"] is None for row in tables["sus"]) else []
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
            charts.dots(_by(tables["sus"], "survey", "score"), series, _mean, 100),
        ),
    ]
    return {
        "name": name,
        "statuses": statuses,
        "by_model": by_model,
        "turns": len(turns),
        "authors": authors,
        "colours": charts.colours_of(series),
        "figures": figures,
        "scales": _scales(tables["answers"]),
        "open_answers": _open_answers(tables["answers"]),
    }


def _by(rows: Iterable[Row], group: str, value: str | None) -> Groups:
    """With no `value`, each row counts 1."""
    groups: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row[group] is not None and (value is None or row[value] is not None):
            groups[row[group].replace("_", " ")][row["condition"] or _ALL].append(row[value] if value else 1)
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


def _scales(answers: Sequence[Row]) -> list[tuple[object, ...]]:
    values = defaultdict(list)
    for row in answers:
        if row["value"] is not None:
            task = (row["task_id"] or "").rpartition("/")[2]
            values[row["wording"], task, row["condition"] or _ALL, f"{row['scale_min']} to {row['scale_max']}"].append(
                row["value"]
            )
    first = {wording: index for index, wording in enumerate(dict.fromkeys(key[0] for key in values))}
    ordered = sorted(values.items(), key=lambda pair: first[pair[0][0]])
    return [(*key, len(each), f"{statistics.mean(each):.1f}", f"{statistics.median(each):g}") for key, each in ordered]


def _open_answers(answers: Sequence[Row]) -> list[tuple[str, str, str]]:
    return sorted(
        (row["wording"], row["participant_id"].partition("/")[2], row["text"]) for row in answers if row["text"]
    )
