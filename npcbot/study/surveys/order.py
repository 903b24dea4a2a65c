"""The order in which one participant gets a survey's questions and options."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.questions import SurveyQuestion

T = TypeVar("T")


def in_order(survey: Survey, seed: str) -> list[SurveyQuestion]:
    """Its items. A grid stays together, and in a shuffled survey a follow-up comes right after what it depends on."""
    questions = _with_follow_ups(survey, None, seed) if survey.shuffle else survey.written
    return [row for question in questions for row in _rows(question, f"{seed}/{question.id}")]


def _with_follow_ups(survey: Survey, parent: SurveyQuestion | None, seed: str) -> Iterator[SurveyQuestion]:
    questions = [each for each in survey.written if _parent(survey, each) == (parent and parent.id)]
    for question in questions if parent else _shuffled(questions, seed, lambda each: each.id):
        yield question
        yield from _with_follow_ups(survey, question, seed)


def _parent(survey: Survey, question: SurveyQuestion) -> str | None:
    if not question.show_if:
        return None
    where, name = question.show_if.source(survey.id)
    if where != survey.id:
        return None
    return grid.id if (grid := survey.grid_of(name)) else name


def _rows(question: SurveyQuestion, seed: str) -> list[SurveyQuestion]:
    if not question.shuffle:
        return question.rows
    if question.items:
        return _shuffled(question.rows, seed, lambda each: each.id)
    return [question.model_copy(update={"options": _shuffled(question.options, seed, str)})]


def _shuffled(things: Iterable[T], seed: str, name: Callable[[T], str]) -> list[T]:
    """By a hash, since `random.shuffle` may give another order in another version of Python."""
    return sorted(things, key=lambda each: hashlib.sha256(f"{seed}/{name(each)}".encode()).digest())
