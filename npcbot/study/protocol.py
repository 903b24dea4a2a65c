"""A study's protocol: its format, and the steps that it makes for one participant."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from game_api.knowledge.game import GameKnowledge
from npcbot.content import lookup
from npcbot.content.document import Document, Format, KeyPath, Mistake, Mistakes, Section, suggestion
from npcbot.machine.problem import Problem
from npcbot.rooms.file_format import FOLDER, Challenge, in_challenge, load_room
from npcbot.study.coding.categories import Category
from npcbot.study.surveys import Id, Survey, SurveyQuestion
from npcbot.study.surveys.checks import faults_in
from npcbot.study.surveys.order import in_order

EACH_TASK, EACH_CONDITION, THE_STUDY = "task", "condition", "study"
_BEFORE = "before the study"
_OVER_A_ROOM = {"title", "intro", "time_limit", "hints"}


class Arm(Section):
    """A condition of the study. What it leaves out is as in the settings."""

    id: Id
    prompt: str | None = None
    model: str | None = None
    base_url: str | None = None
    shortcuts: bool | None = None


class Task(Challenge):
    id: Id
    room: str | None = None


class ProtocolFile(Format):
    title: str
    consent: str
    briefing: str = ""
    design: Literal["between", "within"] = "between"
    conditions: list[Arm] = Field(default_factory=lambda: [Arm(id="default")], min_length=1)
    valley: int = 1
    tasks: list[Task] = Field(min_length=1)
    surveys: list[Survey] = Field(default_factory=list)
    categories: list[Category] = Field(default_factory=list)
    debrief: str = "That is all. Thank you!"


@dataclass(frozen=True)
class StudyStep:
    key: str
    kind: Literal["consent", "briefing", "task", "question", "debrief"]
    condition: str
    """The one under which the NPC runs meanwhile."""
    task: str = ""
    survey: Survey | None = None
    question: SurveyQuestion | None = None
    about: str = ""
    """For a question: `task`, `condition` or `study`."""

    @property
    def asking(self) -> str:
        """The same for the questions of one survey at one point of the sitting."""
        return self.key.rpartition(".")[0]


@dataclass(frozen=True)
class StudyProtocol:
    id: str
    path: Path
    file: ProtocolFile
    challenges: Mapping[str, Challenge]
    rooms: Sequence[Path]

    def steps(self, order: Sequence[str], seed: int | None = None) -> list[StudyStep]:
        """`order` is the participant's conditions. Without a `seed`, nothing is shuffled."""

        def questions(moments: set[str], prefix: str, condition: str, about: str, task: str = "") -> list[StudyStep]:
            return [
                StudyStep(f"{prefix}:{survey.id}.{question.id}", "question", condition, task, survey, question, about)
                for survey in self.file.surveys
                if moments.intersection([_BEFORE] if survey.before else survey.after)
                for question in (survey.items if seed is None else in_order(survey, f"{seed}/{prefix}:{survey.id}"))
            ]

        steps = [StudyStep("consent", "consent", order[0]), *questions({_BEFORE}, "", order[0], THE_STUDY)]
        steps += [StudyStep("briefing", "briefing", order[0])] if self.file.briefing else []
        for condition in order:
            for task in self.challenges:
                steps.append(StudyStep(f"{condition}/{task}", "task", condition, task))
                steps += questions({task, EACH_TASK}, f"{condition}/{task}", condition, EACH_TASK, task)
            steps += questions({EACH_CONDITION}, condition, condition, EACH_CONDITION)
        return [*steps, *questions({THE_STUDY}, "", order[-1], THE_STUDY), StudyStep("debrief", "debrief", order[-1])]


def id_of(path: Path) -> str:
    return re.sub(r"[^\w-]+", "_", path.stem.lower())


def load_protocol(path: Path, game: GameKnowledge) -> StudyProtocol:
    """Raises Mistakes with all that is wrong in the file and its rooms."""
    document = Document(path)
    file = document.read_as(ProtocolFile)
    mistakes = list(_in_names(document, file))
    challenges: dict[str, Challenge] = {}
    rooms = []
    for index, task in enumerate(file.tasks):
        place = ("tasks", index)
        if not task.room:
            challenges[task.id] = task.model_copy(update={"title": task.title or task.id})
            mistakes += in_challenge(document, place, task, game)
            mistakes += [] if task.goals else [document.mistake(place, "This task needs either `room` or `goals`.")]
            continue
        for key in task.model_fields_set - _OVER_A_ROOM - {"id", "room"}:
            mistakes.append(document.mistake((*place, key), f"With `room`, `{key}` belongs in the room's file."))
        try:
            rooms.append(lookup.find_from(path, task.room, FOLDER))
            changes = {key: getattr(task, key) for key in task.model_fields_set & _OVER_A_ROOM}
            challenges[task.id] = load_room(rooms[-1], game).model_copy(update=changes)
        except Mistakes as found:
            mistakes += found.mistakes
        except Problem as problem:
            mistakes.append(document.mistake((*place, "room"), str(problem)))
    protocol = StudyProtocol(id_of(path), path, file, challenges, rooms)
    steps = protocol.steps([file.conditions[0].id])
    asked = [(step.survey.id, step.question.id) for step in steps if step.survey and step.question]
    mistakes += [document.mistake(*fault) for fault in faults_in(file.surveys, asked)]
    if mistakes:
        raise Mistakes(mistakes)
    return protocol


def _in_names(document: Document, file: ProtocolFile) -> Iterator[Mistake]:
    lists: list[tuple[KeyPath, list[str]]] = [
        (("conditions",), [each.id for each in file.conditions]),
        (("tasks",), [each.id for each in file.tasks]),
        (("surveys",), [each.id for each in file.surveys]),
        (("categories",), [each.id for each in file.categories]),
        *(
            (("surveys", n, "questions"), [each.id for each in survey.questions])
            for n, survey in enumerate(file.surveys)
        ),
    ]
    for place, ids in lists:
        seen: Counter[str] = Counter()
        for index, name in enumerate(ids):
            seen[name] += 1
            if seen[name] > 1:
                yield document.mistake((*place, index, "id"), f"The id `{name}` is given twice.")
    moments = [EACH_TASK, EACH_CONDITION, THE_STUDY]
    for index, task in enumerate(file.tasks):
        if task.id in moments:
            yield document.mistake(("tasks", index, "id"), f"`{task.id}` has a meaning in `after`. Choose another id.")
    moments += [task.id for task in file.tasks]
    for index, survey in enumerate(file.surveys):
        for name in set(survey.after) - set(moments):
            fault = f"`after` must be a task's id, `task`, `condition` or `study`.{suggestion(name, moments)}"
            if name in ("consent", "briefing", "start"):
                fault = "To ask a survey before the first task, write `before: study` in place of `after`."
            yield document.mistake(("surveys", index, "after"), fault)
