import sqlite3
from contextlib import closing

import pytest

from npcbot.journal import store
from npcbot.journal.migrations import MIGRATIONS
from npcbot.machine.problem import Problem


def test_a_journal_keeps_text_as_text_and_refuses_a_newer_file(tmp_path):
    path = tmp_path / "journal.sqlite"
    with store.opened(path) as journal:
        journal.record("turn", {"said": "'); DROP TABLE events; --"}, "O'Neil")
    with store.opened(path) as journal:
        assert [event.data["said"] for event in journal.events("turn", "O'Neil")] == ["'); DROP TABLE events; --"]
        journal._database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(Problem, match="newer npcbot"), store.opened(path):
        pass
    assert path.read_bytes() == before


def test_a_journal_of_the_first_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "journal.sqlite")) as database:
        database.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
        database.execute("""INSERT INTO events VALUES (7, 'then', 'r', 'memory', 'Ada', '{"key": "camp"}')""")
        database.commit()
    with store.opened(tmp_path / "journal.sqlite") as journal:
        assert list(journal.events("memory")) == [store.Event(7, "then", "r", "memory", "Ada", {"key": "camp"})]
        assert list(journal.within("studies/x/p01").events("memory")) == []
