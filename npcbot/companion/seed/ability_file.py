"""A designer's Python file of abilities."""

from pathlib import Path

from game_api.ability import Ability
from game_api.catalogue import abilities_in
from npcbot.companion.script.check import BUILTINS
from npcbot.content.document import Mistake, Mistakes
from npcbot.content.python_file import run_file

# The game API grows. A designer's ability takes the place of any newer function of its name, so that it keeps working.
_RESERVED = frozenset(
    "chat cannot come follow stop move jump look_at go_to wait find nearby mine craft smelt get give equip eat count "
    "look_in take put use read place destroy dig build undo attack guard tell_recipe tell_about tell_missing "
    "tell_inventory tell_status tell_position tell_help tell_last tell_code remember_place remember teach forget "
    "keep_off".split()
)


def load_abilities(path: Path) -> list[Ability]:
    """Raises Mistakes."""
    module = run_file(path)
    if not (abilities := abilities_in(module)):
        raise Mistakes([Mistake(path, None, "No function here is marked with `@ability()`.")])
    taken = [each for each in abilities if each.name in _RESERVED | BUILTINS or not each.name.isascii()]
    if taken:
        fault = "is in the game API already, or is not plain ASCII. Choose another name."
        raise Mistakes([Mistake(path, line_of(each), f"`{each.name}` {fault}") for each in taken])
    return abilities


def line_of(ability: Ability) -> int:
    return ability.function.__code__.co_firstlineno
