"""A script with its arguments left blank, which is what lines of one kind have in common."""

import ast
import re
from functools import lru_cache

from npcbot.companion.script.check import is_literal, parse

_BLANK = re.compile(r"\0(\w+)\0")

Outline = tuple[str, ...]
"""Text at the even places, and at the odd ones the function whose arguments go there."""


def of_call(function: str) -> Outline:
    return (f"{function}(", function, ")")


@lru_cache(maxsize=4096)
def outline_of(script: str) -> Outline:
    """Arguments that are worked out, as from a variable, stay as they are."""
    tree = parse(script)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and all(map(is_literal, [*node.args, *(each.value for each in node.keywords)])):
            node.args, node.keywords = [ast.Name(f"\0{ast.unparse(node.func)}\0")], []
    return tuple(_BLANK.split(ast.unparse(tree)))


def functions_in(outline: Outline) -> tuple[str, ...]:
    return outline[1::2]


TALK = of_call("chat")
