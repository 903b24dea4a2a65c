"""The names and numbers that a script for a line may hold."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, permutations

from game_api.knowledge.names import EVERYTHING, Names
from npcbot.companion.guide.reading import MARKS, Line, Token, is_a_place_for_things, text_of
from npcbot.companion.script.grammar import Offer
from npcbot.english.words import ARTICLES

MOST_NAMES = 6
_BEFORE_A_NOUN = ARTICLES | {"my", "your", "that", "this"}
_ALL = frozenset(["all", "everything", "stuff", "things", "items", "inventory"])
_VAGUE = frozenset(
    "big bigger large huge giant massive small smaller little tiny deep deeper shallow tall high short long wide "
    "narrow few several many lots lot loads plenty bunch far more again same stack stacks".split()
)
_MEASURES = {"deep": "depth", "down": "depth", "high": "height", "tall": "height", "long": "length", "wide": "width"}
_SIZE = re.compile(
    rf"(?P<width>\d+) by (?P<length>\d+)(?! ?\d| by)|(?P<amount>\d+)(?: blocks?)? (?P<way>{'|'.join(_MEASURES)})\b|"
    r"(?P<measure>depth|height|length|width)(?: of)? (?P<value>\d+)|\b(?:y|level|layer) (?P<y>-?\d+)"
)


def offer_for(
    line: Line, earlier: Sequence[Token], names: Names, usual: Collection[str], implied: Sequence[str] = ()
) -> Offer:
    """`earlier` are names that the line may refer back to, and `usual` the words that the seed knows.

    `implied` are the names in like examples' scripts, for a line that has none: "sleep" means a bed.
    """
    words = {part.text for part in line}
    others = [part for index, part in enumerate(line) if part.is_name and not is_a_place_for_things(line, index)]
    named = (others or [part for part in line if part.is_name])[:MOST_NAMES]
    things = [part for part in (*named, *earlier) if part.meanings.keys() - {"shape"}]
    strange = list(_strange(line, usual))
    offered = [
        *(str(value) for part in things for kind, value in part.meanings.items() if kind != "shape"),
        *(part.text.replace(" ", "_") for part in things if part.kind in ("mob", "thing") and len(things) > 1),
        *_compounds(named, earlier, names),
        *([EVERYTHING] if words & _ALL else []),
        *(["that"] if words & {"that", "this", "it", "there"} and not named else []),
    ]
    made_of = {part.text for before, part in pairwise(line) if before.text in ("of", "with", "using")}
    numbers = [str(int(part.text)) for part in line if part.text.removeprefix("-").isdecimal()]
    buildings = [part.text for part in named if part.meanings.keys() == {"shape"}]
    # In "the dirt house", the dirt is no target.
    made_from = {str(one.meanings.get("thing")) for one, other in pairwise(line) if other.text in buildings}
    targets = [name for name in offered if name not in made_from]
    return Offer(
        names=_unique([*offered, *strange]) if things or named else None,
        material_is_meant=any(one.kind == "thing" and other.kind == "shape" for one, other in pairwise(line)),
        targets=_unique([*targets, *strange, *buildings, *([] if things or buildings else [*implied, "me", "that"])]),
        count=numbers[0]
        if len(numbers) == 1 and any(a.text.isdecimal() and b.is_name for a, b in pairwise(line))
        else None,
        sizes=_sizes(line, len(numbers)),
        materials=_unique([*filter(names.thing, offered), *(word for word in strange if word in made_of)])
        if named
        else None,
        shapes=_unique(str(part.meanings["shape"]) for part in (*named, *earlier) if "shape" in part.meanings) or None,
        choices=_unique(str(part.meanings.get("direction", part.text)) for part in line),
        numbers=_unique(numbers) if numbers or not words & _VAGUE else None,
    )


def _sizes(line: Line, numbers: int) -> dict[str, str]:
    """Empty unless every number is accounted for."""
    sizes: dict[str, str] = {}
    for found in _SIZE.finditer(text_of(line)):
        if found["width"]:
            sizes |= {"width": found["width"], "length": found["length"]}
        elif found["y"]:
            sizes["to_y"] = found["y"]
        else:
            sizes[found["measure"] or _MEASURES[found["way"]]] = found["value"] or found["amount"]
    return {name: str(int(size)) for name, size in sizes.items()} if len(sizes) == numbers else {}


def _strange(line: Line, usual: Collection[str]) -> Iterator[str]:
    """What the game has no name for must be writable, so that it is declined and not taken for something else."""
    last = next((part for part in reversed(line) if part.text not in MARKS), None)
    for before, part, after in zip(line, line[1:], [*line[2:], Token("")], strict=False):
        if after.is_name:
            continue  # it describes that name, as in "the nearest tree"
        odd = before.text in _BEFORE_A_NOUN or (part.text not in usual and (before.is_name or part is last))
        if odd and not part.meanings and part.text not in MARKS and part.text not in _VAGUE:
            yield f"{before.text} {part.text}".replace(" ", "_") if before.is_name else part.text


def _compounds(named: Sequence[Token], earlier: Sequence[Token], names: Names) -> Iterator[str]:
    """ "a sword made of iron", and "a stone one" after a sword."""
    pairs = [(first.text, second.text) for first, second in permutations(named, 2) if second.text != "wall"]
    pairs += [(first.text, second.text.split()[-1]) for first in named for second in earlier]
    for pair in pairs:
        if name := names.exact(" ".join(pair).replace(" ", "_")):
            yield name


def _unique(values: Iterator[str] | Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))
