"""One question at its place in a sitting: whether it is put, in what words, and what the journal gets of it."""

from dataclasses import dataclass
from typing import Any

from npcbot.study.participants import Participant
from npcbot.study.surveys.file_format import Survey
from npcbot.study.surveys.questions import Answer, SurveyQuestion
from npcbot.study.surveys.records import ANSWER, NOT_SHOWN, answer_record, is_shown, question_record


@dataclass(frozen=True)
class Asking:
    survey: Survey
    question: SurveyQuestion
    about: str
    participant: Participant
    npc: str

    def is_led_to(self, surveys: list[Survey]) -> bool:
        """By the answers so far."""
        show_if = self.question.show_if
        return not show_if or is_shown(self.survey, show_if, surveys, self.participant.of(ANSWER, NOT_SHOWN))

    def in_chat(self, steps: set[str]) -> str:
        """The survey's intro comes first, until one of its `steps` has been answered."""
        has_begun = any(each["step"] in steps for each in self.participant.of(ANSWER))
        grid = self.survey.grid_of(self.question.id)
        parts = [
            "" if has_begun else self.survey.intro,
            grid.text if grid else "",
            self.question.about(self.npc).in_chat,
        ]
        return "\n".join(filter(None, parts))

    def read(self, line: str) -> Answer:
        """Raises UnclearAnswer."""
        return self.question.about(self.npc).read(line)

    def record_unasked(self) -> dict[str, Any]:
        return question_record(self.survey, self.question, self.npc) | self._place

    def record_of(self, answer: Answer) -> dict[str, Any]:
        return answer_record(self.survey, self.question, self.npc, answer) | self._place

    @property
    def _place(self) -> dict[str, Any]:
        return {"about": self.about, "seed": self.participant.seed}
