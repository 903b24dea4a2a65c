"""What this controller is running now, as the console sees it. It is one thing at a time."""

import secrets
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from npcbot.companion.companion import Companion
from npcbot.games.mystery.detective import Detective
from npcbot.games.mystery.runner import Start, stage_mystery
from npcbot.games.mystery.story import MysteryStory
from npcbot.games.runner import GameRequest, Hosted, host_game
from npcbot.machine import notices
from npcbot.minecraft.client import Client, Heard
from npcbot.play.runner import PlayTerminal, play
from npcbot.play.village import Village
from npcbot.rooms.attempt import Attempt
from npcbot.rooms.player import RoomPlayer
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalPlayer
from npcbot.study.runner import run_study
from npcbot.study.sitting import Sitting
from npcbot.study.sitting_runner import StudyRequest, StudyTerminal

CHAT_KEPT = 200
Work = Coroutine[Any, Any, None]


@dataclass
class Run:
    kind: str = ""
    title: str = ""
    is_over: bool = True
    chat: deque[Heard] = field(default_factory=lambda: deque(maxlen=CHAT_KEPT))
    map_client: Client | None = None
    """The client that the map is drawn from."""
    companions: Sequence[Companion] = ()
    player: TerminalPlayer | None = None
    detective: Detective | None = None
    hosted: Hosted | None = None
    sitting: Sitting | None = None
    participant_key: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    lines_said: int = 0
    """By the person who plays here."""

    @property
    def mover(self) -> TerminalPlayer | Detective | None:
        """The person who plays here, with no game client."""
        return self.player or self.detective or (self.sitting.played_here if self.sitting else None)

    @property
    def attempt(self) -> Attempt | None:
        return (
            self.sitting.attempt
            if self.sitting
            else self.player.attempt
            if isinstance(self.player, RoomPlayer)
            else None
        )

    def note_own_line(self, heard: Heard) -> None:
        self.lines_said += 1
        self.chat.append(heard)


class Live:
    def __init__(self, settings: Settings, may_start: bool) -> None:
        self.settings, self.may_start = settings, may_start
        self.last = Run()
        """Kept once it is over, for a seat's page to show the result, and a participant's the debrief."""

    @property
    def run(self) -> Run:
        return Run() if self.last.is_over else self.last

    async def play(
        self, terminal: PlayTerminal, room: Path | None, prompt: str | None = None, village: Village | None = None
    ) -> None:
        settings = self.settings.model_copy(update={"prompt": prompt} if prompt else {})
        with self._running("play", room.stem if room else village.file.title if village else "The open world") as run:

            def on_ready(companions: Sequence[Companion], player: TerminalPlayer | None) -> None:
                run.companions, run.player, run.map_client = companions, player, companions[0].client

            watched = replace(
                terminal, show=_also(run, terminal.show), on_ready=on_ready, on_own_line=run.note_own_line
            )
            await play(settings, watched, room, village)

    async def mystery(
        self, story: MysteryStory, start: Start, show: Callable[[Heard], None], converse: Callable[[Detective], Work]
    ) -> None:
        with self._running("mystery", story.file.title) as run:

            def on_ready(detective: Detective) -> Work:
                run.detective, run.map_client = detective, detective.client
                return converse(detective)

            await stage_mystery(story, start, self.settings, _also(run, show), on_ready, run.note_own_line)

    async def game(self, request: GameRequest, attend: Callable[[Hosted], Work]) -> None:
        with self._running("game", Path(request.game).stem) as run:

            def on_ready(hosted: Hosted) -> Work:
                run.hosted, run.map_client, run.title = hosted, hosted.venue.host, hosted.lobby.game.name
                return attend(hosted)

            await host_game(request, self.settings, on_ready)

    async def study(self, request: StudyRequest, terminal: StudyTerminal) -> bool:
        with self._running("study", request.label) as run:

            def on_sitting(sitting: Sitting) -> None:
                run.sitting = sitting
                terminal.on_sitting(sitting)

            def on_companion(companion: Companion) -> None:
                run.companions, run.map_client = [companion], companion.client

            watched = replace(
                terminal,
                show=_also(run, terminal.show),
                on_sitting=on_sitting,
                on_companion=on_companion,
                on_own_line=run.note_own_line,
            )
            return await run_study(request, self.settings, watched)

    @contextmanager
    def _running(self, kind: str, title: str) -> Iterator[Run]:
        notices.RECENT.clear()
        self.last = run = Run(kind, title, is_over=False)
        try:
            yield run
        finally:
            run.is_over = True


def _also(run: Run, show: Callable[[Heard], None]) -> Callable[[Heard], None]:
    def both(heard: Heard) -> None:
        run.chat.append(heard)
        show(heard)

    return both
