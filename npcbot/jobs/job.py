"""The talk of a character with a job. Scripts reach it as `npc.job`. It needs no body, so a dry run has it too."""

import re
import time
from collections import Counter
from collections.abc import Callable

from game_api import job_abilities
from game_api.ability import script_calling
from game_api.knowledge import daytime
from game_api.knowledge.amounts import spoken
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Npc
from npcbot.english import job_talk, shopping
from npcbot.jobs.books import in_words
from npcbot.jobs.file_format import JobDescription, Quest
from npcbot.jobs.quests import Quests
from npcbot.jobs.reading import Customer, JobReading, order_for_wares, read_line
from npcbot.jobs.shop import ShopTalk
from npcbot.jobs.workplace import Workplace

OFFER_LASTS_S = 180


class Job:
    def __init__(
        self, name: str, description: Callable[[], JobDescription | None], workplace: Workplace, game: GameKnowledge
    ) -> None:
        """`description` is asked each time, since a seed may be saved anew."""
        self.name, self._description, self.workplace, self.game = name, description, workplace, game
        self.books = workplace.books_of(name)
        self.shop = ShopTalk(self.books, lambda: self.description.shop)
        self.quests = Quests(name, lambda: self.description, workplace, game)
        self.time_of_day: int | None = None
        self._offered: dict[str, tuple[Quest, float]] = {}
        """The quest that each player was last offered, unless a deal has been offered since."""
        self._have_heard: set[str] = set()
        """The players to whom a quest has been offered."""

    @property
    def is_employed(self) -> bool:
        return self._description() is not None

    @property
    def description(self) -> JobDescription:
        self.workplace.jobs[self.name.lower()] = found = self._description() or JobDescription()
        return found

    def hears_a_password(self, player: str, said: str) -> bool:
        return self.quests.hears_a_password(player, said)

    def read(self, player: str, said: str) -> JobReading | None:
        job = self.description
        if job_talk.moves_the_post(said):
            return JobReading(script_calling(job_abilities.move_post))
        if job_talk.asks_what_it_is_for(said) and not job.obeys(player):
            return JobReading(script_calling(job_abilities.tell_job))
        choices = self.shop.choices.pop(player, ((), 0))
        standing, has_work = self.quests.standing_of(player), bool(self.quests.on_offer(player))
        who = Customer(self.shop.deal_of(player), choices, standing, bool(self._offer_to(player)), has_work)
        return read_line(said, job.shop, bool(job.quests), who, self.game.names) if job.has_goods else None

    def order_in(self, player: str, said: str) -> str | None:
        shop = self.description.shop
        return order_for_wares(said, shop, self.shop.deal_of(player), self.game.names) if shop else None

    def notes_on(self, player: str) -> list[str]:
        """For the model's prompt. A step that the player has not reached is never among them."""
        if standing := self.quests.standing_of(player):
            return [f'the player is on the quest "{standing.quest.title}", and was told: {standing.step.text.strip()}']
        return []

    def oversteps(self, sentence: str) -> bool:
        job = self.description
        if job.shop:
            sentence = re.sub(rf"(?i)\b{spoken(job.shop.currency)}", shopping.CURRENCY, sentence)
        return job.has_goods and job_talk.promises(sentence)

    def end_of_turn(self, npc: Npc) -> None:
        if self.description.shop and self.shop.name_the_price(npc):
            self._offered.pop(npc.speaker, None)

    async def get_to_business(self, npc: Npc, has_declined: bool) -> None:
        """After small talk or a refusal, since the line may have been a customer's that was not understood."""
        if self._offer_to(npc.speaker):
            npc.remark("quest_still_offered")  # the model's "Right you are" must not pass for the start of a quest
        elif has_declined and self.description.shop and self.closed_until() is None:
            self.shop.tell_wares(npc)
        elif not self.description.shop and self.quests.on_offer(npc.speaker) and npc.speaker not in self._have_heard:
            await self.tell_quest(npc)

    def hint_for(self, npc: Npc) -> str:
        """What it adds to a greeting."""
        has_work = self.quests.on_offer(npc.speaker)
        keys = ["shop_hint"] if self.description.shop else []
        keys += ["quest_hint"] if has_work else ["quest_under_way"] if self.quests.standing_of(npc.speaker) else []
        return " ".join(map(npc.words, keys))

    # What follows is `npc.job`.

    async def tell_job(self, npc: Npc) -> None:
        job = self.description
        if job.shop:
            self.shop.tell_wares(npc)
            npc.report("shop_how")
        has_work = self.quests.on_offer(npc.speaker) or self.quests.standing_of(npc.speaker)
        if has_work and job.shop:
            npc.report("quest_hint" if self.quests.on_offer(npc.speaker) else "quest_under_way")
        elif has_work:
            await self.tell_quest(npc)
        elif not job.shop:
            npc.report("post_only")

    async def move_post(self, npc: Npc) -> None:
        raise npc.cannot("job_elsewhere")

    def tell_wares(self, npc: Npc) -> None:
        if self._is_open(npc):
            self.shop.tell_wares(npc)

    def sell(self, npc: Npc, item: str, count: int, price: int) -> None:
        if self._is_open(npc):
            self.shop.sell(npc, item, count, price)

    def buy(self, npc: Npc, item: str, count: int, price: int) -> None:
        if self._is_open(npc):
            self.shop.buy(npc, item, count, price)

    def haggle(self, npc: Npc, price: int) -> None:
        if self._is_open(npc) and self.shop.haggle(npc, price):
            self._offered.pop(npc.speaker, None)

    async def tell_quest(self, npc: Npc) -> None:
        if quest := await self.quests.tell(npc):
            self._offered[npc.speaker] = quest, time.monotonic()
            self._have_heard.add(npc.speaker)

    def agree(self, npc: Npc) -> None:
        if quest := self._offer_to(npc.speaker):
            self.quests.begin(npc, quest)
        elif deal := self.shop.deal_of(npc.speaker):
            self.shop.agree(npc, deal)
        else:
            npc.report("job_nothing_asked")

    def call_off(self, npc: Npc) -> None:
        if self._offer_to(npc.speaker):
            del self._offered[npc.speaker]
            npc.report("quest_declined")
        else:
            self.shop.call_off(npc)

    def tell_debt(self, npc: Npc) -> None:
        self.books.give_back(npc.speaker, self.books.held_for(npc.speaker))
        owed = self.books.owed_to(npc.speaker) + self.books.thrown.get(npc.speaker.lower(), Counter())
        npc.report("till_owed" if owed else "till_square", items=in_words(owed))

    def closed_until(self) -> int | None:
        post, now = self.description.post, self.time_of_day
        shift = None if now is None else post.shift_at(now)
        return post.next_opening(now) if now is not None and shift and shift.closed else None

    def _is_open(self, npc: Npc) -> bool:
        if not self.description.shop:  # the seed has been saved without it during this turn
            raise npc.cannot("job_elsewhere")
        if (opening := self.closed_until()) is not None:
            npc.report("shop_closed", time=daytime.clock(opening))
        return opening is None

    def _offer_to(self, player: str) -> Quest | None:
        quest, at = self._offered.get(player, (None, 0.0))
        is_open = time.monotonic() - at < OFFER_LASTS_S and quest == self.quests.on_offer(player)
        return quest if is_open else None
