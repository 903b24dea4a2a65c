"""The published questionnaires that a survey can `use`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from npcbot.study.surveys.questions import SurveyQuestion

SUS_CREDIT = "The System Usability Scale is by John Brooke, \u00a9 Digital Equipment Corporation, 1986."
TLX_CREDIT = "The NASA Task Load Index is by Sandra Hart and Lowell Staveland, NASA, 1988. It is in the public domain."
# Their wording is what was validated, so it is given as published.
_SUS = [
    "I think that I would like to use this system frequently.",
    "I found the system unnecessarily complex.",
    "I thought the system was easy to use.",
    "I think that I would need the support of a technical person to be able to use this system.",
    "I found the various functions in this system were well integrated.",
    "I thought there was too much inconsistency in this system.",
    "I would imagine that most people would learn to use this system very quickly.",
    "I found the system very cumbersome to use.",
    "I felt very confident using the system.",
    "I needed to learn a lot of things before I could get going with this system.",
]
_TLX = {
    "mental": "Mental Demand: How mentally demanding was the task?",
    "physical": "Physical Demand: How physically demanding was the task?",
    "temporal": "Temporal Demand: How hurried or rushed was the pace of the task?",
    "performance": "Performance: How successful were you in accomplishing what you were asked to do?",
    "effort": "Effort: How hard did you have to work to accomplish your level of performance?",
    "frustration": "Frustration: How insecure, discouraged, irritated, stressed, and annoyed were you?",
}


@dataclass(frozen=True)
class Questionnaire:
    questions: list[SurveyQuestion]
    score: Callable[[Mapping[str, float | None]], float | None]
    scoring: str
    credit: str


def sus_score(answers: Mapping[str, float | None]) -> float | None:
    """From 0 to 100. None unless all ten were answered."""
    values = [answers.get(f"sus{number}") for number in range(1, len(_SUS) + 1)]
    known = [value for value in values if value is not None]
    if len(known) < len(_SUS):
        return None
    return 2.5 * sum(5 - value if index % 2 else value - 1 for index, value in enumerate(known))


def tlx_score(answers: Mapping[str, float | None]) -> float | None:
    """Raw TLX, which has no weights: from 0 to 100. None unless all six were answered."""
    known = [value for name in _TLX if (value := answers.get(f"tlx_{name}")) is not None]
    return round(sum(known) / len(known), 10) if len(known) == len(_TLX) else None


def _tlx_question(name: str) -> SurveyQuestion:
    low, high = ("perfect", "failure") if name == "performance" else ("very low", "very high")
    return SurveyQuestion(id=f"tlx_{name}", text=_TLX[name], scale=(0, 100), low=low, high=high)


STANDARD = {
    "sus": Questionnaire(
        [
            SurveyQuestion(id=f"sus{number}", text=text, scale=(1, 5), low="strongly disagree", high="strongly agree")
            for number, text in enumerate(_SUS, 1)
        ],
        sus_score,
        "2.5 times the sum of answer - 1 for odd items and 5 - answer for even. It needs all ten",
        SUS_CREDIT,
    ),
    "tlx": Questionnaire(
        [_tlx_question(name) for name in _TLX],
        tlx_score,
        "Raw TLX: the mean of the six answers, with no weights and none reversed. It needs all six",
        TLX_CREDIT,
    ),
}
