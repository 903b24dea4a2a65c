"""The rows that a participant's surveys give to the export."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.records import NOT_SHOWN, choice_in_words
from npcbot.study.surveys.standard import STANDARD

Row = dict[str, Any]


def survey_rows(
    about: Row, events: Sequence[Row], survey: Survey | None, redact: Callable[[Any], Any]
) -> dict[str, list[Row]]:
    """For one asking of one survey. `about` has the columns that say whose and which it is."""
    tables: dict[str, list[Row]] = defaultdict(list)
    for data in events:
        ids = {**about, "question": data["question"]}
        is_shown = data["event"] != NOT_SHOWN
        if is_shown:
            tables["answers"].append(ids | _answer(data, redact))
            tables["choices"] += [ids | each for each in _choices(data, redact)]
        tables["questions"].append(
            {
                **ids,
                "kind": data.get("kind") or ("scale" if data["scale"] else "text"),
                "grid": data.get("grid"),
                "position": len(tables["answers"]) if is_shown else None,
                "status": NOT_SHOWN if not is_shown else "skipped" if data["answer"] is None else "answered",
                "passed": None if data.get("passed") is None else int(data["passed"]),
                "seed": data.get("seed"),
            }
        )
    values = {data["question"]: data.get("answer") for data in events if data["scale"]}
    scores = {use: STANDARD[use].score(values)} if (use := events[0]["use"]) in STANDARD else {}
    scores |= {each.id: each.value(survey.written, values) for each in survey.scores} if survey else {}
    tables["scores"] = [{**about, "name": name, "score": score} for name, score in scores.items()]
    tables["sus"] = [{**about, "score": scores["sus"]}] if use == "sus" else []
    return tables


def _answer(data: Row, redact: Callable[[Any], Any]) -> Row:
    least, most = data["scale"] or (None, None)
    if "options" in data:
        answer = choice_in_words(data["options"], redact(data["other"])) or None
    else:
        answer = redact(data["answer"])
    return {
        "wording": data["text"],
        "scale_min": least,
        "scale_max": most,
        "value" if data["scale"] else "text": answer,
        "skipped": int(data["answer"] is None),
    }


def _choices(data: Row, redact: Callable[[Any], Any]) -> Iterator[Row]:
    options = list(data.get("options", ()))
    if data.get("takes_other"):
        other = {"text": "Other", "chosen": bool(data["other"]), "other_text": redact(data["other"])}
        options.append({"number": len(options) + 1, **other})
    for position, option in sorted(enumerate(options, 1), key=lambda pair: pair[1]["number"]):
        yield {
            "number": option["number"],
            "option": option["text"],
            "position": position,
            "chosen": None if data["answer"] is None else int(option["chosen"]),
            "other_text": option.get("other_text"),
        }
