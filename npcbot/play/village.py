"""A village: characters with jobs, and the buildings that they work in, in a world of its own that is kept."""

import asyncio
import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import Field

from game_api.knowledge.game import GameKnowledge
from npcbot.companion.group import CompanionGroup
from npcbot.companion.seed.loading import load_seed
from npcbot.companion.seed.seed import Seed
from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes, Texts, suggestion
from npcbot.jobs.file_format import Coordinates
from npcbot.jobs.mistakes import unreachable
from npcbot.journal.store import Journal
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION, WorldSettings
from npcbot.scenes.scene import Scene, mistakes_in
from npcbot.scenes.staging import Stage, unstageable
from npcbot.scenes.triggers import Amounts, faults_in
from npcbot.session.settings import FurtherCompanion, Settings

FOLDER = "villages"
LOOK_EVERY_S = 1


class VillageFile(Scene):
    title: str
    intro: str = ""
    villagers: Texts = Field(min_length=1)
    origin: Coordinates
    carry: Amounts = Field(default_factory=dict)


@dataclass(frozen=True)
class Village:
    path: Path
    file: VillageFile
    seeds: list[Seed]

    def with_its_cast(self, settings: Settings) -> Settings:
        first, *others = (str(seed.lineage[0]) for seed in self.seeds)
        further = [*(FurtherCompanion(prompt=each) for each in others), *settings.companions]
        own = {"server": None, "lan": False, "world": None, "account": None}
        return settings.model_copy(update={"prompt": first, "companions": further, **own})

    def world(self, usual: WorldSettings) -> WorldSettings:
        """Always the same valley, since its characters' places are coordinates."""
        name = re.sub(r"[^\w-]+", "_", f"village-{self.path.stem.lower()}")
        return replace(usual, name=name, seed="1", motd=self.file.title)


def load_village(path: Path, game: GameKnowledge) -> Village:
    """Raises Mistakes with all that is wrong in the file, or in the first of its seeds that has any."""
    document = Document(path)
    file = document.read_as(VillageFile)
    mistakes = mistakes_in(document, file, game) or list(unstageable(document, file, game, Syntax(VERSION)))
    for item in file.carry.keys() - game.data.items.keys():
        mistakes.append(
            document.mistake(("carry", item), f"`{item}` is not an item.{suggestion(item, game.data.items)}")
        )
    paths = []
    for index, name in enumerate(file.villagers):
        try:
            paths.append(lookup.find_from(path, name, "prompts"))
        except Problem as problem:
            mistakes.append(document.mistake(("villagers", index), str(problem)))
    if mistakes:
        raise Mistakes(mistakes)
    village = Village(path, file, [load_seed(each, game.names) for each in paths])
    if mistakes := list(_between_its_files(document, village, game)):
        raise Mistakes(mistakes)
    return village


def _between_its_files(document: Document, village: Village, game: GameKnowledge) -> Iterator[Mistake]:
    file, names = village.file, [seed.name for seed in village.seeds]
    givers = {seed.name: seed.job.quests for seed in village.seeds if seed.job}
    for name, _, why in unreachable(givers, has_all=True):
        yield document.mistake(("villagers", names.index(name)), f"{name}'s quest {why}")
    for index, seed in enumerate(village.seeds):
        if not (job := seed.job):
            continue
        x, y, z = file.origin
        drawn = {name: spot for name, at in job.spots.items() if file.holds(spot := (at[0] - x, at[1] - y, at[2] - z))}
        for quest in job.quests:
            for each in (each for step in quest.steps for each in step.when):
                if (each.chest or each.lever or each.plate) in drawn:
                    for fault in faults_in(each, file, drawn, game):
                        yield document.mistake(
                            ("villagers", index), f"{seed.name}'s `{quest.id}` can never be done: {fault}"
                        )


def village_of(seed: Seed, game: GameKnowledge) -> Village | None:
    """The first, among those that have a name, in which it lives."""
    for path in lookup.by_name(FOLDER).values():
        try:
            village = load_village(path, game)
        except Problem:
            continue
        if any(each.lineage[0].samefile(seed.lineage[0]) for each in village.seeds):
            return village
    return None


def is_new(world: WorldSettings) -> bool:
    return not world.name or not (folders.world(world.name) / "world.json").exists()


class VillageLife:
    def __init__(self, village: Village, rcon: Rcon, journal: Journal, world: str) -> None:
        self._file, self._rcon, self._journal, self._world = village.file, rcon, journal, world
        self._events = [each for each in journal.events("village") if each.data["world"] == world]
        self._equipped = {(each.player or "").lower() for each in self._events}
        self._welcomed: set[str] = set()

    async def build(self, game: GameKnowledge, is_a_new_world: bool) -> None:
        """Only when its drawing is new, so that what players have done there lasts."""
        drawing = self._file.model_dump_json(include={*Scene.model_fields, "origin"})
        digest = hashlib.sha256(drawing.encode()).hexdigest()[:16]
        stage = Stage(self._file, self._rcon, game, self._file.origin)
        built = [each.data["built"] for each in self._events if "built" in each.data]
        if is_a_new_world or built[-1:] != [digest]:
            await stage.build()
            await self._rcon.run("save-all")
            self._journal.record("village", {"world": self._world, "built": digest})
        await stage.preserve()
        if is_a_new_world:
            self._equipped.clear()

    async def welcome(self, group: CompanionGroup, narrate: Callable[[str], None] | None) -> None:
        for name in filter(group.is_person, set(await self._rcon.online()) - self._welcomed):
            self._welcomed.add(name)
            if name.lower() not in self._equipped:
                self._journal.record("village", {"world": self._world}, name)
                self._equipped.add(name.lower())
                for item, count in self._file.carry.items():
                    await self._rcon.run(f"give {name} {item} {count}")
            if intro := self._file.intro.strip():
                narrate(intro) if narrate and name == group.terminal else await self._rcon.tell(name, intro)

    async def keep_welcoming(self, group: CompanionGroup) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY_S)
            with suppress(Problem):  # the world is starting again, or the disk is full
                await self.welcome(group, None)
