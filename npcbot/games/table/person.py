"""A seat that a person plays, from Minecraft, the terminal or a browser."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from npcbot.games.table.events import TableEvent
from npcbot.games.table.parse_choice import UnclearChoice, chosen, yes_or_no
from npcbot.games.table.replies import Answer, Question, Values

Door = Literal["world", "terminal", "web"]


@dataclass(frozen=True)
class Person:
    name: str
    door: Door
    """A seat answers only through the door that it was taken by, so that a namesake elsewhere can't use it."""


class PersonSeat:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.question: Question | None = None
        self.deadline = 0.0
        self.moment = secrets.token_hex(4)
        """Changes whenever a question is put or closed, so that a page can say which it is answering."""
        self.asked = asyncio.Event()
        self._answer: asyncio.Future[Answer] | None = None

    async def reply(self, question: Question, seen: Sequence[TableEvent]) -> Answer:
        self._answer = asyncio.get_running_loop().create_future()
        self.question, self.deadline = question, time.monotonic() + question.seconds
        self.moment = secrets.token_hex(4)
        self.asked.set()
        try:
            return await asyncio.wait_for(self._answer, question.seconds)
        except TimeoutError:
            return Answer(None, "time ran out")
        finally:
            self._close()

    def answer(self, text: str, aloud: bool = False) -> None:
        """Raises Unclear, and the question then stands."""
        question = self.question
        assert question and self._answer
        values: Values = {}
        for blank in question.blanks:
            if blank.part.models_only:
                values[blank.name] = "" if blank.shape == "words" else None
            elif blank.shape == "choice":
                try:
                    values[blank.name] = chosen(text, question.among, question.numbers, question.seat)
                except UnclearChoice:
                    if not blank.part.optional:
                        raise
                    values[blank.name] = None
            else:
                values[blank.name] = text if blank.shape == "words" else yes_or_no(text)
        if not self._answer.done():
            self._answer.set_result(Answer(values, aloud=aloud))
        self._close()

    def _close(self) -> None:
        if self.question:
            self.moment = secrets.token_hex(4)
        self.question = None
        self.asked.clear()
