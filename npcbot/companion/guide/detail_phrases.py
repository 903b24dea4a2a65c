"""Takes off a line the phrases that say where, for whom, except what and with what, and adds them to its script."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from game_api.catalogue import Whitelist
from game_api.details import ExtraList
from game_api.parameters import UnknownName, Vocabulary
from npcbot.companion.guide.reading import MARKS, Line, Token, text_of

Details = Mapping[str, str]
"""By the name of the parameter that takes each."""

_CALL = re.compile(r"^( *)(\w+)\((.*)\)$", re.MULTILINE)
_OF_A_PERSON = ("to", "who")
_BEFORE_A_NAME = frozenset(["the", "a", "an", "my", "our", "your", "that", "this"])
_BESIDE = "next to|beside|by|near|a?round|behind|in front of|(to the |on the )?(left|right) of|on top of"
_BUT = re.compile(r"(?:, )?\b(?:but(?: not| keep)?|except(?: for)?|apart from|other than) (?P<names>.+)")
_ROOF = re.compile(r"(?:an? )?((?:flat )?(?:\w+ )?)roof")


def split_details(line: Line, vocabulary: Vocabulary) -> tuple[Line, Details]:
    details: dict[str, str] = {}
    rest = [part for part in line if part.text not in MARKS - {","}]
    for take in (_take_place, _take_extras, _take_exceptions, _take_person):
        rest = take(rest, details, vocabulary)
    return rest, details


def _take_place(line: list[Token], details: dict[str, str], vocabulary: Vocabulary) -> list[Token]:
    for index, part in enumerate(line):
        if not part.is_name or index < 2:
            continue
        is_a_site = part.kind in ("spot", "proper") or ("shape" in part.meanings and line[index - 1].text != "a")
        is_a_path = any(each.meanings.get("shape") == "path" for each in line[:index])
        relations = _BESIDE + ("|at|in|inside|on" if is_a_site else "") + ("|to" if is_a_path else "")
        end = index - (line[index - 1].text in _BEFORE_A_NAME)
        for start in range(max(1, end - 4), end):
            if re.fullmatch(relations, relation := " ".join(each.text for each in line[start:end])):
                details["at"] = f"{relation} {part.meanings.get('proper', part.text)}"
                return [*line[:start], *line[index + 1 :]]
    return line


def _take_extras(line: list[Token], details: dict[str, str], vocabulary: Vocabulary) -> list[Token]:
    index = next((index for index, part in enumerate(line) if part.text == "with"), 0)
    # "with glass" alone is what the whole is made of.
    if not any("shape" in part.meanings for part in line[:index]) or text_of(line[index + 1 :]) == "glass":
        return line
    for end in range(len(line), index + 1, -1):
        with suppress(UnknownName):
            roof = _ROOF.search(phrase := text_of(line[index + 1 : end]))
            extras = ExtraList().read_text(re.sub(r" (in it|inside)$", "", _ROOF.sub("", phrase)), vocabulary)
            found = {key: value for key, value in (("extras", extras), ("roof", roof and roof[1].strip())) if value}
            if found or end == len(line):
                details |= found
                return [*line[:index], *line[end:]]
    return line


def _take_exceptions(line: list[Token], details: dict[str, str], vocabulary: Vocabulary) -> list[Token]:
    for index in range(2, len(line)):
        names = [str(part.meanings["thing"]) for part in line[index:] if "thing" in part.meanings]
        if names and _BUT.fullmatch(text_of(line[index:])):
            # In "all but the axe in the chest", the chest is no exception.
            details["but"] = " ".join(name for name in names if name not in ("chest", "barrel")) or names[0]
            return line[:index]
    return line


def _take_person(line: list[Token], details: dict[str, str], vocabulary: Vocabulary) -> list[Token]:
    for index, part in enumerate(line):
        mob = part.meanings.get("mob") if any(each.text.startswith("follow") for each in line[:index]) else None
        if index and (who := part.meanings.get("proper") or mob):
            details |= {"who": str(who)} | ({"to": str(who)} if "proper" in part.meanings else {})
            start = index - (line[index - 1].text in _BEFORE_A_NAME)
            return [*line[:start], Token("me"), *line[index + 1 :]]
    return line


def fit(details: Details, functions: Collection[str], allowed: Whitelist) -> bool:
    """Whether these functions have a parameter for each."""
    taken = {each.name for name in functions if name in allowed for each in allowed[name].parameters}
    people = details.keys() & _OF_A_PERSON
    return bool(details) and details.keys() - people <= taken and (not people or bool(people & taken))


def with_details(script: str, details: Details, allowed: Whitelist) -> str:
    def extended(call: re.Match[str]) -> str:
        indent, function, arguments = call.groups()
        names = [each.name for each in allowed[function].parameters] if function in allowed else []
        added = [
            f"{name}={json.dumps(details[name])}" for name in names if name in details and f"{name}=" not in arguments
        ]
        return f"{indent}{function}({', '.join(filter(None, [arguments, *added]))})"

    return _CALL.sub(extended, script) if details else script
