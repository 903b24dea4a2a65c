import csv
import shutil

import pytest

from npcbot.journal import store
from npcbot.machine.problem import Problem
from npcbot.study.coding.current_categories import categories_for
from npcbot.study.coding.labels import coder_named, set_label
from npcbot.study.enrolment import withdraw
from npcbot.study.export import export_to
from npcbot.study.participants import participants
from tests.study.recorded import CATEGORIES, PROTOCOL, Recorded, table_in


@pytest.fixture
def own(home):
    with store.opened(home / "journal.sqlite") as journal:
        Recorded(journal, "P01").does("word", [("come", "done"), ("why", "declined"), ("hi", "done")])
    return home / "journal.sqlite"


@pytest.fixture
def exported(tmp_path):
    def export(table, *others, columns="coder turn_id category"):
        export_to(tmp_path / "out", None, others)
        with (tmp_path / f"out/{table}.csv").open(encoding="utf-8-sig", newline="") as file:
            return [tuple(row[each] for each in columns.split()) for row in csv.DictReader(file)]

    return export


def label(path, name, categories, model=None):
    with store.opened(path) as journal:
        for turn, category in categories.items():
            set_label(next(participants(journal)), coder_named(name, model), turn, category)


def test_the_last_choice_is_exported_as_text_and_no_other_table_changes(own, exported, tmp_path):
    export_to(tmp_path / "before", None, ())
    label(own, "=Zoë 王", {1: "social", 2: "question", 3: "social"})
    label(own, " =ZOË  王", {1: "order", 3: None})
    assert exported("labels", columns="coder turn_id category definition made_by") == [
        ("'=Zoë 王", "voices/P01/1", "order", "Tells it to do <i>something</i>.", "person"),
        ("'=Zoë 王", "voices/P01/2", "question", "Asks about the game.", "person"),
    ]
    files = (tmp_path / "before").iterdir()
    changed = {each.name for each in files if each.read_bytes() != (tmp_path / "out" / each.name).read_bytes()}
    assert changed == {"labels.csv", "labels.jsonl", "report.html"}


def test_a_second_coders_copy_is_merged_and_an_old_copy_undoes_nothing(own, exported, tmp_path, capsys):
    label(own, "Ada", {1: "social", 2: "question", 3: "social"})
    copy = shutil.copy(own, tmp_path / "copy.sqlite")
    label(own, "Ada", {1: "order", 3: None})
    label(copy, "Bo", {1: "order", 2: "order", 3: "social"})
    assert [(coder, turn[-1], category) for coder, turn, category in exported("labels", copy, copy)] == [
        ("Ada", "1", "order"),
        ("Bo", "1", "order"),
        ("Ada", "2", "question"),
        ("Bo", "2", "order"),
        ("Bo", "3", "social"),
    ]
    assert exported("participants", copy, columns="label") == [("P01",)]
    assert exported("agreement", copy, columns="category turns percent_agreement kappa")[0] == ("", "2", "50.0", "0.0")
    assert capsys.readouterr().err == ""


def test_copies_that_have_gone_different_ways_are_reported(own, exported, tmp_path, capsys):
    copy = shutil.copy(own, tmp_path / "copy.sqlite")
    label(own, "Ada", {1: "order"})
    for path, lines in ((own, ["one", "two"]), (copy, ["another"])):
        with store.opened(path) as journal:
            for line in lines:
                said = {"event": "said", "condition": "kind", "task": "word", "attempt": 1, "seconds": 9, "text": line}
                journal.within("studies/voices/p01").record("study", said)
    label(copy, "ada", {1: "social", 4: "order"})
    assert exported("labels", copy) == [("Ada", "voices/P01/1", "social")]
    told = capsys.readouterr().err
    assert "Ada labelled voices/P01/1 differently in two journals" in told and "the fullest journal lacks" in told


def test_a_models_labels_are_marked_and_kept_apart(own, exported, tmp_path):
    label(own, "Ada", {1: "order"})
    label(own, "Bo", {2: "order"})
    label(own, "Ada", {1: "order"}, model="tiny<1>")
    assert exported("labels", columns="coder made_by model")[:2] == [("Ada", "person", ""), ("Ada", "model", "tiny<1>")]
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert "Categories, model-labelled by Ada (the model tiny&lt;1&gt;)" in page
    assert table_in(page, "Agreement between people") == [
        ["Ada and Bo", "all categories", "0 of 0", "\u2013", "undefined"]
    ]
    with_a_model = table_in(page, "Agreement with a model&#39;s labels")
    assert with_a_model[0] == ["Ada and Ada (the model tiny<1>)", "all categories", "1 of 1", "100.0%", "undefined"]


def test_a_withdrawal_erases_the_labels(own):
    label(own, "Quillfeather", {1: "order"})
    assert b"Quillfeather" in own.read_bytes()
    withdraw("P01", None)
    assert b"Quillfeather" not in own.read_bytes()


@pytest.mark.parametrize(
    ("name", "model", "turn", "category", "told"),
    [
        (" ", None, 1, "order", "coder's name"),
        ("A" * 101, None, 1, "order", "coder's name"),
        ("Ada", "", 1, "order", "model's name"),
        ("Ada", None, 0, "order", "no turn 0"),
        ("Ada", None, 4, "order", "no turn 4"),
        ("Ada", None, 1, "ordre", "Did you mean `order`"),
    ],
)
def test_a_faulty_label_is_refused(own, exported, name, model, turn, category, told):
    with pytest.raises(Problem, match=told):
        label(own, name, {turn: category}, model)
    assert exported("labels") == []


def test_categories_come_from_the_file_as_it_is_now_or_else_from_the_journal(own, home, tmp_path, monkeypatch):
    def ids():
        with store.opened(own) as journal:
            return [each.id for each in categories_for(next(participants(journal))).categories]

    monkeypatch.chdir(tmp_path)
    (home / "escape_rooms").mkdir()
    (home / "escape_rooms/voices.yaml").write_text("title: A room of the same name\n")
    assert ids() == ["order", "question", "social"]
    (home / "escape_rooms/voices.yaml").write_text(PROTOCOL + "categories: [{id: later}]")
    assert ids() == ["later"]
    (tmp_path / "voices.yaml").write_text(PROTOCOL + "categories: [{id: here}]")
    assert ids() == ["here"]
    (tmp_path / "voices.yaml").write_text(PROTOCOL + CATEGORIES + "  - {id: order}")
    with pytest.raises(Problem, match=r"voices\.yaml:10: The id `order` is given twice"):
        ids()
