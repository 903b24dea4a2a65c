"""Where a sitting's typed lines come from, and where its progress is shown."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from npcbot.study.protocol import StudyProtocol, StudyStep
from npcbot.study.surveys.dry_run import scripted_answer


class Facilitator(Protocol):
    waits: bool
    """Whether each line waits for the turn before it, as from a pipe."""

    async def next_line(self, step: StudyStep) -> str | None:
        """None at the end of input."""

    def show(self, text: str) -> None:
        """A line for the facilitator."""

    def report(self, event: Mapping[str, Any]) -> None:
        """An event, once the journal has it."""


class ScriptedParticipant:
    """For a dry run: it consents, plays each task's walkthrough, and answers every question."""

    waits = True

    def __init__(self, study: StudyProtocol, facilitator: Facilitator) -> None:
        self._study, self._facilitator = study, facilitator
        self._scripts: dict[str, Iterator[str]] = {}

    async def next_line(self, step: StudyStep) -> str | None:
        if step.kind == "task":
            lines = self._scripts.setdefault(step.key, iter(self._study.challenges[step.task].walkthrough))
            return next(lines, "/skip")
        if step.survey and step.question:
            return scripted_answer(step.survey, step.question, self._study.file.surveys)
        return "yes"

    def show(self, text: str) -> None:
        self._facilitator.show(text)

    def report(self, event: Mapping[str, Any]) -> None:
        self._facilitator.report(event)
