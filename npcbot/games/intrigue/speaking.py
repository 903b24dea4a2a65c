"""Has the model write a character's line, and checks that it can be said."""

import asyncio
import re
from typing import Annotated

from game_api.player_memory import key_of
from npcbot.companion.hearing import mentions
from npcbot.english.numbers import numbers_between
from npcbot.english.sentences import sentences
from npcbot.english.small_talk import OWNS_UP
from npcbot.games.intrigue.directions import Direction
from npcbot.games.intrigue.guided_prompt import guided_prompt, note_on
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter
from npcbot.games.one_sentence import one_sentence, whole_clauses
from npcbot.games.table import Part, Reply
from npcbot.games.table.model_seat import THINKING_S, ModelSeat, TableModel, repeats
from npcbot.games.table.replies import Question, blanks_of
from npcbot.minecraft import chat_text
from npcbot.models.service import Form, ModelDown, Overflow

TEMPERATURE = 0.4
LETTERS, TOKENS = 70, 36
_NUMBERS = numbers_between(4, 100)
_OUT_OF_CHARACTER = re.compile(rf"{OWNS_UP}|\bmy (goal|stance|script) is", re.IGNORECASE)


class Chat(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=35)]


async def spoken(
    prompter: Prompter, table_model: TableModel, heard: LineToAnswer, direction: Direction, seed: int
) -> str | None:
    if table_model.is_small:
        return await _guided(prompter, table_model, heard, direction)
    question = Question(
        prompter.me,
        heard.text,
        blanks_of(Chat),
        refuses=lambda words: bool(_OUT_OF_CHARACTER.search(words)),
        prompt=prompter.prompt(heard, direction.text),
        seed=seed,
        temperature=TEMPERATURE,
    )
    values = (await ModelSeat(table_model).reply(question, [])).values
    return str(values["speak"]) if values else None


async def _guided(prompter: Prompter, table_model: TableModel, heard: LineToAnswer, direction: Direction) -> str | None:
    prompt, service = guided_prompt(prompter, heard, direction.text), table_model.service
    grammar = one_sentence(LETTERS, direction.cues, '"?"' if direction.asks else "[.!?,]")
    try:
        async with service.turn_of(table_model.restore_prompt), asyncio.timeout(THINKING_S):
            reply = await service.complete(prompt, TOKENS, Form(grammar))
    except Overflow:
        return None
    except (ModelDown, TimeoutError) as error:
        table_model.report(error)
        return None
    table_model.last_trouble = ""
    words = chat_text.clean(whole_clauses(reply)).removeprefix(f"{prompter.me}:").strip()
    # A name or a number that is neither in the line nor in its notes, it has made up.
    strangers = [name for name in prompter.story.cast if not mentions(prompt[-1].text, name)]
    if heard.text and prompter.story.is_in_english:
        if any(mentions(words, name) for name in strangers) or _numbers_in(words) - _numbers_in(prompt[-1].text):
            return note_on(prompter, heard) or "I couldn't say."
        last = [event.text for event in heard.earlier if event.seat == prompter.me][-1:]
        if repeats(words, [*last, *(part for each in last for part in sentences(each))]):
            return "That's all I can tell you."
    return None if _OUT_OF_CHARACTER.search(words) else words or None


def _numbers_in(text: str) -> set[str]:
    return {word for word in key_of(text).split() if word.isdigit() or word in _NUMBERS}
