"""A score: the mean or the sum of several answers, some of them reversed."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from npcbot.content.document import Section, Texts
from npcbot.study.surveys.questions import Id, SurveyQuestion


class Score(Section):
    id: Id
    of: Texts = Field(min_length=1)
    reversed: Texts = Field(default_factory=list)
    method: Literal["mean", "sum"] = "mean"
    min_answered: int | None = Field(default=None, ge=1)

    def items(self, questions: list[SurveyQuestion]) -> list[str]:
        """The ids in `of`, where a grid stands for all of its items but the attention checks."""
        grids = {each.id: [item.id for item in each.items if not item.expect] for each in questions if each.items}
        return [item for name in self.of for item in grids.get(name, [name])]

    def value(self, questions: list[SurveyQuestion], answers: Mapping[str, float | None]) -> float | None:
        """None if too few were answered. A sum with missing answers is scaled up to the full number of items."""
        limits = {row.id: row.limits for each in questions for row in each.rows if row.limits}
        items = self.items(questions)
        values = [
            sum(limits[item]) - answer if item in self.reversed else answer
            for item in items
            if item in limits and (answer := answers.get(item)) is not None
        ]
        if not values or len(values) < (self.min_answered or len(items)):
            return None
        return round(sum(values) * (len(items) if self.method == "sum" else 1) / len(values), 10)
