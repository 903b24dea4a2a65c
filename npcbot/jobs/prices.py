"""What a deal comes to, and how far a shop gives way on it. Nothing here has a side effect."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game_api.knowledge.names import Names
from npcbot.jobs.file_format import Bought, Shop, Sold

USUAL_LOTS, USUAL_TOOLS = 16, 2


@dataclass(frozen=True)
class Deal:
    currency: str
    sold: Mapping[str, int] = field(default_factory=dict)
    """By the shop."""
    bought: Mapping[str, int] = field(default_factory=dict)
    price: int = 0
    """What the player pays. It is below zero if they are paid."""
    takes_more: bool = False
    """Whether the player named no number, and so sells as many lots as they hand over."""
    is_agreed: bool = True
    """False if the shop held the player's items before it named its price. It then waits for a yes."""

    @property
    def payment(self) -> Counter[str]:
        """All that the player hands over."""
        return Counter(self.bought) + Counter({self.currency: self.price})

    @property
    def goods(self) -> Counter[str]:
        """All that the player gets."""
        return Counter(self.sold) + Counter({self.currency: -self.price})

    def times(self, factor: int) -> "Deal":
        bought = {item: count * factor for item, count in self.bought.items()}
        return replace(self, bought=bought, price=self.price * factor, takes_more=False)


def best_price(ware: Sold | Bought) -> int:
    """Of one lot, for a player who haggles."""
    return (ware.lowest if isinstance(ware, Sold) else ware.highest) or ware.price


def full_stock(shop: Shop, names: Names) -> dict[str, int]:
    def usual(item: str, ware: Sold) -> int:
        return ware.count * (USUAL_TOOLS if names.stack_of(item) == 1 else max(1, min(USUAL_LOTS, 64 // ware.count)))

    stock = {item: usual(item, ware) if ware.stock is None else ware.stock for item, ware in shop.sells.items()}
    return {**dict.fromkeys(shop.buys, 0), **stock, shop.currency: shop.purse if shop.buys else 0}


def price_range(shop: Shop, deal: Deal) -> tuple[int, int]:
    """The least that the shop takes for a deal of whole lots, and what it first asks."""
    lots: list[tuple[int, Sold | Bought]] = [(n // shop.sells[i].count, shop.sells[i]) for i, n in deal.sold.items()]
    lots += [(-(count // shop.buys[item].count), shop.buys[item]) for item, count in deal.bought.items()]
    return sum(count * best_price(ware) for count, ware in lots), sum(count * ware.price for count, ware in lots)


def haggled(shop: Shop, deal: Deal, offer: int | None) -> Deal:
    """It takes an offer within its limit, and never more than it asked. Otherwise it goes halfway to its limit."""
    least, _ = price_range(shop, deal)
    if offer is not None and offer >= least:
        return replace(deal, price=min(offer, deal.price))
    return replace(deal, price=(deal.price + least) // 2)


def still_stands(shop: Shop | None, deal: Deal) -> bool:
    """The seed may have been edited since the deal was offered."""
    if not shop or shop.currency != deal.currency:
        return False
    for items, wares in ((deal.sold, shop.sells), (deal.bought, shop.buys)):
        if any(item not in wares or count % wares[item].count for item, count in items.items()):
            return False
    return deal.price >= price_range(shop, deal)[0]
