"""Items changing hands, by throwing them, as on any server.

A throw is entered in the books before it is made. What became of it is entered from the pockets afterwards, in the same
way whether that is a second later or after a restart. So nothing is thrown twice unless it has come back.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from game_api.body import Obstacle, Position, Thing
from game_api.knowledge.amounts import plural
from npcbot.jobs.books import Books, in_words, less, name_of
from npcbot.jobs.counting import Counting
from npcbot.jobs.keeper import Keeper
from npcbot.minecraft.body import Lying, MineflayerBody, Pockets

# A player throws a payment in several parts, and a server lets nobody pick an item up for two seconds.
MORE_MAY_COME_S, CAN_BE_PICKED_UP_S = 0.9, 2.4
# After a death it first goes back for its things.
RESPAWNS_S, RECOVERS_S = 4, 90
LONGEST_JOB_S = 20
FETCHES_WITHIN, MIGHT_SNATCH_WITHIN = 6, 1.8
ASKS_TO_STEP_BACK_EVERY_S = 20


class Till:
    def __init__(
        self, name: str, body: MineflayerBody, books: Books, keeper: Keeper, take_the_body: Callable[[], None]
    ) -> None:
        self._name, self._body, self._books, self._keeper, self._take_the_body = (
            name,
            body,
            books,
            keeper,
            take_the_body,
        )
        self._counting = Counting(name, books, keeper, self._note_a_receipt)
        self._received_at: dict[str, float] = {}
        self._has_news: set[str] = set()
        self._waits_for: dict[str, str] = {}
        """Why it is not handing each player what it owes them, once it has told them so."""
        self._asked_to_step_back_at = 0.0
        self._given_up_on: set[int | None] = set()
        self._was_at_work = False

    def hears_from(self, player: str) -> None:
        """It tries again to hand them their things, and keeps what they have handed it for longer."""
        self._waits_for.pop(player.lower(), None)
        self._received_at[player.lower()] = time.monotonic() - MORE_MAY_COME_S

    async def attend(self, reach: float, is_at_work: bool) -> bool:
        """One round. Returns whether there is more to do at once."""
        pockets, books = await self._look(), self._books
        self._was_at_work |= is_at_work
        if pockets.alive_s < (RECOVERS_S if is_at_work else RESPAWNS_S):
            return True
        here = (await self._body.status()).position
        if own := [each for each in self._near(pockets, here) if self._is_its_own_throw(each)]:
            await self._fetch(own)
            pockets = await self._look()
        self._waits_for |= dict.fromkeys(self._counting.count(pockets, self._was_at_work), "a word")
        self._was_at_work = is_at_work
        is_busy = await self._fetch_payments(pockets, here) if not is_at_work else False
        for player in list(books.held):
            waited_s = time.monotonic() - self._received_at.setdefault(player, time.monotonic())
            if waited_s < MORE_MAY_COME_S or self._is_still_throwing(player, pockets, here):
                is_busy = True
                continue
            await self._keeper.settle(books.spelling[player], player in self._has_news, waited_s)
            self._has_news.discard(player)
        people = [each for each in await self._body.creatures() if each.player] if books.owed else []
        for player in [] if is_at_work else list(books.owed):
            if await self._hand_over(books.spelling[player], people, here, reach):
                return True
        return is_busy

    def _note_a_receipt(self, player: str) -> None:
        self._received_at[player.lower()] = time.monotonic()
        self._has_news.add(player.lower())
        self._waits_for.pop(player.lower(), None)
        self._take_the_body()

    async def _look(self) -> Pockets:
        pockets = await self._body.pockets(self._keeper.goods())
        self._counting.pickups += pockets.pickups
        return pockets

    def _near(self, pockets: Pockets, here: Position) -> list[Lying]:
        self._given_up_on &= {each.thing.entity for each in pockets.lying}
        lying = (each for each in pockets.lying if each.thing.entity not in self._given_up_on)
        return [each for each in lying if each.thing.position.distance_to(here) <= FETCHES_WITHIN]

    def _is_its_own_throw(self, lying: Lying) -> bool:
        """After a new connection, it is not known who threw anything."""
        thrown = {name_of(kind) for items in self._books.thrown.values() for kind in items}
        return lying.thing.name in thrown and lying.throwers in ([], [self._name])

    def _is_still_throwing(self, player: str, pockets: Pockets, here: Position) -> bool:
        theirs = (each for each in self._near(pockets, here) if player in map(str.lower, each.throwers))
        return any(each.age_s < CAN_BE_PICKED_UP_S for each in theirs) and len(self._books.held[player]) < 9

    async def _fetch(self, lying: list[Lying]) -> None:
        self._take_the_body()
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_JOB_S):
                await self._body.pick_up_these([each.thing for each in lying])

    async def _fetch_payments(self, pockets: Pockets, here: Position) -> bool:
        """Those that fell short. Returns whether there are any, or still in the air."""
        payments = [
            (each, payer)
            for each in self._near(pockets, here)
            for payer in each.throwers[:1]
            if self._keeper.expects(payer, each.thing.name)
        ]
        if landed := [(each, payer) for each, payer in payments if each.age_s >= CAN_BE_PICKED_UP_S]:
            await self._fetch([each for each, _ in landed])
            after = await self._look()
            left = {each.thing.entity for each in after.lying}
            self._given_up_on |= left & {each.thing.entity for each, _ in landed}
            for payer, name in {(payer, each.thing.name) for each, payer in landed if each.thing.entity in left}:
                if not after.free_slots:
                    self._keeper.enter(
                        "full", payer, f"{self._name}'s inventory is too full to take {payer}'s payment."
                    )
                self._keeper.tell(payer, "till_out_of_reach" if after.free_slots else "till_no_room", what=plural(name))
        return bool(payments)

    async def _hand_over(self, player: str, people: list[Thing], here: Position, reach: float) -> bool:
        """Returns whether it has tried."""
        books, key = self._books, player.lower()
        seen = next((each for each in people if each.name.lower() == key), None)
        owed = books.owed_to(player)
        if not seen or seen.position.distance_to(here) > reach:
            if seen and self._is_news(player, "them to come"):
                self._keeper.tell(player, "till_come_closer", items=in_words(owed), position=here)
            return False
        if self._waits_for.get(key) == "a word" or books.unsupplied:
            return False
        if not (items := owed & (books.carried - sum(books.held.values(), Counter[str]()))):
            if self._is_news(player, "stock"):
                self._keeper.enter(
                    "short", player, f"{self._name} owes {player} {in_words(owed)}, and doesn't have it."
                )
                self._keeper.tell(player, "till_lacking", items=in_words(owed))
            return False
        if other := next((it for it in people if it is not seen and _could_snatch(it, seen)), None):
            if time.monotonic() - self._asked_to_step_back_at > ASKS_TO_STEP_BACK_EVERY_S:
                self._asked_to_step_back_at = time.monotonic()
                self._keeper.tell(player, "till_step_back", in_public=True, other=other.name)
            return False
        self._take_the_body()
        self._waits_for.pop(key, None)
        books.enter("throwing", player, owed=less(items), carried=less(items), thrown=items)
        with suppress(Obstacle, TimeoutError):  # the next round finds out what came of it
            async with asyncio.timeout(LONGEST_JOB_S):
                await self._body.hand_over_exactly(seen, items)
        return True

    def _is_news(self, player: str, why: str) -> bool:
        earlier, self._waits_for[player.lower()] = self._waits_for.get(player.lower()), why
        return earlier != why


def _could_snatch(other: Thing, customer: Thing) -> bool:
    return other.position.distance_to(customer.position) < MIGHT_SNATCH_WITHIN
