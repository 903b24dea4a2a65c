"""The whitelist."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from inspect import isfunction
from types import ModuleType

from game_api.abilities import build, carry, chests, fight, find, gather, memory, move, talk, tell, things
from game_api.ability import Ability, BadCall, Call
from game_api.parameters import UnknownName, Vocabulary


def abilities_in(module: ModuleType) -> list[Ability]:
    marked = (vars(value).get("ability") for value in vars(module).values() if isfunction(value))
    return [each for each in marked if isinstance(each, Ability) and each.function.__module__ == module.__name__]


Whitelist = Mapping[str, Ability]

CAPABILITIES = {
    module.__name__.rpartition(".")[2].title(): abilities_in(module)
    for module in (talk, move, find, gather, carry, chests, things, build, fight, tell, memory)
}
ABILITIES = {each.name: each for abilities in CAPABILITIES.values() for each in abilities}


def bind(
    ability: Ability, args: Sequence[object], kwargs: Mapping[str, object], vocabulary: Vocabulary, allowed: Whitelist
) -> Call:
    """Like Ability.bind, but a name that belongs to a neighbouring ability goes to that one."""
    try:
        return ability.bind(args, kwargs, vocabulary)
    except UnknownName as unknown:
        if ability.or_else and ability.or_else in allowed and args and unknown.parameter == ability.parameters[0].name:
            with suppress(UnknownName, BadCall):
                return allowed[ability.or_else].bind(args[:1], {}, vocabulary)
        raise
