"""The codebook's part on surveys: their tables, and each protocol's questions, options and scoring."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.questions import ShowIf, SurveyQuestion, figure
from npcbot.study.surveys.recorded import surveys_of
from npcbot.study.surveys.standard import STANDARD

_OF_A_SURVEY = {
    "participant_id": "Joins to participants",
    "task_id": "As in answers",
    "condition": "As in answers",
    "survey": "The survey's id",
}
TABLES: dict[str, tuple[str, dict[str, str]]] = {
    "questions": (
        "One row for each question that a participant came to, whether or not it was shown.",
        {
            **_OF_A_SURVEY,
            "question": "The question's id, or the item's in a grid",
            "kind": "text, scale, number, choice (one option) or choices (several)",
            "grid": "The grid's id, for one of its items",
            "position": "From 1, among the survey's questions as they were shown",
            "status": "answered, skipped, or not_shown if an earlier answer did not lead to it",
            "passed": "For an attention check that was shown: 1, or 0 if it was failed or skipped",
            "seed": "The participant's seed, from which every shuffled order follows",
        },
    ),
    "choices": (
        "One row for each option of each question with options that was put.",
        {
            **_OF_A_SURVEY,
            "question": "The question's id",
            "number": "From 1, in the protocol's order. Other is last",
            "option": "As the protocol has it",
            "position": "From 1, in the order shown",
            "chosen": "1 or 0, and blank if the question was skipped",
            "other_text": "What was written for Other",
        },
    ),
    "scores": (
        "One row for each score of each survey that a participant began.",
        {
            **_OF_A_SURVEY,
            "name": "The score's id, sus for the System Usability Scale, or tlx for raw NASA-TLX",
            "score": "Blank if too few of its questions were answered",
        },
    ),
}


def protocols(runs: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """Lines of Markdown. A protocol whose surveys were edited during the study is listed once for each version."""
    versions: dict[str, list[tuple[list[Survey], list[str]]]] = defaultdict(list)
    for run in runs:
        protocol, _, label = run["participant_id"].partition("/")
        surveys = surveys_of(run)
        if all(surveys != each for each, _ in versions[protocol]):
            versions[protocol].append((surveys, []))
        next(labels for each, labels in versions[protocol] if each == surveys).append(label)
    for protocol, found in versions.items():
        for surveys, labels in filter(lambda version: version[0], found):
            whose = f", as given to {', '.join(dict.fromkeys(labels))}" if len(found) > 1 else ""
            yield f"## The surveys of {protocol}{whose}\n"
            for survey in surveys:
                yield from _survey(survey)


def _survey(survey: Survey) -> Iterator[str]:
    when = "before the first task" if survey.before else f"after: {', '.join(survey.after)}"
    yield f"### {survey.id}\n"
    yield (
        f"Asked {when}.{' Its questions are shuffled.' if survey.shuffle else ''} {_text(survey.intro)}".strip() + "\n"
    )
    yield from ("| Question | Wording | Answer | Notes |", "| --- | --- | --- | --- |")
    for question in survey.written:
        for row in question.rows:
            wording = f"{question.text} {row.text}" if question.items else row.text
            notes = "; ".join(_notes(question, row))
            yield f"| `{row.id}` | {_text(wording)} | {_text(_answer(row))} | {_text(notes)} |"
    yield ""
    if survey.use:
        yield f"Score `{survey.use}`: {STANDARD[survey.use].scoring}.\n"
    for score in survey.scores:
        items = score.items(survey.written)
        terms = ", ".join(f"`{each}`{' (reversed)' if each in score.reversed else ''}" for each in items)
        rules = [f"Score `{score.id}`: the {score.method} of {terms}."]
        rules += ["A reversed answer counts as lowest + highest - answer."] if score.reversed else []
        rules += [f"It needs {score.min_answered or len(items)} of the {len(items)} answers."]
        rules += ["A missing one counts as the mean of the rest."] if score.min_answered else []
        yield f"{' '.join(rules)}\n"


def _answer(question: SurveyQuestion) -> str:
    if question.options:
        options = enumerate([*question.options, *(["Other"] if question.other else [])], 1)
        return f"{'Any' if question.several else 'One'} of: {'; '.join(f'{n} = {each}' for n, each in options)}"
    if not question.limits:
        return "Text"
    kind = "Scale" if question.scale else "Number" if question.decimals else "Whole number"
    labels = "".join(f"; {point} = {label}" for point, label in question.point_labels.items())
    return f"{kind} from {' to '.join(map(figure, question.limits))} {question.unit}".strip() + labels


def _notes(question: SurveyQuestion, row: SurveyQuestion) -> Iterator[str]:
    if question.items:
        yield f"In the grid {question.id}"
    if question.shuffle:
        yield f"{'Items' if question.items else 'Options'} shuffled"
    if question.show_if:
        yield f"Shown only if {question.show_if.question} is {_test(question.show_if)}"
    if row.expect:
        yield f"Attention check, passed by {(' and ' if row.several else ' or ').join(row.expect)}"


def _test(show_if: ShowIf) -> str:
    bounds = {"at least": show_if.at_least, "at most": show_if.at_most}
    in_range = " and ".join(f"{name} {figure(bound)}" for name, bound in bounds.items() if bound is not None)
    return in_range or " or ".join(show_if.answer)


def _text(text: str) -> str:
    """On one line, and with nothing that Markdown would take for markup."""
    return re.sub(r"[\\|<*`\[]", r"\\\g<0>", " ".join(text.split()))
