"""What the NPC has built in one world, and what it has seen in the chests there, kept in the journal."""

from pydantic import TypeAdapter

from game_api.activity import Activity
from game_api.body import Items, Position
from game_api.works import Work
from npcbot.journal.store import Journal

_WORK = TypeAdapter(Work)


class WorldStore:
    def __init__(self, journal: Journal, npc: str, world: str) -> None:
        self._journal, self._whose = journal, {"npc": npc, "world": world}

    def restore(self, activity: Activity) -> None:
        works: dict[str, object] = {}
        for event in self._journal.events("work"):
            if self._whose.items() <= event.data.items():
                works.pop(event.data["id"], None)
                works[event.data["id"]] = event.data["work"]
        activity.works = [_WORK.validate_python(work) for work in works.values() if work]
        for event in self._journal.events("chest"):
            if self._whose.items() <= event.data.items():
                activity.chests[Position(*event.data["at"])] = event.data["items"]

    def keep_chest(self, at: Position, items: Items) -> None:
        self._journal.log("chest", {**self._whose, "at": at, "items": dict(items)})

    def keep_work(self, id: str, work: Work | None) -> None:
        self._journal.log("work", {**self._whose, "id": id, "work": work and _WORK.dump_python(work, mode="json")})
