"""A GBNF grammar that holds decoding to the game API."""

import json
from collections.abc import Iterable, Sequence

from game_api.ability import REQUIRED, Ability, Parameter
from game_api.parameters import Number, OneOf, Words

MOST_STATEMENTS = 6
COMMA = '", "'

_FRAME = rf"""
statement ::= call | loop | choice
loop ::= "for _ in range(" number "):" block
choice ::= "if " "not "? counter (" " ("<" | "<=" | ">" | ">=" | "==") " " number)? ":" block ("\nelse:" block)?
block ::= ("\n    " call){{1,{MOST_STATEMENTS}}}
number ::= [0-9]{{1,4}}
amount ::= number | counter
name ::= "\"" [a-zA-Z0-9-] [a-zA-Z0-9_ .,'-]{{0,39}} "\""
text ::= "\"" [^"\\\n\r]+ "\""
"""


def grammar_of(abilities: Iterable[Ability]) -> str:
    """A script may end with a blank line, which is how the text form of a prompt goes on."""
    abilities = list(abilities)
    rules = {
        "root": rf'statement ("\n" statement){{0,{MOST_STATEMENTS - 1}}} "\n\n"?',
        "call": " | ".join(_call(each) for each in abilities if not each.counts),
        "counter": " | ".join(_call(each) for each in abilities if each.counts),
    }
    return "\n".join(f"{name} ::= {rule}" for name, rule in rules.items()) + _FRAME


def _call(ability: Ability) -> str:
    return f'"{ability.name}(" {_arguments(ability.parameters, "", len(ability.parameters) > 2)} ")"'


def _arguments(parameters: Sequence[Parameter], comma: str, keywords: bool) -> str:
    """Some by position and then, where there are many, any of the rest by keyword."""
    if not parameters:
        return ""
    first, *rest = parameters
    by_position = f"{comma} {_value(first)} {_arguments(rest, COMMA, keywords)}"
    if first.default is REQUIRED:
        return by_position
    named = [f'"{each.name}=" {_value(each)}' for each in parameters] if keywords else []
    by_keyword = [
        f"{comma} {one} " + " ".join(f"({COMMA} {later})?" for later in named[n + 1 :]) for n, one in enumerate(named)
    ]
    return f"({' | '.join([by_position, *by_keyword])})?"


def _value(parameter: Parameter) -> str:
    match parameter.kind:
        case Words():
            return "text"
        case Number():
            return "amount"
        case OneOf(choices):
            return f"({' | '.join(json.dumps(json.dumps(choice)) for choice in choices)})"
    return "name"
