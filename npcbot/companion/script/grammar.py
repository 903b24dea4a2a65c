"""GBNF grammars that hold decoding to the game API: all of it, or the little that one line can mean."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from game_api.ability import REQUIRED, Ability, Parameter
from game_api.parameters import AnyShape, Detail, FreeText, Loose, Number, OneOf
from npcbot.models.service import Form

MOST_STATEMENTS = 6
COMMA = '", "'

_VALUES = r"""
number ::= [0-9]{1,4}
name ::= [a-zA-Z0-9-] [a-zA-Z0-9_ .,'-]{0,39}
text ::= [^"\\\n\r()]+
"""
_STATEMENTS = rf"""
statement ::= call | loop | choice | standing
loop ::= "for _ in range(" number "):" block
choice ::= "if " condition ":" block ("\nelse:" block)?
condition ::= "not "? (test | counter (" " ("<" | "<=" | ">" | ">=" | "==") " " number)?)
block ::= ("\n    " call){{1,{MOST_STATEMENTS}}}"""
_ALONE = re.compile(r'\("([^"\\]+)"\)')
_QUOTE = r'"\""'


@dataclass(frozen=True)
class Offer:
    """What arguments may be. None is anything, and with nothing offered an optional argument is left out."""

    names: Sequence[str] | None = None
    materials: Sequence[str] | None = None
    """For a name that may be left out."""
    material_is_meant: bool = False
    """Whether the line says what a shape is made of, so that the model may not leave it out."""
    targets: Sequence[str] | None = None
    shapes: Sequence[str] | None = None
    choices: Sequence[str] | None = None
    """The line's words. A parameter with a few fixed values is held to those that they name, if any."""
    numbers: Sequence[str] | None = None
    count: str | None = None
    """How many the line asks for, which the model may not leave out."""
    sizes: Mapping[str, str] = field(default_factory=dict)
    """By parameter, where the line says what each of its numbers measures."""
    counters: bool = False


@dataclass(frozen=True)
class Rule:
    gbnf: str
    only: str | None = None
    """Its text, if it admits just one."""


@dataclass(frozen=True)
class Choice:
    frames: Sequence["Frame"]


Frame = list[str | Rule | Choice]
"""A script in outline: fixed text, and the places where the model writes."""


def grammar_of(abilities: Iterable[Ability]) -> str:
    """A script may end with a blank line, which is how the text form of a prompt goes on."""
    abilities = list(abilities)
    counters = [_call(each, Offer()) for each in abilities if each.counts]
    tests = [_call(each, Offer()) for each in abilities if each.returns is bool and not each.stands]
    loops = [_call(each, Offer()) for each in abilities if each.returns is bool and each.stands]
    rules = {
        "root": rf'statement ("\n" statement){{0,{MOST_STATEMENTS - 1}}} "\n\n"?',
        "call": " | ".join(_call(each, Offer(counters=bool(counters))) for each in abilities if not each.returns),
        "counter": " | ".join(counters) or "number",
        "test": " | ".join(tests) or "counter",
        "standing": f'"while " ({" | ".join(loops)}) (" and " condition)? ":" block' if loops else "loop",
    }
    return "\n".join(f"{name} ::= {rule}" for name, rule in rules.items()) + _STATEMENTS + _VALUES


def call_in(ability: Ability | None, offer: Offer) -> Frame:
    """What stands between a call's brackets. With no ability, the call is to a built-in such as `range`."""
    if ability is None:
        return [Rule(_one_of(offer.numbers or None, "number"))]
    parameters = main_parameters(ability)
    if offer.sizes.keys() == {"depth"} and [each.name for each in parameters] == ["to_y", "blocks"]:
        return [f"blocks={offer.sizes['depth']}"]
    if offer.sizes and offer.sizes.keys() <= {each.name for each in parameters}:
        sizes = ", ".join(f"{each.name}={offer.sizes[each.name]}" for each in parameters if each.name in offer.sizes)
        names = tuple(each for each in parameters if each.type is str)
        before = call_in(replace(ability, parameters=names), replace(offer, sizes={}))
        return [*before, f", {sizes}"] if names and names[0].default is REQUIRED else [sizes]
    if (
        parameters
        and parameters[0].type is str
        and (parameters[0].default is REQUIRED or offer.names or isinstance(parameters[0].kind, FreeText))
    ):
        first = _inside(parameters[0], offer) or "name"
        rest, alone = _arguments(parameters[1:], COMMA, len(parameters) > 2, offer), _ALONE.fullmatch(first)
        second = parameters[1].kind if len(parameters) > 1 else None
        if isinstance(second, Number) and offer.count:
            return ['"', Rule(first, alone[1] if alone else None), f'", {offer.count}']
        if (
            isinstance(second, Loose)
            and second.optional
            and len(offer.materials or ()) == 1
            and offer.material_is_meant
        ):
            rest = f"{COMMA} {_value(parameters[1], offer)} {_arguments(parameters[2:], COMMA, True, offer)}"
        return ['"', Rule(f"{first} {_QUOTE} {rest}", f'{alone[1]}"' if alone and not rest else None)]
    rule = _arguments(parameters, "", len(parameters) > 2, offer)
    return [Rule(rule)] if rule else []


def main_parameters(ability: Ability) -> tuple[Parameter, ...]:
    """The guide reads the others, such as `at`, from the line itself."""
    return tuple(each for each in ability.parameters if not isinstance(each.kind, Detail))


def form_of(frame: Frame) -> Form:
    """The text that every such script begins with is read, not written, and a lone call ends at its bracket."""
    branches = [_joined(each) for each in frame[0].frames] if isinstance(frame[0], Choice) else []
    frame = _joined(frame)
    lone = all(_is_one_call(each) for each in (branches if len(frame) == 1 and len(branches) > 1 else [frame]))
    head = frame[0] if isinstance(frame[0], str) else ""
    # The model knows `("` and `()` as single tokens, so the opening must not end between their characters.
    opening = re.sub(r"\($|\(\).*|\s+$", "", head, flags=re.DOTALL) if len(frame) > 1 else ""
    rest = [head.removeprefix(opening), *frame[1:]] if head else frame
    return Form(f"root ::= {_gbnf(rest)}{_VALUES}", opening, ")" if lone else "")


def only_script(frame: Frame) -> str | None:
    """The script, if the frame admits just one."""
    texts = [
        item if isinstance(item, str) else item.only if isinstance(item, Rule) else None for item in _joined(frame)
    ]
    return None if None in texts else "".join(filter(None, texts))


def is_all_text(frame: Frame) -> bool:
    return all(isinstance(item, str) for item in _joined(frame))


def _joined(frame: Frame) -> Frame:
    """With no choice of one, and no two texts side by side."""
    joined: Frame = []
    for item in frame:
        for each in _joined(item.frames[0]) if isinstance(item, Choice) and len(item.frames) == 1 else [item]:
            if isinstance(each, str) and joined and isinstance(joined[-1], str):
                joined[-1] += each
            else:
                joined.append(each)
    return joined


def _is_one_call(frame: Frame) -> bool:
    text = "".join(item if isinstance(item, str) else "_" if isinstance(item, Rule) else "))" for item in frame)
    return text.count(")") == 1 and text.endswith(")")


def _gbnf(frame: Frame) -> str:
    def of(item: str | Rule | Choice) -> str:
        if isinstance(item, Choice):
            return f"({' | '.join(map(_gbnf, item.frames))})"
        return item.gbnf if isinstance(item, Rule) else _literal(item)

    return " ".join(of(item) for item in frame if item)


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _call(ability: Ability, offer: Offer) -> str:
    return f'"{ability.name}(" {_arguments(ability.parameters, "", len(ability.parameters) > 2, offer)} ")"'


def _arguments(parameters: Sequence[Parameter], comma: str, keywords: bool, offer: Offer) -> str:
    """Some by position and then, where there are many, any of the rest by keyword."""
    if not parameters:
        return ""
    first, *rest = parameters
    if first.default is REQUIRED:
        value = _value(first, offer) or _value(first, Offer())
        return f"{comma} {value} {_arguments(rest, COMMA, keywords, offer)}"
    value = _value(first, offer)
    ways = [f"{comma} {value} {_arguments(rest, COMMA, keywords, offer)}"] if value else []
    named = [f'"{each.name}=" {value}' for each in parameters if keywords and (value := _value(each, offer))]
    ways += [
        f"{comma} {one} " + " ".join(f"({COMMA} {later})?" for later in named[n + 1 :]) for n, one in enumerate(named)
    ]
    return f"({' | '.join(ways)})?" if ways else ""


def _value(parameter: Parameter, offer: Offer) -> str:
    """Empty if nothing is offered."""
    if isinstance(parameter.kind, Number):
        number = '("-"? number)' if parameter.kind.least < 0 else "number"
        return f"({number} | counter)" if offer.counters else _one_of(offer.numbers, number)
    inside = _inside(parameter, offer)
    return f"{_QUOTE} {inside} {_QUOTE}" if inside else ""


def _inside(parameter: Parameter, offer: Offer) -> str:
    match parameter.kind:
        case FreeText():
            return "text"
        case OneOf(choices):
            meant = [name for name, others in choices.items() if {name, *others.split()} & {*(offer.choices or ())}]
            return _one_of(meant or list(filter(None, choices)), "")
        case Detail():
            return "name"
        case AnyShape():
            return _one_of(offer.shapes, "name")
        case Loose(target=True):
            return _one_of(offer.targets, "name")
        case Loose(optional=True):
            return _one_of(offer.materials, "name")
    return _one_of(offer.names, "name")


def _one_of(values: Sequence[str] | None, anything: str) -> str:
    return anything if values is None else f"({' | '.join(map(_literal, values))})" if values else ""
