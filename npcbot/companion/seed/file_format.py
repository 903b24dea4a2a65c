"""The seed's file format: a character, and examples of players' words with the code that answers them."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game_api.catalogue import PHRASES
from game_api.phrasebook import placeholders
from npcbot.companion.script.check import speech
from npcbot.companion.seed.seed import Initiative
from npcbot.content.document import Document, Format, Mistake, Section, Texts, suggestion
from npcbot.jobs.file_format import Coordinates, Post, Quest, Shop

LOGIN_NAME = re.compile(r"\w{3,16}", re.ASCII)


def _a_login(name: str) -> str:
    if not LOGIN_NAME.fullmatch(name):
        raise ValueError("is a Minecraft login, so it must be 3 to 16 letters, digits or underscores")
    return name


Login = Annotated[str, AfterValidator(_a_login)]


def _from_yes_or_no(value: object) -> object:
    return {"false": "off", "no": "off", "true": "seldom", "yes": "seldom", "on": "seldom"}.get(
        str(value).lower(), value
    )


class WrittenExample(Section):
    player: str
    also: Texts = Field(default_factory=list)
    says: str | None = None
    code: str | None = None
    result: str | None = None

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if (self.says is None) == (self.code is None):
            raise ValueError("needs either `says` or `code`, and not both")
        return self

    @property
    def script(self) -> str:
        return self.code.strip() if self.code is not None else speech(self.says or "")


class SeedFile(Format):
    extends: str | None = None
    name: Login | None = None
    persona: str = ""
    lore: Texts = Field(default_factory=list)
    greeting: str | None = None
    context_tokens: int = Field(default=4096, ge=256, le=1_000_000)
    seed_tokens: int | None = Field(default=None, ge=128, le=1_000_000)
    grammar: bool = True
    repair: bool = True
    informed: bool = True
    attacks_players: bool = False
    initiative: Annotated[Initiative, BeforeValidator(_from_yes_or_no)] = "seldom"
    abilities: Texts = Field(default_factory=list)
    only: Texts | None = None
    without: Texts = Field(default_factory=list)
    phrases: dict[str, str] = Field(default_factory=dict)
    examples: list[WrittenExample] = Field(default_factory=list)
    post: Post | None = None
    shop: Shop | None = None
    quests: list[Quest] = Field(default_factory=list)
    spots: dict[str, Coordinates] = Field(default_factory=dict)


def mistakes_in_phrases(document: Document, written: SeedFile) -> list[Mistake]:
    places: dict[tuple[str, ...], str] = {("phrases", key): phrase for key, phrase in written.phrases.items()}
    places |= {("greeting",): written.greeting} if written.greeting else {}
    faults = {place: fault_in_phrase(place[-1], phrase) for place, phrase in places.items()}
    return [document.mistake(place, fault) for place, fault in faults.items() if fault]


def fault_in_phrase(key: str, phrase: str) -> str | None:
    if key not in PHRASES:
        return f"`{key}` is not in the phrasebook.{suggestion(key, PHRASES)}"
    allowed = sorted(placeholders(PHRASES[key]))
    try:
        if placeholders(phrase) <= set(allowed):
            phrase.format(**dict.fromkeys(allowed, ""))
            return None
    except (ValueError, LookupError):
        pass
    return f"In braces, `{key}` can use {' and '.join(f'{{{name}}}' for name in allowed) or 'nothing'}."
