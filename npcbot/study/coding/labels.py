"""Labels in the journal. They are in the participant's scope, so a withdrawal erases them."""

import unicodedata
from dataclasses import dataclass, field

from npcbot.content.document import suggestion
from npcbot.journal.store import Event
from npcbot.machine.problem import Problem
from npcbot.study.coding.current_categories import categories_for
from npcbot.study.participants import Participant

KIND = "turn_label"
LONGEST_NAME = 100


@dataclass(frozen=True)
class Coder:
    """Letter case does not tell coders apart. A model is never the same coder as a person."""

    key: tuple[str, str]
    name: str = field(compare=False)
    model: str | None = field(compare=False)


def coder_named(name: str, model: str | None = None) -> Coder:
    """Raises Problem if either name is blank or too long."""
    name, model = _tidied(name, "coder"), None if model is None else _tidied(model, "model")
    return Coder((name.casefold(), (model or "").casefold()), name, model)


def _tidied(name: str, what: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise Problem(f"Give the {what}'s name as plain text, of 1 to {LONGEST_NAME} characters.")
    return name


def turns_of(participant: Participant) -> dict[int, Event]:
    """The line that began each turn, by the count that ends its `turn_id` in the export."""
    return dict(enumerate((each for each in participant.events if each.data["event"] == "said"), 1))


def changes_in(participant: Participant) -> dict[tuple[Coder, int], list[Event]]:
    """Every change that each coder has made to each turn's label, oldest first."""
    changes: dict[tuple[Coder, int], list[Event]] = {}
    for event in participant.journal.events(KIND):
        coder = coder_named(event.data["coder"], event.data["model"])
        changes.setdefault((coder, event.data["turn"]), []).append(event)
    return changes


def set_label(participant: Participant, coder: Coder, turn: int, category: str | None) -> None:
    """With no category, the label is cleared. Raises Problem."""
    turns = turns_of(participant)
    if turn not in turns:
        raise Problem(f"{participant.label} has no turn {turn}. They have {len(turns)}, counted from 1.")
    definition = None if category is None else _definition_of(category, participant)
    earlier = changes_in(participant).get((coder, turn))
    if category != (earlier[-1].data["category"] if earlier else None):
        who = {"coder": coder.name, "model": coder.model}
        label = {"turn": turn, "said_at": turns[turn].at, "category": category, "definition": definition}
        participant.journal.record(KIND, who | label)


def _definition_of(category: str, participant: Participant) -> str:
    known = {each.id: each.text for each in categories_for(participant).categories}
    if category not in known:
        cure = suggestion(category, known) or f" There are: {', '.join(known) or 'none'}."
        raise Problem(f"The protocol has no category `{category}`.{cure}")
    return known[category]
