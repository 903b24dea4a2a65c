"""Each statistic in the report equals scipy's, numpy's or scikit-learn's on the same data."""

import random
import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import accuracy_score, cohen_kappa_score

from npcbot.journal import store
from npcbot.study import report
from npcbot.study.coding.labels import coder_named, set_label
from npcbot.study.export import tables_of
from npcbot.study.intervals import t_interval, wilson_interval
from npcbot.study.participants import participants
from npcbot.study.report_tables import NOTHING
from tests.study.recorded import Recorded, table_in

CONDITIONS, TASKS, CATEGORIES = ("kind", "gruff"), ("wood", "cellar"), ("order", "question", "social")
OUTCOMES = ("done", "declined", "failed", "cut_off", "interrupted", "rejected", "unfinished")


@pytest.fixture
def journal(home):
    with store.opened(home / "journal.sqlite") as opened:
        yield opened


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """Seven people in both conditions, and one who dropped out. Arrays are by condition, person and task."""
    chance, shape = np.random.default_rng(5), (2, 7, 2)
    made = SimpleNamespace(
        success=chance.random(shape) < 0.7,
        seconds=chance.uniform(20, 400, shape).round(2),
        ease=chance.integers(1, 6, shape),
        sus=chance.integers(1, 6, (*shape, 10)),
        turns=[],
    )
    with store.opened(tmp_path_factory.mktemp("study") / "journal.sqlite") as journal:
        for person in range(7):
            who = Recorded(journal, f"P{person}", CONDITIONS)
            for condition, task in np.ndindex(2, 2):
                at, who.condition = (condition, person, task), CONDITIONS[condition]
                endings = chance.choice(OUTCOMES, chance.integers(1, 6), p=[0.4, 0.2, 0.2, *[0.05] * 4]).tolist()
                made.turns += [
                    SimpleNamespace(condition=condition, person=person, task=task, outcome=each) for each in endings
                ]
                lines = [(f"line {at} {number}", each) for number, each in enumerate(endings)]
                who.does(TASKS[task], lines, "success" if made.success[at] else "timeout", float(made.seconds[at]))
                who.answers("ease", {"easy": int(made.ease[at])}, TASKS[task])
                who.answers("sus", {f"sus{n}": int(v) for n, v in enumerate(made.sus[at], 1)}, TASKS[task], "sus")
            for number, turn in enumerate((each for each in made.turns if each.person == person), 1):
                turn.ada = str(chance.choice(CATEGORIES))
                turn.bo = turn.ada if chance.random() < 0.6 else [*CATEGORIES, None][chance.integers(4)]
                for name in ("ada", "bo"):
                    set_label(who.participant, coder_named(name), number, getattr(turn, name))
        Recorded(journal, "Gone", CONDITIONS).does("wood", [("bye", "failed")], seconds=9000).note("dropped")
        made.tables = tables_of(participants(journal))
    made.page = report.page(made.tables)
    return made


def estimate(values, least=-np.inf, most=np.inf, unit=""):
    if np.ptp(values) == 0:
        return [f"{np.mean(values):.1f}{unit}", NOTHING, "all equal"]
    interval = stats.ttest_1samp(values, 0).confidence_interval()
    low, high = np.clip(interval, least, most)
    method = "t" if (low, high) == tuple(interval) else "t, clipped"
    return [f"{np.mean(values):.1f}{unit}", f"{low:.1f}{unit} to {high:.1f}{unit}", method]


def summary(values, *limits):
    return [str(len(values)), f"{np.median(values):.1f}", *estimate(values, *limits)]


def test_the_intervals_are_scipys():
    for trials in (1, 2, 7, 40):
        for successes in range(trials + 1):
            expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
            assert wilson_interval(successes, trials) == pytest.approx(tuple(expected), abs=1e-12)
    chance = random.Random(1)
    for count in (*range(2, 12), 30, 31, 1000):
        values = [chance.gauss(50, 20) for _ in range(count)]
        assert t_interval(values) == pytest.approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()), rel=1e-9)


def test_success_has_wilsons_interval_for_a_task_and_counts_people_over_all_tasks(study):
    expected = [
        ["all tasks", name, f"{own.sum()} of 14", "7", *estimate(100 * own.mean(axis=1), 0, 100, "%")]
        for name, own in zip(CONDITIONS, study.success, strict=True)
    ]
    for task, condition in np.ndindex(2, 2):
        test = stats.binomtest(int(study.success[condition, :, task].sum()), 7)
        interval = "{:.1%} to {:.1%}".format(*test.proportion_ci(method="wilson"))
        cells = [f"{test.k} of 7", "7", f"{test.statistic:.1%}", interval, "Wilson"]
        expected.append([TASKS[task], CONDITIONS[condition], *cells])
    assert table_in(study.page, "Success by condition") == expected
    assert "dropped out (Gone) are left out" in study.page


def test_times_have_t_intervals(study):
    on_task = [["all tasks", name, *summary(study.seconds[n].mean(axis=1), 0)] for n, name in enumerate(CONDITIONS)]
    to_success = []
    for task, condition in np.ndindex(2, 2):
        names, seconds = [TASKS[task], CONDITIONS[condition]], study.seconds[condition, :, task]
        on_task.append([*names, *summary(seconds, 0)])
        to_success.append([*names, *summary(solved := seconds[study.success[condition, :, task]], 0)])
        assert f"median {np.median(solved):.0f}, n = {len(solved)}" in study.page
    assert table_in(study.page, "Time on task by condition") == on_task
    assert table_in(study.page, "Time to success by condition") == to_success


def test_scores_and_scales_count_each_person_once(study):
    scores = 2.5 * ((study.sus[..., ::2] - 1).sum(axis=-1) + (5 - study.sus[..., 1::2]).sum(axis=-1)).mean(axis=-1)
    assert table_in(study.page, "Survey scores by condition") == [
        ["sus", name, *summary(own, 0, 100)] for name, own in zip(CONDITIONS, scores, strict=True)
    ]
    assert all(f"mean {own.mean():.1f}, n = 7" in study.page for own in scores)
    assert table_in(study.page, "Scales")[:4] == [
        ["easy?", "ease", TASKS[task], CONDITIONS[condition], "1 to 5", *summary(study.ease[condition, :, task], 1, 5)]
        for condition, task in np.ndindex(2, 2)
    ]


def test_scores_may_be_blank_or_of_no_condition_and_other_tables_are_ignored(study):
    scores = [
        {"participant_id": f"voices/P{n}", "task_id": None, "condition": None, "survey": "end", "name": "trust"}
        | {"score": score}
        for n, score in enumerate([-2.0, 1.5, None, 4.0])
    ]
    page = report.page({**study.tables, "scores": scores, "weather": [{"sky": "blue"}]})
    assert table_in(page, "Survey scores by condition") == [["trust in end", "all conditions", *summary([-2, 1.5, 4])]]


def test_the_shares_of_every_outcome_add_up(study):
    counts = np.zeros((2, 7, len(OUTCOMES)), int)
    for turn in study.turns:
        counts[turn.condition, turn.person, OUTCOMES.index(turn.outcome)] += 1
    expected = []
    for condition, outcome in np.ndindex(2, len(OUTCOMES)):
        own, lines = counts[condition, :, outcome], counts[condition].sum(axis=1)
        shares = [f"{own.sum() / lines.sum():.1%}", "7", *estimate(100 * own / lines, 0, 100, "%")]
        name = OUTCOMES[outcome].replace("_", " ")
        expected.append([CONDITIONS[condition], name, f"{own.sum()} of {lines.sum()}", *shares])
    rows = table_in(study.page, "Outcomes of lines by condition")
    assert rows == expected
    for column in (3, 5):
        assert sum(float(row[column][:-1]) for row in rows if row[0] == "kind") == pytest.approx(100, abs=0.35)


def test_the_charts_give_the_same_counts_and_medians(study):
    def values_in(title):
        chart = study.page.split(f"<h2>{title}</h2>")[1].split("</svg>")[0]
        return re.findall(r'<text class="value" x="[^"]+" y="[^"]+">(.*?)</text>', chart)

    counts = np.zeros((2, 7, 2, len(OUTCOMES)), int)
    for turn in study.turns:
        counts[turn.condition, turn.person, turn.task, OUTCOMES.index(turn.outcome)] += 1
    medians, failures = np.median(counts.sum(axis=3), axis=1), counts.sum(axis=(1, 2))[:, 1:]
    assert values_in("Success") == [f"{each} of 7" for each in study.success.sum(axis=1).T.flat]
    assert values_in("Turns") == [f"median {each:.0f}, n = 7" for each in medians.T.flat]
    assert sorted(map(int, values_in("Kinds of failure"))) == sorted(failures[failures > 0])
    resets = counts[..., OUTCOMES.index("declined")].sum(axis=1)
    assert values_in("Context resets") == [str(each) for each in resets.T.flat]
    answered = counts[..., :-1].sum()
    assert f"The model was asked in {answered} of {counts.sum()} turns." in study.page
    assert f"Lines that the NPC said: {answered} the phrasebook" in study.page


def test_each_category_is_counted_by_how_its_turns_ended(study):
    expected = []
    for condition, category in np.ndindex(2, 3):
        labelled = [each for each in study.turns if each.condition == condition and each.bo]
        own = [each for each in labelled if each.bo == CATEGORIES[category]]
        endings = np.bincount([min(OUTCOMES.index(each.outcome), 3) for each in own], minlength=4)
        share = [f"{len(own)} of {len(labelled)}", f"{len(own) / len(labelled):.1%}"]
        counts = map(str, [len({each.person for each in own}), *endings])
        expected.append([CONDITIONS[condition], CATEGORIES[category], *share, *counts])
    assert sorted(table_in(study.page, "Categories, labelled by bo")) == sorted(expected)


def test_agreement_is_scikit_learns_on_the_turns_that_both_labelled(study):
    ada, bo = np.array([(each.ada, each.bo) for each in study.turns if each.bo]).T
    assert len(ada) < len(study.turns)
    pairs = {"all categories": (ada, bo), **{each: (ada == each, bo == each) for each in CATEGORIES}}
    shown = table_in(study.page, "Agreement between people")
    for row, cells, (name, pair) in zip(study.tables["agreement"], shown, pairs.items(), strict=True):
        share, kappa = accuracy_score(*pair), cohen_kappa_score(*pair)
        assert (row["percent_agreement"], row["kappa"]) == pytest.approx((100 * share, kappa), abs=1e-12)
        assert cells == ["ada and bo", name, f"{share * len(ada):.0f} of {len(ada)}", f"{share:.1%}", f"{kappa:.2f}"]


def test_one_participant_or_none_gives_no_t_interval(journal):
    assert "Nobody has taken part" in report.page(tables_of([]))
    who = Recorded(journal, "P01", CONDITIONS).does("wood", seconds=30)
    who.condition = "gruff"
    who.does("wood", outcome=None)
    Recorded(journal, "P01", protocol="other").does("wood").note("dropped")
    page = report.page(tables_of(participants(journal)))
    assert table_in(page, "Success by condition") == [
        ["wood", "kind", "1 of 1", "1", "100.0%", "20.7% to 100.0%", "Wilson"],
        ["wood", "gruff", "0 of 0", "0", NOTHING, NOTHING, "no data"],
    ]
    assert table_in(page, "Time on task by condition") == [
        ["wood", "kind", "1", "30.0", "30.0", NOTHING, "only one"],
        ["wood", "gruff", "0", NOTHING, NOTHING, NOTHING, "no data"],
    ]
    assert "by condition" not in page.split("Study report: other")[1]


def test_each_option_has_its_share_of_those_who_answered(study):
    about = {"task_id": None, "condition": None, "survey": "end", "question": "best", "other_text": None}
    choices = [
        {"participant_id": f"voices/P{n}", **about, "option": "Mining", "chosen": chosen}
        for n, chosen in enumerate([1, 0, None, 1, 1])
    ]
    interval = "{:.1%} to {:.1%}".format(*stats.binomtest(3, 4).proportion_ci(method="wilson"))
    (row,) = table_in(report.page({**study.tables, "choices": choices}), "Choices")
    assert row[-6:] == ["Mining", "3", "4", "75.0%", interval, "Wilson"]
