"""From what a listener said to a model character's words.

A large model is given the prompt and left to it. The embedded one is guided: code settles what it can, and the model
words the rest.
"""

from dataclasses import dataclass, replace
from typing import Literal

from npcbot.english import bargaining, interview
from npcbot.english.sentences import sentences, with_a_full_stop
from npcbot.games.intrigue.directions import Direction, direction_for
from npcbot.games.intrigue.guided_prompt import note_on
from npcbot.games.intrigue.prompt import SHORT_LINE, LineToAnswer, Prompter, channel_of
from npcbot.games.intrigue.speaking import spoken
from npcbot.games.intrigue.steering import with_a_turn_to_the_goal
from npcbot.games.intrigue.story import GROUP
from npcbot.games.intrigue.trading import Trader
from npcbot.games.table.model_seat import TableModel

SAME_LINE = 0.75
"""The likeness from which a line is taken for an example's, or for one that was asked before."""
PLAINLY_ASKED = 0.52


@dataclass(frozen=True)
class Utterance:
    text: str
    source: Literal["model", "example", "memory", "emergency", "script"]


async def answer(prompter: Prompter, table_model: TableModel, heard: LineToAnswer, seed: int) -> Utterance | None:
    """None if the line makes no sense, or the model wrote nothing that can be said."""
    if prompter.is_gibberish(heard.text):
        return None
    if not table_model.is_small:
        text = await spoken(prompter, table_model, heard, Direction(), seed)
        return Utterance(text, "model") if text else None
    if ready := _from_an_example(prompter, heard) or _in_a_trade(prompter, heard):
        return ready
    direction = direction_for(prompter, heard)
    words = _from_memory(prompter, heard) or (None if direction.text else _from_the_script(prompter, heard))
    if not words and (text := await spoken(prompter, table_model, heard, direction, seed)):
        words = Utterance(text, "model")
    if not words or not prompter.is_the_ai:
        return words
    examples = prompter.story.file.ai.listeners[heard.listener].examples
    text = words.text.lower() if all(each.says.islower() for each in examples) else words.text
    may_turn = words.source == "model" and not direction.text and not interview.accuses_the_listener(heard.text)
    return replace(words, text=with_a_turn_to_the_goal(text, prompter, heard) if may_turn else text)


def _from_an_example(prompter: Prompter, heard: LineToAnswer) -> Utterance | None:
    said = " ".join(event.text for event in heard.earlier if event.seat == prompter.me)
    last = sentences(heard.text)[-1]
    for line in (heard.text, *([last] if len(last.split()) > SHORT_LINE else [])):
        for likeness, example in prompter.by_likeness(heard.listener, line, heard.act)[:1]:
            if likeness >= SAME_LINE and example.says not in said:
                return Utterance(example.says, "example")
    return None


def _in_a_trade(prompter: Prompter, heard: LineToAnswer) -> Utterance | None:
    if prompter.is_the_ai or heard.listener == GROUP:
        return None
    text = Trader(prompter, heard.listener, heard.earlier, heard.act).answer(heard.text)
    return Utterance(text, "script") if text else None


def _from_the_script(prompter: Prompter, heard: LineToAnswer) -> Utterance | None:
    """The model garbles names and numbers, so a sentence that is plainly asked for is said as it stands."""
    asks_for_a_fact = interview.question_word(heard.text) not in ("", "why")
    if not asks_for_a_fact or not interview.is_a_question(heard.text):
        return None
    note = note_on(prompter, heard, PLAINLY_ASKED)
    return Utterance(note, "script") if note else None


def _from_memory(prompter: Prompter, heard: LineToAnswer) -> Utterance | None:
    """What the speaker said before, if they ask for that, or its own answer to the same question."""
    embedder, asked = prompter.embedder, prompter.embedder.of(heard.text)
    if interview.asks_what_i_said(heard.text):
        talks, subject = (heard.listener, GROUP), embedder.of(heard.text.rpartition(" about ")[2])
        theirs = (e for e in heard.earlier if e.seat == heard.speaker and channel_of(e, prompter.me) in talks)
        lines = [each for event in theirs for each in sentences(event.text) if not interview.asks_what_i_said(each)]
        told = [each for each in lines if not (interview.is_a_question(each) or bargaining.offers_a_trade(each))]
        best = max(told or lines, key=lambda each: float(embedder.of(each) @ subject) + len(each) / 500, default=None)
        return Utterance(f'You said, "{with_a_full_stop(best)}"' if best else "You haven't told me.", "memory")
    before = prompter.recalled(heard.listener, heard.text, heard.earlier)[-2:]
    if before and not interview.only_follows_up(heard.text) and embedder.of(before[0].text) @ asked >= SAME_LINE:
        again = "Like I said: " if prompter.story.is_in_english else ""
        return Utterance(again + sentences(before[1].text)[0].removeprefix(again).removeprefix(again.lower()), "memory")
    return None
