"""A party game's file: its settings, personas and wording. One of the user's holds only what differs from ours."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.content import lookup
from npcbot.content.document import Document, Format, Mistakes, Section, Texts
from npcbot.content.duration import Seconds
from npcbot.games.table import wording
from npcbot.machine import folders
from npcbot.machine.problem import Problem

FOLDER = "stories"
CAMPFIRE = folders.shipped() / FOLDER / "scenes" / "campfire.yaml"


@cache
def _shipped(game: str) -> Any:
    return Document(folders.shipped() / FOLDER / f"{game}.yaml").data


class ReplyExample(Section):
    asked: str
    reply: dict[str, str]


class Persona(Section):
    about: str
    begins: Texts = Field(default_factory=list)
    """Words that it likes to begin with."""


class PartyFile(Format):
    game: str
    title: str
    rules: str
    speak_time: Seconds
    vote_time: Seconds
    names: list[str] = Field(default_factory=list)
    personas: list[Annotated[Persona, BeforeValidator(lambda it: {"about": it} if isinstance(it, str) else it)]] = (
        Field(min_length=1)
    )
    examples: list[ReplyExample]
    wording: dict[str, str]
    scene_file: str | None = None

    def for_the_table(self) -> dict[str, Any]:
        """What every game takes from its file, as `Game` names it."""
        truths = {"true": True, "false": False}
        examples = [(e.asked, {key: truths.get(text, text) for key, text in e.reply.items()}) for e in self.examples]
        return {
            "name": self.title,
            "rules": self.rules,
            "examples": examples,
            "personas": [each.about for each in self.personas],
            "names": self.names,
            "speak_seconds": self.speak_time,
            "vote_seconds": self.vote_time,
            # A game that was begun before an upgrade lacks the lines that came with it.
            "wording": {**_shipped(self.game.lower())["wording"], **self.wording},
            "scene": Path(self.scene_file) if self.scene_file else None,
        }


File = TypeVar("File", bound=PartyFile)


def load_party_file(path: Path, game: str, kind: type[File]) -> File:
    """Raises Mistakes."""
    usual, document = _shipped(game), Document(path)
    own = document.data
    if not isinstance(own, dict) or str(own.get("game", "")).lower() != game:
        raise Mistakes([document.mistake(("game",), f"A file for this game needs the line `game: {game}`.")])
    document.data = {**usual, **own}
    file = document.read_as(kind)
    faults = wording.faults_in(file.wording, {**wording.PHRASES, **usual["wording"]})
    mistakes = [document.mistake(("wording", key), fault) for key, fault in faults]
    for index, name in enumerate(file.names):
        if not LOGIN_NAME.fullmatch(name):
            mistakes.append(
                document.mistake(("names", index), f"`{name}` must be 3 to 16 letters, digits or underscores.")
            )
    try:
        scene = file.scene_file and str(lookup.find_from(path, file.scene_file, FOLDER).resolve())
    except Problem as problem:
        mistakes.append(document.mistake(("scene_file",), str(problem)))
    if mistakes:
        raise Mistakes(mistakes)
    return file.model_copy(update={"wording": {**usual["wording"], **file.wording}, "scene_file": scene})
