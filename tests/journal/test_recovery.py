import random
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcbot.journal import store
from npcbot.journal.pages import Pages
from npcbot.journal.recovery import recover
from npcbot.machine.problem import Problem

PAGE, EVENTS = 4096, 120


def rows_of(path):
    with closing(sqlite3.connect(path)) as database:
        return {row[0]: row for row in database.execute("SELECT id, at, run, kind, player, data, scope FROM events")}


@pytest.fixture
def path(home):
    """Some events fit a page, and some take several."""
    chance = random.Random(1)
    with store.opened(home / "journal.sqlite") as journal:
        for number in range(EVENTS):
            text = "é🙂" * chance.choice([1, 10, 30, 30, 30, 30, 30, 30, 500])
            (journal.within("studies/x/p01") if number % 3 else journal).record("turn", {"said": text}, "Ada")
    return home / "journal.sqlite"


def zero(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def test_whichever_page_is_wiped_it_is_noticed_and_costs_only_what_was_on_it(path):
    whole, rows = path.read_bytes(), rows_of(path)
    for page in range(len(whole) // PAGE):
        path.write_bytes(whole)
        zero(path, page)
        damaged = path.read_bytes()
        with pytest.raises(store.Damaged, match="npcbot recover"), store.opened(path):
            pass
        done = recover(path)
        saved = rows_of(path)
        assert saved.items() <= rows.items() and done.saved == len(saved)
        assert done.lost.total() == EVENTS - len(saved) <= 15 and done.knows_all_losses == bool(page)
        assert done.old_file.read_bytes() == damaged
        assert recover(path) is None


def test_a_file_that_is_cut_short_gives_up_its_start(path):
    rows = rows_of(path)
    path.write_bytes(path.read_bytes()[: -5 * PAGE - 100])
    assert EVENTS / 2 < recover(path).saved < EVENTS
    assert rows_of(path).items() <= rows.items()


def test_it_is_not_replaced_under_another_npcbot(path):
    with store.opened(path) as journal:
        zero(path, 6)
        with pytest.raises(Problem, match="Another program has"):
            recover(path)
        with pytest.raises(store.Damaged):
            journal._database.execute("PRAGMA shrink_memory")
            [*journal.events("turn"), *journal.within("studies/x/p01").events("turn")]


@settings(max_examples=25)
@given(st.lists(st.integers(0, 13_000), max_size=25), st.sampled_from([512, 4096, 65536]), st.integers(2, 5))
def test_pages_hold_the_rows_that_sqlite_finds_and_no_deleted_one(lengths, page_size, every):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.executescript(f"PRAGMA page_size = {page_size}; PRAGMA secure_delete = OFF; CREATE TABLE t (a, b)")
        database.executemany("INSERT INTO t VALUES (?, ?)", [("x" * length, -(length**2)) for length in lengths])
        database.execute("DELETE FROM t WHERE rowid % ?", (every,))
        expected = {number: rest for number, *rest in database.execute("SELECT rowid, * FROM t")}
        assert dict(Pages(database.serialize()).rows()) == expected


def test_a_command_names_the_journal_and_the_cure_and_the_cure_names_the_loss(npcbot, path):
    zero(path, 6)
    for command in (["play", "--port", 0], ["study", "export", "--out", path.parent / "out"], ["coach"], ["doctor"]):
        refused = npcbot(*command)
        assert refused.returncode == 1 and f'npcbot recover "{path}"' in refused.err + refused.out
    said = npcbot("recover").out
    assert "Lost from studies/x/p01: " in said and "journal.damaged-" in said
    assert npcbot("trades").returncode == 0
