"""Labelling a participant's turns on the replay page. A coder is shown nobody else's labels."""

from collections.abc import Sequence
from typing import Any

from npcbot.console.moments import refuse_unless
from npcbot.journal.store import Event
from npcbot.machine.problem import Problem
from npcbot.study.coding.current_categories import categories_for
from npcbot.study.coding.labels import Coder, changes_in, set_label, turns_of
from npcbot.study.participants import Participant


def panel(participant: Participant, coder: Coder | None) -> dict[str, Any]:
    changes = changes_in(participant)
    turns = [
        {"said": said.data["text"], **_label(participant, turn, changes.get((coder, turn), []) if coder else [])}
        for turn, said in turns_of(participant).items()
    ]
    return {
        "coder": coder.name if coder else None,
        "model": coder.model if coder else None,
        "turns": turns,
        "next": _next_after(participant),
        **_categories(participant),
    }


def label(
    participant: Participant, coder: Coder, turn: int, category: str | None, moment: str | None
) -> dict[str, Any]:
    """Raises HTTPException if this coder's label on the turn has changed since `moment`."""

    def now() -> dict[str, Any]:
        return _label(participant, turn, changes_in(participant).get((coder, turn), []))

    refuse_unless(moment, now()["moment"])
    set_label(participant, coder, turn, category)
    return now()


def _label(participant: Participant, turn: int, changes: Sequence[Event]) -> dict[str, Any]:
    # With the participant's uuid, since someone else may have their label after a withdrawal.
    moment = f"label-{participant.enrolment['uuid'][:12]}-{turn}.{len(changes)}"
    return {"turn": turn, "category": changes[-1].data["category"] if changes else None, "moment": moment}


def _categories(participant: Participant) -> dict[str, Any]:
    """A mistake in the protocol is shown, and the replay still opens."""
    try:
        found = categories_for(participant)
    except Problem as problem:
        return {"categories": [], "file": None, "trouble": str(problem)}
    categories = [each.model_dump() for each in found.categories]
    return {"categories": categories, "file": str(found.file) if found.file else None, "trouble": None}


def _next_after(participant: Participant) -> str | None:
    """The label of the study's next participant, in lower case."""
    own = participant.journal.scope or ""
    study, scopes = own.rpartition("/")[0], participant.journal.scopes()
    later = (scope.rpartition("/") for scope in scopes[scopes.index(own) + 1 :])
    return next((name for folder, _, name in later if folder == study), None)
