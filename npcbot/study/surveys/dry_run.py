"""What a dry run's participant answers."""

import math
from collections.abc import Sequence

from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.questions import ShowIf, SurveyQuestion, figure
from npcbot.study.surveys.reading import OTHER, plain

WORDS = "This is a dry run."


def scripted_answer(survey: Survey, question: SurveyQuestion, surveys: Sequence[Survey]) -> str:
    """It passes an attention check, and otherwise leads to the first follow-up, so that one is tried too."""
    follow_ups = [
        each.show_if
        for later in surveys
        for each in later.questions
        if each.show_if and each.show_if.source(later.id) == (survey.id, question.id)
    ]
    wanted = question.expect or [each for show_if in follow_ups for each in _leading_to(show_if, question)]
    if question.options:
        names = {plain(each) for each in (wanted if question.several else wanted[:1]) or question.options[:1]}
        places = [f"#{place}" for place, each in enumerate(question.options, 1) if plain(each) in names]
        return " ".join([*places, *([f"{OTHER}: {WORDS}"] if question.other and OTHER in names else [])])
    if wanted:
        return wanted[0]
    if not question.limits:
        return WORDS
    middle = math.floor(sum(question.limits) / 2)
    return str(middle) if middle >= question.limits[0] else f"{question.limits[0]:f}"


def _leading_to(show_if: ShowIf, question: SurveyQuestion) -> list[str]:
    bounds = [each for each in (*(question.limits or ()), show_if.at_least, show_if.at_most) if each is not None]
    inside = [figure(each) for each in bounds if show_if.is_a_range and show_if.admits(each)]
    return show_if.answer or [each for each in inside if question.value_in(each) is not None]
