"""The kinds of question: their keys, how each is put in chat, and what counts as its answer."""

from typing import Annotated, Literal, Self

from pydantic import Field, FiniteFloat, model_validator

from game_api.player_memory import key_of
from npcbot.content.document import Section, Texts
from npcbot.study.surveys.reading import OTHER, Chosen, UnclearAnswer, choice_in, marks_of, number_in, plain, point_in

Id = Annotated[str, Field(pattern=r"^[A-Za-z][\w-]{0,39}$")]
Kind = Literal["text", "scale", "number", "choice", "choices"]
Answer = float | str | Chosen | None
"""None is a skipped question."""


def figure(number: float) -> str:
    return f"{number:.15g}"


class ShowIf(Section):
    question: str
    """An id in the same survey, or `survey.question`."""
    answer: Texts = Field(default_factory=list)
    at_least: FiniteFloat | None = None
    at_most: FiniteFloat | None = None

    @model_validator(mode="after")
    def _has_a_test(self) -> Self:
        if bool(self.answer) == self.is_a_range:
            raise ValueError("needs either `answer`, or one or both of `at_least` and `at_most`")
        return self

    @property
    def is_a_range(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    def source(self, own_survey: str) -> tuple[str, str]:
        """The ids of the survey and the question whose answer decides."""
        survey, _, question = self.question.rpartition(".")
        return survey or own_survey, question

    def admits(self, value: float) -> bool:
        return (self.at_least is None or value >= self.at_least) and (self.at_most is None or value <= self.at_most)


class GridItem(Section):
    id: Id
    text: str
    expect: Texts = Field(default_factory=list)


class SurveyQuestion(Section):
    id: Id
    text: str
    scale: tuple[int, int] | None = None
    low: str = ""
    high: str = ""
    labels: list[str] = Field(default_factory=list)
    items: list[GridItem] = Field(default_factory=list)
    number: tuple[FiniteFloat, FiniteFloat] | None = None
    decimals: bool = False
    unit: str = ""
    options: list[str] = Field(default_factory=list)
    several: bool = False
    other: bool = False
    shuffle: bool = False
    show_if: ShowIf | None = None
    expect: Texts = Field(default_factory=list)

    @model_validator(mode="after")
    def _a_scale(self) -> Self:
        if self.scale and self.scale[0] >= self.scale[1]:
            raise ValueError("needs a `scale` from a lower number to a higher, such as [1, 5]")
        return self

    @property
    def kind(self) -> Kind:
        if self.options:
            return "choices" if self.several else "choice"
        return "scale" if self.scale else "number" if self.number else "text"

    @property
    def limits(self) -> tuple[float, float] | None:
        """None unless the answer is a number."""
        return self.scale or self.number

    @property
    def rows(self) -> list["SurveyQuestion"]:
        """A grid's items, each as a question on its scale. Any other question is its own one row."""
        return [self.model_copy(update={**dict(item), "items": []}) for item in self.items] or [self]

    @property
    def point_labels(self) -> dict[int, str]:
        if not self.scale:
            return {}
        ends = {point: label for point, label in zip(self.scale, (self.low, self.high), strict=True) if label}
        return dict(enumerate(self.labels, self.scale[0])) or ends

    def about(self, npc: str) -> Self:
        """With the NPC's name in place of {npc}."""
        texts = {key: getattr(self, key).replace("{npc}", npc) for key in ("text", "low", "high")}
        lists = {key: [each.replace("{npc}", npc) for each in getattr(self, key)] for key in ("options", "labels")}
        return self.model_copy(update=texts | lists)

    @property
    def in_chat(self) -> str:
        if not self.options:
            return f"{self.text} {self.how}"
        shown = zip(marks_of(self.options), [*self.options, *(["Other"] if self.other else [])], strict=False)
        return "\n".join([self.text, *(f"{mark}) {option}" for mark, option in shown), self.how])

    @property
    def how(self) -> str:
        return f'{self._wanted}, or say "skip".'

    @property
    def _wanted(self) -> str:
        if self.options:
            first, second = marks_of(self.options)[:2]
            mark = "letter" if first.isalpha() else "number" if first.isdecimal() else "# and number"
            one, several = (
                f"Choose one, by its {mark} or its words",
                f'Choose all that apply, as in "{first} and {second}"',
            )
            other = '. For something else, write "other:" and what it is' if self.other else ""
            return f"{several if self.several else one}{other}"
        if self.number:
            least, most = map(figure, self.number)
            return f"Answer with a {'' if self.decimals else 'whole '}number from {least} to {most} {self.unit}".strip()
        if not self.scale:
            return "Answer in one line"
        labels = self.point_labels
        points = [f"{at} ({labels[at]})" if at in labels else str(at) for at in sorted({*self.scale, *labels})]
        return f"Answer {', '.join(points)}" if self.labels else f"Answer from {points[0]} to {points[-1]}"

    def read(self, line: str) -> Answer:
        """Raises UnclearAnswer."""
        if key_of(line) == "skip":
            return None
        if self.kind == "text":
            return line
        if (answer := self._choice_in(line) if self.options else self.value_in(line)) is None:
            raise UnclearAnswer(self.how)
        return answer

    def value_in(self, line: str) -> float | None:
        """None unless it is a number that this question takes."""
        if not self.limits:
            return None
        least, most = self.limits
        if self.scale:
            value: float | None = point_in(line, self.scale[1], self.point_labels)
        else:
            value = number_in(line, max(abs(least), abs(most)), self.decimals, self.unit)
        return value if value is not None and least <= value <= most else None

    def _choice_in(self, line: str) -> Chosen | None:
        chosen = choice_in(line, self.options, self.other)
        return chosen if chosen and (self.several or len(chosen.places) + bool(chosen.other) == 1) else None

    def meaning_of(self, written: str) -> float | str | None:
        """An answer as a protocol names it, in the form of `meanings`. None if nobody could give it."""
        if self.limits:
            return self.value_in(written)
        is_possible = not self.options or plain(written) in [*map(plain, self.options), *[OTHER] * self.other]
        return plain(written) if is_possible else None

    def meanings(self, answer: Answer) -> set[float | str]:
        """What `expect` and `show_if` are compared with."""
        if isinstance(answer, Chosen):
            return {*(plain(self.options[place]) for place in answer.places), *([OTHER] if answer.other else [])}
        if isinstance(answer, str):
            return {plain(answer)}
        return set() if answer is None else {answer}

    def passes(self, answer: Answer) -> bool | None:
        """None unless this is an attention check."""
        if not self.expect:
            return None
        given, expected = self.meanings(answer), set(map(self.meaning_of, self.expect))
        return given == expected if self.several else bool(given & expected)
