"""What a seat is asked for: a typed reply, each of whose fields says where it goes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel

from npcbot.games.table.events import TableEvent
from npcbot.models.prompt import Message

Value = str | bool | None
Values = dict[str, Value]


@dataclass(frozen=True)
class Part:
    """Marks a field of a reply. A `str` is words, a `str | None` one of the choices, and a `bool` yes or no."""

    kind: str
    """Of the event that it becomes."""
    to: Literal["journal", "memory", "listeners"]
    models_only: bool = False
    """A person is not asked for it."""
    optional: bool = False
    """A person's line need not hold this choice."""
    most_words: int = 24


Thought = Annotated[str, Part("thought", "journal", models_only=True, most_words=12)]
Note = Annotated[str, Part("note", "memory", models_only=True, most_words=16)]
Words = Annotated[str, Part("speech", "listeners")]


class Reply(BaseModel):
    pass


class Speech(Reply):
    thought: Thought
    speak: Words


class Suspicion(Reply):
    """A model settles on a suspect before it speaks. A person just speaks."""

    suspect: Annotated[str | None, Part("suspect", "memory", models_only=True)]


class Vote(Reply):
    thought: Thought
    vote: Annotated[str | None, Part("vote", "memory")]


@dataclass(frozen=True)
class Blank:
    """A field that is to be filled in."""

    name: str
    shape: Literal["words", "choice", "yes_no"]
    part: Part


@cache
def blanks_of(reply: type[Reply]) -> tuple[Blank, ...]:
    shapes: dict[object, Literal["words", "choice", "yes_no"]] = {str: "words", str | None: "choice", bool: "yes_no"}
    blanks = []
    for name, declared in reply.model_fields.items():
        part = next((each for each in declared.metadata if isinstance(each, Part)), None)
        if part is None or declared.annotation not in shapes:
            raise TypeError(f"{reply.__name__}.{name} must be a str, a str | None or a bool, annotated with a Part")
        blanks.append(Blank(name, shapes[declared.annotation], part))
    return tuple(blanks)


@dataclass(frozen=True)
class Advice:
    """What a game's own code makes of a question. The embedded model follows it. Any other only reads `record`."""

    values: Values
    """For every field but what is said aloud."""
    record: str
    words: str = ""
    """What is said aloud. The model may add a remark that `allows` lets pass."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """For the event of those words."""
    allows: Callable[[str], bool] = bool
    lead: str = ""
    """The remark's first words."""

    def answer(self, question: "Question", remark: str = "") -> "Answer":
        words = f"{self.words} {remark}".strip()
        values = {b.name: words if b.part.to == "listeners" else self.values[b.name] for b in question.blanks}
        return Answer(values, details=self.details)


@dataclass(frozen=True)
class Manner:
    """How many words a model may say, and what is done to them before they are said."""

    most_words: int
    restyle: Callable[[str], str]


Advise = Callable[["Question", Sequence[TableEvent]], Advice]
"""Is given only the events that the seat may see."""


@dataclass(frozen=True)
class Question:
    seat: str
    text: str
    blanks: Sequence[Blank]
    among: Sequence[str] = ()
    """The legal choices."""
    offered: Sequence[str] = ()
    """Those that a model is offered."""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """All that could be named, legal or not, each with its number."""
    seconds: float = 120
    may_pass: bool = False
    """Whether a model is offered nobody. A person always is."""
    disguised: bool = False
    cue: str = ""
    refuses: Callable[[str], bool] | None = None
    advise: Advise | None = None
    manner: Manner | None = None
    prompt: Sequence[Message] | None = None
    seed: int = 0
    temperature: float = 0.7


@dataclass(frozen=True)
class Answer:
    values: Values | None
    """None is an abstention."""
    why: str = ""
    """Of the abstention."""
    retries: Sequence[tuple[str, str]] = ()
    """What a model wrote and was asked again for, each with its fault."""
    aloud: bool = False
    """Whether it was said in open chat, where all have seen it already."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """For the event of what it says aloud."""
