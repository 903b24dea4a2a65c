"""The report's tables of labels and agreement. A model's labels are never mixed with people's."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from npcbot.study.report_tables import MAIN_OUTCOMES, NOTHING, Cells, ReportTable, grouped
from npcbot.study.tables import Row, Tables

_AGREEMENT_HEADS = ("Coders", "Category", "Agreed", "Agreement", "Cohen's kappa")


def coding_results(tables: Tables, conditions: Sequence[str]) -> list[ReportTable]:
    turns = {row["turn_id"]: row for row in tables["turns"]}
    coders = grouped(tables["labels"], lambda row: (row["model"] or "", row["coder"]))
    categories = [
        ReportTable(
            f"Categories, {'model-labelled' if model else 'labelled'} by {_named(name, model)}",
            f"{len(labels)} of {len(turns)} turns have a label. "
            "The share is of a condition's labelled turns, and the last four columns count how they ended.",
            ("Condition", "Category", "Turns", "Share", "Participants", *map(str.title, MAIN_OUTCOMES), "Other"),
            list(_categories(labels, turns, conditions)),
        )
        for (model, name), labels in sorted(coders.items())
    ]
    return [
        *categories,
        ReportTable(
            "Agreement between people",
            "On the turns that both labelled, including dropped participants'. For one category, each label counts as "
            "that category or as not that one. Kappa is undefined if both gave the same label throughout.",
            _AGREEMENT_HEADS,
            [_agreement(row) for row in tables["agreement"] if row["between"] == "people"],
        ),
        ReportTable(
            "Agreement with a model's labels",
            "In each pair, one coder or both are a model. This is not agreement between people.",
            _AGREEMENT_HEADS,
            [_agreement(row) for row in tables["agreement"] if row["between"] != "people"],
        ),
    ]


def _named(name: str, model: str | None) -> str:
    return f"{name} (the model {model})" if model else name


def _categories(labels: Sequence[Row], turns: Mapping[str, Row], conditions: Sequence[str]) -> Iterator[Cells]:
    for condition in conditions:
        labelled = [row for row in labels if row["condition"] == condition]
        categories = grouped(labelled, lambda row: row["category"])
        for category, rows in sorted(categories.items(), key=lambda pair: (-len(pair[1]), pair[0])):
            outcomes = Counter(turns[row["turn_id"]]["outcome"] for row in rows)
            main = [outcomes[each] for each in MAIN_OUTCOMES]
            share, people = f"{100 * len(rows) / len(labelled):.1f}%", len({row["participant_id"] for row in rows})
            yield condition, category, f"{len(rows)} of {len(labelled)}", share, people, *main, len(rows) - sum(main)


def _agreement(row: Row) -> Cells:
    return (
        f"{_named(row['first_coder'], row['first_model'])} and {_named(row['second_coder'], row['second_model'])}",
        row["category"] or "all categories",
        f"{row['agreed']} of {row['turns']}",
        f"{row['percent_agreement']:.1f}%" if row["turns"] else NOTHING,
        "undefined" if row["kappa"] is None else f"{row['kappa']:.2f}",
    )
