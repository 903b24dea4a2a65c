"""A character at its job in the world: between turns it keeps its post, minds its till and watches over its quests."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Protocol

from game_api.body import Obstacle
from game_api.knowledge.amounts import amounts
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Npc
from npcbot.jobs import stocking
from npcbot.jobs.books import in_words, less, name_of
from npcbot.jobs.file_format import JobDescription
from npcbot.jobs.job import Job
from npcbot.jobs.post import PostKeeping
from npcbot.jobs.quests import chosen_from
from npcbot.jobs.till import Till
from npcbot.jobs.workplace import Workplace
from npcbot.journal.store import NotRecorded
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft.body import MineflayerBody

LOOK_EVERY_S = 0.5
PROTECTS_EVERY_S = 30
# How long it keeps a part of a payment while it waits for the rest, and anything else while it waits for an answer.
WAITS_FOR_THE_REST_S, WAITS_FOR_AN_ANSWER_S = 12, 30
# A customer may stand a little outside its range.
BEYOND_THE_RANGE = 2
LONGEST_CATCHING_UP_S = 30


class Host(Protocol):
    """The companion whose job it is."""

    body: MineflayerBody
    game: GameKnowledge

    def speaking_to(self, player: str, whispers: bool) -> Npc: ...

    def is_person(self, name: str) -> bool: ...

    def has_greeted(self, player: str) -> None: ...


class Worker(Job):
    def __init__(
        self, name: str, description: Callable[[], JobDescription | None], workplace: Workplace, host: Host
    ) -> None:
        super().__init__(name, description, workplace, host.game)
        self._host = host
        self._post = PostKeeping(self._own_npc, lambda: self.description, self.books, workplace.rcon, self._greet)
        self._till = Till(name, host.body, self.books, self, self._post.leave_the_body)
        self._whisperers: set[str] = set()
        self._online: Collection[str] = ()
        self._protected_at = -math.inf
        self._idle_rounds = 0
        self._saved_after = self.books.movements
        self._is_unrecorded = False

    def hears_from(self, player: str, whisper: bool) -> None:
        (self._whisperers.add if whisper else self._whisperers.discard)(player)
        self._post.stand_still()
        self._post.has_met(player)
        self._till.hears_from(player)

    async def run(self) -> None:
        """Goes on until it is cancelled."""
        try:
            with suppress(Obstacle, Problem):
                await self._begin() if self.is_employed else None
            while True:
                is_busy = self.is_employed
                try:
                    is_busy = self.is_employed and await self._round()
                    self._is_unrecorded = False
                except NotRecorded as trouble:
                    if not self._is_unrecorded:
                        notice(f"{trouble} Until then {self.name} makes no trade.")
                        self._own_npc().remark("till_not_recorded")
                    self._is_unrecorded = True
                except (Obstacle, Problem):
                    pass  # whoever watches the connection reports its loss
                self._idle_rounds += not is_busy
                await asyncio.sleep(LOOK_EVERY_S / 2 if is_busy else LOOK_EVERY_S)
        finally:
            self._post.leave_the_body()

    async def catch_up(self) -> None:
        """Waits until it has dealt with all that has happened so far."""
        wanted, deadline = self._idle_rounds + 2, time.monotonic() + LONGEST_CATCHING_UP_S
        while self.is_employed and self._idle_rounds < wanted and time.monotonic() < deadline:
            await asyncio.sleep(0.05)

    async def move_post(self, npc: Npc) -> None:
        if not self.description.is_owned_by(npc.speaker) and npc.speaker != self.workplace.terminal:
            raise npc.cannot("job_no_orders")
        there = (await npc.player()).position.offset(0, 0.1, 0)
        self._post.put_at((math.floor(there.x), math.floor(there.y), math.floor(there.z)), npc.speaker)
        npc.report("post_moved", position=there)

    async def _begin(self) -> None:
        job = self.description
        if not self.workplace.rcon:
            for quest in (each for each in job.quests if each.needs_rcon):
                notice(f'{self.name} can\'t offer "{quest.title}": a step of it needs RCON. Set `rcon` in npcbot.yaml.')
            if job.has_goods:
                notice(f"Without RCON, {self.name} has only what it carries. Its `orders_from` can throw it more.")
        await self._post.take_its_place()

    async def _round(self) -> bool:
        """Returns whether there is more to do at once."""
        job, books, rcon = self.description, self.books, self.workplace.rcon
        orders = self._own_npc().activity.every_order
        is_at_work, is_busy = any(each.task is not self._post.walk for each in orders), False
        self._online = await self._host.body.players()
        if job.has_goods or books.held or books.owed or books.thrown:
            for player in filter(self.quests.standing_of, self._online):
                if not self.quests.wanted_from(player):
                    await self.quests.advance(self.npc_for(player))
            is_busy = await self._till.attend(job.post.range + BEYOND_THE_RANGE, is_at_work)
            if rcon and time.monotonic() - self._protected_at > PROTECTS_EVERY_S:
                self._protected_at = time.monotonic()
                await stocking.protect(self.name, rcon)
            if rcon and not is_busy and not is_at_work:
                is_busy = await stocking.restock(self.name, job.shop, books, rcon, self.game.names)
            if self.workplace.save and self._saved_after != books.movements:
                self._saved_after = books.movements
                await self.workplace.save()
        await self._post.look_round(is_busy)
        self.time_of_day = self._post.status.time if self._post.status else None
        return is_busy

    def _own_npc(self) -> Npc:
        return self._host.speaking_to(self.name, whispers=False)

    def _greet(self, player: str) -> None:
        if self.is_person(player):
            npc = self._host.speaking_to(player, whispers=True)
            npc.voice(f"{npc.words('post_greeting', player=player, name=self.name)} {self.hint_for(npc)}".strip())
            self._till.hears_from(player)
            self._host.has_greeted(player)

    # What follows is the till's `Keeper`.

    def npc_for(self, player: str, in_public: bool = False) -> Npc:
        return self._host.speaking_to(player, whispers=player in self._whisperers and not in_public)

    def tell(self, player: str, key: str, /, in_public: bool = False, **values: object) -> None:
        self.npc_for(player, in_public).remark(key, player=player, **values)

    def enter(self, what: str, player: str | None, trouble: str | None, **changes: Any) -> None:
        self.books.enter(what, player, **changes, **({"trouble": trouble} if trouble else {}))
        if trouble:
            notice(f"{trouble} `npcbot trades` has the whole record.")
            for owner in filter(self.description.is_owned_by, self._online):
                self._host.speaking_to(owner, whispers=True).remark("till_for_the_owner", trouble=trouble)

    def is_person(self, name: str) -> bool:
        return self._host.is_person(name)

    def expects(self, player: str, item: str) -> bool:
        deal, wanted = self.shop.deal_of(player), self.quests.wanted_from(player)
        return bool((deal and item in deal.payment) or chosen_from({item: 1}, wanted, self.game.names)[0])

    def goods(self) -> Collection[str]:
        job, books, names = self.description, self.books, self.game.names
        wares = [job.shop.currency, *job.shop.sells, *job.shop.buys] if job.shop else []
        brought = [names.thing(name) or name for quest in job.quests for step in quest.steps for name in step.bring]
        promised = [name_of(kind) for items in (*books.held.values(), *books.owed.values()) for kind in items]
        rewards = [item for quest in job.quests for item in quest.reward]
        return {*wares, *rewards, *promised, *(item for name in brought for item in names.items(name))}

    async def settle(self, player: str, is_news: bool, waited_s: float) -> None:
        npc, books, shop = self.npc_for(player), self.books, self.description.shop
        if self.shop.close(npc) or (self.quests.wanted_from(player) and await self.quests.advance(npc)):
            return
        if not (held := books.held_for(player)):
            return
        expected = Counter({kind: count for kind, count in held.items() if self.expects(player, kind)})
        if not expected and not self.workplace.rcon and self.description.is_owned_by(player):
            books.enter("was stocked", player, held=less(held))
            self.tell(player, "till_stocked", items=in_words(held))
            return
        is_open = shop and self.closed_until() is None
        usable = {shop.currency, *shop.buys} if shop and is_open and not expected else expected
        if unwanted := {kind: count for kind, count in held.items() if kind not in usable}:
            books.give_back(player, unwanted)
            self.tell(
                player, "till_not_plain" if "#" in "".join(unwanted) else "till_unwanted", items=in_words(unwanted)
            )
        deal, held = self.shop.deal_of(player), held - Counter(unwanted)
        is_in_part = bool(expected) and not (deal and not deal.is_agreed)
        if not held:
            return
        if waited_s > (WAITS_FOR_THE_REST_S if is_in_part else WAITS_FOR_AN_ANSWER_S):
            books.give_back(player, held)
            self.tell(player, "till_too_little" if is_in_part else "till_no_answer")
        elif is_news and is_in_part:
            is_a_payment = deal and held.keys() & deal.payment.keys()
            wanted = deal.payment if deal and is_a_payment else self.quests.wanted_from(player)
            if rest := chosen_from(held, wanted, self.game.names)[1]:
                self.tell(player, "till_short", items=in_words(held), rest=amounts(rest))
        elif is_news and not self.shop.bid_for(npc, held):
            if shop and shop.currency in held:
                self.tell(player, "till_what_for", items=in_words(held))
            else:
                books.give_back(player, held)
                self.shop.tell_what_it_buys(npc)
