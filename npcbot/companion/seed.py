"""A seed: a character, and examples of players' words with the code that answers them."""

import json
import re
from pathlib import Path
from typing import Self

from pydantic import Field, field_validator, model_validator

from game_api.knowledge.names import Names
from game_api.parameters import Vocabulary
from game_api.phrasebook import PHRASES, placeholders
from npcbot.companion.script import Rejected, check
from npcbot.content.document import Document, Format, Mistake, Mistakes, Section, suggestion

LOGIN_NAME = re.compile(r"\w{3,16}", re.ASCII)


class Example(Section):
    player: str
    says: str | None = None
    code: str | None = None
    result: str | None = None
    """What happened next. An example that follows can then refer back to it."""

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if (self.says is None) == (self.code is None):
            raise ValueError("needs either `says` or `code`, and not both")
        return self

    @property
    def script(self) -> str:
        return self.code.strip() if self.code is not None else speech(self.says or "")


class Seed(Format):
    name: str
    persona: str = ""
    context_tokens: int = Field(default=4096, ge=256, le=1_000_000)
    grammar: bool = True
    repair: bool = True
    attacks_players: bool = False
    phrases: dict[str, str] = Field(default_factory=dict)
    examples: list[Example] = Field(min_length=1)

    @field_validator("name")
    @classmethod
    def _a_login(cls, name: str) -> str:
        if not LOGIN_NAME.fullmatch(name):
            raise ValueError("is a Minecraft login, so it must be 3 to 16 letters, digits or underscores")
        return name

    def renamed(self, name: str) -> "Seed":
        """The same character under another name, in its persona and examples too."""
        return Seed.model_validate_json(re.sub(rf"\b{self.name}\b", name, self.model_dump_json()))


def speech(text: str) -> str:
    """The script that says something."""
    return f"chat({json.dumps(' '.join(text.split()), ensure_ascii=False)})"


def load_seed(path: Path, names: Names) -> Seed:
    """Raises Mistakes with all that is wrong in the file."""
    document = Document(path)
    seed = document.read_as(Seed)
    mistakes = [*_in_examples(document, seed, names), *_in_phrases(document, seed)]
    if mistakes:
        raise Mistakes(mistakes)
    return seed


def _in_examples(document: Document, seed: Seed, names: Names) -> list[Mistake]:
    mistakes = []
    for index, example in enumerate(seed.examples):
        try:
            check(example.script, Vocabulary(names))
        except Rejected as rejected:
            mistakes.append(document.mistake(("examples", index, "code"), str(rejected), below=rejected.line - 1))
    return mistakes


def _in_phrases(document: Document, seed: Seed) -> list[Mistake]:
    mistakes = []
    for key, phrase in seed.phrases.items():
        if key not in PHRASES:
            problem = f"`{key}` is not in the phrasebook.{suggestion(key, PHRASES)}"
        else:
            allowed = sorted(placeholders(PHRASES[key]))
            try:
                if placeholders(phrase) <= set(allowed):
                    phrase.format(**dict.fromkeys(allowed, ""))
                    continue
            except (ValueError, LookupError):
                pass
            problem = f"In braces, `{key}` can use {' and '.join(f'{{{name}}}' for name in allowed) or 'nothing'}."
        mistakes.append(document.mistake(("phrases", key), problem))
    return mistakes
