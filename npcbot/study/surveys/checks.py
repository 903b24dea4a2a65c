"""The mistakes that a protocol's surveys can have."""

from collections.abc import Iterator, Sequence

from npcbot.content.document import KeyPath, suggestion
from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.questions import ShowIf, SurveyQuestion
from npcbot.study.surveys.reading import OTHER, plain
from npcbot.study.surveys.scores import Score
from npcbot.study.surveys.standard import STANDARD

Faults = Iterator[tuple[KeyPath, str]]

_NEEDS = {
    "labels": "scale",
    "items": "scale",
    "decimals": "number",
    "unit": "number",
    "several": "options",
    "other": "options",
}


def faults_in(surveys: Sequence[Survey], asked: Sequence[tuple[str, str]]) -> Faults:
    """`asked` has the ids of each survey and question, in the order in which a sitting comes to them."""
    for index, survey in enumerate(surveys):
        place = ("surveys", index)
        if survey.before and "after" in survey.model_fields_set:
            yield (
                (*place, "after"),
                "A survey has `before` or `after`. To ask it at both, write it again with a new id.",
            )
        yield from _under(place, _in_ids(survey))
        for number, question in enumerate(survey.questions):
            yield from _under((*place, "questions", number), _in_question(question))
            if question.show_if:
                faults = _in_show_if(question.show_if, survey, question, surveys, asked)
                yield from _under((*place, "questions", number, "show_if"), faults)
        for number, score in enumerate(survey.scores):
            yield from _under((*place, "scores", number), _in_score(score, survey))


def _under(place: KeyPath, faults: Faults) -> Faults:
    return (((*place, *inner), message) for inner, message in faults)


def _in_ids(survey: Survey) -> Faults:
    seen = {question.id for question in survey.questions}
    for number, question in enumerate(survey.questions):
        for row, item in enumerate(question.items):
            if item.id in seen:
                yield ("questions", number, "items", row, "id"), f"The id `{item.id}` is given twice."
            seen.add(item.id)
    for number, score in enumerate(survey.scores):
        if score.id in STANDARD:
            yield ("scores", number, "id"), f"`{score.id}` is the score of `use: {score.id}`. Choose another id."
        elif any(score.id == each.id for each in survey.scores[:number]):
            yield ("scores", number, "id"), f"The id `{score.id}` is given twice."


def _in_question(question: SurveyQuestion) -> Faults:
    kinds = [key for key in ("scale", "number", "options") if getattr(question, key)]
    if len(kinds) > 1:
        yield (kinds[1],), f"A question has `{kinds[0]}` or `{kinds[1]}`, not both."
        return
    for key, needed in _NEEDS.items():
        if getattr(question, key) and needed not in kinds:
            yield (key,), f"`{key}` needs `{needed}`."
    if question.shuffle and not (question.options or question.items):
        yield ("shuffle",), "Here `shuffle` needs `options` or `items`. To shuffle questions, put it in the survey."
    if question.number and question.number[0] >= question.number[1]:
        yield ("number",), "`number` must go from a lower number to a higher, such as [18, 99]."
    elif question.number and not question.decimals and not all(each.is_integer() for each in question.number):
        yield ("number",), "This range has a fraction, so it needs `decimals: true`."
    if question.scale and question.labels:
        if len(question.labels) != (points := question.scale[1] - question.scale[0] + 1):
            yield ("labels",), f"This scale has {points} points, and {len(question.labels)} labels."
        if question.low or question.high:
            yield ("labels",), "`labels` names the ends too, so leave out `low` and `high`."
    if "options" in question.model_fields_set:
        yield from _under(("options",), _in_options(question))
    if question.items and question.expect:
        yield ("expect",), "In a grid, `expect` belongs to an item."
    for row, each in enumerate(question.rows):
        yield from _under(("items", row, "expect") if question.items else ("expect",), _impossible(each.expect, each))


def _in_options(question: SurveyQuestion) -> Faults:
    if len(question.options) + question.other < 2:
        yield (), "`options` needs at least two to choose from."
    names = [plain(each) for each in question.options]
    for index, name in enumerate(names):
        if name in names[:index]:
            yield (index,), f"The option `{question.options[index]}` is given twice."
        elif name == OTHER and question.other:
            yield (index,), "`other: true` adds this option, so leave it out here."
        elif name in ("", "skip") or name.startswith("#"):
            yield (index,), "An option can't be empty, be `skip` or begin with #. Word it in another way."


def _impossible(answers: Sequence[str], question: SurveyQuestion) -> Faults:
    for index, answer in enumerate(answers):
        if question.meaning_of(answer) is None:
            yield (index,), f"`{answer}` is no answer to `{question.id}`.{suggestion(answer, question.options)}"


def _in_show_if(
    show_if: ShowIf,
    survey: Survey,
    question: SurveyQuestion,
    surveys: Sequence[Survey],
    asked: Sequence[tuple[str, str]],
) -> Faults:
    where, name = show_if.source(survey.id)
    home = next((each for each in surveys if each.id == where), None)
    own = (survey.id, question.rows[0].id)
    if home and any(each.id == name and each.items for each in home.questions):
        yield ("question",), f"`{name}` is a grid. Name one of its items."
    elif not home or not (source := home.item(name)):
        known = [item.id if each is survey else f"{each.id}.{item.id}" for each in surveys for item in each.items]
        yield ("question",), f"There is no question `{show_if.question}`.{suggestion(show_if.question, known)}"
    elif own in asked and (where, name) not in asked[: asked.index(own)]:
        yield ("question",), f"`{show_if.question}` is not asked before this question, so it can't decide on it."
    elif not show_if.is_a_range:
        yield from _under(("answer",), _impossible(show_if.answer, source))
    elif not source.limits:
        yield (), f"`{name}` is not answered with a number, so use `answer`."
    elif not any(
        each is not None and show_if.admits(each) and source.limits[0] <= each <= source.limits[1]
        for each in (*source.limits, show_if.at_least, show_if.at_most)
    ):
        yield (), f"No answer to `{name}` is in this range."


def _in_score(score: Score, survey: Survey) -> Faults:
    items = score.items(survey.written)
    for index, name in enumerate(score.of):
        question = next((each for each in (*survey.written, *survey.items) if each.id == name), None)
        if not question:
            known = [each.id for each in (*survey.written, *survey.items)]
            yield ("of", index), f"This survey has no question `{name}`.{suggestion(name, known)}"
        elif not question.limits:
            yield ("of", index), f"`{name}` is not answered with a number, so it can't be in a score."
    for name in sorted({each for each in items if items.count(each) > 1}):
        yield ("of",), f"`{name}` is in this score twice."
    for index, name in enumerate(score.reversed):
        if name not in items:
            yield ("reversed", index), f"`{name}` is not among the items in `of`.{suggestion(name, items)}"
    if score.min_answered and score.min_answered > len(items):
        yield ("min_answered",), f"`min_answered` is more than this score's {len(items)} item(s)."
