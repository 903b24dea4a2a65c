"""With no number, "put the coal in the chest" and "give me the logs" mean all that it carries."""

import re

from npcbot.companion.guide.reading import Line

_UNCOUNTED = re.compile(r'^( *)(put|give)\((".*")\)$', re.MULTILINE)


def functions_for_all(line: Line) -> frozenset[str]:
    """Those whose count, if a script for this line leaves it out, is to be all and not 1."""
    words = {part.text for part in line}
    if words & {"a", "an", "one", "some", "everything"} or any(part.kind == "number" for part in line):
        return frozenset()
    plural = any(part.kind == "thing" and part.text.endswith("s") and not part.text.endswith("ss") for part in line)
    return frozenset(["put", "give"] if plural or words & {"all", "them", "both"} else ["put"])


def with_all(script: str, functions: frozenset[str]) -> str:
    def counted(call: re.Match[str]) -> str:
        indent, function, item = call.groups()
        return (
            f"{indent}{function}({item}, count({item}))"
            if function in functions and item != '"everything"'
            else call[0]
        )

    # After a `get` or a `craft`, what is meant is what that brought.
    return script if re.search(r"\b(get|craft|mine|take)\(", script) else _UNCOUNTED.sub(counted, script)
