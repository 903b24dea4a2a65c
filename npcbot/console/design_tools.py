"""A designer's tools for the console: `check`, `try` and `eval`."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from npcbot.companion.turn import Turn
from npcbot.console import content_index
from npcbot.console.launcher import Job
from npcbot.content.text_file import as_if_saved
from npcbot.design.check import check_file
from npcbot.design.checkers import CheckResult
from npcbot.design.content_kinds import KIND_NAMED
from npcbot.design.evaluators import EvalOptions
from npcbot.design.try_lines import open_dry_run
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.session.loading import seed_named
from npcbot.session.settings import Settings

IDLE_S = 300
"""After this long with no line to try, the model's memory is given back."""
SCORED = [name for name, kind in KIND_NAMED.items() if kind.evaluator and kind.evaluator.count_lines]


@dataclass
class Scoring:
    file: str = ""
    total: int = 0
    results: list[dict[str, Any]] = field(default_factory=list)


class DesignTools:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.tried: deque[dict[str, Any]] = deque(maxlen=12)
        self.scoring, self.scoring_job, self._trying_job = Scoring(), Job(), Job()
        self._verdicts: dict[Path, CheckResult] = {}
        self._stamps: object = None
        self._trying: object = None
        self._lines: asyncio.Queue[tuple[str, asyncio.Future[Turn]]] = asyncio.Queue()
        self._checking, self._one_line = asyncio.Lock(), asyncio.Lock()

    async def close(self) -> None:
        await asyncio.gather(self.scoring_job.end(), self._trying_job.end())

    async def verdict(self, path: Path) -> CheckResult:
        async with self._checking:
            if (stamps := content_index.stamps()) != self._stamps:
                self._stamps, self._verdicts = stamps, {}
            if path not in self._verdicts:
                # In a thread, so that a running game does not wait for a long file.
                self._verdicts[path] = await in_background(lambda: asyncio.run(check_file(str(path))))
            return self._verdicts[path]

    async def verdict_on_a_draft(self, path: Path, text: str) -> CheckResult:
        def check() -> CheckResult:
            with as_if_saved(path, text):
                return asyncio.run(check_file(str(path)))

        async with self._checking:
            return await in_background(check)

    @property
    def is_trying(self) -> bool:
        return self._one_line.locked()

    async def put_the_model_away(self) -> None:
        if not self.is_trying:
            await self._trying_job.end()

    async def try_line(self, name: str, line: str) -> dict[str, Any]:
        file = content_index.find(name, "seed")
        async with self._one_line:
            if (wanted := (file.path, content_index.stamps())) != self._trying or not self._trying_job.is_running:
                await self._trying_job.end()
                self._trying, self._lines = wanted, asyncio.Queue()
                self._trying_job.start(partial(self._answer_lines, file.path))
            answer: asyncio.Future[Turn] = asyncio.get_running_loop().create_future()
            self._lines.put_nowait((line, answer))
            while not answer.done() and self._trying_job.is_running:
                await asyncio.wait([answer], timeout=0.1)
            if not answer.done():
                raise Problem(self._trying_job.trouble or "The model was just put away. Try again.")
        number = self.tried[0]["number"] + 1 if self.tried else 1
        self.tried.appendleft({"file": file.id, "number": number, **answer.result().record()})
        return self.tried[0]

    async def start_scoring(self, name: str) -> None:
        file = content_index.find(name, *SCORED)
        if self.scoring_job.is_running:
            raise Problem(f"{self.scoring.file} is being scored. Wait for it, or stop it.")
        self.scoring = Scoring(file.id)
        self.scoring_job.start(partial(self._score, file, self.scoring))

    async def _answer_lines(self, path: Path) -> None:
        async with open_dry_run(self._settings, await in_background(partial(seed_named, str(path)))) as dry_run:
            with suppress(TimeoutError):
                while True:
                    line, answer = await asyncio.wait_for(self._lines.get(), IDLE_S)
                    dry_run.start_over()
                    answer.set_result(await dry_run.say(Turn(line)))

    async def _score(self, file: content_index.ContentFile, scoring: Scoring) -> None:
        await self._trying_job.end()
        evaluator = KIND_NAMED[file.kind].evaluator
        assert evaluator and evaluator.count_lines
        scoring.total = await in_background(partial(evaluator.count_lines, file.path, self._settings))
        await evaluator.run(file.path, EvalOptions(self._settings), scoring.results.append)
