"""What the journal holds of each participant. Each has a scope of their own, which begins with their consent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from npcbot.journal.store import Event, Journal
from npcbot.machine.folders import is_a_device
from npcbot.machine.problem import Problem

KIND, TICK = "study", "tick"
_LABEL = re.compile(r"[A-Za-z0-9][\w-]{0,31}", re.ASCII)


def scope_of(protocol: str, label: str) -> str:
    """Also the name of the participant's world. Letter case does not tell labels apart, as it does not all files."""
    if not _LABEL.fullmatch(label) or is_a_device(label):
        raise Problem(f"`{label}` is no label. Use up to 32 letters, digits, dashes or underscores, such as P01.")
    return f"studies/{protocol}/{label.lower()}"


@dataclass(frozen=True)
class Participant:
    journal: Journal
    events: Sequence[Event]

    @property
    def enrolment(self) -> dict[str, Any]:
        return self.events[0].data

    @property
    def label(self) -> str:
        return str(self.enrolment["label"])

    @property
    def seed(self) -> int:
        """What their surveys are shuffled by. It is drawn at random and recorded with their consent."""
        return int(self.enrolment["uuid"][:8], 16)

    @property
    def done(self) -> set[str]:
        """The keys of the steps that are behind them."""
        ended = (each for each in self.of("ended") if each["outcome"] != "restarted")
        return {each["step"] for each in (*self.of("consented", "told", "answer", "not_shown"), *ended)}

    @property
    def status(self) -> str:
        return "dropped" if self.of("dropped") else "completed" if "debrief" in self.done else "unfinished"

    @property
    def names(self) -> list[str]:
        """In Minecraft, at each sitting."""
        return [each["player"] for each in self.of("sitting")]

    def of(self, *events: str) -> list[dict[str, Any]]:
        return [each.data for each in self.events if each.data["event"] in events]

    def attempt(self, step: str, number: int) -> tuple[list[dict[str, Any]], float]:
        """Its events, and the last reading of its clock."""
        events, ticks = (
            [each.data for each in source if (each.data.get("step"), each.data.get("attempt")) == (step, number)]
            for source in (self.events, self.journal.events(TICK))
        )
        return events, max((each.get("seconds", 0) for each in (*events, *ticks)), default=0)

    def attempts_at(self, step: str) -> int:
        return sum(each["step"] == step for each in self.of("started"))


def participant_in(journal: Journal) -> Participant | None:
    events = list(journal.events(KIND))
    return Participant(journal, events) if events else None


def participants(journal: Journal, protocol: str | None = None) -> Iterator[Participant]:
    """In the order of their consent. Dry runs are none."""
    for scope in journal.scopes():
        if scope.startswith(f"studies/{protocol}/" if protocol else "studies/") and (
            found := participant_in(journal.within(scope))
        ):
            yield found
