"""A turn's entry in the journal, which is kept up to date from the moment that its line arrives."""

from collections.abc import Mapping
from contextlib import suppress

from npcbot.companion.turn import Turn
from npcbot.journal import drafts
from npcbot.journal.store import Journal, NotRecorded
from npcbot.machine.notices import notice


class TurnEntry:
    def __init__(self, turn: Turn, journal: Journal, player: str, origin: Mapping[str, object]) -> None:
        self._turn, self._journal, self._player, self.origin = turn, journal, player, dict(origin)
        self._number: int | None = None
        self._has_ended = False
        turn.watchers.append(self._note)
        self._note(None)

    def end(self) -> None:
        self._turn.total_s, self._has_ended = self._turn.elapsed(), True
        try:
            self._number = self._journal.write("turn", self._record(None), self._player, self._number)
        except NotRecorded as trouble:
            self._number = None
            notice(f"{trouble} A turn is missing from it.")

    def _note(self, saying: tuple[str, str] | None) -> None:
        """What a standing order says after its turn has ended is added to that turn."""
        with suppress(NotRecorded):  # `end` tells of it
            if not self._has_ended:
                draft = drafts.draft_of("turn", {**self._record(saying), "total_s": self._turn.elapsed()})
                self._number = self._journal.write(drafts.KIND, draft, self._player, self._number)
            elif saying and self._number:
                self._journal.amend(self._number, self._record(saying))

    def _record(self, saying: tuple[str, str] | None) -> dict[str, object]:
        """`saying` is a line that is about to be sent, with its author. It is written first, in case of a kill."""
        record = self._turn.record()
        if saying:
            record["chat"].append(saying[0])
            record["chat_by"].append(saying[1])
        return {**self.origin, **record}
