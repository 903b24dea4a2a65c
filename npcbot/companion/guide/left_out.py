"""Finds the part of an order that is in none of a script's calls. It knows English only."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from game_api.abilities.carry import eat
from game_api.abilities.fight import guard
from game_api.abilities.gestures import gesture, turn
from game_api.abilities.look import look_around
from game_api.abilities.move import come, follow, jump
from game_api.knowledge.names import EVERYTHING, STACK, Names
from game_api.parameters import Loose
from npcbot.companion.guide.guide import Reading
from npcbot.companion.guide.reading import BETWEEN_CLAUSES, Line, Token, clauses_of, text_of
from npcbot.companion.script.calls import WrittenCall
from npcbot.english.negation import NEGATIONS
from npcbot.english.words import OF_SIZE

LONGEST_PART = 5
# No other call does these along the way, as `give` comes to the player and `build` levels the ground.
_ON_THE_SPOT = frozenset(each.__name__ for each in (eat, gesture, jump, turn))
# These begin once the script has ended, so no later step waits for them.
_AFTERWARDS = (follow, guard)
# What follows one of these is a reason or an aside, up to the next mark.
_ASIDE = re.compile(r"(so|because|cuz|cause|before|while|since|i|im|ive|ill|we|were|there|theres|not|dont|instead)")
_WANTING = frozenset(["need", "want", "like", "have"])
_WHERE = re.compile(r"(next to|beside|behind|in front of|a?round|near|on top of|(left|right) of|under|above|between) ")
_WHERE_BY_ITSELF = re.compile(r"(behind|(left|right) of) (you|me) ")
_EXCEPT = re.compile(r"(except|apart from|other than|but|keep) ")
_NOT_THAT_KIND = re.compile(r"(except|apart from|other than|but not) ")
_SPARING = re.compile(r"but (leave|keep|spare|save) (at least |about |me )?\d")
_FOR_A_TIME = re.compile(r"for \d+ (min|minute|hour)s? ")
_WITH_A_PART = re.compile(r"(\w+ with|with an?) [\w ]+ (windows?|roof|floor)$")
_UNTIL = re.compile(r"(until|till|til) (?!(i|you) (say|tell|get|come|reach)\b)")
_ANOTHER_UNIT = re.compile(rf"trees?|{OF_SIZE}")
_IF = re.compile(r"(if|unless|whenever|when) (?!(youre|you are|you can|you get|i)\b)")
_EVERY_TIME = re.compile(r"(whenever|(every|each|any) ?time) (?!(youre|you are|you can|you get|you like|you want)\b)")
_OF_THE_DAY = re.compile(r"night|dark|day|light|sun|moon|star|morning|evening|dawn|dusk|late|early|bright|bedtime")
_OF_THE_WORLD = re.compile(r"\b(night|dark|day|light|sun|morning|dawn|dusk|rain|full|empty|hungry|hurt|have|got|see)")


class _Script:
    """What a script has. Each `lacks_` method says whether it lacks the part of a line that begins at an index."""

    def __init__(self, code: str, calls: Sequence[WrittenCall], names: Names, earlier: str) -> None:
        self.code, self.names, self.earlier, self.values = code, names, earlier, _values_of(calls)
        self.given = {name: value for call in calls for name, value in call.args.items()}
        self.parameters = [each for call in calls for each in call.ability.parameters]
        self.lasts = any(
            each.ability.lasts and (each is calls[-1] or each.ability.function not in _AFTERWARDS) for each in calls
        )

    def has(self, part: Token, *besides: str) -> bool:
        return _is_among(part, [*self.values, *besides], self.names)

    def lacks_a_number(self, line: Line, index: int) -> bool:
        if not _is_a_number(line[index]) or _is_a_landmark(line, index):
            return False
        return not _has_the_number(line[index], _phrase_at(line, index), self.code, self.values)

    def lacks_a_thing(self, line: Line, index: int) -> bool:
        part = line[index]
        if (part.kind in ("proper", "spot") or _is_a_colour(line, index, self.names)) and not self.has(part):
            return True
        if _is_of_one_part(line, index) and self.given.get("material") == part.meanings["thing"]:
            return True
        return _is_an_object(line, index) and not self.has(part, self.earlier)

    def lacks_a_place(self, line: Line, index: int) -> bool:
        text, named = _words_and_names_at(line, index)
        has_an_at = any(each.name == "at" for each in self.parameters)
        if _WHERE_BY_ITSELF.match(text) and has_an_at and "at" not in self.given:
            return True
        # In "the cow behind the house" the place only says which is meant.
        picks_one = any(isinstance(each.kind, Loose) and each.name in self.given for each in self.parameters)
        return bool(_WHERE.match(text) and (has_an_at or not picks_one) and named and not self.has(named[0]))

    def lacks_an_exception(self, line: Line, index: int) -> bool:
        text, named = _words_and_names_at(line, index)
        if _SPARING.match(text) and not re.search(r"\b(count|nearby)\(", self.code):
            return True
        if not named or "but" in self.given:
            return False
        is_of_everything = _EXCEPT.match(text) and EVERYTHING in self.values
        return bool(is_of_everything or (_NOT_THAT_KIND.match(text) and _includes(self.values, named[0], self.names)))

    def lacks_a_time(self, line: Line, index: int) -> bool:
        text, _ = _words_and_names_at(line, index)
        return not self.lasts and bool(
            _EVERY_TIME.match(text) or (_FOR_A_TIME.match(text) and "wait(" not in self.code)
        )

    def lacks_a_condition(self, line: Line, index: int) -> bool:
        text, named = _words_and_names_at(line, index)
        if _IF.match(text) and "is_night()" in self.code and not _OF_THE_DAY.search(text_of(line)):
            return True
        # "If you don't mind" names nothing that the NPC could check.
        is_a_condition = _UNTIL.match(text) or (_IF.match(text) and (named or _OF_THE_WORLD.search(text)))
        has_a_course = self.lasts or re.search(r"^(while|if) ", self.code, re.MULTILINE)
        return bool(is_a_condition and not has_a_course and not any(map(_is_a_number, _phrase_at(line, index))))


def left_out(reading: Reading, code: str, calls: Sequence[WrittenCall], names: Names, earlier: str) -> str | None:
    """Its words, if there is such a part. `earlier` is the last script, which a line may amend."""
    line, script = reading.line, _Script(code, calls, names, earlier)
    tests = (
        script.lacks_a_number,
        script.lacks_a_thing,
        script.lacks_a_place,
        script.lacks_an_exception,
        script.lacks_a_time,
        script.lacks_a_condition,
    )
    for index in _in_the_order(line):
        if any(lacks(line, index) for lacks in tests):
            return text_of(_phrase_at(line, index)[:LONGEST_PART])
    return _step_left_out(reading, calls)


def name_left_out(line: Line, calls: Sequence[WrittenCall], names: Names, earlier: str) -> str | None:
    """Any name of the order that no call has or implies, as `take` does a chest. A right script can have one too."""
    if any(call.ability.function is look_around for call in calls):
        return None
    values = [earlier, *_values_of(calls), *(call.ability.doc for call in calls)]
    # A clause begins with its verb, which can be a name too, as "plant" is.
    parts = (line[index] for index in _in_the_order(line) if index and line[index - 1].text not in BETWEEN_CLAUSES)
    return next((part.text for part in parts if part.is_name and not _is_among(part, values, names)), None)


def is_named_in(line: Line, target: str, names: Names) -> bool:
    return any(_is_among(part, [target], names) for part in line)


def _values_of(calls: Sequence[WrittenCall]) -> list[str]:
    """A function's name can be the thing too, as `fish` is."""
    return [str(value) for call in calls for value in (call.ability.name, *call.args.values())]


def _step_left_out(reading: Reading, calls: Sequence[WrittenCall]) -> str | None:
    unused = Counter(call.ability.name for call in calls)
    # An earlier step, such as "find a cow", may only prepare for the next.
    if reading.last_step and len(calls) < len(clauses_of(reading.line)) and reading.last_step[1].isdisjoint(unused):
        return reading.last_step[0]
    stays_away = _ON_THE_SPOT.issuperset(unused) or any(call.ability.stays for call in calls)
    missed = _ON_THE_SPOT | ({come.__name__} if stays_away else set())
    for words, script in reading.plain_steps.items():
        name = script.partition("(")[0]
        unused[name] -= 1
        if unused[name] < 0 and name in missed:
            return words
    return None


def _is_a_number(part: Token) -> bool:
    return part.kind == "number"


def _is_a_landmark(line: Line, index: int) -> bool:
    """The number in "between the two towers" counts nothing that is to be made."""
    return _is_a_number(line[index]) and "between" in text_of(line[max(index - 2, 0) : index])


def _in_the_order(line: Line) -> Iterator[int]:
    is_aside = False
    for index, part in enumerate(line):
        if part.text in BETWEEN_CLAUSES:
            is_aside = False
        elif _ASIDE.fullmatch(part.text) or part.text in NEGATIONS - {"unless"}:
            is_aside = not _WANTING.intersection(each.text for each in line[index + 1 : index + 3])
        elif not is_aside:
            yield index


def _phrase_at(line: Line, index: int) -> Line:
    ends = (at for at in range(index + 1, len(line)) if line[at].text in BETWEEN_CLAUSES)
    return line[index : next(ends, len(line))]


def _words_and_names_at(line: Line, index: int) -> tuple[str, Line]:
    phrase = _phrase_at(line, index)
    return text_of(phrase) + " ", [each for each in phrase if each.is_name]


def _has_the_number(part: Token, phrase: Line, code: str, values: Sequence[str]) -> bool:
    number = float(part.meanings["number"])
    written = {float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", " ".join([code, *values]))}
    # Trees are not logs, "2 higher" is no height, minutes are seconds, and a step may be written out several times.
    is_of_another_unit = any(_ANOTHER_UNIT.fullmatch(each.text) for each in phrase[:3])
    repeats = {code.splitlines().count(each) for each in code.splitlines()}
    return number == 1 or is_of_another_unit or bool({number, number * STACK, number * 60} & (written | repeats))


def _is_an_object(line: Line, index: int) -> bool:
    """A counted thing, one more in a list, or what a shape is made of."""
    part = line[index]
    before = [each for each in line[:index] if each.text not in ("a", "an", "the", "some", "your")]
    if not part.is_name or not before:
        return False
    is_listed = (
        before[-1].text == "and" and len(before) > 1 and before[-2].is_name and len(_phrase_at(line, index)) == 1
    )
    is_a_material = "thing" in part.meanings and any("shape" in each.meanings for each in line[index + 1 : index + 2])
    is_new = line[index - 1].text != "the"
    return (_is_a_number(before[-1]) and part.kind != "shape") or is_listed or (is_a_material and is_new)


def _is_a_colour(line: Line, index: int, names: Names) -> bool:
    """Of a shape that is yet to be built."""
    is_of_a_shape = any("shape" in each.meanings for each in line[index + 1 : index + 2])
    return is_of_a_shape and line[index - 1].text in ("a", "an") and names.is_a_colour(line[index].text)


def _is_of_one_part(line: Line, index: int) -> bool:
    """As the glass of "a hut with glass windows" is."""
    return "thing" in line[index].meanings and bool(_WITH_A_PART.match(text_of(line[max(index - 2, 0) : index + 2])))


def _includes(values: Sequence[str], part: Token, names: Names) -> bool:
    """As "log" does birch, and "oak_log" does not."""
    return any(names.items(value) & names.items(str(part.meanings.get("thing", part.text))) for value in values)


def _is_among(part: Token, values: Sequence[str], names: Names) -> bool:
    """Loosely: "wood" is in "oak_planks", and "iron" in "raw_iron"."""
    words = {word for value in values for word in re.findall(r"[^\W_]+", value.lower())}
    things = {item for value in values for item in names.items(value) | names.yield_of(value)}
    for meaning in map(str, [part.text, *part.meanings.values()]):
        own = set(re.findall(r"[^\W_]+", meaning.lower())) | ({"planks", "wooden"} if meaning == "log" else set())
        if own & words or {f"{each}s" for each in own} & words or names.items(meaning) & things:
            return True
    return False
