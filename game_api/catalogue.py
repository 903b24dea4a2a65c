"""The whitelist."""

from types import ModuleType

from game_api import build, carry, chests, fight, find, gather, memory, move, talk, tell, things
from game_api.ability import Ability


def abilities_in(module: ModuleType) -> list[Ability]:
    marked = (vars(value).get("ability") for value in vars(module).values() if hasattr(value, "ability"))
    return [each for each in marked if isinstance(each, Ability) and each.function.__module__ == module.__name__]


CAPABILITIES = {
    module.__name__.rpartition(".")[2].title(): abilities_in(module)
    for module in (talk, move, find, gather, carry, chests, things, build, fight, tell, memory)
}
ABILITIES = {each.name: each for abilities in CAPABILITIES.values() for each in abilities}
