"""A designer's Python file. It is the designer's own code, and runs outside the sandbox."""

import hashlib
import sys
import traceback
from pathlib import Path
from types import ModuleType

from npcbot.content.document import Mistake, Mistakes
from npcbot.content.text_file import read_text


def run_file(path: Path) -> ModuleType:
    """Raises Mistakes. The file is read anew each time, so that a saved change takes effect."""
    source = read_text(path)
    module = ModuleType(f"npcbot_file_{hashlib.sha256(bytes(path)).hexdigest()[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look for it there
    try:
        exec(compile(source, path, "exec"), vars(module))
    except SyntaxError as error:
        raise Mistakes([Mistake(path, error.lineno, f"This is not valid Python: {error.msg}.")]) from None
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise Mistakes([Mistake(path, lines[-1] if lines else None, f"{type(error).__name__}: {error}.")]) from None
    return module
