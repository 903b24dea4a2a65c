"""What a seat does with what it knows. There are no words here, and no model."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from npcbot.games.werewolf.beliefs import chances_of_a_wolf
from npcbot.games.werewolf.claims import Claim
from npcbot.games.werewolf.knowledge import Knowledge
from npcbot.games.werewolf.reasons import Reason, reasons_against

SURE_ENOUGH_TO_POISON, SURE_ENOUGH_TO_SHOOT = 0.65, 0.5
# A seat votes as it spoke, unless what was said after that makes another so much likelier.
CHANGES_ITS_MIND = 0.25
# A village that splits its votes loses, so each accusation that a seat has drawn today counts for this much.
TOGETHER = 0.12


@dataclass(frozen=True)
class Stance:
    """What a seat has to say by day."""

    suspect: str
    reason: Reason
    claims: Sequence[Claim]
    """Of a role, and of what that role has found."""
    accuser: str | None
    """Who is to be answered."""


class Tactics:
    def __init__(self, known: Knowledge, seed: int) -> None:
        self.known = known
        self._whim = {seat: random.Random(f"{seed} {seat}").random() for seat in known.seats}
        """Between seats that are alike."""

    @cached_property
    def chances(self) -> dict[str, float]:
        return chances_of_a_wolf(self.known)

    @property
    def _wolves_expected(self) -> float:
        """Among the living."""
        return sum(self.chances[seat] for seat in self.known.alive)

    def victim(self, among: Sequence[str]) -> str:
        """Whoever has a gift, or is believed, or is on the pack's trail."""
        known = self.known

        def threat(seat: str) -> float:
            gifts = 6 * (seat in known.claimants("seer")) + 3 * (seat in known.claimants("witch"))
            cleared = seat in known.cleared
            on_the_trail = sum(each.by == seat and each.against in known.pack for each in known.ballots)
            suspected = sum(each.against == seat and each.by not in known.pack for each in known.ballots)
            return gifts - 4 * (seat in known.claimants("hunter")) + 2 * cleared + on_the_trail - suspected

        return max(among, key=lambda seat: threat(seat) + self._whim[seat])

    def scapegoat(self, victim: str) -> str | None:
        """The pack's story for the next day: the one against whom there is most to say."""
        known = self.known
        if (agreed := known.scapegoats.get(known.day)) and agreed != victim:
            return agreed
        prey = [seat for seat in known.alive if seat not in {*known.pack, victim}]
        return max(prey, key=lambda seat: reasons_against(known, seat)[0].weight + self._whim[seat], default=None)

    def check(self, among: Sequence[str]) -> str:
        """Whom it is least sure of."""
        return min(among, key=lambda seat: (round(abs(self.chances[seat] - 0.5), 1), self._whim[seat]))

    def cures(self, victim: str) -> bool:
        return victim == self.known.me or self.chances[victim] < SURE_ENOUGH_TO_POISON

    def poison(self, among: Sequence[str]) -> str | None:
        """Only a likely wolf, unless tonight's death would lose the game anyway."""
        known, likeliest = self.known, self.likeliest(among)
        is_lost = known.rules.wolves_win == "parity" and 2 * self._wolves_expected > len(known.alive) - 1.5
        return likeliest if is_lost or self.chances[likeliest] >= SURE_ENOUGH_TO_POISON else None

    def shot(self, among: Sequence[str]) -> str | None:
        likeliest = self.likeliest(among)
        return likeliest if self.chances[likeliest] >= SURE_ENOUGH_TO_SHOOT else None

    def likeliest(self, among: Sequence[str]) -> str:
        return max(among, key=lambda seat: (round(self.chances[seat], 6), self._whim[seat]))

    def suspect(self, among: Sequence[str]) -> str:
        known = self.known
        if known.role == "wolf":
            return self._wolfs_target(among)

        def case_against(seat: str) -> float:
            # Only those who are likely to be on its side are worth going along with.
            backing = sum(1 - self.chances[each] for each in known.accusers_of(seat) if each != known.me)
            return self.chances[seat] + TOGETHER * backing * (self.chances[seat] > 0) + self._whim[seat] / 1000

        return max(among, key=case_against)

    def stance(self, suspect: str) -> Stance:
        known = self.known
        since = max((at for at, each in enumerate(known.said) if each.by == known.me), default=-1)
        accusers = [
            each.by for each in known.said[since + 1 :] if each in known.accusations() and each.about == known.me
        ]
        accuser = next((each for each in reversed(accusers) if each in known.alive), None)
        return Stance(suspect, reasons_against(known, suspect)[0], self._claims(suspect), accuser)

    def vote(self, among: Sequence[str]) -> str:
        known, best = self.known, self.suspect(among)
        named = next((e.about for e in reversed(known.accusations(known.day)) if e.by == known.me), None)
        if named is None or named not in among:
            return best
        if known.role == "wolf":
            return best if self._wins_by_one_vote else named
        return best if self.chances[best] - self.chances[named] > CHANGES_ITS_MIND else named

    @property
    def _wins_by_one_vote(self) -> bool:
        """Whether the wolves win if a villager is voted out today."""
        known = self.known
        wolves = len(known.pack.intersection(known.alive))
        return known.rules.wolves_win == "parity" and 2 * wolves >= len(known.alive) - 1

    def _wolfs_target(self, among: Sequence[str]) -> str:
        """Two wolves go after the same seat only behind a villager, or when that wins the game."""
        known = self.known

        def appeal(seat: str) -> float:
            accusers = known.accusers_of(seat)
            wolves = [each for each in accusers if each in known.pack]
            cover = len(accusers) - len(wolves)
            is_a_block = any(each != known.me for each in wolves) and not cover and not self._wins_by_one_vote
            is_a_danger = any(each.by == seat and each.kind == "saw_wolf" for each in known.said)
            is_the_story = known.scapegoats.get(known.day) == seat
            leads = len(wolves) + bool(wolves and wolves[0] == self._first_wolf_to_speak)
            return 3 * cover + 2 * leads + 4 * is_a_danger + 1.5 * is_the_story - 9 * is_a_block + self._whim[seat]

        return max([seat for seat in among if seat not in known.pack] or among, key=appeal)

    @property
    def _first_wolf_to_speak(self) -> str | None:
        return next((each.by for each in self.known.accusations(self.known.day) if each.by in self.known.pack), None)

    def _claims(self, suspect: str) -> list[Claim]:
        """A gift is kept quiet until it helps, since the wolves kill whoever shows one."""
        known, me = self.known, self.known.me
        told = {Claim(each.kind, each.about) for each in known.said if each.by == me}
        if known.role == "wolf":
            is_exposed = any(e.by == suspect and e.kind == "saw_wolf" and e.about in known.pack for e in known.said)
            may_pose = known.pack.isdisjoint(known.claimants("seer"))
            return [Claim("role", "seer"), Claim("saw_wolf", suspect)] if is_exposed and may_pose else []
        rivals = [each for each in known.claimants(known.role) if each != me]
        is_challenged = bool(rivals) or len(known.accusers_of(me)) >= 2
        is_pressed = is_challenged or 2 * self._wolves_expected > len(known.alive) - 2.5
        found = [Claim("saw_wolf" if wolf else "saw_no_wolf", seat) for seat, wolf in known.checks.items()]
        found += [Claim("cured", known.cured)] if known.cured and known.cured != me else []
        news = [each for each in found if each.about in known.alive and (each not in told or each.kind == "saw_wolf")]
        has_a_wolf, has_told = any(each.kind == "saw_wolf" for each in news), Claim("role", known.role) in told
        helps = has_a_wolf or (news and (has_told or is_pressed)) or (not has_told and is_challenged)
        return [Claim("role", known.role), *news] if helps and known.role != "villager" else []
