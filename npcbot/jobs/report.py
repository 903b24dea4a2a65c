"""`trades`: what the characters' books hold, for their owner."""

from collections.abc import Iterator
from typing import Any

from npcbot.jobs.books import KIND, Books, in_words
from npcbot.journal.store import Event, Journal


def entries(journal: Journal, npc: str | None, only_trouble: bool) -> Iterator[dict[str, Any]]:
    """Each trade, finished quest and trouble, oldest first, and then what each character still owes."""
    keepers: dict[tuple[str, str], None] = {}
    for event in journal.events(KIND):
        whose = event.data["npc"], event.data["world"]
        if npc is None or npc.lower() == whose[0]:
            keepers[whose] = None
            if (text := _in_words(event)) and (event.data.get("trouble") or not only_trouble):
                details: dict[str, Any] = {key: event.data[key] for key in ("paid", "got") if key in event.data}
                kind = "trouble" if event.data.get("trouble") else "quest" if "quest" in event.data else "trade"
                yield {**_entry(kind, *whose, event.player, text), "at": event.at, **details}
    for name, world in keepers:
        books = Books(journal, name, world)
        for key, player in books.spelling.items():
            if items := books.owed_to(key) + books.held_for(key):
                yield _entry("debt", name, world, player, f"It owes {player} {in_words(items)}.") | {"owed": items}
            if thrown := books.thrown.get(key):
                text = f"It had begun to throw {in_words(thrown)} to {player}, and will check when it is next started."
                yield _entry("trouble", name, world, player, text)


def _entry(kind: str, npc: str, world: str, player: str | None, text: str) -> dict[str, Any]:
    return {"kind": kind, "at": None, "npc": npc, "world": world, "player": player, "text": text}


def _in_words(event: Event) -> str | None:
    data, player = event.data, event.player
    if data["what"] == "traded":
        return f"{player} paid {in_words(data['paid'])} for {in_words(data['got'])}."
    if data["what"] == "finished a quest":
        return f"{player} finished `{data['quest']}`" + (f", for {in_words(data['got'])}." if data["got"] else ".")
    trouble: str | None = data.get("trouble")
    return trouble
