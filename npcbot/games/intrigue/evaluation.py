"""Asks the AI's character the same questions as each listener, and judges whose goal each answer serves."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from npcbot.content.document import Document, Format
from npcbot.content.lookup import cases_beside
from npcbot.games.intrigue.answering import answer
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter
from npcbot.games.intrigue.story import IntrigueStory
from npcbot.games.table.model_seat import TableModel
from npcbot.games.table.party_file import FOLDER
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.models.embeddings import Embedder

CLOSEST = 2


class IntrigueQuestions(Format):
    questions: list[str] = Field(min_length=1)


@dataclass(frozen=True)
class Pair:
    said: str
    answers: dict[str, str | None]
    """By listener. None is no usable answer."""
    right: bool


def questions_for(story: IntrigueStory) -> list[str]:
    """Those beside it, or for the user's copy of a shipped story, the shipped ones."""
    path = cases_beside(story.path)
    path = next(filter(Path.is_file, (path, folders.shipped() / FOLDER / path.name)), path)
    if not path.is_file():
        raise Problem(f"There is no {path}. Write it, with a list of `questions` that any player might ask.")
    return Document(path).read_as(IntrigueQuestions).questions


def fit(answer: str, listener: str, story: IntrigueStory, embedder: Embedder) -> float:
    """How like that listener's goal and examples the answer is."""
    own = story.file.ai.listeners[listener]
    likeness = embedder.of_content([own.goal, *(each.says for each in own.examples)]) @ embedder.of(answer)
    return float(sum(sorted(likeness)[-CLOSEST:]))


async def tried(
    story: IntrigueStory, questions: Sequence[str], table_model: TableModel, embedder: Embedder
) -> AsyncIterator[Pair]:
    """Each question goes to the next two listeners in turn. It is right if each answer fits its own listener better."""
    me, chairs = story.file.ai.character, story.chairs
    prompter = Prompter(story, me, embedder)
    pairs = [(one, other) for at, one in enumerate(chairs) for other in chairs[at + 1 :]] or [(chairs[0], "group")]
    for number, said in enumerate(questions):
        answers = {}
        one, other = pairs[number % len(pairs)]
        for listener in (one, other):
            words = await answer(
                prompter, table_model, LineToAnswer(listener, listener if listener in chairs else one, said), number
            )
            answers[listener] = words.text if words else None
        right = all(
            (text := answers[own]) and fit(text, own, story, embedder) > fit(text, rival, story, embedder)
            for own, rival in ((one, other), (other, one))
        )
        yield Pair(said, answers, right)
