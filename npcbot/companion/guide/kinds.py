"""Puts into a script the kind of a thing that the line gave, where the model wrote a vaguer or a made-up name."""

import re

from game_api.knowledge.names import Names

_A_MATERIAL = re.compile(r'(?<=build\(")(\w+", ")(([a-z]+)_\w+)')
_A_RECIPE = re.compile(r'tell_recipe\("(\w+)"\)')
_A_PLAIN_HOLE = re.compile(r'^dig\((?=\)|at="(?!around))', re.MULTILINE)
_A_TRENCH = re.compile(r"\ban? (\w+ )?(trench|ditch|channel|canal|gutter|furrow)\b")
_HOW_MANY = re.compile(r"\bhow (?:many|much) (\w+?)s?\b")


def with_kinds(code: str, said: str, names: Names) -> str:
    """A wall of "green_planks" is of wool, the sword of "how much gold for a sword" is golden, and a ditch is long."""

    def in_wool(found: re.Match[str]) -> str:
        is_a_colour = found[3] in said.lower() and names.is_a_colour(found[3]) and not names.thing(found[2])
        return f"{found[1]}{found[3]}_wool" if is_a_colour else found[0]

    if (recipe := _A_RECIPE.fullmatch(code)) and (material := _HOW_MANY.search(said.lower())):
        item = names.exact(f"{material[1]}_{recipe[1]}")
        return code.replace(f'"{recipe[1]}"', f'"{item}"') if item in names.families.get(recipe[1], ()) else code
    if _A_TRENCH.search(said.lower()):
        code = _A_PLAIN_HOLE.sub("dig(1, 8, ", code).replace("8, )", "8)")
    return _A_MATERIAL.sub(in_wool, code)
