"""People at a table from a browser. Each has a key that opens their own seat alone, also after a resume."""

import hashlib
import secrets
import time
from collections import deque

from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.console.live import Live, Run
from npcbot.games.table.lobby import Lobby
from npcbot.games.table.person import Person
from npcbot.machine.problem import Problem

WRONG_CODES_A_MINUTE = 20


class BrowserSeats:
    def __init__(self, live: Live) -> None:
        self._live = live
        self._wrong: deque[float] = deque(maxlen=WRONG_CODES_A_MINUTE)
        self._keys: tuple[Run | None, dict[str, str]] = None, {}

    def join(self, name: str, code: str) -> str:
        """Returns the key."""
        hosted = self._live.run.hosted
        if len(self._wrong) == WRONG_CODES_A_MINUTE and time.monotonic() - self._wrong[0] < 60:
            raise Problem("There have been too many wrong codes. Wait a minute.")
        if not hosted or code.strip().upper() != hosted.lobby.code:
            self._wrong.append(time.monotonic())
            raise Problem("No table has that room code.")
        if not LOGIN_NAME.fullmatch(name := name.strip()):
            raise Problem("A name has 3 to 16 letters, digits or underscores.")
        lobby = hosted.lobby
        person = lobby.person(name, "web")
        if person in lobby.people or person.name in hosted.venue.online:
            raise Problem(lobby.words("name_taken", name=person.name))
        refusal = lobby.join(person)
        if person not in lobby.people:
            raise Problem(" ".join(refusal))
        # One who had this name and left must not see its next holder's seat.
        names = {digest: other for digest, other in self._names().items() if other != person.name}
        names[_digest(key := secrets.token_urlsafe(16))] = person.name
        self._keys = self._live.last, names
        lobby.record.save("keys", names)
        return key

    def seat(self, key: str) -> tuple[Lobby, Person] | None:
        hosted, name = self._live.last.hosted, self._names().get(_digest(key))
        if not hosted or not name or (person := Person(name, "web")) not in hosted.lobby.people:
            return None
        if person not in hosted.lobby.present:
            hosted.lobby.arrive(person)
        return hosted.lobby, person

    def _names(self) -> dict[str, str]:
        run = self._live.last
        if self._keys[0] is not run and run.hosted and not run.is_over:
            self._keys = run, run.hosted.lobby.record.saved("keys") or {}
        return self._keys[1] if self._keys[0] is run else {}


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
