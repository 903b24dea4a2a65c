"""From what `game` was asked for to the game that the table plays."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes, suggestion
from npcbot.content.python_file import run_file
from npcbot.games.impostor.file_format import ImpostorFile
from npcbot.games.intrigue import setup
from npcbot.games.intrigue.loading import KIND as INTRIGUE
from npcbot.games.intrigue.loading import load_intrigue, thin_corpora
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.table import Game
from npcbot.games.table.party_file import CAMPFIRE, FOLDER, load_party_file
from npcbot.games.werewolf.file_format import WerewolfFile
from npcbot.machine.problem import Problem
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION
from npcbot.scenes.scene import Place
from npcbot.scenes.staging import ready_to_stage
from npcbot.session.loading import game_at

PARTY_FILES: dict[str, type[WerewolfFile | ImpostorFile]] = {"werewolf": WerewolfFile, "impostor": ImpostorFile}
KINDS = (*PARTY_FILES, INTRIGUE)
MOST_PLAYERS = 16


def kind_of(name: str) -> str:
    """One of ours by its name, or a game's own Python file by its whole path."""
    if name.lower() in KINDS:
        return name.lower()
    if name.endswith(".py"):
        return str(Path(name).expanduser().resolve())
    cure = suggestion(name, KINDS) or f" There are {', '.join(KINDS)}, or give a game's own .py file."
    raise Problem(f"There is no game `{name}`.{cure}")


def content_for(kind: str, story: str | None, changes: Mapping[str, Any]) -> dict[str, Any]:
    """All that is needed to set the same game up again. `changes` are the flags that were given."""
    keys = PARTY_FILES[kind].model_fields if kind in PARTY_FILES else setup.SETTINGS if kind == INTRIGUE else ()
    for key in changes.keys() - set(keys):
        raise Problem(f"--{key.replace('_', '-')} is not a setting of {Path(kind).name}.")
    if kind == INTRIGUE:
        return setup.intrigue_content(story, changes)
    if kind not in PARTY_FILES:
        return {}
    file = load_party_file(lookup.find(story or kind, FOLDER), kind, PARTY_FILES[kind])
    try:
        return PARTY_FILES[kind].model_validate({**file.model_dump(), **changes}).model_dump()
    except ValidationError as error:
        first = error.errors()[0]
        fault = first["msg"].removeprefix("Value error, ").replace("Input ", "")
        raise Problem(f"--{str(first['loc'][0]).replace('_', '-')} {fault}.") from None


def game_from(kind: str, content: Mapping[str, Any], humans: int) -> Game:
    game = PARTY_FILES[kind].model_validate(content).game_for(humans) if kind in PARTY_FILES else own_game(Path(kind))
    if humans > game.players:
        raise Problem(f"{game.name} has {game.players} seats, which is too few for {humans} people.")
    return game


def own_game(path: Path) -> Game:
    game = getattr(run_file(path), "GAME", None)
    if not isinstance(game, Game):
        raise Mistakes([Mistake(path, None, "A game's file needs `GAME = Game(...)`.")])
    if not 2 <= game.players <= MOST_PLAYERS:
        raise Mistakes([Mistake(path, None, f"A game has from 2 to {MOST_PLAYERS} players.")])
    if required := [name for name, field in game.state.model_fields.items() if field.is_required()]:
        raise Mistakes([Mistake(path, None, f"`{required[0]}` of the game's state needs a default.")])
    return game


def place_for(game: Game) -> Place:
    document = Document(game.scene or CAMPFIRE)
    return ready_to_stage(document, document.read_as(Place), game_at(), Syntax(VERSION), ["onlookers"])


def check_game_file(path: Path) -> tuple[str, list[Mistake]]:
    """Returns what it is, and warnings. Raises Mistakes."""
    document = Document(path)
    if (kind := str(document.data["game"]).lower()) not in KINDS:
        raise Mistakes([document.mistake(("game",), f"`game` must be one of {', '.join(KINDS)}.")])
    if kind == INTRIGUE:
        story = load_intrigue(path)
        place_for(Intrigue(story).game)
        minutes = sum(act.time for act in story.file.acts) / 60
        return f"an intrigue for {len(story.chairs)} people, with {minutes:.0f} minutes of acts", [*thin_corpora(story)]
    game = game_from(kind, content_for(kind, str(path), {}), 0)
    place_for(game)
    return f"{game.name}, for {game.players} players", []
