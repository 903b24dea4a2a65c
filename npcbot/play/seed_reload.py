"""Has a companion take on its seed again whenever one of the seed's files is saved."""

import asyncio
from contextlib import suppress
from pathlib import Path

from npcbot.companion.companion import Companion
from npcbot.companion.mind import Mind
from npcbot.content import lookup
from npcbot.content.document import Mistakes
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.session.loading import seed_named
from npcbot.session.minds import Minds

LOOK_EVERY_S = 1

Stamp = tuple[tuple[Path, int, int], ...]


class SeedWatch:
    def __init__(self, name: str, mind: Mind, minds: Minds) -> None:
        """`name` is the seed as the user gave it, which a new file of the user's own may come to bear."""
        self._name, self._mind, self._minds = name, mind, minds
        self._faulty: list[Path] = []
        self._tried = self._stamp()
        self._busy = asyncio.Lock()

    async def watch(self, companion: Companion) -> None:
        """So that the model has read the new seed before anyone speaks. A file that is still changing is let be."""
        while True:
            before = self._stamp()
            await asyncio.sleep(LOOK_EVERY_S)
            if before == self._stamp():
                await self.refresh(companion)

    async def refresh(self, companion: Companion) -> None:
        async with self._busy:
            if (stamp := self._stamp()) == self._tried:
                return
            mind = self._mind
            try:
                seed = await in_background(lambda: seed_named(self._name))
                await self._minds.adopt(mind, seed.renamed(mind.seed.name))
            except Problem as problem:
                mistakes = problem.mistakes if isinstance(problem, Mistakes) else []
                self._faulty = [each.path for each in mistakes]
                notice(f"{problem}\n{mind.seed.name} keeps the last good seed.")
                # Chat is public, so it gets the file's name and not its path.
                first = [f"{each.path.name}:{each.line or 1}: {each.message}" for each in mistakes[:1]]
                companion.announce("seed_broken", mistake="".join(first))
            else:
                self._faulty = []
                companion.note_the_seed()
                renamed = "" if seed.name == mind.seed.name else f" To be called {seed.name}, it must be started again."
                notice(f"{mind.seed.name} has taken on the saved seed.{renamed}")
            # A file that was saved again meanwhile keeps its earlier stamp, and so is read once more.
            earlier = {each[0]: each for each in stamp}
            self._tried = tuple(earlier.get(each[0], each) for each in self._stamp())

    def _stamp(self) -> Stamp:
        seed = self._mind.seed
        paths = {*seed.lineage, *seed.ability_files, *self._faulty}
        with suppress(Problem):
            paths.add(lookup.find(self._name, "prompts"))
        stamps = []
        for path in sorted(paths):
            with suppress(OSError):
                stamps.append((path, (stat := path.stat()).st_mtime_ns, stat.st_size))
        return tuple(stamps)
