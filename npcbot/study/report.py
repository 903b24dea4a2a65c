"""The export's report: one HTML page with nothing to fetch and no script."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from npcbot.study import charts
from npcbot.study.charts import Groups
from npcbot.study.surveys import SUS_CREDIT
from npcbot.study.tables import Row, Tables

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1d2126; margin: 0 auto; padding: 24px 20px; max-width: 1160px }
h1 { margin: 24px 0 4px; font-size: 28px } h2 { font-size: 17px; margin: 0 } p { margin: 2px 0 10px }
.about, .none, footer, caption { color: #5a626b } footer { margin-top: 32px; font-size: 13px }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)) }
.charts { gap: 28px 40px; margin: 28px 0 }
svg { width: 100%; font-size: 13px } svg .value { fill: #5a626b; font-size: 12px }
.legend span { margin-right: 18px } .legend i { display: inline-block; width: 12px; height: 12px; margin-right: 6px }
table { border-collapse: collapse; width: 100%; margin: 8px 0 28px } td { overflow-wrap: anywhere }
th, td { text-align: left; padding: 5px 14px 5px 0; border-bottom: 1px solid #e2e2e2; vertical-align: top }
"""
_ALL = "all conditions"


def page(tables: Tables) -> str:
    protocols = dict.fromkeys(row["protocol"] for row in tables["participants"])
    sections = [
        _study(
            name,
            {
                table: [row for row in rows if row["participant_id"].startswith(f"{name}/")]
                for table, rows in tables.items()
            },
        )
        for name in protocols
    ]
    body = "".join(sections) or '<h1>Study report</h1><p class="none">Nobody has taken part yet.</p>'
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>Study report</title><style>{_STYLE}</style><body>{body}"
        f"<footer>These are descriptions, not tests. codebook.md explains the data. {SUS_CREDIT}</footer></body></html>"
    )


def _study(name: str, tables: Tables) -> str:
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
    drawn = "".join(
        f'<section><h2>{title}</h2><p class="about">{about}</p>{chart}</section>' for title, about, chart in figures
    )
    return (
        f"<h1>Study report: {escape(name)}</h1>"
        f'<p class="about">Participants: {statuses}. The model was asked in {by_model} of {len(turns)} turns. '
        f"Lines that the NPC said: {authors or 'none'}.</p>"
        f'{charts.legend(series)}<div class="charts">{drawn}</div>'
        f"{_scales(tables['answers'])}{_open(tables['answers'])}"
    )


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


def _scales(answers: Sequence[Row]) -> str:
    values = defaultdict(list)
    for row in answers:
        if row["value"] is not None:
            task = (row["task_id"] or "").rpartition("/")[2]
            values[row["wording"], task, row["condition"] or _ALL, f"{row['scale_min']} to {row['scale_max']}"].append(
                row["value"]
            )
    first = {wording: index for index, wording in enumerate(dict.fromkeys(key[0] for key in values))}
    ordered = sorted(values.items(), key=lambda pair: first[pair[0][0]])
    rows = [(*key, len(each), f"{statistics.mean(each):.1f}", f"{statistics.median(each):g}") for key, each in ordered]
    return _table("Scales", ("Question", "After", "Condition", "Scale", "n", "Mean", "Median"), rows)


def _open(answers: Sequence[Row]) -> str:
    rows = sorted(
        (row["wording"], row["participant_id"].partition("/")[2], row["text"]) for row in answers if row["text"]
    )
    return _table("Open questions", ("Question", "Participant", "Answer"), rows)


def _table(title: str, heads: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    """The first column is given once for a run of rows."""
    lines = []
    for index, (first, *rest) in enumerate(rows):
        cells = ("" if index and rows[index - 1][0] == first else first, *rest)
        lines.append(f"<tr>{''.join(f'<td>{escape(str(cell))}</td>' for cell in cells)}</tr>")
    head = "".join(f"<th>{each}</th>" for each in heads)
    return f"<h2>{title}</h2><table><tr>{head}</tr>{''.join(lines)}</table>" if rows else ""
