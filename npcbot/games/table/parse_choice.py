"""Which choice a person's own words make."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence

from rapidfuzz.distance import OSA

from npcbot.english.numbers import ORDINALS, numbers_between
from npcbot.english.yes_no import ANY_NO, ANY_YES
from npcbot.minecraft.chat_text import clean


class UnclearChoice(Exception):
    def __init__(self, named: str | None = None) -> None:
        self.named = named
        """What was clearly chosen, and can't be."""


_NUMBERS = numbers_between(1, 12)
_CHINESE = "一二三四五六七八九十"
_PASS = re.compile(
    r"\b(pass|skip|abstain\w*|nobody|no ?one|none|neither|no vote|not voting)\b|^\W*(no|nope|nah)\W*$|"
    "弃票|弃权|不投|没有人|^过$"
)
_BREAK = re.compile(
    r"[,;!?:。、]|\.(?! ?\d)| - |\b(?:so|because|cause|since|then|and(?= i\b)|(?<!one )(?<!body )but)\b"
)
_AGAINST = re.compile(
    r"\b(?:not|no(?![.\d]| \d)|never|except|instead of|rather than|over|trust|believe|spare|protect|like|with|"
    r"(?:any|every)(?:one|body) but|(?:do|is|wo|ca|would|could|ai)n'?t|cannot)\b|不|别|除了|相信"
)
_CLEARED = re.compile(
    r"(?:'?s| is| seems| looks| was) (?:\w+ )?(?:innocent|fine|ok|okay|good|safe|clean|clear|human|right|not)\b|"
    r" (?:isn'?t|can'?t be)\b|是好人|不是$|不是[狼a]"
)
_DOUBT = re.compile(r"\b(?:don'?t|do not|not|never|can'?t) (?:really )?(?:trust|believe|like)\b|不相?信")
_HEDGE = re.compile(
    r"\b(?:not sure|don'?t know|no idea|no doubt|why not|feel like|go(?:ing)? with|seems like|looks like)\b"
)
_CHOOSES = re.compile(r"\b(?:vote|voting|pick|choose|kill|check|poison|shoot|say|actually|mean|wait)\b|投|选|杀")
_SECOND_THOUGHTS = re.compile(
    r"^.*\w.*(?:\bwait,? no\b|\bno,? wait\b|\bactually(?= ?\w*\W*$)|\bna[hw]\b|"
    r"\bnvm\b|never ?mind|scratch that|i meant?\b|(?<=\d) no (?=\d)|算了|还是)"
)
_REASON = re.compile(r"\b(?:because|cause|cuz|coz|bc|since)\b|因为")
_NO_ANSWER = re.compile(
    r"^\W*(?:(?:wait|hey|um+|so)\W+)*(?:what|who|why|when|where|how|did|does|is|was|can)\b[^,.?]*\??$|whoever|"
    r"\b(?:who|what|why) (?:are|r|do|did) (?:you|u)\b"
)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", clean(text)).casefold().replace("\u2019", "'")


def yes_or_no(text: str) -> bool:
    words = _plain(text)
    if re.search(r"\b(maybe|perhaps|not sure|don'?t know|idk|no idea|yes and no|yes or no)\b|不知道", words):
        raise UnclearChoice
    words = re.sub(r"\b(why not|no problem)\b", "yes", words)
    refuses, opens_with_yes = ANY_NO.search(words), re.match(r"\W*(ye[sap]h?|true)\b", words)
    if (refuses and opens_with_yes) or not (refuses or ANY_YES.search(words)):
        raise UnclearChoice
    return not refuses


def chosen(text: str, among: Sequence[str], numbers: Mapping[str, int], me: str | None = None) -> str | None:
    """None is nobody. `numbers` has all that could be named, and `among` those that may be, in the order shown."""
    words = _plain(text)
    if exact := [name for name in numbers if _plain(name) == words.strip(" .!")]:
        return _legal(exact[0], among)
    if _NO_ANSWER.search(words):
        raise UnclearChoice
    # What comes after a change of mind, or before a reason, is tried by itself first.
    for part in (_SECOND_THOUGHTS.sub("", words), _REASON.split(words)[0]):
        if part != words:
            try:
                return _chosen_in(part, among, numbers, me)
            except UnclearChoice as unclear:
                if unclear.named or _SECOND_THOUGHTS.match(words):
                    raise
    return _chosen_in(words, among, numbers, me)


def _chosen_in(words: str, among: Sequence[str], numbers: Mapping[str, int], me: str | None) -> str | None:
    found: list[str] = []

    def mark(name: str) -> str:
        found.append(name)
        return f"\0{chr(0xE000 + len(found) - 1)}"

    words = _marked(words, among, numbers, mark)
    if not found and me and re.search(r"^\W*(me\W*$|myself)|\b(vote|for|kill|pick|choose) (me|myself)\b|自己", words):
        return _legal(me, among)
    wanted = [(found[index], sure) for index, sure in _wanted(words)]
    for names in ({name for name, _ in wanted}, {name for name, sure in wanted if sure}):
        if len(names) == 1:
            return _legal(names.pop(), among)
    if not found and _PASS.search(words):
        return None
    raise UnclearChoice


def _legal(name: str, among: Sequence[str]) -> str:
    if name not in among:
        raise UnclearChoice(name)
    return name


def _marked(words: str, among: Sequence[str], numbers: Mapping[str, int], mark: Callable[[str], str]) -> str:
    """With a mark in place of each mention, so that a name's own digits and letters are not read again."""
    by_number = {number: name for name, number in numbers.items()}
    names = {_plain(name): name for name in sorted(numbers, key=len, reverse=True)}
    stems = {name: re.sub(r"[\d_ ]+$", "", key) for key, name in names.items()}
    names |= {stem: name for name, stem in stems.items() if len(stem) > 2 and [*stems.values()].count(stem) == 1}
    if names:
        any_name = "|".join(map(re.escape, names))
        words = re.sub(rf"(?<![a-z0-9_])(?:{any_name})(?![a-z0-9_])", lambda it: mark(names[it[0]]), words)

    def at_place(place: int) -> str:
        return mark(among[place - 1] if 0 < place <= len(among) else str(place))

    def numbered(number: int) -> str:
        return mark(by_number.get(number, str(number)))

    def misspelt(word: str) -> str:
        near = {name for key, name in names.items() if _is_nearly(re.sub(r"(.)\1\1+", r"\1", word), key)}
        return mark(near.pop()) if len(near) == 1 else word

    def in_chinese(digits: str) -> int:
        return int(digits) if digits.isdecimal() else _CHINESE.index(digits) + 1

    words = re.sub(r"\b(?:day|night|round) \d+|on second thoughts?|at first|no ?one", _unnumbered, words)
    words = re.sub(rf"第([{_CHINESE}]|\d\d?)个?", lambda it: at_place(in_chinese(it[1])), words)
    words = re.sub(
        rf"([{_CHINESE}])号|(?<=[投选杀])([{_CHINESE}])$", lambda it: numbered(in_chinese(it[1] or it[2])), words
    )
    ordinal = rf"\b(?:({'|'.join(ORDINALS)})|(\d\d?)(?:st|nd|rd|th))\b(?: one)?"
    words = re.sub(ordinal, lambda it: at_place(ORDINALS.index(it[1]) + 1 if it[1] else int(it[2])), words)
    words = re.sub(r"\bthe last\b(?: one)?|^last(?: one)?$|最后一个", lambda _: at_place(len(among)), words)
    words = re.sub(
        r"(?<![\d<a-z_-])\d{1,3}(?![\d%]| times)|(?<=\bp)\d\b|(?<=\bno)\d\b|(?<=player)\d\b",
        lambda it: numbered(int(it[0])),
        words,
    )
    spelt = rf"(?<!the )(?<!that )(?<!this )(?<!which )(?<!quiet )\b({'|'.join(_NUMBERS)})\b(?! of| more)"
    if "\0" not in words:
        words = re.sub(spelt, lambda it: numbered(_NUMBERS[it[1]]), words)
    return words if "\0" in words or _PASS.search(words) else re.sub(r"\w{3,}", lambda it: misspelt(it[0]), words)


def _unnumbered(found: re.Match[str]) -> str:
    return "nobody" if found[0].endswith("one") else ""


def _is_nearly(word: str, name: str) -> bool:
    """A short name is a letter away from many words, so there only letters that are swapped or doubled count."""
    slip = OSA.distance(word, name) <= 1 and (len(name) >= 5 or set(word) == set(name))
    return slip or (len(word) >= 4 and name.startswith(word))


def _wanted(words: str) -> Iterator[tuple[int, bool]]:
    """Each mention that is not spoken against, and whether its clause says that it is the choice."""
    for whole in _BREAK.split(words):
        clause = _HEDGE.sub("", _DOUBT.sub("suspect", whole))
        for mention in re.finditer("\0(.)", clause):
            before = clause[: mention.start()]
            # "not Ada Bo" and "Ada not Bo" each turn down one, and "not Ada or Bo" both.
            near = re.split("\0.(?! n?or )", before)[-1]
            if not _AGAINST.search(near) and not _CLEARED.match(clause[mention.end() :]):
                yield ord(mention[1]) - 0xE000, bool(_CHOOSES.search(near)) and " or " not in clause
