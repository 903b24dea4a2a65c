"""What customers say. Each test takes a line as typed, in which `$` may stand for the currency."""

import re

from npcbot.english.numbers import NUMBERS

CURRENCY = "$"
MONEY = frozenset("em ems emmy emmies gem gems coin coins money cash bucks".split())
NICKNAMES = {
    "loaf": "bread",
    "loaves": "bread",
    "blade": "sword",
    "spud": "potato",
    "spuds": "potato",
    "pic": "pickaxe",
}
"""That are said of wares, and seldom in an order."""

YOU = r"(?:you|u|ya)"
_I_WANT = r"(?:i|id|im|ill|we|wed)"
_LOOSE_NUMBERS = {"couple": "2", "few": "3", "single": "1", "several": "4"}
_UNITS = r"stacks?|dozen|lots?|bundles?|batch(?:es)?"
_COUNT = re.compile(
    rf"(?:(?P<half>half) (?:of )?(?:an? )?|(?P<number>\d+) (?:of )?|an? )?(?P<unit>{_UNITS}) (?:of )?(?:your |my )?$|"
    r"\b(?P<plain>\d+|an?|another) (?:(?!(?:for|and|plus|with|to|per|an?|\d+|\$) )\S+ ){0,3}$"
)
_SELLS_TO_THE_SHOP = re.compile(
    rf"\b(?:{_I_WANT} (?:(?!{YOU} )\w+ ){{0,4}}sell(?:ing)?|^(?:sell|selling|wts|wanna sell|(?:want|like|looking|"
    rf"here) to sell)|sell (?:{YOU}|my|these|this)|{YOU} (?:\w+ ){{0,3}}(?:buy|buying|purchase)|^buy (?:my|these|"
    rf"this)|{YOU} (?:\w+ )?(?:pay|paying|offer|give(?: me)?) (?:me )?(?:\S+ ){{0,2}}for|i (?:\w+ )?(?:get|"
    rf"fetch) for (?:my|\d+ [^$])|interested in|off my hands|off me|from me|to sell|(?:do|would) {YOU} (?:want|need|"
    rf"take|like)|{YOU} (?:want|need) (?:any|some)|any use for|cash in|(?:ive|i) (?:brought|harvested|picked|mined|"
    r"grew))\b"
)
_BUYS_FROM_THE_SHOP = re.compile(
    rf"\b(?:sell me|{YOU} (?:\w+ ){{0,2}}(?:sell|selling|stock|carry|charge|charging)|{_I_WANT} (?:\w+ ){{0,3}}(?:buy|"
    r"purchase)|^(?:buy|wtb|purchase)|for sale|in stock|(?:wanna|like to|want to|looking to) buy)\b"
)
_OF_PRICES = re.compile(
    r"\b(?:how (?:much|many \$|expensive)|price[sd]?|costs?|charg(?:e|ing)|worth|going for|go for|rate|set me back|"
    r"run me|trade|swap|exchange|pay|paying)(?!\w)|\$"
)
_WANTS = re.compile(
    r"\b(?:want|wanna|need|like (?:some|an?|to|\d+|the|your)|take|have|got|get|give|gimme|grab|hand|pass|please|pls|"
    r"plz|any|looking for|after|could (?:use|do with)|fancy|spare|cop|snag|order|instead|too|also|out of|low on|"
    rf"how about|what about|add|throw in|hook me up|love (?:some|an?|to)|{YOU} do)\b"
)
_OF_THE_GAME = re.compile(
    r"\b(?:how (?:to|do|does|can|would) (?:\w+ )?(?:make|craft|use|grow|bake|cook|smelt|mine|find|repair|enchant)|"
    rf"recipe|where (?:\w+ ){{1,3}}(?:find|mine|grow)|do {YOU} (?:like|love|enjoy|eat|bake|make) (?!to)|favou?rite|"
    r"good for|thanks? (?:\w+ )?for)"
)
_DOES_NOT_WANT = re.compile(
    r"\b(?:(?:dont|do not|no longer) (?:\w+ )?(?:want|need)|no more|(?:not|forget|scrap|scratch|skip|drop) the|"
    r"cancel)\b"
)
_REPLACES = re.compile(r"\b(?:inste?a?d|rather|swap|switch|change|meant|nvm|never ?mind|actually)\b")
_ADDS = re.compile(
    r"^(?:oh |ok |okay )?(?:and|plus|also|add|throw in)\b|\b(?:too|as well|also|on top|with (?:that|it))\b"
)
_FOR_THE_LIST = re.compile(
    r"\b(?:wh?ats?|wat|which|anything)\b.*\b(?:sell|sellin|selling|sale|buy|buying|stock|offer|trade|trades|deal in|"
    rf"{YOU} (?:have|got|carry)(?: got)?(?: \w+)?$|have {YOU} got|(?:available|good) today)|\b(?:wares|goods|menu|"
    r"prices|price list|catalog(?:ue)?|merchandise|browse|your (?:stock|shop|inventory|stuff|trades))\b|^(?:lets |"
    r"can we |wanna |i want to |id like to |can i )?(?:trade|shop|buy|sell|barter)(?: (?:something|stuff|things|"
    rf"with {YOU}))?$|\b(?:how|where) (?:\w+ ){{1,3}}(?:get|earn|make) (?:\w+ )?\$|\b(?:is|are) (?:the shop|"
    rf"{YOU}) open\b"
)
_BETTER = re.compile(
    r"\b(?:discount|cheaper|cheap|lower|less|reduce|knock|come down|go down|better (?:price|deal|offer|than)|do better|"
    r"best (?:price|offer|you)|too (?:much|expensive|pricey|steep|dear|high|low|little)|expensive|pricey|steep|"
    r"(?:rip ?off|robbery|overpriced|haggle|bargain|negotia\w+|halfway|split the difference|wiggle)|cant afford|"
    r"(?:give|cut) me a (?:deal|break)|pay (?:me )?more|higher|bit more|worth more|mates rates|thats a lot|lowest)\b"
)
_FREE = re.compile(
    r"\b(?:free|freebie|for nothing|on the house|on credit|(?:my|a) tab|pay (?:\w+ ){0,2}(?:later|tomorrow|back|after)|"
    r"iou|lend|loan|borrow|gift|donat\w+|sample|no charge|without pay\w*|(?:no|0) \$|goods first)(?!\w)"
)
_OF_HUNGER = re.compile(r"\b(?:hungry|hunger|starv\w+|famished|peckish|snacks?|(?:to|can|could) eat)\b")
_OF_A_DEBT = re.compile(
    rf"\b(?:{YOU} (?:still )?owe|refund|(?:already|just|i|ive|i have) paid|paid (?:already|{YOU}|for)|"
    rf"i (?:already |just )?(?:gave|threw) {YOU}|my (?:\S+ ){{1,2}}back|give (?:it|them) back|wheres? (?:is |are )?my|"
    r"(?:didnt|never|havent) (?:get|got|receive\w*)|(?:made|have|got) (?:some )?(?:room|space)|try again|my change)\b"
)
_OF_A_NUMBER = re.compile(
    r"\b(?:make (?:it|that)|take|want|need|give me|gimme|have|just|only|buy|sell|of them|of those)\b"
)


def words_of(line: str) -> list[str]:
    """In lower case, with no apostrophes, and with numbers as digits."""
    words: list[str] = []
    for word in re.findall(r"[0-9]{1,9}|[^\W\d_]+|\$", re.sub("['\u2019]", "", line.lower())):
        last = words[-1] if words else ""
        if word == "one" and re.fullmatch(r"that|this|the|which|no|any|\w+(en|er|est)|iron|stone|diamond|gold", last):
            words.append(word)
        elif word in NUMBERS and last.isdecimal() and int(last) in range(20, 100, 10) and NUMBERS[word] < 10:
            words[-1] = str(int(last) + NUMBERS[word])
        elif word in _LOOSE_NUMBERS or word in NUMBERS:
            words[-1:] = [*([] if last in ("a", "") else [last]), _LOOSE_NUMBERS.get(word) or str(NUMBERS[word])]
        else:
            words.append(word)
    return words


def count_before(words: list[str], stack: int, lot: int) -> int:
    """How many of a thing the words before its name ask for, or 0."""
    if not (found := _COUNT.search(f"{' '.join(words)} ")):
        return 0
    if found["plain"]:
        return int(found["plain"]) if found["plain"].isdecimal() else 1
    unit = stack if found["unit"].startswith("stack") else 12 if found["unit"] == "dozen" else lot
    return max(1, unit // 2) if found["half"] else unit * int(found["number"] or 1)


def has(pattern: re.Pattern[str], line: str) -> bool:
    return bool(pattern.search(" ".join(words_of(line))))


def sells_to_the_shop(line: str) -> bool:
    return has(_SELLS_TO_THE_SHOP, line)


def buys_from_the_shop(line: str) -> bool:
    return has(_BUYS_FROM_THE_SHOP, line)


def is_of_prices(line: str) -> bool:
    return has(_OF_PRICES, line)


def may_want(line: str) -> bool:
    return has(_WANTS, line)


def is_only_talk_of_it(line: str) -> bool:
    return has(_OF_THE_GAME, line)


def does_not_want(line: str) -> bool:
    return has(_DOES_NOT_WANT, line)


def changes_the_order(line: str) -> bool:
    return has(_REPLACES, line) or does_not_want(line)


def adds_to_the_order(line: str) -> bool:
    return has(_ADDS, line)


def asks_for_the_list(line: str) -> bool:
    return has(_FOR_THE_LIST, line)


def wants_a_better_price(line: str) -> bool:
    return has(_BETTER, line)


def wants_it_free(line: str) -> bool:
    return has(_FREE, line)


def is_hungry(line: str) -> bool:
    return has(_OF_HUNGER, line)


def is_of_a_debt(line: str) -> bool:
    return has(_OF_A_DEBT, line)


def is_of_how_many(line: str) -> bool:
    """Whether a number in it, with no thing or currency after it, is likelier a count than a price."""
    return has(_OF_A_NUMBER, line)
