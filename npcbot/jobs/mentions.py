"""The wares and the sums that a customer's line names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from game_api.knowledge.names import EVERYTHING, Names, ending_in
from game_api.parameters import MOST_CARRIED
from npcbot.english import shopping
from npcbot.english.shopping import CURRENCY
from npcbot.english.words import STOP_WORDS
from npcbot.jobs.file_format import Shop

LONGEST_NAME = 4
# These name something in the game, and seldom do in a shop.
_PLAIN_WORDS = frozenset("light lead note bar board cap plate letter air fire target fish tool tools bit".split())
_NEVER_WARES = frozenset(["tree", "trees"])


@dataclass(frozen=True)
class Mention:
    name: str
    """An item, or a family of them."""
    count: int
    """0 if none is given."""
    is_sold: bool
    is_bought: bool
    items: frozenset[str]
    """The wares that it may mean."""


@dataclass(frozen=True)
class ShopLine:
    text: str
    """In plain words, with the currency as `$`."""
    mentions: list[Mention]
    sum: int
    """Of the currency, or 0."""
    number: int
    """One that stands by itself, or 0."""

    @property
    def wares(self) -> list[Mention]:
        return [each for each in self.mentions if each.is_sold or each.is_bought]


class WareFinder:
    def __init__(self, shop: Shop, names: Names) -> None:
        self._shop, self._names = shop, names
        self._wares = {**shop.buys, **shop.sells}
        written = [*shop.buys.items(), *shop.sells.items()]
        self._also = {"_".join(shopping.words_of(name)): item for item, ware in written for name in ware.also}

    def read(self, line: str) -> ShopLine:
        words, mentions, since, plain = shopping.words_of(line), list[Mention](), 0, list[str]()
        for start, end, name in self._named_in(words):
            before, after = words[since:start], words[end : end + 3]
            since = end
            if name == self._shop.currency:
                plain += [*before, CURRENCY]
                continue
            fitting = self._fitting(name)
            lot = self._wares[fitting[0]].count if fitting else 1
            count = shopping.count_before(before, self._names.stack_of(name), lot)
            if times := re.match(r"x (\d+)", " ".join(after)):
                count = int(times[1])
            is_sold, is_bought = (any(each in side for each in fitting) for side in (self._shop.sells, self._shop.buys))
            if not count and mentions and mentions[-1].name == name:  # as in "3 loaves of bread"
                plain += before
                continue
            mentions.append(Mention(name, min(count, MOST_CARRIED), is_sold, is_bought, frozenset(fitting)))
            plain += [*before, "thing"]
        text = " ".join([*plain, *words[since:]])
        # "Food" is no further order in "I need food, 3 bread".
        mentions = [it for it in mentions if it.count or not any(frozenset() < o.items < it.items for o in mentions)]
        sums = re.findall(r"\b(\d+|an?) (?:(?:x|whole|shiny|more) )?\$|\$ (\d+)\b(?! thing)", text)
        amounts = [int(each) if each.isdecimal() else 1 for pair in sums for each in pair if each]
        alone = re.findall(r"(?<!x )\b(\d+)\b(?!(?: (?!(?:for|and) )\S+){0,3} (?:thing|\$))", text)
        return ShopLine(text, mentions, *(min(int(each[-1]), MOST_CARRIED) if each else 0 for each in (amounts, alone)))

    def _fitting(self, name: str) -> list[str]:
        fitting = self._names.items(name).intersection(self._wares) or ending_in(name, self._wares)
        return [item for item in self._wares if item in fitting]

    def _named_in(self, words: list[str]) -> Iterator[tuple[int, int, str]]:
        """The longest name at each place, with where it begins and ends."""
        start = 0
        while start < len(words):
            for end in range(min(len(words), start + LONGEST_NAME), start, -1):
                if name := self._name_for(words[start:end]):
                    yield start, end, name
                    start = end - 1
                    break
            start += 1

    def _name_for(self, words: list[str]) -> str | None:
        key, currency = "_".join(words), self._shop.currency
        if own := self._also.get(key) or self._also.get(key.removesuffix("s")):
            return own
        if key == CURRENCY or (key in shopping.MONEY and key != "em"):
            return currency
        if words[0] in STOP_WORDS or words[-1] in STOP_WORDS or words[0].isdecimal() or key in _NEVER_WARES:
            return None
        name = self._names.exact(shopping.NICKNAMES.get(key, key)) or self._misspelt(key)
        if not name or name == EVERYTHING or not self._names.items(name):
            return None
        if self._fitting(name):
            return name
        if (log := name.replace("_wood", "_log")) in self._wares:  # players seldom mean the block with bark all round
            return log
        return currency if currency in self._names.items(name) else None if key in _PLAIN_WORDS else name

    def _misspelt(self, key: str) -> str | None:
        """One slip away from a ware, or from its last word."""
        for item in (*self._wares, self._shop.currency):
            for spelling in (item, item.rpartition("_")[2]):
                is_near = min(OSA.distance(key, each) for each in (spelling, f"{spelling}s")) <= 1
                is_anagram = sorted(key.removesuffix("s")) == sorted(spelling)
                if is_near and key[0] == spelling[0] and (len(key) > 5 or is_anagram):
                    return self._names.exact(spelling) or item
        return None
