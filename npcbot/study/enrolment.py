"""Places in a study: who has which, taking one, and giving one up."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from npcbot.journal import recovery, store
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.study import lab_changes
from npcbot.study.allocation import free_places, order_at, orders
from npcbot.study.participants import KIND, Participant, participants
from npcbot.study.protocol import StudyProtocol, id_of


def holders(journal: store.Journal, protocol: StudyProtocol) -> dict[int, Participant]:
    return {each.enrolment["place"]: each for each in participants(journal, protocol.id) if each.status != "dropped"}


def plan(protocol: StudyProtocol, places: int | None) -> list[dict[str, Any]]:
    """By default, whole rounds of the allocation for eight people, or for all who have come."""
    with store.opened(folders.journal_file()) as journal:
        taken = holders(journal, protocol)
    size = len(orders(protocol.file))
    return [
        {
            "place": place,
            "conditions": taken[place].enrolment["order"] if place in taken else order_at(protocol.file, place),
            "participant": taken[place].label if place in taken else None,
            "status": taken[place].status if place in taken else "free",
        }
        for place in range(1, (places or -(-max([8, *taken]) // size) * size) + 1)
    ]


@contextmanager
def place_held(journal: store.Journal, protocol: StudyProtocol, wanted: int | None) -> Iterator[int]:
    """A place is recorded only with consent, so until then a lock keeps another sitting from it."""
    taken = holders(journal, protocol)
    if wanted and wanted in taken:
        raise Problem(f"Place {wanted} is {taken[wanted].label}'s. `study plan` shows the free ones.")
    for place in [wanted] if wanted else free_places(taken):
        lock = _lock(f"studies/{protocol.id}/place {place}")
        with suppress(Timeout):
            lock.acquire()
        if lock.is_locked:
            try:
                yield place
            finally:
                lock.release()
            return
    raise Problem(f"Another sitting has place {wanted} just now.")


@contextmanager
def alone_with(scope: str, label: str) -> Iterator[None]:
    lock = _lock(f"{scope}/sitting")
    try:
        lock.acquire()
    except Timeout:
        raise Problem(f"{label} is in a sitting just now. End that first.") from None
    try:
        yield
    finally:
        lock.release()


def drop(label: str, protocol: str | None) -> str:
    """Keeps their data, and frees their place."""
    with store.opened(folders.journal_file()) as journal:
        participant = find(journal, label, protocol)
        with alone_with(participant.journal.scope or "", label):
            participant.journal.record(KIND, {"event": "dropped"})
        return f"{participant.label} is marked as dropped, and place {participant.enrolment['place']} is free."


def withdraw(label: str, protocol: str | None) -> str:
    """Their world holds their logs and player file. A saved prompt cache holds only a seed, never a conversation."""
    with store.opened(folders.journal_file()) as journal:
        participant = find(journal, label, protocol)
        scope = participant.journal.scope or ""
        with alone_with(scope, label):
            pass
        # The files go first: with the events gone, a second try could no longer find them.
        if folders.world(scope).exists():
            shutil.rmtree(folders.world(scope))
        lab_changes.forget(participant.names)
        participant.journal.erase()
        journal.record("withdrawal", {"protocol": participant.enrolment["protocol"]})
        kept = ", ".join(map(str, recovery.old_files_of(folders.journal_file())))
        return f"{participant.label} is erased, and their place is free. Delete any export or copy that has them" + (
            f", such as the damaged journal {kept}." if kept else "."
        )


def label_of(label: str, protocol: str | None) -> str:
    """Raises Problem if nobody has it."""
    with store.opened(folders.journal_file()) as journal:
        return find(journal, label, protocol).label


def find(journal: store.Journal, label: str, protocol: str | None) -> Participant:
    everyone = list(participants(journal, id_of(Path(protocol)) if protocol else None))
    found = [each for each in everyone if each.label.lower() == label.lower()]
    if not found:
        raise Problem(
            f"No participant has the label {label}. There are: {', '.join(e.label for e in everyone) or 'none'}."
        )
    if len(found) > 1:
        names = " and ".join(each.enrolment["protocol"] for each in found)
        raise Problem(f"There is a {label} in {names}. Say which with --protocol.")
    return found[0]


def _lock(name: str) -> FileLock:
    path = folders.world(f"{name}.lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path, timeout=0)
