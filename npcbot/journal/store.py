"""The one store of all that happened."""

import json
import sqlite3
import uuid
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from npcbot.journal import drafts
from npcbot.journal.migrations import MIGRATIONS
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem


@dataclass(frozen=True)
class Event:
    id: int
    at: str
    run: str
    kind: str
    player: str | None
    data: dict[str, Any]


class NotRecorded(Problem):
    pass


class Damaged(Problem):
    def __init__(self, path: Path | str, cause: object) -> None:
        super().__init__(
            f'The journal {path} is damaged ({cause}). Run `npcbot recover "{path}"`, which saves all that can be read '
            "into a new journal, and keeps the old file."
        )


class Journal:
    """The events of one scope. Ordinary play has none, and each participant in a study has their own."""

    def __init__(self, database: sqlite3.Connection, scope: str | None = None, path: Path | str = "") -> None:
        self._database, self.scope, self._path = database, scope, path
        self.run = uuid.uuid4().hex
        self.recording = True

    def within(self, scope: str) -> "Journal":
        return Journal(self._database, scope, self._path)

    def scopes(self) -> list[str]:
        """In the order in which they began."""
        query = "SELECT scope FROM events WHERE scope IS NOT NULL GROUP BY scope ORDER BY min(id)"
        with _reading(self._path):
            return [scope for (scope,) in self._database.execute(query)]

    def record(self, kind: str, data: Mapping[str, Any], player: str | None = None) -> None:
        """Raises NotRecorded, so that nothing is acknowledged which a restart would lose."""
        self.write(kind, data, player)

    def write(
        self, kind: str, data: Mapping[str, Any], player: str | None, in_place_of: int | None = None
    ) -> int | None:
        """Like `record`, and returns the event's id. An earlier event of this run can be taken out in the same step."""
        if not self.recording:
            return None
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        with self._writing():
            self._database.execute("DELETE FROM events WHERE id = ? AND run = ?", (in_place_of, self.run))
            return self._database.execute(
                "INSERT INTO events (at, run, kind, player, data, scope) VALUES (?, ?, ?, ?, ?, ?)",
                (at, self.run, kind, player, json.dumps(data), self.scope),
            ).lastrowid

    def amend(self, number: int, data: Mapping[str, Any]) -> None:
        """An event of this run keeps its place and its time, and gets new data. Raises NotRecorded."""
        with self._writing():
            change = "UPDATE events SET data = ? WHERE id = ? AND run = ?"
            self._database.execute(change, (json.dumps(data), number, self.run))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.OperationalError as error:
            raise NotRecorded(f"The journal could not be written to ({error}). Free some disk space.") from error
        except sqlite3.DatabaseError as error:
            raise NotRecorded(str(Damaged(self._path, error))) from error

    def log(self, kind: str, data: Mapping[str, Any], player: str | None = None) -> None:
        """For what is only read afterwards: play can go on without it."""
        try:
            self.record(kind, data, player)
        except NotRecorded as trouble:
            notice(f"{trouble} A {kind} is missing from it.")

    def event(self, number: int) -> Event | None:
        return next(self._select("id = ?", min(number, 2**62)), None)

    def latest(self, kind: str) -> Iterator[Event]:
        """Newest first, and read only as far as they are wanted."""
        return self._select("kind = ? ORDER BY id DESC", kind)

    def events(self, kind: str, player: str | None = None) -> Iterator[Event]:
        """Oldest first."""
        return self._select("kind = ? AND (? IS NULL OR player = ?) ORDER BY id", kind, player, player)

    def erase(self) -> None:
        """Takes the scope's events out of the file's bytes, and out of its write-ahead log."""
        try:
            self._database.execute("PRAGMA secure_delete = ON")
            self._empty_the_log()  # to find out first whether it can be done
            self._database.execute("DELETE FROM events WHERE scope = ?", (self.scope,))
            self._database.execute("VACUUM")
            self._empty_the_log()
        except sqlite3.OperationalError as error:
            raise Problem(
                f"The journal could not be cleaned ({error}). Close what has it open, and try again."
            ) from error

    def _empty_the_log(self) -> None:
        if self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise sqlite3.OperationalError("another program is reading it")

    def _select(self, which: str, *values: object) -> Iterator[Event]:
        query = f"SELECT id, at, run, kind, player, data FROM events WHERE scope IS ? AND {which}"
        with _reading(self._path):
            for number, at, run, kind, player, data in self._database.execute(query, (self.scope, *values)):
                yield Event(number, at, run, kind, player, json.loads(data))


@contextmanager
def _reading(path: Path | str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
        is_damage = not isinstance(error, sqlite3.OperationalError | sqlite3.ProgrammingError) or "decode" in str(error)
        if is_damage:
            raise Damaged(path, error) from error
        raise


def _check(database: sqlite3.Connection, path: Path) -> None:
    """It reads the whole file, so that damage is found before a participant arrives and not when they have gone."""
    with _reading(path):
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged(path, "a part of it can't be read")
        # SQLite can't tell that the last page of a long text has been wiped.
        if database.execute("SELECT 1 FROM events WHERE substr(CAST(data AS BLOB), -1) != x'7d'").fetchone():
            raise Damaged(path, "an event in it is cut short")


@contextmanager
def copy_of(path: Path) -> Iterator[Journal]:
    """Another machine's journal, which is left as it is."""
    if not path.is_file():
        raise Problem(f"There is no journal at {path}.")
    with closing(sqlite3.connect("", isolation_level=None)) as database:
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as original:
                original.execute("SELECT id, kind FROM events LIMIT 0")
                original.backup(database)
            _migrate(database, path)
            _check(database, path)
            drafts.close_abandoned(database, is_a_copy=True)
        except sqlite3.Error as error:
            raise Problem(f"{path} cannot be read as a journal: {error}.") from error
        yield Journal(database, path=path)


@contextmanager
def opened(path: Path) -> Iterator[Journal]:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        database = sqlite3.connect(path, isolation_level=None, timeout=10)
    except sqlite3.Error as error:
        raise Problem(f"The journal {path} cannot be opened: {error}.") from error
    with closing(database):
        try:
            with _reading(path):
                _migrate(database, path)
                _check(database, path)
                drafts.close_abandoned(database)
        except sqlite3.OperationalError as error:
            raise Problem(f"The journal {path} cannot be opened ({error}). Check the disk, and try again.") from error
        yield Journal(database, path=path)


def refuse_if_newer(version: int, path: Path) -> None:
    if version > len(MIGRATIONS):
        raise Problem(f"The journal {path} was written by a newer npcbot, and is left as it is. Upgrade npcbot.")


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    database.execute("BEGIN IMMEDIATE")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    refuse_if_newer(version, path)
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        # Not executescript, which would commit halfway.
        for statement in migration.split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")
    database.execute("COMMIT")
    # SQLite does not wait for this lock. Whoever holds it is another npcbot, which will make the same change.
    with suppress(sqlite3.OperationalError):
        database.execute("PRAGMA journal_mode = WAL")
