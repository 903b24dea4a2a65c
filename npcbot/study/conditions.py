"""A protocol with the seed and settings of each of its conditions."""

from dataclasses import dataclass

from npcbot.companion.seed.seed import Seed
from npcbot.content import lookup
from npcbot.content.document import Document, Mistakes
from npcbot.machine.problem import Problem
from npcbot.rooms.file_format import FOLDER
from npcbot.session.loading import game_at, seed_named
from npcbot.session.settings import Settings
from npcbot.study.protocol import StudyProtocol, load_protocol


@dataclass(frozen=True)
class Treatment:
    seed: Seed
    settings: Settings


def protocol_named(name: str) -> StudyProtocol:
    path = lookup.find(name, FOLDER)
    if "layers" in (keys := lookup.top_level_of(path)) and "tasks" not in keys:
        raise Problem(f"{path} is a room, not a study. Play it with `play --room`.")
    return load_protocol(path, game_at())


def treatments_of(protocol: StudyProtocol, settings: Settings) -> dict[str, Treatment]:
    """A condition's seed or model file may lie beside the protocol."""
    treatments = {}
    for index, arm in enumerate(protocol.file.conditions):
        try:
            seed = seed_named(
                str(lookup.find_from(protocol.path, arm.prompt, "prompts")) if arm.prompt else settings.prompt
            )
        except Mistakes:
            raise
        except Problem as problem:
            raise Mistakes([Document(protocol.path).mistake(("conditions", index, "prompt"), str(problem))]) from None
        given = arm.model_dump(include={"model", "base_url", "shortcuts"}, exclude_none=True)
        if arm.model and (beside := protocol.path.parent / arm.model).is_file():
            given["model"] = str(beside)
        treatments[arm.id] = Treatment(seed, settings.model_copy(update=given))
    return treatments
