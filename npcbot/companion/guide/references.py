"""How a line leans on what was said before. It knows English only."""

from collections.abc import Sequence
from dataclasses import replace

from npcbot.companion.guide.reading import MARKS, Line, Token, is_a_place_for_things
from npcbot.english.words import ARTICLES, PRONOUNS

_BACK = frozenset(["more", "same", "too", "again", "another", "instead", "also", "well", "about", "other"])
_GLUE = frozenset("and now for what how please as of by then".split()) | ARTICLES | _BACK | MARKS


def names_in(line: Line) -> list[Token]:
    return [part for part in line if part.is_name]


def _names_an_argument(line: Line) -> bool:
    return any(part.is_name and not is_a_place_for_things(line, index) for index, part in enumerate(line))


def has_a_pronoun(line: Line) -> bool:
    """Beside a name, "some" and "any" are none."""
    return any(part.text in PRONOUNS - ({"some", "any"} if names_in(line) else set()) for part in line)


def is_a_fragment(line: Line) -> bool:
    """Whether it may leave out its verb, as "3 more", "and a shield?" and "a stone one" do."""
    words = [part.text for part in line]
    return words[0] == "and" or ("one" in words and bool(names_in(line))) or bool(_BACK.intersection(words))


def has_no_verb(line: Line) -> bool:
    return all(part.meanings or part.text in _GLUE for part in line)


def referring(line: Line, earlier: Sequence[Token]) -> Line:
    """With the name last used as a meaning of "it"."""
    if not earlier or _names_an_argument(line):
        return line
    last = next((part for part in reversed(line) if part.text not in MARKS), None)
    return [
        replace(earlier[-1], text=part.text)
        if part.text in ("it", "one", "them", "em") or (part.text in PRONOUNS and part is last)
        else part
        for part in line
    ]
