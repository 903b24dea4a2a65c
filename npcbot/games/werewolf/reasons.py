"""The reasons that can be given against a seat. Each is true, and everyone at the table could check it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from npcbot.games.werewolf.beliefs import GIFTS
from npcbot.games.werewolf.knowledge import Knowledge


class Reason(NamedTuple):
    key: str
    """Of its wording."""
    weight: float
    values: Mapping[str, object]


def reasons_against(known: Knowledge, seat: str) -> list[Reason]:
    """The weightiest first. The last is always that there is none."""
    found = [*_from_claims(known, seat), *_from_votes(known, seat), *_from_talk(known, seat)]
    return [*sorted(found, key=lambda reason: -reason.weight), Reason("cue_accuse", 0, {})]


def _from_claims(known: Knowledge, seat: str) -> Iterator[Reason]:
    for each in known.said:
        if each.kind == "saw_wolf" and each.about == seat and each.by != known.me:
            yield Reason("reason_seer_named", 9, {"other": each.by})
        if each.kind == "saw_wolf" and each.by == seat and each.about == known.me:
            yield Reason("reason_named_me", 10, {})
    for role in GIFTS:
        claimants = known.claimants(role)
        for rival in (each for each in claimants if seat in claimants and each not in (seat, known.me)):
            yield Reason("reason_two_claim", 9.5, {"other": rival, "role": role})
    vouched = (each.about for each in known.said if each.kind in ("saw_no_wolf", "cured") and each.by != known.me)
    for other in (each for each in vouched if each in known.others and each != seat):
        yield Reason("reason_another_cleared", 2, {"other": other})


def _from_votes(known: Knowledge, seat: str) -> Iterator[Reason]:
    for day, _, against in (each for each in known.ballots if each.by == seat):
        recent, values = day / 100, {"other": against, "day": day}
        if against == known.me:
            yield Reason("reason_voted_against_me", 5 + recent, {"day": day})
        elif known.out.get(against, (0, ""))[1] == "died":
            yield Reason("reason_voted_against_the_dead", 6 + recent, values)
        elif against in known.cleared:
            yield Reason("reason_voted_against_the_cleared", 6 + recent, values)
        elif known.out.get(against) == (day, "exiled") and (day, known.me, against) not in known.ballots:
            yield Reason("reason_voted_out", 4 + recent, values)
        elif sum((each.day, each.against) == (day, against) for each in known.ballots) == 1:
            yield Reason("reason_voted_alone", 3 + recent, values)


def _from_talk(known: Knowledge, seat: str) -> Iterator[Reason]:
    for day, by, _, about in known.accusations():
        if about == seat and known.out.get(by) == (day + 1, "died"):
            yield Reason("reason_accuser_died", 7, {"other": by})
        elif by == seat and day == known.day and about == known.me:
            yield Reason("reason_accused_me", 2.8, {})
        elif by == seat and day == known.day and known.accusations(day)[0].by == seat:
            yield Reason("reason_first_to_accuse", 1.5, {"other": about})
        elif by == seat and day == known.day and known.accusers_of(about).index(seat) > 0:
            yield Reason("reason_follows", 1.8, {"other": about})
    if others := [each for each in known.accusers_of(seat) if each != known.me]:
        yield Reason("reason_agree", 1 + len(others) * 0.7, {"other": others[-1]})
    if (known.day, seat) in known.silent:
        yield Reason("reason_silent", 2.5, {})
