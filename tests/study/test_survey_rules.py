"""Reading answers, checking surveys, shuffling and scoring."""

from collections import Counter

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from npcbot.content.document import Mistakes
from npcbot.study.conditions import protocol_named
from npcbot.study.surveys import Survey, SurveyQuestion, UnclearAnswer
from npcbot.study.surveys.dry_run import scripted_answer
from npcbot.study.surveys.reading import Chosen, marks_of, plain
from npcbot.study.surveys.records import answer_record, is_shown
from npcbot.study.surveys.rows import survey_rows
from tests.study.every_kind import PROTOCOL


def question(**keys):
    return SurveyQuestion(id="q", text="Q", **keys)


ONE = question(options=["Java", "Bedrock", "C++"], other=True)
SEVERAL = question(options=["Mining", "Salt and pepper", "Building, mostly", "探検"], several=True, other=True)
COUNTS = question(options=["0", "1", "2", "<18"])
HOURS = question(number=(-5, 2000), decimals=True, unit="hours")
AGE = question(number=(18, 5000))
LIKERT = question(scale=(1, 3), labels=["Disagree", "Neutral", "Agree"])


@pytest.fixture
def loaded(tmp_path):
    def load(text=PROTOCOL):
        (tmp_path / "p.yaml").write_text(text, encoding="utf-8")
        return protocol_named(str(tmp_path / "p.yaml"))

    return load


@pytest.mark.parametrize(
    ("asked", "lines", "answer"),
    [
        (ONE, ["2", "two", "2)", "bedrock!", '"Bedrock"', "option 2", "2) Bedrock", "#2"], Chosen((1,))),
        (ONE, ["c++"], Chosen((2,))),
        (
            ONE,
            ["other: Pi, and 2", "Other - Pi, and 2", "4: Pi, and 2", "4) other: Pi, and 2"],
            Chosen((), "Pi, and 2"),
        ),
        (SEVERAL, ["1 and 3", "3,1", "1, and 3", "1 3", "mining & building, mostly", "1 + three"], Chosen((0, 2))),
        (SEVERAL, ["salt and pepper and 探検", "2\uff0c4"], Chosen((1, 3))),
        (SEVERAL, ["1 and other: Fishing", "mining, other: Fishing"], Chosen((0,), "Fishing")),
        (question(options=["C++", "C"], several=True, other=True), ["c++, other: Go"], Chosen((0,), "Go")),
        (COUNTS, ["1", "b"], Chosen((1,))),
        (HOURS, ["2,5", "2.5", "2.50 hours", "2.500", "\u0662.\u0665"], 2.5),
        (HOURS, ["-3", "\u22123"], -3),
        (AGE, ["25", "twenty-five", "25.", "25,0"], 25),
        (AGE, ["1,200", "1.200", "1 200"], 1200),
        (LIKERT, ["3", "agree", "3 (Agree)", "3/3"], 3),
        (SEVERAL, ["Skip."], None),
    ],
)
def test_an_answer_is_read_in_peoples_own_ways(asked, lines, answer):
    assert [asked.read(line) for line in lines] == [answer] * len(lines)


@pytest.mark.parametrize(
    ("asked", "lines"),
    [
        (ONE, ["1 and 2", "1 or 2", "not java", "jav", "c", "4", "other", "other:", "5", "0", "1 other: x", "-1"]),
        (SEVERAL, ["1-3", "1 and 7", "all but 2", "salt", "1.3", "mining and", "1 " * 2000 + "?"]),
        (question(options=["A", "B", "A and B", "C"], several=True), ["a and b and c"]),
        (COUNTS, ["3", "18", "other: 7"]),
        (HOURS, ["1,250", "1.250", "2-3", "2 or 3", "about 3", "3 days", "2001", "nan", "1e2", "2\u00b2", "1\u00bd"]),
        (AGE, ["17", "25,5", "25+", "2 5", "twenty or so"]),
        (LIKERT, ["4", "1 agree", "not agree", "2,5", "-two"]),
    ],
)
def test_an_unclear_answer_is_asked_for_again(asked, lines):
    for line in lines:
        with pytest.raises(UnclearAnswer, match="skip"):
            asked.read(line)


WORDS = st.lists(st.sampled_from(["a", "b", "1", "2", "two", "and", "red,", "C++", "猫", "🙂"]), min_size=1, max_size=3)


@seed(1988)
@settings(max_examples=200, deadline=None, database=None)
@given(options=st.lists(WORDS.map(" ".join), min_size=2, max_size=6, unique_by=plain), data=st.data())
def test_a_choice_is_read_as_it_was_meant_or_not_at_all(options, data):
    asked = question(options=options, several=True, other=True)
    places = data.draw(st.lists(st.sampled_from(range(len(options))), min_size=1, unique=True))
    other = data.draw(st.none() | st.text(min_size=1).map(str.strip).filter(bool))
    meant, ending = Chosen(tuple(sorted(places)), other), [f"other: {other}"] if other else []
    assert asked.read(" ".join([*(f"#{place + 1}" for place in places), *ending])) == meant
    names = [data.draw(st.sampled_from([options[place], marks_of(options)[place]])) for place in places]
    line = data.draw(st.sampled_from([", ", " and ", "; "])).join([*names, *ending])
    try:
        read = asked.read(line)
    except UnclearAnswer:
        assert len(names + ending) > 1, "one option by itself is always clear"
    else:
        assert read == meant or line in options


@seed(1988)
@settings(max_examples=200, deadline=None, database=None)
@given(line=st.text() | st.text("0123456789.,- "), hundredths=st.integers(-500, 200_000))
def test_no_line_gives_a_number_out_of_range_and_either_decimal_sign_is_read(line, hundredths):
    written = f"{hundredths / 100:.2f}"
    assert HOURS.read(written) == HOURS.read(written.replace(".", ",")) == hundredths / 100
    for asked in (HOURS, AGE, LIKERT):
        value = asked.value_in(line)
        assert value is None or (asked.limits[0] <= value <= asked.limits[1] and (asked.decimals or value % 1 == 0))


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("question: played", "question: playd", "There is no question `playd`. Did you mean `played`?"),
        ("question: played", "question: age", "`age` is not asked before this question"),
        ("question: played", "question: hours", "`hours` is not asked before this question"),
        ("question: played", "question: end.liked", "`end.liked` is not asked before this question"),
        ("question: doubted", "question: trust", "`trust` is a grid"),
        ('answer: "yes"', "answer: yess", "`yess` is no answer to `played`. Did you mean `Yes`?"),
        ('answer: "yes"', "at_least: 1", "`played` is not answered with a number"),
        (', answer: "yes"', "", "`show_if` needs either `answer`"),
        ("at_least: 4", "at_least: 6", "No answer to `doubted` is in this range."),
        ("[0, 168]", "[168, 0]", "`number` must go from a lower number to a higher"),
        ("[18, 99]", "[18, 99], scale: [1, 5]", "A question has `scale` or `number`, not both."),
        ("[18, 99]", "[18, 99], several: true", "`several` needs `options`."),
        ("[18, 99]", "[0.5, 99]", "This range has a fraction"),
        ("[Java, Bedrock]", "[Java, java]", "The option `java` is given twice."),
        ("[Java, Bedrock]", "[Java, Other]", "`other: true` adds this option"),
        ("[Red, Blue]", "[Blue, Skip]", "An option can't be"),
        ("Mostly, Fully]", "Fully]", "This scale has 5 points, and 4 labels."),
        ("expect: 2", "expect: 6", "`6` is no answer to `careful`."),
        ("id: careful", "id: colour", "The id `colour` is given twice."),
        ("[relied, liked]", "[relied, colour]", "`colour` is not answered with a number"),
        ("[relied, liked]", "[relied, likd]", "This survey has no question `likd`. Did you mean `liked`?"),
        ("[relied, liked]", "[relied, trust]", "`relied` is in this score twice."),
        ("reversed: doubted", "reversed: better", "`better` is not among the items in `of`."),
        ("min_answered: 2", "min_answered: 4", "`min_answered` is more than"),
        ("id: total", "id: sus", "`sus` is the score of `use: sus`."),
        ("after: task", "after: task, before: study", "A survey has `before` or `after`."),
        ("before: study", "after: consent", "To ask a survey before the first task, write `before: study`"),
    ],
)
def test_a_mistake_in_a_survey_is_told_by_line(loaded, old, new, mistake):
    with pytest.raises(Mistakes) as found:
        loaded(PROTOCOL.replace(old, new, 1))
    line = PROTOCOL[: PROTOCOL.index(old)].count("\n") + 1
    assert f"p.yaml:{line}: {mistake}" in str(found.value)


def test_a_shuffle_is_even_keeps_a_grid_whole_and_puts_a_follow_up_after_its_question(loaded):
    protocol, firsts, options = loaded(), Counter(), Counter()
    written = protocol.steps(["default"])
    for number in range(300):
        steps = protocol.steps(["default"], number)
        assert sorted(step.key for step in steps) == sorted(step.key for step in written)
        ids = [step.question.id for step in steps if step.asking == ":end"]
        assert set(ids[ids.index("doubt") - 4 : ids.index("doubt")]) == {"relied", "doubted", "careful", "liked"}
        firsts[ids[0] if ids[0] in ("colour", "better") else "trust"] += 1
        options[next(step.question.options[0] for step in steps if step.key == ":you.likes")] += 1
    assert (len(firsts), len(options)) == (3, 5)
    assert min(firsts.values()) > 75 and min(options.values()) > 40
    assert protocol.steps(["default"], 7) == protocol.steps(["default"], 7)


def test_a_skipped_question_leads_to_no_follow_up(loaded):
    surveys = loaded().file.surveys
    you, played = surveys[0], surveys[0].item("played")

    def shown_after(line):
        events = [answer_record(you, played, "Robin", played.read(line))]
        return [each.id for each in you.items if each.show_if and is_shown(you, each.show_if, surveys, events)]

    assert [shown_after(line) for line in ("yes", "2", "skip")] == [["hours"], ["why_not"], []]


@pytest.mark.parametrize(
    ("score", "lines", "value"),
    [
        ({"of": ["a", "b", "c"], "reversed": "b"}, ["7", "1", "4"], 6),
        ({"of": ["a", "b", "c"], "method": "sum", "reversed": "c"}, ["7", "1", "2"], 16),
        ({"of": ["a", "b", "c"]}, ["7", "skip", "4"], None),
        ({"of": ["a", "b", "c"], "method": "sum", "min_answered": 2}, ["6", "skip", "4"], 15),
    ],
)
def test_a_score_reverses_its_items_and_is_blank_without_enough_answers(score, lines, value):
    scales = {"a": (1, 7), "b": (1, 7), "c": (0, 10)}
    questions = [{"id": name, "text": "Q", "scale": scale} for name, scale in scales.items()]
    survey = Survey(id="s", questions=questions, scores=[{"id": "x", **score}])
    assert scores_of(survey, lines) == {"x": value}


def test_the_published_questionnaires_are_among_the_scores():
    assert scores_of(Survey(id="s", use="sus"), "5421232452") == {"sus": 55}
    assert scores_of(Survey(id="s", use="tlx"), ["very high", "0", "50", "perfect", "20", "10"]) == {"tlx": 30}
    assert scores_of(Survey(id="s", use="tlx"), [*"12345", "skip"]) == {"tlx": None}


def scores_of(survey, lines):
    answered = zip(survey.items, lines, strict=True)
    events = [{"event": "answer", **answer_record(survey, each, "Robin", each.read(line))} for each, line in answered]
    return {row["name"]: row["score"] for row in survey_rows({}, events, survey, lambda text: text)["scores"]}


@pytest.mark.parametrize(
    "asked",
    [
        ONE,
        COUNTS,
        question(number=(0.1, 0.2), decimals=True),
        question(number=(1.125, 1.5), decimals=True),
        question(scale=(-3, 0)),
        question(options=["a", "b", "c"], several=True, other=True, expect=["c", "a", "other"]),
    ],
)
def test_a_dry_run_has_an_answer_to_any_question(asked):
    survey = Survey(id="s", questions=[asked])
    answer = asked.read(scripted_answer(survey, asked, [survey]))
    assert answer is not None and asked.passes(answer) is not False
