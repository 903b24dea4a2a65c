"""Reads answers as people type them. A line that could mean two things is not read at all."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from game_api.player_memory import key_of
from npcbot.english.numbers import NUMBERS, numbers_between, numbers_in
from npcbot.english.yes_no import PLAIN_NO, PLAIN_YES

OTHER = "other"
_SAME_SIGNS = str.maketrans("\u2212\u2013\u2014\uff0c\u3001\uff1b\u2019", "---,,;'", '"\u201c\u201d')
_BETWEEN = re.compile(r"(?: ?[,;&+] ?| )(?:and )?")


class UnclearAnswer(Exception):
    """Its text says what kind of answer is wanted."""


@dataclass(frozen=True)
class Chosen:
    places: tuple[int, ...]
    """From 0, among the options in the order that they were shown."""
    other: str | None = None


def plain(text: str) -> str:
    """Without case, spacing, quotes or a full stop. Other signs stay, since "<18" is not "18", nor "C++" "C"."""
    words = unicodedata.normalize("NFC", text).casefold().translate(_SAME_SIGNS).split()
    return " ".join(words).rstrip(".!\u3002 ")


def consents(line: str) -> bool:
    """Only a plain yes is one. Raises UnclearAnswer."""
    if key_of(line) not in PLAIN_YES | PLAIN_NO:
        raise UnclearAnswer('Please answer "yes" or "no".')
    return key_of(line) in PLAIN_YES


def point_in(line: str, most: int, labels: Mapping[int, str]) -> int | None:
    """A point of a scale, by its number or its label."""
    if number := re.fullmatch(rf"(-?\d{{1,6}})(?: ?(?:/|out of) ?{most})?", plain(line)):
        return int(number[1])
    words = key_of(line)
    named = [point for point, label in labels.items() if words and words in (key_of(label), key_of(f"{point} {label}"))]
    if named:
        return named[0] if len(named) == 1 else None
    return _in_words(plain(line))


def number_in(line: str, most: float, decimals: bool, unit: str) -> float | None:
    text = plain(line).removesuffix(plain(unit)).strip()
    if re.fullmatch(r"-?[1-9]\d{0,2}([ ,.])\d{3}(\1\d{3}){0,3}", text):
        thousands = int(re.sub("[ ,.]", "", text))
        if not decimals or " " in text or len(re.findall("[,.]", text)) > 1:
            return thousands
        # 1,250 and 1.250 are each a fraction in one country and over a thousand in another.
        if "," in text or abs(thousands) <= most:
            return None
    if not re.fullmatch(r"-?(\d{1,15}([.,]\d{1,15})?|[.,]\d{1,15})", text):
        return _in_words(text)
    value = float(text.replace(",", "."))
    if value.is_integer():
        return int(value)
    return value if decimals else None


def _in_words(text: str) -> int | None:
    tens, _, ones = text.replace("-", " ").partition(" ")
    if tens in numbers_between(20, 90) and ones in numbers_between(1, 9):
        return NUMBERS[tens] + NUMBERS[ones]
    return NUMBERS.get(text)


def marks_of(options: Sequence[str]) -> list[str]:
    """What stands before each option in chat, and one more for "other". No mark can be taken for an option."""
    places = range(1, len(options) + 2)
    if not any(numbers_in(each) or re.search(r"\d", each) for each in options):
        return [str(place) for place in places]
    if len(places) <= len(ascii_lowercase) and not set(map(plain, options)) & set(ascii_lowercase):
        return list(ascii_lowercase[: len(places)])
    return [f"#{place}" for place in places]


def choice_in(line: str, options: Sequence[str], takes_other: bool) -> Chosen | None:
    """#2 is always the second option shown, which is how a web page says it."""
    exact = [place for place, option in enumerate(options) if plain(option) == plain(line)]
    if len(exact) == 1:
        return Chosen((exact[0],))
    marks, other = marks_of(options), None
    mark = re.escape(marks[-1])
    opening = rf"(?:^|(?<=[\s,;&+]))(?:(?:{mark}\)? )?{OTHER} ?(?:[:\uff1a]|- )|{mark} ?[:\uff1a])"
    if takes_other and (found := re.search(opening, line, re.IGNORECASE)):
        line, other = line[: found.start()], line[found.end() :].strip()
        line = re.sub(r"(?<=\S)(?: ?[,;] ?| [&+] ?| )(?:and )?$", "", line, flags=re.IGNORECASE).strip()
        if not other:
            return None
        if not line:
            return Chosen((), other)
    readings = _readings(plain(line), _names(options, marks))
    return Chosen(tuple(sorted(readings.pop())), other) if len(readings) == 1 else None


def _names(options: Sequence[str], marks: Sequence[str]) -> list[tuple[str, int]]:
    in_words = {str(value): word for word, value in NUMBERS.items()}
    return [
        (name, place)
        for place, (option, mark) in enumerate(zip(options, marks, strict=False))
        for name in (
            plain(option),
            f"#{place + 1}",
            in_words.get(mark, mark),
            *(form.format(mark) for form in ("{}", "{})", "{}.", "({})", "option {}", "number {}")),
        )
    ]


def _readings(text: str, names: Sequence[tuple[str, int]]) -> set[frozenset[int]]:
    """The ways in which all of the text is a list of names. An option may itself hold a comma or an "and"."""
    reached: dict[int, set[frozenset[int]]] = defaultdict(set, {0: {frozenset()}})
    whole: set[frozenset[int]] = set()
    for start in range(len(text)):
        if not (so_far := reached.pop(start, None)):
            continue
        if len(so_far) > len(names):
            return set()
        for name, place in names:
            if text.startswith(name, start):
                longer, end = {each | {place} for each in so_far}, start + len(name)
                if end == len(text):
                    whole |= longer
                elif gap := _BETWEEN.match(text, end):
                    reached[gap.end()] |= longer
    return whole
