"""A GBNF grammar that holds decoding to the game API."""

import json
from collections.abc import Iterable

from game_api.ability import REQUIRED, Ability, Parameter
from game_api.parameters import Number, OneOf, Words

MOST_STATEMENTS = 6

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
    arguments = ""
    for index, parameter in reversed(list(enumerate(ability.parameters))):
        arguments = ('", " ' if index else "") + f"{_value(parameter)} {arguments}"
        if parameter.default is not REQUIRED:
            arguments = f"({arguments})?"
    return f'"{ability.name}(" {arguments} ")"'


def _value(parameter: Parameter) -> str:
    match parameter.kind:
        case Words():
            return "text"
        case Number():
            return "amount"
        case OneOf(choices):
            return f"({' | '.join(json.dumps(json.dumps(choice)) for choice in choices)})"
    return "name"
