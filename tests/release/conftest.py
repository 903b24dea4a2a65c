import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

FORMAT_1 = Path(__file__).parents[1] / "format1"


def restore(folder, home):
    shutil.copytree(folder / "home", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "journal.sqlite")) as database:
        database.executescript((folder / "journal.sql").read_text("utf-8"))
    return home


@pytest.fixture
def stored(home):
    """A home with a file of each kind of content."""
    return restore(FORMAT_1, home)


@pytest.fixture
def under_way(home):
    """A home that ba913c3 wrote: a played valley, and a mystery, a game and a sitting that are each half done."""
    return restore(FORMAT_1 / "under_way", home)


@pytest.fixture
def go_on(npcbot, model, under_way):
    """Runs a command in that home with the scripted model, and returns its JSON objects."""

    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        done = npcbot(*arguments, "--json", "--port", 0, "--base-url", model.url, typed=lines)
        assert done.returncode == 0, done.err
        return done.lines

    return run
