"""`check`: finds every mistake in a file, by line."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes
from npcbot.design.checkers import CheckResult
from npcbot.design.content_kinds import FOLDERS, kind_of
from npcbot.machine.problem import Problem


async def check_file(name: str) -> CheckResult:
    path = Path(name)
    try:
        path = lookup.find(name, "blueprints", *FOLDERS)
        result = await kind_of(path).check(path)
    except Mistakes as found:
        result = CheckResult(path, found.mistakes)
    except Problem as problem:
        result = CheckResult(path, [Mistake(path, None, str(problem).removeprefix(f"{path}: "))])
    if path.suffix.lower() in (".yaml", ".yml"):
        with suppress(Problem):
            return replace(result, warnings=[*Document(path).warnings, *result.warnings])
    return result
