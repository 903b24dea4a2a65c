"""A designer's Python file of abilities. It is the designer's own code, and runs outside the sandbox."""

import hashlib
import sys
import traceback
from pathlib import Path
from types import ModuleType

from game_api.ability import Ability
from game_api.catalogue import ABILITIES, abilities_in
from npcbot.companion.script import BUILTINS
from npcbot.content.document import Mistake, Mistakes
from npcbot.content.text_file import read_text


def load_abilities(path: Path) -> list[Ability]:
    """Raises Mistakes. The file is read anew each time, so that a saved change takes effect."""
    source = read_text(path)
    module = ModuleType(f"npcbot_ability_{hashlib.sha256(bytes(path)).hexdigest()[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look for it there
    try:
        exec(compile(source, path, "exec"), vars(module))
    except SyntaxError as error:
        raise Mistakes([Mistake(path, error.lineno, f"This is not valid Python: {error.msg}.")]) from None
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise Mistakes([Mistake(path, lines[-1] if lines else None, f"{type(error).__name__}: {error}.")]) from None
    if not (abilities := abilities_in(module)):
        raise Mistakes([Mistake(path, None, "No function here is marked with `@ability()`.")])
    taken = [each for each in abilities if each.name in ABILITIES or each.name in BUILTINS or not each.name.isascii()]
    if taken:
        fault = "is in the game API already, or is not plain ASCII. Choose another name."
        raise Mistakes([Mistake(path, line_of(each), f"`{each.name}` {fault}") for each in taken])
    return abilities


def line_of(ability: Ability) -> int:
    return ability.function.__code__.co_firstlineno
