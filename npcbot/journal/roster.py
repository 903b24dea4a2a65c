"""Who a name is. Minecraft's names differ by more than letter case, so `ada` is the `Ada` who came first."""

from npcbot.journal.store import Journal


class Roster:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._names: dict[str, str] = {}
        self._enrolled = {self.name_of(event.player or "") for event in journal.events("person")}

    def name_of(self, name: str) -> str:
        return self._names.setdefault(name.lower(), name)

    def enrol(self, name: str) -> str:
        """Like `name_of`, and the journal keeps it."""
        if (known := self.name_of(name)) not in self._enrolled:
            self._enrolled.add(known)
            self._journal.log("person", {}, known)
        return known
