"""An ability as a tool: its description and schemas, and the script that a call to it stands for."""

from collections.abc import Mapping
from typing import Any

from mcp.types import Tool, ToolAnnotations

from game_api.ability import REQUIRED, Ability, Parameter
from game_api.details import RELATIONS, ItemList, Someone, Where
from game_api.knowledge.shapes import SHAPES
from game_api.parameters import AnyShape, FreeText, Kind, Loose, Number, OneOf

_ITEM = 'An item or a block, such as "stone_pickaxe", or a loose name such as "wood".'
_TARGET = (
    'A block, a mob, a player, a remembered place, a thing that it built, coordinates such as "10 64 -3", "me", '
    'or "that" for what the player looks at.'
)
_WHERE = (
    f"Coordinates, a place or a thing, optionally after one of: {', '.join(filter(None, RELATIONS))}. "
    "Empty is in front of the player, or with no player in front of the NPC."
)
_ONLY_IN_A_LOOP = "It is declined as a tool, which has no lines to repeat: call the other tools again instead."


def tool_for(ability: Ability) -> Tool:
    description = " ".join(ability.doc.split())
    return Tool(
        name=ability.name,
        description=f"{description} {_ONLY_IN_A_LOOP}" if _heads_a_loop(ability) else description,
        input_schema={
            "type": "object",
            "properties": {each.name: _schema_of(each) for each in ability.parameters},
            "required": [each.name for each in ability.parameters if each.default is REQUIRED],
            "additionalProperties": False,
        },
        output_schema=_result_schema(ability),
        annotations=ToolAnnotations(destructive_hint=ability.irreversible),
    )


def script_for(ability: Ability, arguments: Mapping[str, object]) -> str:
    """Raises BadCall. Names come from the signature and values are written as literals, so neither can be code."""
    given = {name: value for name, value in arguments.items() if value is not None}
    ability.arrange([], given)
    written = [
        # The first goes by position, so that a name which is a related ability's is passed on to that one.
        f"{each.name}={given[each.name]!r}" if index else repr(given[each.name])
        for index, each in enumerate(ability.parameters)
        if each.name in given
    ]
    call = f"{ability.name}({', '.join(written)})"
    return f"while {call}: pass" if _heads_a_loop(ability) else call


def _heads_a_loop(ability: Ability) -> bool:
    return ability.stands and ability.returns is bool


def _schema_of(parameter: Parameter) -> dict[str, Any]:
    has_default = parameter.default is not REQUIRED and isinstance(parameter.default, str | int | float)
    return {**_schema_of_kind(parameter.kind), **({"default": parameter.default} if has_default else {})}


def _schema_of_kind(kind: Kind) -> dict[str, Any]:
    match kind:
        case Number(least, most, whole):
            return {"type": "integer" if whole else "number", "minimum": least, "maximum": most}
        case FreeText(longest):
            return {"type": "string", "maxLength": longest}
        case OneOf(choices):
            return {"type": "string", "enum": list(choices)}
        case Loose():
            return {"type": "string", "description": _TARGET if kind.target else _ITEM}
        case AnyShape():
            return {"type": "string", "description": f"A blueprint's name, or one of: {', '.join(SHAPES)}."}
        case Where():
            return {"type": "string", "description": _WHERE}
        case Someone():
            return {"type": "string", "description": '"me", or the name of a player or a mob.'}
        case ItemList():
            return {"type": "string", "description": "Items, with commas between."}
    return {"type": "string"}


def _result_schema(ability: Ability) -> dict[str, Any]:
    always = {
        "outcome": {"type": "string"},
        "chat": {"type": "array", "items": {"type": "string"}},
    }
    value = {"value": {"type": "integer" if ability.counts else "boolean"}} if ability.returns else {}
    return {"type": "object", "properties": {**always, "error": {"type": "string"}, **value}, "required": list(always)}
