import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from game_api.ability import REQUIRED, BadCall
from game_api.catalogue import ABILITIES
from npcbot.mcp_server.tools import script_for, tool_for


def test_each_ability_is_a_tool_with_its_own_parameters():
    for ability in ABILITIES.values():
        tool = tool_for(ability)
        Draft202012Validator.check_schema(tool.input_schema)
        Draft202012Validator.check_schema(tool.output_schema)
        assert (tool.name, tool.annotations.destructive_hint) == (ability.name, ability.irreversible)
        assert tool.description
        assert list(tool.input_schema["properties"]) == [each.name for each in ability.parameters]
        assert tool.input_schema["required"] == [each.name for each in ability.parameters if each.default is REQUIRED]
        for schema in tool.input_schema["properties"].values():
            assert "default" not in schema or Draft202012Validator(schema).is_valid(schema["default"])


def test_a_schema_has_the_range_and_the_choices():
    assert tool_for(ABILITIES["mine"]).input_schema["properties"]["count"] == {
        "type": "integer",
        "minimum": 1,
        "maximum": 640,
        "default": 1,
    }
    assert tool_for(ABILITIES["turn"]).input_schema["properties"]["direction"]["enum"] == ["left", "right", "around"]


SCALARS = st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
CODE = st.sampled_from(['")\ndrop("everything', "')\ndrop('everything", "\\", "'''", "{count('bread')}"])
JSON = st.recursive(SCALARS | CODE, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4)


@settings(max_examples=50)
@given(JSON, JSON)
def test_any_argument_is_written_as_the_same_data(item, to):
    (statement,) = ast.parse(script_for(ABILITIES["give"], {"to": to, "count": None, "item": item})).body
    call = statement.value
    assert [ast.literal_eval(each) for each in call.args] == [item]
    assert {each.arg: ast.literal_eval(each.value) for each in call.keywords} == {"to": to}


@pytest.mark.parametrize("arguments", [{}, {"item": "bread", "count=1)\njump(": 1}, {"item": "bread", "npc": 1}])
def test_a_missing_or_unknown_argument_is_refused_with_the_signature(arguments):
    with pytest.raises(BadCall, match=r"`craft\(item, count=1\)`"):
        script_for(ABILITIES["craft"], arguments)
