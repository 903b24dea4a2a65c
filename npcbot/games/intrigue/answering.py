"""From what a listener said to a model character's words.

A large model is given the prompt and left to it. The embedded one wanders off its goal within two sentences, so it is
guided: it writes one, and a sentence from the listener's own examples then brings the talk back to the goal.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from npcbot.english.claims import sentences
from npcbot.games.intrigue.prompt import Talk
from npcbot.games.intrigue.story import GROUP, Example
from npcbot.games.table import Part, Reply
from npcbot.games.table.events import Event
from npcbot.games.table.model_seat import OWNS_UP, ModelSeat, Thinker
from npcbot.games.table.replies import Question, blanks_of

SAME_LINE = 0.75
"""The likeness from which a line is taken for an example's, or for one that was asked before."""
NEAR_LINE = 0.55
CUE_WORDS = 3
FEWEST_WORDS = 4
TEMPERATURE = 0.4
_OUT_OF_CHARACTER = re.compile(
    rf"{OWNS_UP}|\bmy (goal|stance|script) is",
    re.IGNORECASE,
)


class Chat(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=35)]


class Remark(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=16)]


@dataclass(frozen=True)
class Heard:
    listener: str
    speaker: str
    text: str
    earlier: Sequence[Event] = ()
    """What the character has seen, without the lines that are now being answered."""
    act: int = 1


@dataclass(frozen=True)
class Words:
    text: str
    source: Literal["model", "example", "memory", "emergency"]


async def answer(talk: Talk, thinker: Thinker, heard: Heard, seed: int) -> Words | None:
    """None if the line makes no sense, or the model wrote nothing that can be said."""
    if talk.is_gibberish(heard.text):
        return None
    if not thinker.is_small:
        return await _written(talk, thinker, heard, seed)
    said = " ".join(event.text for event in heard.earlier if event.seat == talk.me)
    examples = talk.by_likeness(heard.listener, heard.text, heard.act)
    likeness, nearest = examples[0] if examples else (0, None)
    if nearest and likeness >= SAME_LINE and nearest.says not in said:
        return Words(nearest.says, "example")
    before = talk.recalled(heard.listener, heard.text, heard.earlier)[-2:]
    if before and talk.embedder.of(before[0].text) @ talk.embedder.of(heard.text) >= SAME_LINE:
        words: Words | None = Words(before[1].text, "memory")
    else:
        cue = " ".join(nearest.says.split()[:CUE_WORDS]) if nearest and likeness >= NEAR_LINE else ""
        words = await _written(talk, thinker, heard, seed, cue)
    if not words:
        return None
    opening = _opening_of(words.text)
    has_a_goal = examples and heard.listener != GROUP and not any(event.kind == "ending" for event in heard.earlier)
    steer = _steer(talk, heard, examples, f"{said} {opening}") if has_a_goal else ""
    return Words(f"{opening}{'.' * opening[-1].isalnum()} {steer}" if steer else opening, words.source)


async def _written(talk: Talk, thinker: Thinker, heard: Heard, seed: int, cue: str = "") -> Words | None:
    question = Question(
        talk.me,
        heard.text,
        blanks_of(Remark if thinker.is_small else Chat),
        cue=cue,
        refuses=lambda words: bool(_OUT_OF_CHARACTER.search(words)),
        prompt=talk.prompt(heard.listener, heard.speaker, heard.text, heard.earlier, heard.act),
        seed=seed,
        temperature=TEMPERATURE,
    )
    values = (await ModelSeat(thinker).reply(question, [])).values
    return Words(str(values["speak"]), "model") if values else None


def _opening_of(text: str) -> str:
    """Its first sentence, or its first two if that is only "yes."."""
    first, *rest = sentences(text)
    return " ".join([first, *rest[: len(first.split()) < FEWEST_WORDS]])


def _steer(talk: Talk, heard: Heard, examples: Sequence[tuple[float, Example]], said: str) -> str:
    """Of the examples' last sentences that have not been said, the one that best fits both the goal and the line."""
    split = ((likeness, sentences(each.says)) for likeness, each in examples)
    fresh = [(likeness, parts[-1]) for likeness, parts in split if len(parts) > 1 and parts[-1] not in said]
    goal = talk.story.file.ai.listeners[heard.listener].goal
    vectors = talk.embedder.of_content([goal, *(text for _, text in fresh)])
    scores = [
        (float(vector @ vectors[0]) + likeness / 3, text)
        for vector, (likeness, text) in zip(vectors[1:], fresh, strict=True)
    ]
    return max(scores)[1] if scores else ""
