"""All that one seat knows of a game. It is read from the events that the seat may see, and from nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from npcbot.games.table.events import TableEvent
from npcbot.games.werewolf.claims import Claim, Kind, claims_in
from npcbot.games.werewolf.state import Rules


class Said(NamedTuple):
    day: int
    by: str
    kind: Kind
    about: str


class Ballot(NamedTuple):
    day: int
    by: str
    against: str


@dataclass
class Knowledge:
    me: str
    rules: Rules
    seats: Sequence[str] = ()
    day: int = 0
    out: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The day, and how: died, exiled, shot or revealed."""
    hunter: str | None = None
    """Once they have shot."""
    said: list[Said] = field(default_factory=list)
    silent: list[tuple[int, str]] = field(default_factory=list)
    ballots: list[Ballot] = field(default_factory=list)

    # What follows is the seat's own.
    role: str = "villager"
    pack: set[str] = field(default_factory=set)
    checks: dict[str, bool] = field(default_factory=dict)
    """Whether each was a wolf."""
    cured: str | None = None
    poisoned: str | None = None
    scapegoats: dict[int, str] = field(default_factory=dict)
    """Whom the pack has agreed to blame on each day."""

    @property
    def alive(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def others(self) -> list[str]:
        return [seat for seat in self.alive if seat != self.me]

    def claimants(self, role: str) -> list[str]:
        return list(dict.fromkeys(each.by for each in self.said if (each.kind, each.about) == ("role", role)))

    @property
    def cleared(self) -> set[str]:
        """Those whom someone claims to have checked or cured."""
        return {each.about for each in self.said if each.kind in ("saw_no_wolf", "cured")}

    def accusations(self, day: int | None = None) -> list[Said]:
        return [each for each in self.said if each.kind in ("accuses", "saw_wolf") and day in (None, each.day)]

    def accusers_of(self, seat: str) -> list[str]:
        """Today's."""
        return list(dict.fromkeys(each.by for each in self.accusations(self.day) if each.about == seat))

    def record(self) -> str:
        """What is public, in few words, for a model that reasons by itself."""
        lines = [f"Still in the game: {', '.join(self.alive)}."]
        for day in range(1, self.day + 1):
            lines += [f"Day {day}: {'; '.join(happened)}."] if (happened := list(self._on(day))) else []
        return "\n".join(["The record so far.", *lines])

    def _on(self, day: int) -> Iterator[str]:
        yield from (f"{seat} died in the night" for seat, fate in self.out.items() if fate == (day, "died"))
        yield from (f"{each.by} {_TOLD[each.kind].format(each.about)}" for each in self.said if each.day == day)
        yield from (f"{each.by} voted against {each.against}" for each in self.ballots if each.day == day)
        yield from (f"{seat} {_FATES[how]}" for seat, (on, how) in self.out.items() if on == day and how != "died")


_TOLD: Mapping[Kind, str] = {
    "role": "claimed to be a {}",
    "saw_wolf": "claimed to have seen that {} is a wolf",
    "saw_no_wolf": "claimed to have seen that {} is no wolf",
    "cured": "claimed to have cured {}",
    "accuses": "accused {}",
    "trusts": "stood up for {}",
}
_FATES = {"exiled": "was voted out", "shot": "was shot", "revealed": "fled as a wolf"}


def knowledge_of(me: str, seen: Sequence[TableEvent], rules: Rules) -> Knowledge:
    known = Knowledge(me, rules)
    for event in seen:
        if (number := event.phase.rpartition(" ")[2]).isdecimal():
            known.day = int(number)
        (_note_in_public if event.visible_to is None else _note_in_private)(known, event)
    return known


def _note_in_public(known: Knowledge, event: TableEvent) -> None:
    details, seat, day = event.details, event.seat or "", known.day
    if event.kind == "seats":
        known.seats = details["seats"]
    elif event.kind == "out":
        known.out[seat] = day, details["how"]
        known.hunter = details.get("hunter", known.hunter)
    elif event.kind == "tally":
        known.ballots += [Ballot(day, by, against) for by, against in details["votes"].items() if against]
    elif event.kind == "silence":
        known.silent.append((day, seat))
    elif event.kind == "speech":
        known.said += [Said(day, seat, *claim) for claim in _claims_of(known, event)]


def _note_in_private(known: Knowledge, event: TableEvent) -> None:
    details = event.details
    if event.kind == "role":
        known.role = details["role"]
    elif event.kind == "poison":
        known.poisoned = details["for"] or known.poisoned
    elif event.kind == "speech":
        for claim in _claims_of(known, event):
            if claim.kind == "accuses" and claim.about not in known.pack:
                known.scapegoats[known.day] = claim.about
    if "checked" in details:
        known.checks[details["checked"]] = details["is_a_wolf"]
    known.cured = details.get("cured", known.cured)
    if known.role == "wolf":
        known.pack |= {*details.get("pack", ()), *(event.visible_to or ())}


def _claims_of(known: Knowledge, speech: TableEvent) -> list[Claim]:
    """A speech that code composed carries its claims, so it may be worded in any language."""
    if "claims" in speech.details:
        return [Claim(*each) for each in speech.details["claims"]]
    return claims_in(speech.text, speech.seat or "", known.seats)
