"""From a line to the script that a shopkeeper or a quest giver answers it with, where its words make that plain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game_api import job_abilities as calls
from game_api.ability import script_calling
from game_api.knowledge.names import Names
from npcbot.english import interview, job_talk, shopping
from npcbot.jobs.file_format import Shop
from npcbot.jobs.mentions import Mention, ShopLine, WareFinder
from npcbot.jobs.prices import Deal
from npcbot.jobs.quests import Standing

A_SHORT_LINE, A_PLAIN_QUESTION = 4, 7
_SPENDS_IT = re.compile(r"\$ worth|\b(how|as) (much|many) thing\b.*\d+ \$")
_EACH = re.compile(r"\b(each|apiece|a piece)\b")


@dataclass(frozen=True)
class JobReading:
    code: str
    is_sure: bool = True
    """If not, a model that can judge for itself is left to."""


@dataclass(frozen=True)
class Customer:
    """Where things stand with the player who speaks."""

    deal: Deal | None = None
    choices: tuple[Sequence[str], int] = ((), 0)
    """The wares among which they were asked to choose, and how many they wanted."""
    standing: Standing | None = None
    was_offered_a_quest: bool = False
    could_take_a_quest: bool = False


def read_line(said: str, shop: Shop | None, has_quests: bool, who: Customer, names: Names) -> JobReading | None:
    line = WareFinder(shop, names).read(said) if shop else ShopLine(said, [], 0, 0)
    if shopping.is_of_a_debt(line.text) and not (has_quests and job_talk.is_of_quests(said)):
        return JobReading(script_calling(calls.tell_debt))
    is_trade = shopping.sells_to_the_shop(line.text) or shopping.buys_from_the_shop(line.text)
    if who.standing and _names_what_to_bring(said, who.standing, names) and not re.search("sell|buy|price", line.text):
        return JobReading(script_calling(calls.tell_quest), is_sure=False)
    if shop and (reading := _of_wares(line, shop, who, is_trade) or _of_the_deal(line, who)):
        return reading
    if who.deal or who.was_offered_a_quest:
        if job_talk.refuses(said):
            return JobReading(script_calling(calls.call_off))
        if job_talk.agrees(said) or (who.was_offered_a_quest and job_talk.begins_with_yes(said)):
            return JobReading(script_calling(calls.agree))
    if who.could_take_a_quest and job_talk.volunteers(said):
        return JobReading(script_calling(calls.tell_quest), _is_short(said))
    if has_quests and (reading := _of_quests(said, who)):
        return reading
    if shop and shopping.asks_for_the_list(line.text):
        return JobReading(script_calling(calls.tell_wares))
    if shop and shopping.is_hungry(said) and names.items("food").intersection(shop.sells):
        return JobReading(script_calling(calls.sell, "food"), is_sure=False)
    if shop and (shopping.wants_it_free(line.text) or shopping.wants_a_better_price(line.text)):
        return JobReading(script_calling(calls.haggle), is_sure=False) if line.mentions or "$" in line.text else None
    return None


def order_for_wares(said: str, shop: Shop, deal: Deal | None, names: Names) -> str | None:
    """For a line that names a ware, however it is put."""
    line = WareFinder(shop, names).read(said)
    is_an_order = line.wares and not shopping.is_only_talk_of_it(line.text) and not shopping.does_not_want(line.text)
    return "\n".join(_orders(line, line.wares, shop, deal)) if is_an_order else None


def _is_short(line: str) -> bool:
    return len(line.split()) <= A_SHORT_LINE


def _names_what_to_bring(said: str, standing: Standing, names: Names) -> bool:
    wanted = {item for name in standing.step.bring for item in names.items(names.thing(name) or "")}
    named = (names.exact(word) for word in shopping.words_of(said))
    is_named = any(name and len(names.items(name)) < 100 and wanted & names.items(name) for name in named)
    # The step may well say where to look.
    return is_named and ("where" in said.lower() or not shopping.is_only_talk_of_it(said))


def _of_quests(said: str, who: Customer) -> JobReading | None:
    if job_talk.is_of_quests(said):
        takes_it = who.was_offered_a_quest and not interview.is_a_question(said)
        is_sure = _is_short(said) if takes_it else len(said.split()) <= A_PLAIN_QUESTION
        return JobReading(script_calling(calls.agree if takes_it else calls.tell_quest), is_sure)
    wants_a_word = who.standing and any(each.password for each in who.standing.step.when)
    is_one_word = len(shopping.words_of(said)) == 1 and not interview.is_a_courtesy(said) and not job_talk.agrees(said)
    return (
        JobReading(script_calling(calls.tell_quest))
        if wants_a_word and (is_one_word or job_talk.guesses(said))
        else None
    )


def _of_wares(line: ShopLine, shop: Shop, who: Customer, is_trade: bool) -> JobReading | None:
    text, (choices, count) = line.text, who.choices
    if shopping.is_only_talk_of_it(text):
        return None
    if len(chosen := [item for item in choices if any(item.startswith(f"{it.name}_") for it in line.mentions)]) == 1:
        is_sold = chosen[0] in shop.sells
        return JobReading(script_calling(calls.sell if is_sold else calls.buy, chosen[0], count))
    is_sure = is_trade or shopping.is_of_prices(text)
    if not (mentions := line.mentions if is_sure or line.wares else []):
        return None
    if shopping.does_not_want(text) and len(line.wares) == 1:
        return JobReading(script_calling(calls.call_off), is_sure=False) if who.deal else None
    is_short = _is_short(text) and not interview.is_a_courtesy(text)
    is_a_plea = shopping.wants_it_free(text) or shopping.wants_a_better_price(text)
    if not (is_sure or is_a_plea or is_short or shopping.may_want(text) or any(each.count > 1 for each in line.wares)):
        return None
    # Of things that it does not deal in, only those that are plainly asked for.
    mentions = [each for each in mentions if each in line.wares or each.count or not line.wares]
    others = [each for each in mentions if who.deal and not each.items & {*who.deal.sold, *who.deal.bought}]
    if others and shopping.changes_the_order(text):
        mentions = others
    elif shopping.does_not_want(text):
        mentions = mentions[-1:]
    return JobReading("\n".join(_orders(line, mentions, shop, who.deal)), is_sure or is_short)


def _orders(line: ShopLine, mentions: list[Mention], shop: Shop, deal: Deal | None) -> list[str]:
    to_the_shop = shopping.sells_to_the_shop(line.text) and not shopping.buys_from_the_shop(line.text)
    from_the_shop = shopping.buys_from_the_shop(line.text) and not shopping.sells_to_the_shop(line.text)
    is_alone, orders = len(mentions) == 1, []
    if deal and shopping.adds_to_the_order(line.text):
        orders += [script_calling(calls.sell, *each) for each in deal.sold.items()]
        orders += [script_calling(calls.buy, *each) for each in deal.bought.items()]
    for each in mentions:
        is_plain = each.is_sold == each.is_bought or (is_alone and (from_the_shop or _says_sell(line.text)))
        is_bought = to_the_shop if is_plain else each.is_bought
        count, price = each.count, (line.sum or _price_in(line)) if each is mentions[-1] else 0
        if not count and deal and is_alone and (price or not deal.takes_more):
            count = (deal.bought if is_bought else deal.sold).get(each.name, 0)
        ware = (shop.buys if is_bought else shop.sells).get(each.name)
        if ware and _SPENDS_IT.search(line.text):
            count, price = max(1, price // ware.price) * ware.count, 0
        elif ware and _EACH.search(line.text):
            price *= max(1, count // ware.count)
        numbers = [count, price] if price else [count] if count else []
        orders.append(script_calling(calls.buy if is_bought else calls.sell, each.name, *numbers))
    return orders[-8:]


def _says_sell(text: str) -> bool:
    """Beyond doubt, as it must be to outweigh which of the two lists a ware is in."""
    return shopping.sells_to_the_shop(text) and bool(re.search(r"\b(sell|buy|buying)\b", text))


def _price_in(line: ShopLine) -> int:
    is_a_price = re.search(rf"\b(for|pay|offer|you|at|do|take|say) {line.number}\b", line.text)
    return line.number if is_a_price else 0


def _of_the_deal(line: ShopLine, who: Customer) -> JobReading | None:
    """A line that names no ware, while one is on offer."""
    if not (deal := who.deal) or line.wares:
        return None
    items = [*deal.sold, *deal.bought]
    is_below = line.number < deal.price if deal.price >= 0 else -deal.price < line.number <= -2 * deal.price
    is_a_count = shopping.is_of_how_many(line.text) and not re.search(
        r"\b(you|for|got|only have) \d|you take", line.text
    )
    if line.number and not line.sum and len(items) == 1 and (is_a_count or not (is_below or _price_in(line))):
        has_more = re.search(r"\d more\b", line.text)
        count = line.number + ({**deal.sold, **deal.bought}[items[0]] if has_more else 0)
        return JobReading(script_calling(calls.sell if deal.sold else calls.buy, items[0], count), _is_short(line.text))
    if price := line.sum or line.number:
        return JobReading(script_calling(calls.haggle, price), is_sure=bool(line.sum) or _is_short(line.text))
    if shopping.wants_a_better_price(line.text) or shopping.wants_it_free(line.text):
        return JobReading(script_calling(calls.haggle))
    if re.search(r"\b(how much|price|cost)\b", line.text) and not line.mentions and len(line.text.split()) < 7:
        return JobReading(script_calling(calls.haggle, abs(deal.price)), is_sure=False)
    return None
