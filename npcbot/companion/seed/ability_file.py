"""A designer's Python file of abilities."""

from pathlib import Path

from game_api.ability import Ability
from game_api.catalogue import ABILITIES, abilities_in
from npcbot.companion.script.check import BUILTINS
from npcbot.content.document import Mistake, Mistakes
from npcbot.content.python_file import run_file


def load_abilities(path: Path) -> list[Ability]:
    """Raises Mistakes."""
    module = run_file(path)
    if not (abilities := abilities_in(module)):
        raise Mistakes([Mistake(path, None, "No function here is marked with `@ability()`.")])
    taken = [each for each in abilities if each.name in ABILITIES or each.name in BUILTINS or not each.name.isascii()]
    if taken:
        fault = "is in the game API already, or is not plain ASCII. Choose another name."
        raise Mistakes([Mistake(path, line_of(each), f"`{each.name}` {fault}") for each in taken])
    return abilities


def line_of(ability: Ability) -> int:
    return ability.function.__code__.co_firstlineno
