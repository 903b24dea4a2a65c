"""A format as a JSON Schema, for an editor's completion. `check` knows more than a schema can."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from npcbot.content.document import AS_A_LIST


class _AsWritten(GenerateJsonSchema):
    """An editor reads `no` as false and `1:30` as text, where we read both as the key needs."""

    def str_schema(self, schema: core_schema.StringSchema) -> dict[str, Any]:
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> dict[str, Any]:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]}]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> dict[str, Any]:
        usual = super().function_before_schema(schema)
        other = usual["items"] if schema["function"]["function"] is AS_A_LIST.func else {"type": "string"}
        return {"anyOf": [usual, other]}


def schema_of(format_: type[BaseModel]) -> dict[str, Any]:
    return {"$schema": _AsWritten.schema_dialect, **format_.model_json_schema(schema_generator=_AsWritten)}
