"""One participant, taken through the steps that they have left, with the facilitator's controls."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from npcbot.journal.store import Journal
from npcbot.machine.supervision import first_of
from npcbot.minecraft.client import Heard
from npcbot.rooms.attempt import Attempt, AttemptContext
from npcbot.rooms.player import RoomPlayer
from npcbot.study.facilitator import Facilitator
from npcbot.study.inbox import Inbox
from npcbot.study.participants import KIND, TICK, Participant, participant_in
from npcbot.study.protocol import StudyProtocol, StudyStep
from npcbot.study.surveys import UnclearAnswer, consents
from npcbot.study.surveys.asking import Asking
from npcbot.study.surveys.records import ANSWER, NOT_SHOWN

T = TypeVar("T")

CONTROLS = "/pause, /resume, /hint [TEXT], /skip, /restart, /note TEXT, /status and /quit"
TICK_S = 1
ROLL_CALL_S = 0.3
LAST_WORDS_S = 6
_TIMELESS = ("/pause", "/resume", "/note", "/quit")
_ABSENT, _PAUSED = "not connected", "paused"


class Stopped(Exception):
    """The sitting ends here, and can be resumed."""


class Declined(Exception):
    """The participant did not consent."""


class Sitting:
    def __init__(
        self, study: StudyProtocol, steps: Sequence[StudyStep], journal: Journal, facilitator: Facilitator, player: str
    ) -> None:
        self.study, self.steps, self.journal, self.facilitator, self.player = study, steps, journal, facilitator, player
        self.step = steps[0]
        self.attempt: Attempt | None = None
        self.last_task: tuple[StudyStep, Attempt] | None = None
        """The one that ended last."""
        self.played_here: RoomPlayer | None = None
        """The participant's client, unless they are in Minecraft."""
        self._play: Callable[[str], Awaitable[None]] | None = None
        self._context: AttemptContext
        self._number = 0
        self._holds = {_ABSENT}
        self._present = asyncio.Event()
        self._asking = ""
        self._answered: set[str] = set()
        """The keys of the steps whose answers from a page have yet to be read."""
        self.not_shown: set[str] = set()
        """The keys of the questions that this sitting has passed over."""
        self.inbox = Inbox(facilitator)
        self.is_debriefed = False
        self._shuffle()

    @property
    def record(self) -> Participant | None:
        return participant_in(self.journal)

    @property
    def status(self) -> str:
        tasks = [step for step in self.steps if step.kind == "task"]
        step, held = self.step, f" ({', '.join(sorted(self._holds))})" if self._holds else ""
        if step.kind == "task":
            progress = f": {self.attempt.status}" if self.attempt else ""
            return f"task {tasks.index(step) + 1} of {len(tasks)}, {step.key}{progress}"
        if step.survey and step.question:
            questions = self.questions
            return f"survey {step.survey.id}, question {questions.index(step) + 1} of {len(questions)}{held}"
        return f"{step.kind}{held}"

    @property
    def questions(self) -> list[StudyStep]:
        """Of the survey that is being asked, in this participant's order."""
        return [step for step in self.steps if step.question and step.asking == self.step.asking]

    @property
    def is_asking(self) -> bool:
        return bool(self._asking) and not self._holds and self.step.key not in self._answered

    @property
    def is_in_a_task(self) -> bool:
        """Whether a task's clock is running."""
        return bool(self.attempt and not self.attempt.clock.held_by)

    @property
    def is_present(self) -> bool:
        return _ABSENT not in self._holds

    @property
    def is_played_here(self) -> bool:
        """Whether the participant is at the terminal, and not in Minecraft."""
        return self._play is not None

    @property
    def is_paused(self) -> bool:
        return _PAUSED in self._holds

    def hand_in(self, line: str, by_facilitator: bool, step: StudyStep | None = None) -> None:
        """From a web page. A participant's line is never a control. It may be for a later `step`, as a grid's are.

        Lines wait their turn. One that is about a step, or one try at a task, is dropped if that has ended by then.
        """
        step, attempt, line = step or self.step, self.attempt, line.strip()
        is_timeless = by_facilitator and line.startswith(_TIMELESS)
        if not by_facilitator:
            self._answered.add(step.key)

        def is_in_time() -> bool:
            return is_timeless or (self.step is step and attempt in (None, self.attempt))

        self.inbox.from_a_page.put_nowait((line, by_facilitator, is_in_time))

    def note(self, event: str, data: Mapping[str, Any] | None = None) -> None:
        """The journal has it before anyone is told, so that nothing which was acknowledged can be lost."""
        step = self.step
        within = {"attempt": self._number, "seconds": self.attempt.clock.seconds} if self.attempt else {}
        fields = {"event": event, "step": step.key, "condition": step.condition, "task": step.task, **within}
        self.journal.record(KIND, fields | dict(data or {}))
        if self.journal.recording:
            self.facilitator.report(fields | dict(data or {}))

    def go_to(self, step: StudyStep) -> None:
        self.step = next(each for each in self.steps if each.key == step.key)

    def _shuffle(self) -> None:
        """The seed is part of the consent's record, so a resumed sitting has the same order."""
        if record := self.record:
            order = list(dict.fromkeys(step.condition for step in self.steps))
            self.steps = self.study.steps(order, record.seed)
            self.go_to(self.step)

    def turn_tags(self) -> dict[str, object]:
        """What the journal says of a turn that begins now. The NPC takes turns only during a task."""
        return {"step": self.step.key, "attempt": self._number}

    async def take(
        self,
        steps: Sequence[StudyStep],
        context: AttemptContext,
        on_consent: Callable[[], Awaitable[None]],
        play: Callable[[str], Awaitable[None]] | None,
    ) -> None:
        """The steps of one condition. Raises Stopped or Declined.

        `play` says or does a typed line, where the terminal is the participant.
        """
        self._context, self._play = context, play
        self.go_to(steps[0])
        await first_of(self._call_the_roll(), self._take_each(steps, on_consent))

    async def _take_each(self, steps: Sequence[StudyStep], on_consent: Callable[[], Awaitable[None]]) -> None:
        file, left = self.study.file, {step.key for step in steps}
        while left:
            self.step = next(step for step in self.steps if step.key in left)
            left.remove(self.step.key)
            if (question := self._question()) and not question.is_led_to(file.surveys):
                self.note(NOT_SHOWN, question.record_unasked())
                self.not_shown.add(self.step.key)
                continue
            await self._present.wait()
            self.facilitator.show(self.status)
            if self.step.kind == "consent":
                if not await self._ask(
                    f'{file.title}\n{file.consent}\nDo you agree to take part? Say "yes" or "no".', consents
                ):
                    await self._context.tell("That is fine. Nothing has been recorded.")
                    raise Declined
                await on_consent()
                self._shuffle()
            elif self.step.kind == "briefing":
                await self._ask(f'{file.briefing}\nSay "ok" when you are ready.', str)
                self.note("told")
            elif self.step.kind == "task":
                await self._set_the_task()
            elif question:
                answer = await self._ask(question.in_chat({step.key for step in self.questions}), question.read)
                self.note(ANSWER, question.record_of(answer))
            else:
                self.note("told")
                self.is_debriefed = True
                await self._context.tell(file.debrief)

    def _question(self) -> Asking | None:
        step, npc = self.step, self._context.companion.client.name
        if step.survey and step.question and (record := self.record):
            return Asking(step.survey, step.question, step.about, record, npc)
        return None

    async def _ask(self, text: str, read: Callable[[str], T]) -> T:
        self.inbox.forget_chat()  # said before the question was
        self._asking = text.strip()
        await self._context.tell(self._asking)
        try:
            while True:
                line, typed = await self._next_line()
                if typed and line.lower() == "/skip" and self.step.kind != "consent":
                    self.note("skip")
                    return read("skip")
                if typed and line.startswith("/"):
                    if not await self._control(line):
                        self.facilitator.show(f"The controls are {CONTROLS}.")
                elif line and _PAUSED not in self._holds:
                    try:
                        return read(line)
                    except UnclearAnswer as unclear:
                        await self._context.tell(str(unclear))
                self._answered.clear()
        finally:
            self._asking = ""

    async def _set_the_task(self) -> None:
        context, step = self._context, self.step
        while True:
            record = self.record
            assert record
            attempt = Attempt(self.study.challenges[step.task], context)
            self._number = record.attempts_at(step.key)
            events, seconds = record.attempt(step.key, self._number)
            is_open = bool(events) and not any(each["event"] == "ended" for each in events)
            if is_open and len(set(record.names[-2:])) == 1 and not await attempt.protected_blocks_lost():
                await attempt.go_on_from(events, seconds)
                self.attempt = attempt
                self.note("continued")
            else:
                if is_open:
                    self.note("ended", {"attempt": self._number, "seconds": seconds, "outcome": "restarted"})
                await attempt.stage_afresh()
                await context.rcon.run("save-all")
                self._number, self.attempt = self._number + 1, attempt
                self.note("started", {"title": attempt.challenge.title, "goals": len(attempt.challenge.goals)})
            for reason in self._holds:
                attempt.clock.hold(reason)
            try:
                await attempt.begin()
                await first_of(attempt.watch(), self._serve(attempt), self._keep_time(attempt))
                await context.companion.halt(LAST_WORDS_S if attempt.outcome == "success" else 0)
            finally:
                self._tick(attempt)
                self.attempt, self.last_task = None, (step, attempt)
                if self.played_here:
                    self.played_here.moves.start_over()
            if attempt.outcome != "restarted":
                return

    async def _serve(self, attempt: Attempt) -> None:
        while not attempt.outcome:
            line, _ = await self._next_line()
            if not line or (line.startswith("/") and await self._control(line)):
                continue
            if not self._play:
                self.facilitator.show(f"The participant plays in Minecraft. Your controls are {CONTROLS}.")
            elif _PAUSED in self._holds:
                self.facilitator.show("The task is paused. /resume goes on.")
            else:
                if line.startswith("/"):
                    self.note("move", {"text": line})
                await self._play(line)
        await asyncio.Event().wait()  # the watch ends it, once the ending has been told

    async def _keep_time(self, attempt: Attempt) -> None:
        while True:
            await asyncio.sleep(TICK_S)
            if not attempt.clock.held_by:
                self._tick(attempt)

    def _tick(self, attempt: Attempt) -> None:
        self.journal.record(TICK, {"step": self.step.key, "attempt": self._number, "seconds": attempt.clock.seconds})

    async def _control(self, line: str) -> bool:
        """Returns whether the line was one of the facilitator's."""
        word, _, text = line.partition(" ")
        attempt, text = self.attempt, text.strip()
        match word.lower():
            case "/pause" | "/resume":
                pausing = word.lower() == "/pause"
                if pausing != (_PAUSED in self._holds):
                    await self._hold(_PAUSED, pausing, "paused" if pausing else "resumed")
                    await self._context.tell("Paused." if pausing else f"Carry on.\n{self._asking}")
            case "/note" if text and self.journal.recording:
                self.note("note", {"text": text})
                self.facilitator.show("Noted.")
            case "/note":
                self.facilitator.show(
                    "Write the note after /note." if self.journal.recording else "Nothing is noted before consent."
                )
            case "/hint" if attempt:
                if not await attempt.hint(text):
                    self.facilitator.show("This task has no hint left. Write your own after /hint.")
            case "/skip" | "/restart" if attempt:
                attempt.end("skipped" if word.lower() == "/skip" else "restarted")
            case "/status":
                self.facilitator.show(self.status)
            case "/quit":
                raise Stopped
            case _:
                return False
        return True

    async def _hold(self, reason: str, held: bool, event: str) -> None:
        (self._holds.add if held else self._holds.discard)(reason)
        if self.attempt:
            self.attempt.clock.hold(reason, held)
        self.note(event)
        if held:
            if self.played_here:
                self.played_here.moves.stop()
            await self._context.companion.halt()

    async def _call_the_roll(self) -> None:
        while True:
            is_here = self.player in await self._context.rcon.online()
            if is_here == (_ABSENT in self._holds):
                await self._hold(_ABSENT, not is_here, "connected" if is_here else "disconnected")
                self._present.set() if is_here else self._present.clear()
                if not self._play:
                    self.facilitator.show(
                        f"{self.player} is here." if is_here else f"{self.player} has left. The clock waits."
                    )
                if is_here:
                    await self._context.tell(self.attempt.briefing if self.attempt else self._asking)
            await asyncio.sleep(ROLL_CALL_S)

    def takes(self, heard: Heard) -> bool:
        """Only in a running task does the NPC hear the participant, and it never hears anyone else."""
        attempt = self.attempt
        if heard.speaker != self.player:
            return True
        if not attempt:
            self.inbox.chat.put_nowait(heard.text)
        if not attempt or attempt.clock.held_by:
            return True
        is_a_password = attempt.takes(heard)
        self.note("password" if is_a_password else "said", {"text": heard.text})
        return is_a_password

    async def _next_line(self) -> tuple[str, bool]:
        while (line := await self.inbox.next_line(self.step, hears_chat=bool(self._asking))) is None:
            # A participant in Minecraft goes on without a facilitator at the pipe.
            if self._play or not self.facilitator.waits:
                raise Stopped
        return line
