"""From what a listener said to a model character's words.

A large model is given the prompt and left to it. The embedded one wanders off its goal within two sentences, so it is
guided: it writes one, and a sentence from the listener's own examples then brings the talk back to the goal.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from npcbot.english.sentences import sentences, with_a_full_stop
from npcbot.english.small_talk import OWNS_UP
from npcbot.games.intrigue.prompt import Prompter
from npcbot.games.intrigue.story import GROUP, ListenerExample
from npcbot.games.table import Part, Reply
from npcbot.games.table.events import TableEvent
from npcbot.games.table.model_seat import ModelSeat, TableModel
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


class ShortChat(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=16)]


@dataclass(frozen=True)
class LineToAnswer:
    listener: str
    speaker: str
    text: str
    earlier: Sequence[TableEvent] = ()
    """What the character has seen, without the lines that are now being answered."""
    act: int = 1


@dataclass(frozen=True)
class Utterance:
    text: str
    source: Literal["model", "example", "memory", "emergency"]


async def answer(prompter: Prompter, table_model: TableModel, heard: LineToAnswer, seed: int) -> Utterance | None:
    """None if the line makes no sense, or the model wrote nothing that can be said."""
    if prompter.is_gibberish(heard.text):
        return None
    if not table_model.is_small:
        return await _written(prompter, table_model, heard, seed)
    said = " ".join(event.text for event in heard.earlier if event.seat == prompter.me)
    examples = prompter.by_likeness(heard.listener, heard.text, heard.act)
    likeness, nearest = examples[0] if examples else (0, None)
    if nearest and likeness >= SAME_LINE and nearest.says not in said:
        return Utterance(nearest.says, "example")
    before = prompter.recalled(heard.listener, heard.text, heard.earlier)[-2:]
    if before and prompter.embedder.of(before[0].text) @ prompter.embedder.of(heard.text) >= SAME_LINE:
        words: Utterance | None = Utterance(before[1].text, "memory")
    else:
        cue = " ".join(nearest.says.split()[:CUE_WORDS]) if nearest and likeness >= NEAR_LINE else ""
        words = await _written(prompter, table_model, heard, seed, cue)
    if not words:
        return None
    opening = _opening_of(words.text)
    has_a_goal = examples and heard.listener != GROUP and not any(event.kind == "ending" for event in heard.earlier)
    steer = _steer(prompter, heard, examples, f"{said} {opening}") if has_a_goal else ""
    return Utterance(f"{with_a_full_stop(opening)} {steer}" if steer else opening, words.source)


async def _written(
    prompter: Prompter, table_model: TableModel, heard: LineToAnswer, seed: int, cue: str = ""
) -> Utterance | None:
    question = Question(
        prompter.me,
        heard.text,
        blanks_of(ShortChat if table_model.is_small else Chat),
        cue=cue,
        refuses=lambda words: bool(_OUT_OF_CHARACTER.search(words)),
        prompt=prompter.prompt(heard.listener, heard.speaker, heard.text, heard.earlier, heard.act),
        seed=seed,
        temperature=TEMPERATURE,
    )
    values = (await ModelSeat(table_model).reply(question, [])).values
    return Utterance(str(values["speak"]), "model") if values else None


def _opening_of(text: str) -> str:
    """Its first sentence, or its first two if that is only "yes."."""
    first, *rest = sentences(text)
    return " ".join([first, *rest[: len(first.split()) < FEWEST_WORDS]])


def _steer(
    prompter: Prompter, heard: LineToAnswer, examples: Sequence[tuple[float, ListenerExample]], said: str
) -> str:
    """Of the examples' last sentences that have not been said, the one that best fits both the goal and the line."""
    split = ((likeness, sentences(each.says)) for likeness, each in examples)
    fresh = [(likeness, parts[-1]) for likeness, parts in split if len(parts) > 1 and parts[-1] not in said]
    goal = prompter.story.file.ai.listeners[heard.listener].goal
    vectors = prompter.embedder.of_content([goal, *(text for _, text in fresh)])
    scores = [
        (float(vector @ vectors[0]) + likeness / 3, text)
        for vector, (likeness, text) in zip(vectors[1:], fresh, strict=True)
    ]
    return max(scores)[1] if scores else ""
