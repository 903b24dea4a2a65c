"""Collects the functions and the phrases of every file in `abilities`. The functions are the whitelist."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from inspect import isfunction
from pkgutil import iter_modules
from types import ModuleType

import game_api.abilities
from game_api.ability import Ability, BadCall, Call
from game_api.job import JOB_PHRASES
from game_api.parameters import UnknownName, Vocabulary
from game_api.phrasebook import SHARED_PHRASES


def abilities_in(module: ModuleType) -> list[Ability]:
    marked = (vars(value).get("ability") for value in vars(module).values() if isfunction(value))
    return [each for each in marked if isinstance(each, Ability) and each.function.__module__ == module.__name__]


Whitelist = Mapping[str, Ability]

# The prompt lists the functions in this order. A file that is not named here comes after these.
_FIRST = (
    "talk move journeys gestures find look gather carry chests things farm animals ground tunnels build fight orders "
    "tell memory"
).split()
_FILES = dict.fromkeys([*_FIRST, *(each.name for each in iter_modules(game_api.abilities.__path__))])
_MODULES = {name: import_module(f"game_api.abilities.{name}") for name in _FILES}

CAPABILITIES = {name.replace("_", " ").capitalize(): abilities_in(module) for name, module in _MODULES.items()}
ABILITIES = {each.name: each for abilities in CAPABILITIES.values() for each in abilities}
PHRASES = {
    **SHARED_PHRASES,
    **{key: text for each in _MODULES.values() for key, text in getattr(each, "PHRASES", {}).items()},
    **JOB_PHRASES,
}


def bind(
    ability: Ability, args: Sequence[object], kwargs: Mapping[str, object], vocabulary: Vocabulary, allowed: Whitelist
) -> Call:
    """Like Ability.bind, but a name that belongs to a neighbouring ability goes to that one."""
    try:
        return ability.bind(args, kwargs, replace(vocabulary, knows_every_place=True))
    except UnknownName as unknown:
        if ability.or_else and ability.or_else in allowed and args and unknown.parameter == ability.parameters[0].name:
            with suppress(UnknownName, BadCall):
                return allowed[ability.or_else].bind(args[:1], {}, vocabulary)
    return ability.bind(args, kwargs, vocabulary)
