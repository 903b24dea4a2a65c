"""A survey's keys in a protocol."""

from typing import Literal, Self

from pydantic import Field, model_validator

from npcbot.content.document import Section, Texts
from npcbot.study.surveys.questions import Id, SurveyQuestion
from npcbot.study.surveys.scores import Score
from npcbot.study.surveys.standard import STANDARD


class Survey(Section):
    id: Id
    before: Literal["study"] | None = None
    after: Texts = Field(default_factory=lambda: ["study"])
    intro: str = ""
    use: Literal["sus", "tlx"] | None = None
    questions: list[SurveyQuestion] = Field(default_factory=list)
    shuffle: bool = False
    scores: list[Score] = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_questions(self) -> Self:
        if bool(self.use) == bool(self.questions):
            raise ValueError("needs either `questions`, or `use: sus` or `use: tlx`")
        return self

    @property
    def written(self) -> list[SurveyQuestion]:
        """Its own questions or a published questionnaire's. A grid is one of them."""
        return STANDARD[self.use].questions if self.use else self.questions

    @property
    def items(self) -> list[SurveyQuestion]:
        """All that takes an answer, in the written order."""
        return [row for question in self.written for row in question.rows]

    def item(self, name: str) -> SurveyQuestion | None:
        return next((each for each in self.items if each.id == name), None)

    def grid_of(self, item: str) -> SurveyQuestion | None:
        return next((each for each in self.questions if any(row.id == item for row in each.items)), None)
