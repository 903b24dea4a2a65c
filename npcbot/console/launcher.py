"""Starts and ends what the console was asked for, where no terminal takes part."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine, Mapping
from functools import partial
from typing import Any

from npcbot.console import content_index
from npcbot.console.live import Live
from npcbot.games.loading import KINDS
from npcbot.games.mystery.runner import Start, story_named
from npcbot.games.runner import GameRequest
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem, in_words
from npcbot.play.runner import PlayTerminal
from npcbot.play.village import load_village
from npcbot.session.loading import game_at
from npcbot.study.protocol import StudyStep
from npcbot.study.sitting_runner import StudyRequest, StudyTerminal


class Job:
    """One piece of work at a time, in the background."""

    def __init__(self) -> None:
        self.trouble = ""
        """Why the last ended, if it failed."""
        self._task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return bool(self._task and not self._task.done())

    def start(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        async def run() -> None:
            try:
                await work()
            except (Problem, OSError) as problem:
                self.trouble = in_words(problem)
            except Exception as error:
                self.trouble = f"npcbot met a fault of its own ({error!r}). The terminal has the details to report."
                notice(traceback.format_exc())

        self.trouble, self._task = "", asyncio.create_task(run())

    async def end(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])


async def _for_ever(_: object) -> None:
    await asyncio.Event().wait()


class _NoTerminal:
    waits = False

    async def next_line(self, step: StudyStep) -> str | None:
        await _for_ever(step)
        return None

    def show(self, text: str) -> None:
        notice(f"[{text}]")

    def report(self, event: Mapping[str, Any]) -> None:
        pass


def _refuse(loss: str) -> None:
    raise Problem(f"{loss} To go on all the same, use `play --room` in a terminal.")


class Launcher:
    def __init__(self, live: Live) -> None:
        self._live, self.job = live, Job()

    async def play(self, seed: str | None, room: str | None) -> None:
        """`room` may also be a village, which has its own characters."""
        terminal = PlayTerminal(lambda _: None, _for_ever, True, _refuse)
        prompt = seed and str(content_index.path_of(seed, "seed"))
        place = content_index.find(room, "room", "village") if room else None
        if place and place.kind == "village":
            village = await in_background(lambda: load_village(place.path, game_at()))
            self._start(partial(self._live.play, terminal, None, village=village))
        else:
            self._start(partial(self._live.play, terminal, place.path if place else None, prompt))

    async def mystery(self, story: str, restart: bool) -> None:
        loaded = await in_background(partial(story_named, str(content_index.path_of(story, "mystery"))))
        self._start(partial(self._live.mystery, loaded, Start(restart), lambda _: None, _for_ever))

    def game(self, story: str, humans: int | None, resume: bool) -> None:
        file = content_index.find(story, *KINDS)
        request = GameRequest(file.kind, None if resume else str(file.path), humans, resume, stay=True)
        self._start(partial(self._live.game, request, _for_ever))

    def study(self, protocol: str, label: str, player: str | None) -> None:
        request = StudyRequest(str(content_index.path_of(protocol, "study")), label, player)
        self._start(partial(self._live.study, request, StudyTerminal(_NoTerminal(), lambda _: None)))

    async def end(self) -> None:
        self._refuse_for_a_terminal()
        await self.job.end()

    def _start(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        self._refuse_for_a_terminal()
        if self.job.is_running:
            raise Problem("Something is running already. End that first.")
        self.job.start(work)

    def _refuse_for_a_terminal(self) -> None:
        if not self._live.may_start:
            raise Problem("This console belongs to a running command. To start and end things, run `npcbot console`.")
