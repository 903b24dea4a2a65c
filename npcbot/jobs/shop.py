"""Shop talk: naming prices and haggling. Only `close` closes a deal, on what the player has really handed over."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from game_api.body import Items
from game_api.knowledge.amounts import amount, listed, plural
from game_api.knowledge.names import EVERYTHING, ending_in
from game_api.npc import Npc
from npcbot.english import shopping
from npcbot.jobs.books import Books, in_words, less
from npcbot.jobs.file_format import Shop, Ware
from npcbot.jobs.prices import Deal, haggled, price_range, still_stands

OFFER_LASTS = timedelta(minutes=5)


@dataclass
class _Basket:
    """What one line has asked for so far."""

    npc: Npc
    deal: Deal
    offer: int = 0


class ShopTalk:
    def __init__(self, books: Books, shop: Callable[[], Shop | None]) -> None:
        self._books, self._current = books, shop
        self._baskets: dict[str, _Basket] = {}
        self.choices: dict[str, tuple[list[str], int]] = {}
        """The wares among which each player was last asked to choose, and how many they wanted."""

    @property
    def _shop(self) -> Shop:
        shop = self._current()
        assert shop, "only a seed with a shop has these functions"
        return shop

    def deal_of(self, player: str) -> Deal | None:
        if not (offered := self._books.deals.get(player.lower())):
            return None
        deal, at = offered
        return deal if datetime.now(UTC) - at < OFFER_LASTS and still_stands(self._current(), deal) else None

    def tell_wares(self, npc: Npc) -> None:
        shop, own = self._shop, self._books.own
        if shop.sells:
            wares = [
                self._priced(npc, item, ware)
                if own[item] >= ware.count
                else npc.words("shop_ware_gone", what=plural(item))
                for item, ware in shop.sells.items()
            ]
            npc.report("shop_sells", wares=listed(wares))
        if shop.buys:
            self.tell_what_it_buys(npc)

    def tell_what_it_buys(self, npc: Npc) -> None:
        npc.report("shop_buys", wares=listed(self._priced(npc, *each) for each in self._shop.buys.items()))

    def sell(self, npc: Npc, name: str, count: int, price: int) -> None:
        if not (item := self._ware_meant(npc, name, count, self._shop.sells, "shop_not_sold")):
            return
        lot, basket = self._shop.sells[item].count, self._basket(npc, price)
        wanted, there = max(1, math.ceil(count / lot)) * lot, self._books.own[item] // lot * lot
        if not there:
            npc.report("shop_sold_out", what=plural(item))
            return
        if wanted > there:
            npc.report("shop_only", items=amount(there, item))
        elif count % lot:
            npc.report("shop_lots", what=plural(item), count=lot)
        basket.deal = replace(basket.deal, sold={**basket.deal.sold, item: min(wanted, there)}, takes_more=False)

    def buy(self, npc: Npc, name: str, count: int, price: int) -> None:
        if not (item := self._ware_meant(npc, name, count, self._shop.buys, "shop_not_bought")):
            return
        lot, basket = self._shop.buys[item].count, self._basket(npc, price)
        if count % lot:
            npc.report("shop_lots", what=plural(item), count=lot)
        takes_more = not (count or price or basket.deal.sold or basket.deal.bought)
        bought = {**basket.deal.bought, item: max(1, count // lot) * lot}
        basket.deal = replace(basket.deal, bought=bought, takes_more=takes_more)

    def name_the_price(self, npc: Npc) -> bool:
        """Once the line's script has ended, for all that it asked for. Returns whether a deal is now on offer."""
        basket = self._baskets.pop(npc.speaker, None)
        if not basket or basket.npc is not npc or not (basket.deal.sold or basket.deal.bought):
            return False
        deal, earlier = basket.deal, self.deal_of(npc.speaker)
        if earlier and (earlier.sold, earlier.bought) == (deal.sold, deal.bought):
            deal = replace(earlier, takes_more=deal.takes_more)
        else:
            is_agreed = not self._books.held_for(npc.speaker)
            deal = replace(deal, price=price_range(self._shop, deal)[1], is_agreed=is_agreed)
        if basket.offer:
            return self._haggle(npc, deal, basket.offer)
        if shopping.wants_it_free(npc.said):
            npc.report("shop_not_free")
        elif shopping.wants_a_better_price(npc.said):
            return self._haggle(npc, deal, 0)
        return self._offer(npc, deal, "shop_price" if deal.price >= 0 else "shop_bid")

    def haggle(self, npc: Npc, price: int) -> bool:
        if not (deal := self.deal_of(npc.speaker)):
            npc.report("shop_not_free" if shopping.wants_it_free(npc.said) else "shop_what_first")
            return False
        if not price and shopping.wants_it_free(npc.said):
            npc.report("shop_not_free")
            return self._offer(npc, deal, "shop_price" if deal.price >= 0 else "shop_bid")
        return self._haggle(npc, deal, price)

    def bid_for(self, npc: Npc, held: Items) -> bool:
        """For what was handed over without a word. Returns whether it made an offer."""
        lots = {item: held.get(item, 0) // ware.count * ware.count for item, ware in self._shop.buys.items()}
        deal = Deal(self._shop.currency, bought={item: n for item, n in lots.items() if n}, is_agreed=False)
        return bool(deal.bought) and self._offer(npc, replace(deal, price=price_range(self._shop, deal)[1]), "shop_bid")

    def agree(self, npc: Npc, deal: Deal) -> None:
        self._books.enter("agreed", npc.speaker, deal=replace(deal, is_agreed=True))
        npc.spoke = True
        if missing := deal.payment - self._books.held_for(npc.speaker):
            npc.report("shop_pay", payment=in_words(missing))

    def call_off(self, npc: Npc) -> None:
        held = self._books.held_for(npc.speaker)
        self._books.enter("called off", npc.speaker, deal=None, held=less(held), owed=held)
        npc.report("shop_called_off")

    def close(self, npc: Npc) -> bool:
        """If the player has paid, the goods and the change become owed to them. Returns whether the deal has ended."""
        deal, held = self.deal_of(npc.speaker), self._books.held_for(npc.speaker)
        if not deal or not deal.is_agreed or not held >= deal.payment:
            return False
        own = self._books.own
        if deal.takes_more:
            handed = min(held[item] // count for item, count in deal.bought.items())
            deal = deal.times(max(1, min(handed, own[deal.currency] // -deal.price)))
        if not own >= deal.goods:
            self._books.enter("fell through", npc.speaker, deal=None, held=less(held), owed=held)
            npc.remark("shop_fell_through")
            return True
        owed = deal.goods + (held - deal.payment)
        self._books.enter(
            "traded", npc.speaker, deal=None, held=less(held), owed=owed, paid=deal.payment, got=deal.goods
        )
        return True

    def _priced(self, npc: Npc, item: str, ware: Ware) -> str:
        return npc.words("shop_ware", items=amount(ware.count, item), price=amount(ware.price, self._shop.currency))

    def _ware_meant(self, npc: Npc, name: str, count: int, wares: Mapping[str, Ware], refusal: str) -> str | None:
        """None once it has said why there is none."""
        if name in ("", EVERYTHING, self._shop.currency):
            self.tell_wares(npc)
            return None
        fitting = npc.game.names.items(name).intersection(wares) or ending_in(name, wares)
        meant = [item for item in wares if item in fitting]
        if len(meant) > 1:
            self.choices[npc.speaker] = meant, count
            npc.report("shop_which", wares=listed((self._priced(npc, item, wares[item]) for item in meant), "or"))
        elif not meant:
            npc.report(refusal, what=plural(name))
            if wares:
                npc.report("shop_sells" if wares is self._shop.sells else "shop_buys", wares=listed(map(plural, wares)))
        return meant[0] if len(meant) == 1 else None

    def _basket(self, npc: Npc, offer: int) -> _Basket:
        if not (basket := self._baskets.get(npc.speaker)) or basket.npc is not npc:
            basket = self._baskets[npc.speaker] = _Basket(npc, Deal(self._shop.currency))
        basket.offer += offer
        npc.spoke = True  # as it will have, when it names the price
        return basket

    def _haggle(self, npc: Npc, deal: Deal, number: int) -> bool:
        """`number` is what the player would pay, or be paid. With 0 they named none."""
        offer = (number if deal.price >= 0 else -number) if number else None
        eased = haggled(self._shop, deal, offer)
        if offer is not None and eased.price <= offer:
            key = "shop_agreed" if offer <= deal.price else "shop_price" if deal.price >= 0 else "shop_bid"
        elif eased.price == price_range(self._shop, deal)[0]:
            key = "shop_last_word"
        else:
            key = "shop_eased" if offer is None else "shop_counter"
        return self._offer(npc, eased, key)

    def _offer(self, npc: Npc, deal: Deal, key: str) -> bool:
        if not self._books.own >= Counter({deal.currency: -deal.price}):
            npc.report("shop_no_money", currency=plural(deal.currency))
            return False
        self._books.enter("offered", npc.speaker, deal=deal)
        line = npc.words(key, payment=in_words(deal.payment), goods=in_words(deal.goods))
        missing = deal.payment - self._books.held_for(npc.speaker)
        if not deal.is_agreed:
            line += f" {npc.words('shop_confirm')}"
        elif missing:
            line += f" {npc.words('shop_pay_any' if deal.takes_more else 'shop_pay', payment=in_words(missing))}"
        npc.say(line[0].upper() + line[1:])
        return True
