"""How likely a seat thinks it that each other is a wolf. Every possible pack is weighed against what it knows."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from npcbot.games.werewolf.knowledge import Knowledge

# How much less, or more, likely each thing is than what an honest player, or a wolf against the village, would do.
WOLF_CLAIMS_A_GIFT = 0.3
VILLAGER_LIES = 0.02
WOLF_NAMES_A_WOLF = 0.2
WOLF_VOTES_AGAINST_A_WOLF = 0.4
WOLF_ACCUSES_A_WOLF = 0.6
WOLF_DEFENDS_A_WOLF = 1.3
WOLF_DIES_ALONE_AT_NIGHT = 0.1
WOLVES_KILL_THEIR_ACCUSER = 1.3
GIFTS = ("seer", "witch", "hunter")


def chances_of_a_wolf(known: Knowledge) -> dict[str, float]:
    """For a seat that is no wolf."""
    packs = [frozenset(each) for each in combinations(known.seats, known.rules.roles.count("wolf"))]
    weights = {pack: math.prod(_likelihoods(known, pack)) for pack in packs if _is_possible(known, pack)}
    total = sum(weights.values()) or 1
    return {seat: sum(weight for pack, weight in weights.items() if seat in pack) / total for seat in known.seats}


def _is_possible(known: Knowledge, pack: frozenset[str]) -> bool:
    sure = {seat: True for seat, (_, how) in known.out.items() if how == "revealed"}
    sure |= {seat: False for seat in (known.me, known.hunter) if seat} | known.checks
    living = len(pack.intersection(known.alive))
    has_won = known.rules.wolves_win == "parity" and 2 * living >= len(known.alive)
    return all((seat in pack) == is_a_wolf for seat, is_a_wolf in sure.items()) and living > 0 and not has_won


def _likelihoods(known: Knowledge, pack: frozenset[str]) -> Iterator[float]:
    yield from _of_the_nights(known, pack)
    for role in GIFTS:
        claimants = [seat for seat in known.claimants(role) if seat != known.me]
        wolves = len(pack.intersection(claimants))
        is_free = role in known.rules.roles and role != known.role
        yield WOLF_CLAIMS_A_GIFT**wolves * VILLAGER_LIES ** max(0, len(claimants) - wolves - is_free)
    for _, by, kind, about in known.said:
        if by in pack and about in pack:
            yield {"saw_wolf": WOLF_NAMES_A_WOLF, "accuses": WOLF_ACCUSES_A_WOLF}.get(kind, WOLF_DEFENDS_A_WOLF)
        elif (
            by not in pack and kind in ("saw_wolf", "saw_no_wolf", "cured") and (about in pack) != (kind == "saw_wolf")
        ):
            yield VILLAGER_LIES
    yield from (WOLF_VOTES_AGAINST_A_WOLF for each in known.ballots if each.by in pack and each.against in pack)


def _of_the_nights(known: Knowledge, pack: frozenset[str]) -> Iterator[float]:
    dead = {seat: day for seat, (day, how) in known.out.items() if how == "died" and seat != known.poisoned}
    deaths = Counter(dead.values())
    for day, count in deaths.items():
        # Of two who die in one night, the witch may have poisoned either.
        if sum(seat in pack for seat in dead if dead[seat] == day) == count:
            yield WOLF_DIES_ALONE_AT_NIGHT if count == 1 and known.role != "witch" else VILLAGER_LIES
    if known.cured in pack:
        yield VILLAGER_LIES
    for each in known.accusations():
        if dead.get(each.by) == each.day + 1 and each.by not in pack and each.about in pack:
            yield WOLVES_KILL_THEIR_ACCUSER
