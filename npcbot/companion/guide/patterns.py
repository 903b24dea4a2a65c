"""The shortcut: a line that is an example's, but for its names, numbers and pleasantries, needs no model."""

import ast
import itertools
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from game_api.catalogue import Whitelist
from game_api.parameters import FreeText, OutOfRange, UnknownName, Vocabulary, WrongType
from npcbot.companion.guide.reading import MARKS, Line, Token
from npcbot.companion.script.check import parse, spoken_by
from npcbot.english.words import ARTICLES

MOST_NAMES = 5
_PASSED_OVER = ARTICLES | MARKS
_KINDS_OF = {
    "Number": ("number",),
    "OneOf": ("direction",),
    "AnyShape": ("shape",),
    "ItemOrShape": ("spot", "mob", "thing", "shape"),
}

Key = str


@dataclass(frozen=True)
class _Blank:
    """A constant of a script that the line's `index`th slot fills."""

    start: int
    end: int
    index: int
    within: tuple[str, str] | None = None
    """Free text, and the word in it to be replaced."""


@dataclass(frozen=True)
class _Pattern:
    script: bytes
    blanks: tuple[_Blank, ...]

    def filled(self, slots: list[tuple[Token, str]]) -> str:
        script = self.script
        for blank in sorted(self.blanks, key=lambda blank: -blank.start):
            part, kind = slots[blank.index]
            value = blank.within[0].replace(blank.within[1], part.text) if blank.within else part.meanings[kind]
            script = script[: blank.start] + json.dumps(value, ensure_ascii=False).encode() + script[blank.end :]
        return script.decode()


class Patterns:
    def __init__(self, allowed: Whitelist, vocabulary: Vocabulary) -> None:
        self._allowed, self._vocabulary = allowed, vocabulary
        self._known: dict[Key, tuple[int, str, _Pattern | None]] = {}

    def leave_to_the_model(self, line: Line, layer: int) -> None:
        self._keep(_key(line, {}), layer, None)

    def learn(self, line: Line, script: str, layer: int) -> None:
        self._keep(_key(line, {}), layer, _Pattern(script.encode(), ()))
        if spoken_by(script):
            return
        kinds: dict[int, str] = {}
        blanks = []
        for start, end, value, wanted in self._constants(script):
            if found := self._slot_for(line, value, wanted):
                at, kinds[at], within = found[0], found[1], found[2]
                blanks.append((start, end, at, within))
        order = sorted(kinds)
        if blanks:
            numbered = tuple(_Blank(start, end, order.index(at), within) for start, end, at, within in blanks)
            self._keep(_key(line, kinds), layer, _Pattern(script.encode(), numbered))

    def script_for(self, line: Line) -> str | None:
        """By the pattern that has the most of the line's own words."""
        marked = [index for index, part in enumerate(line) if part.meanings]
        if len(marked) > MOST_NAMES:
            return None
        choices = itertools.product(*([*line[index].meanings, None] for index in marked))
        for choice in sorted(choices, key=lambda choice: -choice.count(None)):
            kinds = {index: kind for index, kind in zip(marked, choice, strict=True) if kind}
            if (key := _key(line, kinds)) in self._known:
                pattern = self._known[key][2]
                return pattern.filled([(line[index], kind) for index, kind in kinds.items()]) if pattern else None
        return None

    def _keep(self, key: Key, layer: int, pattern: _Pattern | None) -> None:
        """Two answers to one pattern cancel out, unless one is from a seed that extends the other's."""
        slots = [(Token(f"<{n}>", {"": f"<{n}>"}), "") for n in range(MOST_NAMES * 20)]
        answer = pattern.filled(slots) if pattern else ""
        earlier = self._known.get(key)
        if key and (earlier is None or layer > earlier[0]):
            self._known[key] = layer, answer, pattern
        elif earlier and layer == earlier[0] and answer != earlier[1]:
            self._known[key] = layer, "", None

    def _constants(self, script: str) -> Iterator[tuple[int, int, object, tuple[str, ...]]]:
        """Each literal argument's place in bytes, its resolved value, and the kinds of part that could give it."""
        starts = [0, *itertools.accumulate(map(len, script.encode().splitlines(keepends=True)))]
        for call in ast.walk(parse(script)):
            if not isinstance(call, ast.Call):
                continue
            ability = self._allowed.get(ast.unparse(call.func))
            given = (
                ability.arrange(call.args, {each.arg or "": each.value for each in call.keywords}) if ability else {}
            )
            pairs = [(each.kind, given[each.name]) for each in ability.parameters] if ability else []
            for kind, node in pairs if ability else [(None, node) for node in call.args]:
                if isinstance(node, ast.Constant) and node.end_lineno and node.end_col_offset:
                    span = starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1] + node.end_col_offset
                    if kind is None:
                        yield *span, node.value, ("number",)
                    elif isinstance(kind, FreeText):
                        yield *span, node.value, ()
                    else:
                        with suppress(UnknownName, OutOfRange, WrongType):
                            wanted = _KINDS_OF.get(type(kind).__name__, ("spot", "mob", "thing"))
                            yield *span, kind.read(node.value, self._vocabulary), wanted

    @staticmethod
    def _slot_for(line: Line, value: object, wanted: tuple[str, ...]) -> tuple[int, str, tuple[str, str] | None] | None:
        """The one part that gave a constant. If two could have, neither is known to."""
        if wanted:
            given = [
                (at, kinds[0], None)
                for at, part in enumerate(line)
                if (kinds := [kind for kind in wanted if part.meanings.get(kind) == value])
            ]
            return given[0] if len(given) == 1 else None
        for at, part in enumerate(line):
            if part.kind and part.is_name and re.search(rf"\b{re.escape(part.text)}\b", str(value)):
                return at, part.kind, (str(value), part.text)
        return None


def _key(line: Line, kinds: Mapping[int, str]) -> Key:
    words = (f"<{kinds[at]}>" if at in kinds else part.text for at, part in enumerate(line))
    return " ".join(word for word in words if word not in _PASSED_OVER)
