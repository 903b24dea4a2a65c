"""With RCON, npcbot itself fills a character's pockets: with its stock, its purse, and the rewards that it owes."""

import asyncio
from collections import Counter
from datetime import UTC, datetime

from game_api.knowledge.names import Names
from npcbot.jobs.books import Books, less
from npcbot.jobs.file_format import Shop
from npcbot.jobs.prices import full_stock
from npcbot.minecraft.rcon import Rcon

# For the character's own client to be told.
ARRIVES_S = 0.3


async def protect(name: str, rcon: Rcon) -> None:
    """From blows and hunger, so that nobody can kill it for its goods. A death or milk ends that, so it is renewed."""
    for effect in ("resistance 1000000 4", "saturation 1 20"):
        await rcon.run(f"effect give {name} {effect}")


async def restock(name: str, shop: Shop | None, books: Books, rcon: Rcon, names: Names) -> bool:
    """Returns whether its pockets have changed. The books are written first, so a crash never doubles anything."""
    change = Counter(books.unsupplied)
    if change:
        books.enter("took out a reward", carried=dict(change), unsupplied=less(change))
    elif shop and not books.is_new:
        stock = full_stock(shop, names)
        is_due = shop.restock and (datetime.now(UTC) - books.stocked_at).total_seconds() >= shop.restock
        if not (due := [item for item, count in stock.items() if is_due or books.stock.get(item) != count]):
            return False
        promised = sum([*books.held.values(), *books.owed.values()], Counter[str]())
        change.update({item: stock[item] + promised[item] - books.carried[item] for item in due})
        # What its owner has not collected is taken away only where the seed asks for restocking.
        change = Counter({item: count for item, count in change.items() if count > 0 or (count and is_due)})
        books.enter("restocked", carried=dict(change), stock=stock)
    for item, count in sorted(change.items(), key=lambda each: each[1]):
        await rcon.run(f"give {name} {item} {count}" if count > 0 else f"clear {name} {item} {-count}")
    await asyncio.sleep(ARRIVES_S if change else 0)
    return bool(change)
