"""What is wrong with a job as it is written, by line."""

import math
from collections.abc import Iterator, Mapping, Sequence

from game_api.knowledge.names import EVERYTHING, Names
from npcbot.content.document import Document, KeyPath, Mistake, suggestion
from npcbot.jobs.file_format import ANYONE, JobDescription, Quest, Shop, Step
from npcbot.jobs.prices import best_price, full_stock
from npcbot.jobs.walkthrough import fault_in_line
from npcbot.scenes.triggers import no_spot

# Of 36. The rest are for what it is paid.
MOST_SLOTS = 27

Faults = Iterator[tuple[KeyPath, str]]


def mistakes_in_job(document: Document, name: str, job: JobDescription, names: Names) -> list[Mistake]:
    faults = [*_in_post(job), *(_in_shop(job.shop, names) if job.shop else ()), *_in_quests(name, job, names)]
    return [document.mistake(place, fault) for place, fault in faults]


def unreachable(givers: Mapping[str, Sequence[Quest]], has_all: bool) -> Iterator[tuple[str, int, str]]:
    """Each quest's giver, its index and why. Unless it `has_all` the givers, the others' quests count as reachable."""
    quests = {(name.lower(), quest.id): quest for name, own in givers.items() for quest in own}
    known = {name.lower() for name in givers}
    waits = {key: [each for each in q.waits_for(key[0]) if has_all or each[0] in known] for key, q in quests.items()}
    reached: set[tuple[str, str]] = set()
    for _ in quests:
        reached |= {key for key in quests if reached.issuperset(waits[key])}
    for name, own in givers.items():
        for index, quest in enumerate(own):
            missing = [each for each in waits[name.lower(), quest.id] if each not in reached]
            if unknown := next((each for each in missing if each not in quests), None):
                giver, id = unknown
                theirs = [other for who, other in quests if who == giver]
                why = f"has no quest `{id}`.{suggestion(id, theirs)}" if giver in known else "is not here."
                yield name, index, f"`{quest.id}` can never be reached: {giver.capitalize()} {why}"
            elif missing:
                yield name, index, f"`{quest.id}` can never be reached: it waits for `{missing[0][1]}`, which can't be."


def _in_post(job: JobDescription) -> Faults:
    post = job.post
    places: list[tuple[KeyPath, object]] = [(("post", "at"), post.at)]
    places += [(("post", "routine", index, "at"), shift.at) for index, shift in enumerate(post.routine)]
    yield from (
        (at, no_spot(spot, job.spots)) for at, spot in places if isinstance(spot, str) and spot not in job.spots
    )
    times = [shift.time for shift in post.routine]
    for index in (index for index, time in enumerate(times) if times.index(time) < index):
        yield ("post", "routine", index, "time"), "The routine has this time already."
    if post.routine and all(shift.closed for shift in post.routine):
        yield ("post", "routine"), "It would always be closed. Add the time at which it opens."
    if job.has_goods and ANYONE in map(str.lower, post.orders_from):
        yield ("post", "orders_from"), "Anyone could then order it to hand over its goods. List its owners by name."


def _not_an_item(item: str, names: Names) -> str | None:
    if names.items(item) == {item}:
        return None
    meant = sorted(names.items(names.target_as_spelt(item) or ""))
    cure = f" Did you mean `{meant[0]}`?" if meant else suggestion(item, names.items(EVERYTHING))
    return f"`{item}` is not one item.{cure}" if len(meant) > 1 else f"`{item}` is not an item.{cure}"


def _in_shop(shop: Shop, names: Names) -> Faults:
    items: dict[KeyPath, str] = {("shop", "currency"): shop.currency}
    items |= {("shop", key, item): item for key in ("sells", "buys") for item in getattr(shop, key)}
    if faults := [(place, fault) for place, item in items.items() if (fault := _not_an_item(item, names))]:
        yield from faults
        return
    for place, item in items.items():
        if item == shop.currency and len(place) > 2:
            yield place, f"`{item}` is the currency, so it can't be a ware too."
    for item in shop.sells.keys() & shop.buys.keys():
        sold, bought = shop.sells[item], shop.buys[item]
        if best_price(bought) * sold.count > best_price(sold) * bought.count:
            yield ("shop", "buys", item), f"A player could buy `{item}` here and sell it back for more, without end."
    slots = sum(math.ceil(count / names.stack_of(item)) for item, count in full_stock(shop, names).items())
    if slots > MOST_SLOTS:
        yield ("shop",), f"The stock and the purse take {slots} slots, and it has {MOST_SLOTS} for them. Lower `stock`."


def _in_quests(name: str, job: JobDescription, names: Names) -> Faults:
    ids = [quest.id for quest in job.quests]
    for index, quest in enumerate(job.quests):
        place = ("quests", index)
        if ids.index(quest.id) < index:
            yield (*place, "id"), f"There is a quest `{quest.id}` already."
        yield from (((*place, "reward", item), fault) for item in quest.reward if (fault := _not_an_item(item, names)))
        for number, step in enumerate(quest.steps):
            yield from (((*place, "steps", number, *at), fault) for at, fault in _in_step(step, job, names))
        for number, line in enumerate(quest.walkthrough):
            if fault := fault_in_line(line, name, job.spots, names):
                yield (*place, "walkthrough", number), fault
    yield from ((("quests", index, "after"), why) for _, index, why in unreachable({name: job.quests}, has_all=False))


def _in_step(step: Step, job: JobDescription, names: Names) -> Faults:
    amounts: list[tuple[KeyPath, Mapping[str, int]]] = [(("bring",), step.bring)]
    for number, condition in enumerate(step.when):
        amounts.append((("when", number), {**(condition.holds or {}), **(condition.has or {})}))
        spot = condition.at or condition.chest or condition.lever or condition.plate
        if spot and spot not in job.spots:
            yield ("when", number), no_spot(spot, job.spots)
        if condition.who != "player":
            yield ("when", number), "A quest's conditions are about the player. To have items handed over, use `bring`."
    for place, items in amounts:
        kinds = {item: names.thing(item) or "" for item in items}
        if unknown := next((item for item, kind in kinds.items() if not names.items(kind)), None):
            yield place, f"`{unknown}` is not an item.{suggestion(unknown, names.items(EVERYTHING))}"
        elif sum(math.ceil(count / names.stack_of(kinds[item])) for item, count in items.items()) > MOST_SLOTS:
            yield place, f"This step can never be done: that is more than {MOST_SLOTS} slots hold."
    if sum(bool(condition.plate) for condition in step.when) > 1:
        yield ("when",), "This step can never be done: a player stands on one plate at a time."
