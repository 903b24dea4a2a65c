"""Takes a sentence apart into a condition, steps and repeats. It knows English only."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from npcbot.companion.guide.reading import MARKS, Line, Token
from npcbot.english.words import PRONOUNS

_JOINS = frozenset(["and", "then", "afterwards", *MARKS])
_ELSE = frozenset(["otherwise", "else"])
_NO_BRANCH = frozenset("see check what anything something somewhere anywhere who where".split())
_WHEREABOUTS = frozenset(["nearby", "around", "near", "here", "close", "left", "about", "by", "on", "you"])


@dataclass
class Clause:
    line: Line
    times: int = 1


@dataclass
class Sentence:
    steps: list[Clause] = field(default_factory=list)
    condition: Line = ()
    otherwise: list[Clause] = field(default_factory=list)
    times: int = 1
    """How often all of the steps are done."""

    @property
    def is_simple(self) -> bool:
        is_plain = len(self.steps) == 1 and not self.condition and not self.otherwise
        return is_plain and self.times == self.steps[0].times == 1


def sentence_of(line: Line) -> Sentence:
    sentence = Sentence()
    branch, has_an_if = sentence.steps, False
    for piece in _pieces(line):
        words = [part.text for part in piece]
        if words[0] in _ELSE or words[:2] == ["if", "not"]:
            branch = sentence.otherwise if has_an_if else branch
            piece = piece[2:] if words[0] == "if" else piece[1:]
        elif words[0] in ("if", "unless") and not sentence.condition:
            has_an_if = True
            sentence.condition, piece = _condition(piece, follows=bool(sentence.steps))
        piece, times = _repeats(piece)
        if not {part.text for part in piece} - {"do", "that", "it", "repeat", "or", "please"} and (times > 1 or branch):
            sentence.times = max(times, sentence.times)
        elif piece:
            branch.append(Clause(piece, times))
    return sentence


def _pieces(line: Line) -> Iterator[list[Token]]:
    piece: list[Token] = []
    for index, part in enumerate(line):
        before = line[index - 1].text if index else ""
        # "go and find" and "5 long and 3 wide" are each one step.
        bound = part.text == "and" and (
            before in ("go", "try")
            or (before in ("long", "wide", "deep", "high", "tall") and _number_at(line, index + 1))
        )
        begins = part.text in ("if", "unless", *_ELSE) and before not in _NO_BRANCH
        if (part.text in _JOINS and not bound) or begins:
            if piece:
                yield piece
            piece = [part] if begins else []
        elif not bound:
            piece.append(part)
    if piece:
        yield piece


def _number_at(line: Line, index: int) -> bool:
    return index < len(line) and line[index].kind == "number"


def _condition(piece: list[Token], follows: bool) -> tuple[Line, list[Token]]:
    """The condition, and any step that follows it with no comma. "if you like" tests nothing, and is dropped."""
    named = next((index for index, part in enumerate(piece) if part.is_name), None)
    if named is None:
        return piece if follows and PRONOUNS & {part.text for part in piece} else (), []
    end = named + 1
    while end < len(piece) and piece[end].text in _WHEREABOUTS:
        end += 1
    return (piece, []) if follows else (piece[:end], piece[end:])


def _repeats(piece: list[Token]) -> tuple[list[Token], int]:
    for index, part in enumerate(piece[1:]):
        if part.text == "times" and piece[index].text.isdecimal():
            return [*piece[:index], *piece[index + 2 :]], int(piece[index].text)
    return piece, 1
