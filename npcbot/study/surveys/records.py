"""What the journal holds of an answer, and which questions the answers so far lead to."""

from collections.abc import Mapping, Sequence
from typing import Any

from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.questions import Answer, ShowIf, SurveyQuestion
from npcbot.study.surveys.reading import OTHER, Chosen, plain

ANSWER, NOT_SHOWN = "answer", "not_shown"


def question_record(survey: Survey, question: SurveyQuestion, npc: str) -> dict[str, Any]:
    grid = survey.grid_of(question.id)
    return {
        "survey": survey.id,
        "question": question.id,
        "text": (f"{grid.text} {question.text}" if grid else question.text).replace("{npc}", npc),
        "scale": question.limits and [each if each % 1 else int(each) for each in question.limits],
        "use": survey.use,
        "kind": question.kind,
        "grid": grid and grid.id,
    }


def answer_record(survey: Survey, question: SurveyQuestion, npc: str, answer: Answer) -> dict[str, Any]:
    """`answer` is for people to read. `options` are as the protocol has them, in the order shown."""
    record = {**question_record(survey, question, npc), "answer": answer, "passed": question.passes(answer)}
    if not question.options:
        return record
    written = (survey.item(question.id) or question).options
    chosen = answer if isinstance(answer, Chosen) else Chosen(())
    options = [
        {"number": written.index(text) + 1, "text": text, "chosen": place in chosen.places}
        for place, text in enumerate(question.options)
    ]
    record |= {"options": options, "takes_other": question.other, "other": chosen.other}
    return record | {"answer": choice_in_words(options, chosen.other).replace("{npc}", npc) or None}


def choice_in_words(options: Sequence[Mapping[str, Any]], other: str | None) -> str:
    chosen = [each["text"] for each in sorted(options, key=lambda each: each["number"]) if each["chosen"]]
    return "; ".join([*chosen, *([f"Other: {other}"] if other else [])])


def is_shown(survey: Survey, show_if: ShowIf, surveys: Sequence[Survey], events: Sequence[Mapping[str, Any]]) -> bool:
    """By the latest record of the question that decides. One that was skipped or not shown leads to nothing."""
    where, name = show_if.source(survey.id)
    latest = next((each for each in reversed(events) if (each["survey"], each["question"]) == (where, name)), None)
    source = next(each for each in surveys if each.id == where).item(name)
    if not source or not latest or (answer := latest.get("answer")) is None:
        return False
    if show_if.is_a_range:
        return not isinstance(answer, str) and show_if.admits(answer)
    given = source.meanings(answer)
    if "options" in latest:
        given = {plain(each["text"]) for each in latest["options"] if each["chosen"]}
        given |= {OTHER} if latest["other"] else set()
    return any(source.meaning_of(each) in given for each in show_if.answer)
