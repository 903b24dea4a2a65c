"""The one table of the kinds of content. `check`, `eval`, `new` and the console all read it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from npcbot.companion import handbook_file, translations
from npcbot.companion.seed.file_format import SeedFile
from npcbot.content.lookup import top_level_of
from npcbot.design import checkers, evaluators
from npcbot.design.checkers import CheckResult
from npcbot.design.evaluators import Evaluator
from npcbot.games.intrigue.story import IntrigueFile
from npcbot.games.loading import PARTY_FILES
from npcbot.games.mystery.story import StoryFile
from npcbot.play import village
from npcbot.rooms.file_format import Room
from npcbot.session.settings import Settings
from npcbot.study.protocol import ProtocolFile

Detect = Callable[[Path, Callable[[], Mapping[str, Any]]], bool]
"""Is given the path, and a function that reads the file's top level as YAML."""


@dataclass(frozen=True)
class ContentKind:
    name: str
    detect: Detect
    check: Callable[[Path], Awaitable[CheckResult]]
    evaluator: Evaluator | None = None
    folder: str | None = None
    """Where such files are found by name, among the shipped ones and in NPCBOT_HOME."""
    schema: type[BaseModel] | None = None
    """The format that `new` writes a JSON Schema for."""
    starter: str | None = None
    """If `starters` has a file of this kind's name: the command that tries one, with {} for its name."""


def _has_a_key(*keys: str) -> Detect:
    return lambda _, read: bool(read().keys() & keys)


def _is_the_game(name: str) -> Detect:
    return lambda _, read: str(read().get("game")).lower() == name


def _is_a_scene(_: Path, read: Callable[[], Mapping[str, Any]]) -> bool:
    has_spots = "spots" in read() and not read().keys() & {"extends", "name"}  # as a seed with a job has
    return has_spots or ("layers" in read() and "onlookers" in read().get("spawns", ()))


# A file is of the first kind that detects it.
CONTENT_KINDS = (
    ContentKind("properties", lambda path, _: path.suffix.lower() == ".properties", checkers.check_properties),
    ContentKind(
        "settings", lambda path, _: path.name.lower() == "npcbot.yaml", checkers.check_settings, schema=Settings
    ),
    ContentKind("python", lambda path, _: path.suffix == ".py", checkers.check_python),
    ContentKind(
        "intrigue",
        _is_the_game("intrigue"),
        checkers.check_game,
        evaluators.INTRIGUE,
        folder="stories",
        schema=IntrigueFile,
    ),
    *(ContentKind(name, _is_the_game(name), checkers.check_game, folder="stories") for name in PARTY_FILES),
    ContentKind("unknown game", _has_a_key("game"), checkers.check_game, folder="stories"),
    ContentKind("cases", _has_a_key("cases"), checkers.check_cases, evaluators.SEED),
    ContentKind(
        "mystery",
        _has_a_key("facts", "characters"),
        checkers.check_mystery,
        evaluators.MYSTERY,
        folder="stories",
        schema=StoryFile,
        starter="mystery {}",
    ),
    ContentKind("intrigue's questions", _has_a_key("questions"), checkers.check_intrigue_questions),
    ContentKind("mystery's questions", _has_a_key("reworded", "small_talk"), checkers.check_mystery_questions),
    ContentKind(
        "study",
        _has_a_key("tasks"),
        checkers.check_study,
        folder="escape_rooms",
        schema=ProtocolFile,
        starter="study run {} --dry-run",
    ),
    ContentKind(
        "room",
        _has_a_key("goals", "triggers", "walkthrough"),
        checkers.check_room,
        evaluators.ROOM,
        folder="escape_rooms",
        schema=Room,
        starter="play --room {}",
    ),
    ContentKind(
        "handbook",
        _has_a_key("handbook"),
        checkers.check_handbook,
        folder=handbook_file.FOLDER,
        schema=handbook_file.HandbookFile,
        starter="try",
    ),
    ContentKind(
        "phrasebook",
        _has_a_key("language"),
        checkers.check_phrasebook,
        folder=translations.FOLDER,
        schema=translations.PhrasebookFile,
        starter="check {}",
    ),
    ContentKind(
        "village",
        _has_a_key("villagers"),
        checkers.check_village,
        evaluators.VILLAGE,
        folder=village.FOLDER,
        schema=village.VillageFile,
    ),
    ContentKind("scene", _is_a_scene, checkers.check_scene),
    ContentKind("blueprint", _has_a_key("layers"), checkers.check_blueprint, folder="blueprints"),
    ContentKind(
        "seed",
        lambda *_: True,
        checkers.check_seed,
        evaluators.SEED,
        folder="prompts",
        schema=SeedFile,
        starter="play --prompt {}",
    ),
)
KIND_NAMED = {kind.name: kind for kind in CONTENT_KINDS}
# A name is looked for in this order. A kind's folder that is not named here comes last.
FOLDERS = tuple(
    dict.fromkeys(["prompts", "escape_rooms", "stories", *(kind.folder for kind in CONTENT_KINDS if kind.folder)])
)


def kind_of(path: Path) -> ContentKind:
    """Raises Problem if the file cannot be read."""
    read = cache(partial(top_level_of, path))
    return next(kind for kind in CONTENT_KINDS if kind.detect(path, read))
