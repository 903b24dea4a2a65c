"""Holds what is in a character's pockets against its books, and enters each difference under its cause."""

from collections import Counter
from collections.abc import Callable

from game_api.npc import among, first
from npcbot.jobs.books import Books, in_words, less, name_of
from npcbot.jobs.keeper import Keeper
from npcbot.minecraft.body import Pickup, Pockets

# For so long after a death, what it picks up may be its own.
DROPS_LAST_S = 300


class Counting:
    def __init__(self, name: str, books: Books, keeper: Keeper, on_receipt: Callable[[str], None]) -> None:
        self._name, self._books, self._keeper, self._on_receipt = name, books, keeper, on_receipt
        self.pickups: list[Pickup] = []
        """Those that have yet to be entered."""
        self._taken: dict[str, Counter[str]] = {}
        """Who has picked up how much of what it threw."""
        self._missed: set[str] = set()
        """The players to whom its last throw never left its hand, as when the connection ends."""
        self._alive_s = float("inf")

    def count(self, pockets: Pockets, was_at_work: bool) -> set[str]:
        """Returns the players whose things came back to it. While it carries out an order, its pockets may change."""
        books, has_died = self._books, pockets.alive_s < min(self._alive_s, DROPS_LAST_S)
        if books.is_new:
            books.enter("began", carried=pockets.items)
        while self.pickups:
            self._enter(self.pickups[0], pockets, has_died)
            del self.pickups[0]
        came_back = {player for player in list(books.thrown) if self._end_the_throw(player, pockets)}
        there = Counter(pockets.items)
        if gained := there - books.carried:
            self._explain_a_gain(gained, is_its_own=was_at_work or pockets.alive_s < DROPS_LAST_S)
        if lost := books.carried - there:
            cause = "was killed, and lost" if has_died else "no longer has"
            is_missed = has_died or (not was_at_work and any(name_of(kind) in self._keeper.goods() for kind in lost))
            trouble = f"{self._name} {cause} {in_words(lost)}." if is_missed else None
            self._keeper.enter("lost", None, trouble, carried=less(lost))
        self._alive_s = pockets.alive_s
        return came_back

    def _enter(self, pickup: Pickup, pockets: Pockets, has_died: bool) -> None:
        payer, items = self._payer_of(pickup), in_words({pickup.item: pickup.count})
        if pickup.throwers == [self._name]:
            self._taken.setdefault(pickup.by, Counter())[pickup.item] += pickup.count
        elif payer and pickup.by == self._name:
            gained = Counter(pockets.items) - self._books.carried
            kinds = frozenset(kind for kind in gained if name_of(kind) == pickup.item)
            if got := first(pickup.count, among(gained, kinds)):
                self._books.enter("received", payer, carried=got, held=got)
                self._on_receipt(payer)
            elif has_died:
                self._keeper.enter("lost", payer, f"{self._name} was killed just after {payer} handed it {items}.")
        elif payer and pickup.by not in pickup.throwers and self._keeper.expects(payer, pickup.item):
            self._keeper.enter("taken", payer, f"{pickup.by} picked up {items} that {payer} threw to {self._name}.")
            self._keeper.tell(payer, "till_payment_taken", in_public=True, other=pickup.by, items=items)

    def _payer_of(self, pickup: Pickup) -> str | None:
        people = [name for name in pickup.throwers if self._keeper.is_person(name)]
        likely = people if len(people) == 1 else [name for name in people if self._keeper.expects(name, pickup.item)]
        return likely[0] if len(likely) == 1 else None

    def _end_the_throw(self, player: str, pockets: Pockets) -> bool:
        """What it still has is owed again, and nothing else ever is. Returns whether another try is of no use yet."""
        books, player = self._books, self._books.spelling[player]
        thrown = books.thrown[player.lower()].copy()
        back = thrown & (Counter(pockets.items) - books.carried)
        gone, shares = thrown - back, {}
        for taker in sorted(self._taken.keys() - {self._name}, key=lambda name: name.lower() == player.lower()):
            share = Counter[str]()
            for item, count in self._taken[taker].items():
                share += Counter(first(count, among(gone, frozenset(kind for kind in gone if name_of(kind) == item))))
            gone, shares[taker] = gone - share, share
        got = next((shares.pop(name) for name in list(shares) if name.lower() == player.lower()), Counter[str]())
        taken = {name: in_words(share) for name, share in shares.items() if share}
        troubles = [f"{name} picked up {items} that {self._name} threw to {player}." for name, items in taken.items()]
        troubles += [f"{self._name} threw {in_words(gone)} to {player}, and saw nobody pick it up."] if gone else []
        self._keeper.enter(
            "handed over", player, " ".join(troubles), thrown=less(thrown), carried=back, owed=back, got=got
        )
        tries_again = bool(back) and not self._taken and player not in self._missed
        (self._missed.add if tries_again else self._missed.discard)(player)
        self._taken.clear()
        if got:
            self._keeper.tell(player, "till_handed", items=in_words(got))
        for name, items in taken.items():
            self._keeper.tell(player, "till_goods_taken", in_public=True, other=name, items=items)
        if gone:
            self._keeper.tell(player, "till_unsure", items=in_words(gone))
        if back and not (gone or taken or tries_again):
            self._keeper.tell(player, "till_kept", items=in_words(back))
        return bool(back) and not tries_again

    def _explain_a_gain(self, gained: Counter[str], is_its_own: bool) -> None:
        """Nobody was seen to throw it. That is so of a payment that was in the air when the connection ended."""
        books, name = self._books, self._name
        goods = {} if is_its_own else among(gained, frozenset(self._keeper.goods()))
        payers = [
            each for each in books.spelling.values() if goods and all(self._keeper.expects(each, it) for it in goods)
        ]
        if len(payers) == 1:
            trouble = f"{name} took {in_words(goods)} for {payers[0]}'s, without having seen who threw it."
            self._keeper.enter("received", payers[0], trouble, carried=gained, held=goods)
            self._on_receipt(payers[0])
        else:
            trouble = f"{name} picked up {in_words(goods)}, and doesn't know whose it is." if goods else ""
            self._keeper.enter("found", None, trouble, carried=gained)
            for player in payers[:1]:
                self._keeper.tell(player, "till_whose", in_public=True, items=in_words(goods))
