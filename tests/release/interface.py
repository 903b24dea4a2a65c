"""The public interface, as one statement on each line.

At a release, `python -m tests.release.interface` adds what is new to interface.txt. It never removes a line.
"""

import dataclasses
import inspect
import json
import os
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from unittest import mock

import typer
from fastapi import FastAPI
from pydantic import BaseModel
from typer.testing import CliRunner

import game_api
import npcbot
from game_api.ability import REQUIRED
from game_api.catalogue import ABILITIES, PHRASES
from game_api.knowledge.shapes import SHAPES
from game_api.phrasebook import placeholders
from npcbot.cli import app
from npcbot.console import guest_routes, operator_routes
from npcbot.study.codebook import CODEBOOK

RECORDED = Path(__file__).with_name("interface.txt")


def statements():
    """Each stays true when something optional is added, and not when something is removed, renamed or required."""
    return {
        *_commands("npcbot", typer.main.get_command(app)),
        *_routes(),
        *_game_api(),
        *_importable_names(),
        *_file_formats(),
        *(f"phrase {key} may use {{{name}}}" for key, phrase in PHRASES.items() for name in placeholders(phrase)),
        *(f"phrase {key}" for key in PHRASES),
        *(f"export {table} has {column}" for table, (_, columns) in CODEBOOK.items() for column in columns),
    }


def _commands(name, command):
    options = [each for each in command.params if each.param_type_name == "option"]
    arguments = [each for each in command.params if each not in options]
    yield f"command {name} requires ({', '.join(each.opts[0] for each in options if each.required)})"
    yield f"command {name} requires {sum(each.required for each in arguments)} argument(s)"
    for place, each in enumerate(arguments, 1):
        yield f"command {name} takes argument {place}{', repeated' if each.nargs == -1 else ''}"
    for each in options:
        values = f"{0 if each.is_flag else each.nargs} value(s){', repeated' if each.multiple else ''}"
        yield from (f"command {name} takes {flag} with {values}" for flag in each.opts)
    for child, each in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {child}", each)


def _routes():
    console = FastAPI()
    console.include_router(operator_routes.routes)
    console.include_router(guest_routes.routes)
    schema = console.openapi()
    for path, verbs in schema["paths"].items():
        for verb, route in verbs.items():
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
            fields = _resolved(body, schema) if body else {}
            query = [each for each in route.get("parameters", []) if each["in"] == "query"]
            required = [*fields.get("required", []), *(each["name"] for each in query if each["required"])]
            yield f"route {verb.upper()} {path} requires ({', '.join(sorted(required))})"
            for key in (*fields.get("properties", {}), *(f"?{each['name']}" for each in query)):
                yield f"route {verb.upper()} {path} takes {key}"


def _game_api():
    for name, ability in ABILITIES.items():
        yield from _parameters(f"function {name}", [(each.name, each.default) for each in ability.parameters])
        if ability.counts:
            yield f"function {name} returns a number"
    yield from (f"shape {name}" for name in SHAPES)


def _importable_names():
    found = [each for top in (npcbot, game_api) for each in walk_packages(top.__path__, f"{top.__name__}.")]
    for package in (npcbot, game_api, *(import_module(each.name) for each in found if each.ispkg)):
        for name in getattr(package, "__all__", ()):
            yield from _member(f"python {package.__name__}.{name}", getattr(package, name))


def _member(name, value):
    yield name
    if inspect.isfunction(value):
        yield from _signature(name, value)
    elif inspect.isclass(value) and issubclass(value, BaseModel):
        yield from (f"{name}.{field}" for field in value.model_fields)
    elif inspect.isclass(value) and not issubclass(value, Exception):
        yield from _signature(name, value)
        if dataclasses.is_dataclass(value):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(value))
        for attribute, member in vars(value).items():
            if not attribute.startswith("_") and (inspect.isfunction(member) or isinstance(member, property)):
                yield from _member(f"{name}.{attribute}", member)


def _signature(name, function):
    every = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    named = [each for each in every if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    by_keyword = {each.name for each in named if each.kind is each.KEYWORD_ONLY}
    yield from _parameters(name, [(each.name, each.default) for each in named], by_keyword)


def _parameters(name, parameters, by_keyword=()):
    yield f"{name} requires ({', '.join(key for key, default in parameters if default is REQUIRED)})"
    for place, (key, default) in enumerate(parameters, 1):
        usual = f", by default {default!r}" if isinstance(default, str | int | float | None) else ""
        yield f"{name} takes {key}{'' if key in by_keyword else f' in place {place}'}{usual}"


def _file_formats():
    """The keys of each kind of file, from the schemas that `npcbot new` writes."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, NPCBOT_HOME=home):
        with mock.patch("signal.signal"):
            assert CliRunner().invoke(app, ["new", "seed"]).exit_code == 0
        for path in Path(home, "schemas").iterdir():
            schema = json.loads(path.read_text("utf-8"))
            yield from _keys(f"file {path.stem}", schema, schema)


def _keys(name, part, schema, within=()):
    if part.get("$ref") in within:
        return
    within, part = (*within, *filter(None, [part.get("$ref")])), _resolved(part, schema)
    if "properties" in part:
        yield f"{name} requires ({', '.join(sorted(part.get('required', [])))})"
    for key, inner in part.get("properties", {}).items():
        yield f"{name}.{key}"
        yield from _keys(f"{name}.{key}", inner, schema, within)
    for inner in (*part.get("anyOf", []), part.get("items"), part.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from _keys(name, inner, schema, within)


def _resolved(part, schema):
    if "$ref" not in part:
        return part
    for key in part["$ref"].split("/")[1:]:
        schema = schema[key]
    return schema


def recorded():
    return set(RECORDED.read_text("utf-8").splitlines()) if RECORDED.exists() else set()


if __name__ == "__main__":
    RECORDED.write_text("".join(f"{line}\n" for line in sorted(recorded() | statements())), "utf-8")
