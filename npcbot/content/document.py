"""A YAML file whose every scalar is text, and whose mistakes are told by line."""

import copy
import difflib
import re
import types
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, field_validator
from pydantic_core import ErrorDetails

from npcbot.content.text_file import composed, read_text
from npcbot.machine.problem import Problem

KeyPath = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

MOST_VALUES = 200_000
DEEPEST = 30
_PASTED_SPACES = re.compile(r"(?m)^[- \xa0]+|:\xa0+")
"""Text from a web page has no-break spaces where YAML needs plain ones."""
_HASH = re.compile(r" +(#[^\s#].{0,20})")
_CURLY = re.compile("\u201c([^\u201c\u201d]*)\u201d|\u2018([^\u2018]*)\u2019")
_OPENINGS = re.compile(r"(?:[\[{][ \n]*){%d}" % (4 * DEEPEST))  # noqa: UP031


AS_A_LIST = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
GameName = Annotated[str, AfterValidator(lambda text: "_".join(text.lower().removeprefix("minecraft:").split()))]
"""An item, which may be written as the game shows it or as a command names it."""
Texts = Annotated[list[str], AS_A_LIST]
"""A list of which a single entry may be written by itself."""


class Section(BaseModel):
    """A part of a file. A misspelt key is a mistake, not something to ignore."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Format(Section):
    """A whole file."""

    version: int = 1

    @field_validator("version")
    @classmethod
    def _known(cls, version: int) -> int:
        if version != 1:
            raise ValueError(f"is {version}, and this npcbot reads version 1. A newer file needs a newer npcbot")
        return version


@dataclass(frozen=True)
class Mistake:
    path: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}" if self.line else f"{self.path}: {self.message}"


class Mistakes(Problem):
    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        self.mistakes = sorted(mistakes, key=lambda mistake: mistake.line or 0)
        super().__init__("\n".join(map(str, self.mistakes)))


def suggestion(word: str, choices: Iterable[str]) -> str:
    near = difflib.get_close_matches(word.lower(), list(choices), 1, 0.55)
    return f" Did you mean `{near[0]}`?" if near else ""


class Document:
    def __init__(self, path: Path, blanks: Sequence[str] = ("",)) -> None:
        """An unquoted value among `blanks` counts as left out."""
        self.path = path
        self._blanks = blanks
        self._lines: dict[KeyPath, int] = {}
        self.text = text = read_text(path)
        if deep := _OPENINGS.search(text):  # the parser would take minutes to say so
            raise Mistakes([Mistake(path, text.count("\n", 0, deep.start()) + 1, "This file is nested too deeply.")])
        try:
            root = yaml.compose(_PASTED_SPACES.sub(lambda it: it[0].replace("\xa0", " "), text), yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError) as error:
            raise Mistakes([self._unreadable(error, text)]) from None
        self.root = root
        self.warnings: list[Mistake] = []
        self.data = {} if root is None else self._value(root, ())

    def mistake(self, place: KeyPath, message: str, below: int = 0) -> Mistake:
        """At the value in `place`, or at the nearest thing round it that exists."""
        while place and place not in self._lines:
            place = place[:-1]
        return Mistake(self.path, self._lines.get(place, 1) + below, message)

    def part(self, key: str) -> "Document":
        """What stands under one key, as if it were the whole file."""
        part = copy.copy(self)
        part.data = self.data[key]
        part._lines = {place[1:]: line for place, line in self._lines.items() if place[:1] == (key,)}
        return part

    def read_as(self, model: type[Model]) -> Model:
        version = self.data.get("version") if isinstance(self.data, dict) else None
        try:
            # By itself, since a newer file's other keys would only be reported as mistakes.
            if version is not None and issubclass(model, Format):
                Format.model_validate({"version": version})
            return model.model_validate(self.data)
        except ValidationError as error:
            raise Mistakes([self.mistake(each["loc"], _explained(each, model)) for each in error.errors()]) from None

    def _value(self, node: yaml.Node, place: KeyPath) -> Any:
        block = isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")
        self._lines[place] = node.start_mark.line + 1 + block
        if len(self._lines) > MOST_VALUES or len(place) > DEEPEST:
            raise Mistakes(
                [self.mistake(place, "This file is too large or too deep once its aliases are written out.")]
            )
        if isinstance(node, yaml.ScalarNode):
            return composed(node.value if node.style else self._plain(node))
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*place, index)) for index, item in enumerate(node.value)]
        fields, seen = {}, set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise Mistakes([self.mistake(place, "Text that begins with { or [ must be in quotes.")])
            if key.value in seen:
                raise Mistakes([Mistake(self.path, key.start_mark.line + 1, f"`{key.value}` is given twice.")])
            seen.add(key.value)
            if not (isinstance(value, yaml.ScalarNode) and not value.style and value.value in self._blanks):
                name = composed(key.value)
                fields[name] = self._value(value, (*place, name))
            else:
                self._plain(value)
        return fields

    def _plain(self, node: yaml.Node) -> str:
        """Curly quotes, as a word processor writes them, count as quotes."""
        if cut := _HASH.match(self.text, node.end_mark.index):
            warning = f"`{cut[1]}` is taken for a comment. Put the text in quotes, or a space after the #."
            self.warnings.append(Mistake(self.path, node.end_mark.line + 1, warning))
        quoted = _CURLY.fullmatch(node.value)
        return str(quoted[quoted.lastindex or 0] if quoted else node.value)

    def _unreadable(self, error: Exception, text: str) -> Mistake:
        if isinstance(error, yaml.reader.ReaderError):
            return Mistake(self.path, text.count("\n", 0, error.position) + 1, "This is not plain text.")
        if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
            return Mistake(self.path, 1, "This file is nested too deeply.")
        problem = error.problem or ""
        if "'\\t'" in problem:
            message = "YAML does not allow a tab here. Use spaces."
        elif "but got '?'" in problem:
            message = "Between brackets or braces, text with a question mark must be in quotes."
        elif "mapping values" in problem:
            message = "Text with a colon in it must be in quotes, or this line is indented too far."
        else:
            message = f"This is not valid YAML: {problem}. Check the indentation, and put odd text in quotes."
        return Mistake(self.path, error.problem_mark.line + 1, message)


def _explained(error: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((f"`{part}`" for part in reversed(error["loc"]) if isinstance(part, str)), "The file")
    if error["loc"] and isinstance(error["loc"][-1], int):
        key = f"This entry of {key}"
    match error["type"]:
        case "missing":
            return f"{key} is missing."
        case "extra_forbidden":
            known = _keys_at(model, error["loc"][:-1])
            cure = suggestion(str(error["loc"][-1]), known) or f" The keys are {', '.join(known)}."
            return f"{key} is not a key here.{cure}"
        case "model_type" | "dict_type":
            return f"{key} must be made of `key: value` lines."
        case "list_type" | "tuple_type":
            return f"{key} must be a list, with a dash before each entry."
        case "string_type":
            return f"{key} must be text. Put it in quotes."
        case "value_error":
            return f"{key} {error['msg'].removeprefix('Value error, ')}."
    return f"{key} is `{error['input']}`: {error['msg'].replace('Input', 'it', 1).split(', unable')[0]}."


def _keys_at(model: Any, place: KeyPath) -> list[str]:
    for part in place:
        model = model.model_fields[part].annotation if hasattr(model, "model_fields") else get_args(model)[-1]
        if isinstance(model, types.UnionType):
            model = get_args(model)[0]
    return list(model.model_fields)
