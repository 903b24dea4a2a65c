"""What customers say. Each test takes a line as typed, in which `$` may stand for the currency."""

import re

from npcbot.english.numbers import NUMBERS

CURRENCY = "$"
MONEY = frozenset("em ems emmy emmies gem gems coin coins money cash bucks".split())
NICKNAMES = {"loaf": "bread", "loaves": "bread", "blade": "sword", "spud": "potato", "spuds": "potato"}
"""That are said of wares, and seldom in an order."""

_YOU = r"(?:you|u|ya)"
_I_WANT = r"(?:i|id|im|ill|we|wed)"
_LOOSE_NUMBERS = {"couple": "2", "few": "3", "single": "1", "several": "4"}
_UNITS = r"stacks?|dozen|lots?|bundles?|batch(?:es)?"
_COUNT = re.compile(
    rf"(?:(?P<half>half) (?:of )?(?:an? )?|(?P<number>\d+) (?:of )?|an? )?(?P<unit>{_UNITS}) (?:of )?(?:your |my )?$|"
    r"\b(?P<plain>\d+|an?|another) (?:(?!(?:for|and|with|to|per|\$) )\S+ ){0,3}$"
)
_SELLS_TO_THE_SHOP = re.compile(
    rf"\b(?:{_I_WANT} (?:(?!{_YOU} )\w+ ){{0,4}}sell(?:ing)?|^(?:sell|selling|wts|wanna sell|(?:want|like|looking|"
    rf"here) to sell)|sell (?:{_YOU}|my|these|this)|{_YOU} (?:\w+ ){{0,3}}(?:buy|buying|purchase)|^buy (?:my|these|"
    rf"this)|{_YOU} (?:\w+ )?(?:pay|paying|offer|give(?: me)?) (?:me )?(?:\S+ ){{0,2}}for|i (?:\w+ )?(?:get|"
    rf"fetch) for (?:my|\d+ [^$])|interested in|off my hands|off me|from me|to sell|(?:do|would) {_YOU} (?:want|need|"
    rf"take|like)|{_YOU} (?:want|need) (?:any|some)|any use for|cash in|(?:ive|i) (?:brought|harvested|picked|mined|"
    r"grew))\b"
)
_BUYS_FROM_THE_SHOP = re.compile(
    rf"\b(?:sell me|{_YOU} (?:\w+ ){{0,2}}(?:sell|selling|stock|carry|charge|charging)|{_I_WANT} (?:\w+ ){{0,3}}(?:buy|"
    r"purchase)|^(?:buy|wtb|purchase)|for sale|in stock|(?:wanna|like to|want to|looking to) buy)\b"
)
_OF_PRICES = re.compile(
    r"\b(?:how (?:much|many \$|expensive)|price[sd]?|costs?|charg(?:e|ing)|worth|going for|go for|rate|set me back|"
    r"run me|trade|swap|exchange|pay|paying)(?!\w)|\$"
)
_WANTS = re.compile(
    r"\b(?:want|wanna|need|like (?:some|an?|to|\d+|the|your)|take|have|got|get|give|gimme|grab|hand|pass|please|pls|"
    r"plz|any|looking for|after|could (?:use|do with)|fancy|spare|order|instead|too|also|out of|low on|how about|"
    rf"what about|add|throw in|hook me up|love (?:some|an?|to)|{_YOU} do)\b"
)
_OF_THE_GAME = re.compile(
    r"\b(?:how (?:to|do|does|can|would) (?:\w+ )?(?:make|craft|use|grow|bake|cook|smelt|mine|find|repair|enchant)|"
    rf"recipe|where (?:\w+ ){{1,3}}(?:find|mine|grow)|do {_YOU} (?:like|love|enjoy|eat|bake|make) (?!to)|favou?rite|"
    r"good for|thanks? (?:\w+ )?for)"
)
_DOES_NOT_WANT = re.compile(
    r"\b(?:(?:dont|do not|no longer) (?:\w+ )?(?:want|need)|no more|not the|forget the|cancel)\b"
)
_ADDS = re.compile(
    r"^(?:oh |ok |okay )?(?:and|plus|also|add|throw in)\b|\b(?:too|as well|also|on top|with (?:that|it))\b"
)
_FOR_THE_LIST = re.compile(
    r"\b(?:wh?ats?|wat|which|anything)\b.*\b(?:sell|sellin|selling|sale|buy|buying|stock|offer|trade|trades|deal in|"
    rf"{_YOU} (?:have|got|carry)(?: got)?(?: \w+)?$|have {_YOU} got|(?:available|good) today)|\b(?:wares|goods|menu|"
    r"prices|price list|catalog(?:ue)?|merchandise|browse|your (?:stock|shop|inventory|stuff|trades))\b|^(?:lets |"
    r"can we |wanna |i want to |id like to |can i )?(?:trade|shop|buy|sell|barter)(?: (?:something|stuff|things|"
    rf"with {_YOU}))?$|\b(?:how|where) (?:\w+ ){{1,3}}(?:get|earn|make) (?:\w+ )?\$|\b(?:is|are) (?:the shop|"
    rf"{_YOU}) open\b"
)
_BETTER = re.compile(
    r"\b(?:discount|cheaper|cheap|lower|less|reduce|knock|come down|go down|better (?:price|deal|offer|than)|do better|"
    r"best (?:price|offer|you)|too (?:much|expensive|pricey|steep|dear|high|low|little)|expensive|pricey|steep|"
    r"(?:rip ?off|robbery|overpriced|haggle|bargain|negotia\w+|halfway|split the difference|wiggle)|cant afford|"
    r"(?:give|cut) me a (?:deal|break)|pay (?:me )?more|go higher|bit more|worth more|mates rates|thats a lot|lowest)\b"
)
_FREE = re.compile(
    r"\b(?:free|freebie|for nothing|on the house|on credit|(?:my|a) tab|pay (?:\w+ ){0,2}(?:later|tomorrow|back|after)|"
    r"iou|lend|loan|borrow|gift|donat\w+|sample|no charge|without pay\w*|(?:no|0) \$|goods first)(?!\w)"
)
_OF_A_DEBT = re.compile(
    rf"\b(?:{_YOU} (?:still )?owe|refund|(?:already|just|i|ive|i have) paid|paid (?:already|{_YOU}|for)|"
    rf"i (?:already |just )?(?:gave|threw) {_YOU}|my (?:\S+ ){{1,2}}back|give (?:it|them) back|wheres? (?:is |are )?my|"
    r"(?:didnt|never|havent) (?:get|got|receive\w*)|(?:made|have|got) (?:some )?(?:room|space)|try again|my change)\b"
)
_AGREES = re.compile(
    r"^(?:(?:ok|okay|alright|all right|fine|yes|yeah|yep|yup|ya|yea|sure|well|great|cool|perfect|right|then|oh|k|kk|"
    r"aye)\b ?)*(?:$|(?:its a |thats a |we have a |you have a |youve got a |you got a )?deal\b|sold\b|done\b|agreed|"
    r"accept|i accept|(?:sounds|thats|seems) (?:good|fair|fine|great|fun|ok|easy)|fair enough|ill (?:take|buy|have|do|"
    r"help) (?:it|them|that|those|you)|ill help|i will\b|i can do|im (?:in|on it|up for|your)|count me in|lets (?:do|"
    r"go)|why not|of course|gladly|go on|happy to|id (?:love|be (?:glad|happy)) to|sign me up|on it|you got it|"
    r"absolutely|definitely|no problem|will do|how (?:do|can|should) i pay|please$|pls$|thanks$|works for me|"
    r"that works|leave it to me|consider it done)"
)
_REFUSES = re.compile(
    r"^(?:(?:oh|ah|hmm|um|well|actually|sorry|ok) )*(?:no+|nope|nah|naw|never ?mind|nvm|forget (?:it|that)|cancel|"
    r"stop|not (?:now|today|interested|right now|really)|maybe later|ill pass|pass$|no deal|changed my mind|"
    r"i changed my mind|leave it$|id rather not|i dont want (?:it|them|to|that)|another time)\b(?! (?:problem|worries|"
    r"\$))"
)
_OF_A_NUMBER = re.compile(
    r"\b(?:make (?:it|that)|take|want|need|give me|gimme|have|just|only|buy|sell|of them|of those)\b"
)
_OF_QUESTS = re.compile(
    r"\b(?:quests?|tasks?|errands?|missions?|chores?|favou?rs?|rewards?|prize|assignments?|objectives?|bount(?:y|ies)|"
    r"(?:any|some|a|got|have|need|for|another|more|the|what) (?:odd )?(?:work|jobs?)|(?:i|me|to) (?:\w+ )?help|"
    r"need (?:\w+ ){0,2}(?:help|hand|anything|something|doing|done)|lend a hand|be of (?:use|service)|(?:anything|"
    r"something) (?:\w+ ){0,3}(?:to do|do for|done|doing)|make myself useful|(?:what|where) (?:\w+ ){0,3}(?:i|"
    rf"me) (?:\w+ ){{0,3}}(?:do|go|bring|get|fetch|find|doing|stand)|what (?:\w+ ){{1,3}}{_YOU} (?:need|want|needed|"
    r"wanted|ask)|whats? (?:is )?(?:next|now|left)|now what|next step|remind me|how (?:far|am i doing)|progress|(?:im|"
    r"i am|all) (?:done|finished)|i (?:\w+ )?(?:did|finished|completed|done) (?:it|that|everything|all)|hint|im stuck|"
    r"password|passphrase|(?:the|magic|secret) (?:word|answer)|what kind of help|skip)\b"
)
_GUESSES = re.compile(r"^(?:is it|its|it is|maybe|it says|the sign says|i think|how about|my guess)\b")
_OF_ITS_JOB = re.compile(
    rf"^(?:help|what (?:can|do) {_YOU} do(?: (?:here|for me))?|how does (?:this|it) work|whats your job|commands)$"
)
_MOVES_THE_POST = re.compile(r"\b(?:this is|make this|here is) your (?:new )?post\b|\byour (?:new )?post is here\b")
_PROMISES = re.compile(
    r"\d|\$|\b(?:free|on the house|discount|prices?|costs?|cheap\w*|rewards?|yours|take (?:it|them|this|one|some|"
    r"your)|help yourself|have (?:it|one|some|this)|here(?:s| is| are| you)|deal|paid|pay|owe|correct|thats (?:it|"
    r"right)|complete\w*)\b"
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


def _has(pattern: re.Pattern[str], line: str) -> bool:
    return bool(pattern.search(" ".join(words_of(line))))


def sells_to_the_shop(line: str) -> bool:
    return _has(_SELLS_TO_THE_SHOP, line)


def buys_from_the_shop(line: str) -> bool:
    return _has(_BUYS_FROM_THE_SHOP, line)


def is_of_prices(line: str) -> bool:
    return _has(_OF_PRICES, line)


def may_want(line: str) -> bool:
    return _has(_WANTS, line)


def is_only_talk_of_it(line: str) -> bool:
    return _has(_OF_THE_GAME, line)


def does_not_want(line: str) -> bool:
    return _has(_DOES_NOT_WANT, line)


def adds_to_the_order(line: str) -> bool:
    return _has(_ADDS, line)


def asks_for_the_list(line: str) -> bool:
    return _has(_FOR_THE_LIST, line)


def wants_a_better_price(line: str) -> bool:
    return _has(_BETTER, line)


def wants_it_free(line: str) -> bool:
    return _has(_FREE, line)


def is_of_a_debt(line: str) -> bool:
    return _has(_OF_A_DEBT, line)


def agrees(line: str) -> bool:
    return bool(words_of(line)) and _has(_AGREES, line)


def refuses(line: str) -> bool:
    return _has(_REFUSES, line)


def is_of_how_many(line: str) -> bool:
    """Whether a number in it, with no thing or currency after it, is likelier a count than a price."""
    return _has(_OF_A_NUMBER, line)


def is_of_quests(line: str) -> bool:
    return _has(_OF_QUESTS, line)


def guesses(line: str) -> bool:
    return _has(_GUESSES, line)


def asks_what_it_is_for(line: str) -> bool:
    return _has(_OF_ITS_JOB, line)


def moves_the_post(line: str) -> bool:
    return _has(_MOVES_THE_POST, line)


def promises(sentence: str) -> bool:
    """Whether a trader's own sentence speaks of prices, payment or a reward."""
    return bool(_PROMISES.search(re.sub("['\u2019]", "", sentence.lower())))
