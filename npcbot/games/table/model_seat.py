"""The one kind of seat that a model plays, in every game."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, utils

from npcbot.games.table import forms
from npcbot.games.table.events import TableEvent
from npcbot.games.table.replies import Advice, Answer, Question, Values
from npcbot.games.table.seat_prompt import prompt_for
from npcbot.machine.notices import notice
from npcbot.models.prompt import Message
from npcbot.models.service import ModelDown, Overflow, RestorePrompt, Service

EMBEDDED_TOKENS = 2048
OUTSIDE_TOKENS = 3800
"""Under the 4,096 that Ollama gives a model unless it is told otherwise."""
THINKING_S = 120
ALIKE = 85
REMARK_WORDS = 12
_SENTENCE = re.compile(r"\w[^.!?]*[.!?]")
ECHO, GIVEN_AWAY = "it repeats what was said before", "it gives away what must not be said"


@dataclass
class TableModel:
    """What all the model seats of a game share."""

    service: Service
    opening: Sequence[Message]
    is_small: bool = False
    """The embedded model says whatever it reads, so in disguise it is not shown its secrets."""
    restore_prompt: RestorePrompt | None = None
    tokens: int = OUTSIDE_TOKENS
    warn: Callable[[str], None] = notice
    last_trouble: str = ""

    def report(self, error: ModelDown | TimeoutError) -> None:
        """Once, for as long as it is the same."""
        trouble = str(error) or f"The model took more than {THINKING_S} seconds."
        if trouble != self.last_trouble:
            self.warn(trouble)
        self.last_trouble = trouble


def repeats(words: str, earlier: Sequence[str]) -> bool:
    return any(fuzz.token_sort_ratio(words, each, processor=utils.default_process) >= ALIKE for each in earlier)


def _with_room_for(question: Question, most_words: int) -> Question:
    """In what is said aloud."""
    blanks = [
        replace(each, part=replace(each.part, most_words=most_words)) if each.part.to == "listeners" else each
        for each in question.blanks
    ]
    return replace(question, blanks=blanks)


class ModelSeat:
    def __init__(self, table_model: TableModel, persona: str = "") -> None:
        self._table_model, self.persona = table_model, persona

    async def reply(self, question: Question, seen: Sequence[TableEvent]) -> Answer:
        if manner := question.manner:
            answer = await self._own_reply(_with_room_for(question, manner.most_words), seen)
            spoken = {blank.name for blank in question.blanks if blank.part.to == "listeners"}
            values = answer.values and {
                k: manner.restyle(str(v)) if k in spoken else v for k, v in answer.values.items()
            }
            return replace(answer, values=values)
        if not question.advise:
            return await self._own_reply(question, seen)
        advice = question.advise(question, seen)
        if not self._table_model.is_small:
            return await self._own_reply(replace(question, text=f"{advice.record}\n{question.text}"), seen)
        return advice.answer(question, await self._remark(question, advice, seen) if advice.words else "")

    async def _remark(self, question: Question, advice: Advice, seen: Sequence[TableEvent]) -> str:
        """One sentence in character, to follow the advice's words. It is empty if none would do."""
        blank = next(each for each in question.blanks if each.part.to == "listeners")
        opening, asking = self._table_model.opening, f"You are {question.seat}. {self.persona}\n{question.text}"
        heard = [*(each.text for each in opening), *(event.text for event in seen if event.kind == "speech")]
        earlier = [sentence for text in heard for sentence in _SENTENCE.findall(text)]

        def remark_in(words: str) -> str:
            found = _SENTENCE.search(words.removeprefix(advice.words)) if words.startswith(advice.words) else None
            # The sentence's end may have cut off a closing quote.
            remark = re.sub(r"(?<!\w)'|'(?!\w)", "", found[0].strip()) if found else ""
            return remark if remark and advice.allows(remark) and not repeats(remark, earlier) else ""

        prompt = [*opening, Message("user", asking)]
        cue = f"{advice.words} {advice.lead}".strip()
        cued = replace(question, blanks=[blank], cue=cue, prompt=prompt, refuses=lambda it: not remark_in(it))
        answer = await self._own_reply(_with_room_for(cued, len(cue.split()) + REMARK_WORDS), seen)
        return remark_in(str(answer.values[blank.name])) if answer.values else ""

    async def _own_reply(self, question: Question, seen: Sequence[TableEvent]) -> Answer:
        """It is asked again once. A repeat is then let pass, since that is better than silence."""
        table_model = self._table_model
        retries: list[tuple[str, str]] = []
        for attempt in range(2):
            text = ""
            try:
                text = await self._written(question, seen, attempt, retries[-1][1] if retries else "")
                values = forms.values_in(text, question)
                self._screen(values, question, seen if attempt == 0 and question.prompt is None else ())
            except forms.Unusable as fault:
                retries.append((text, str(fault)))
            except Overflow:
                table_model.tokens = max(512, table_model.tokens // 2)
                retries.append(("", "the prompt was too long"))
            except (ModelDown, TimeoutError) as error:
                table_model.report(error)
                return Answer(None, "the model is down", retries)
            else:
                table_model.last_trouble = ""
                return Answer(values, retries=retries)
        return Answer(None, retries[-1][1], retries)

    def _screen(self, values: Values, question: Question, seen: Sequence[TableEvent]) -> None:
        earlier = [event.text for event in seen if event.kind == "speech"]
        others = [name for name in question.numbers if name != question.seat]
        for blank in question.blanks:
            if blank.part.to == "listeners" and isinstance(words := values[blank.name], str):
                if question.refuses and question.refuses(words):
                    raise forms.Unusable(GIVEN_AWAY)
                if any(re.search(rf"\bI(?: a|')m {re.escape(name)}\b", words, re.I) for name in others):
                    raise forms.Unusable(f"you are {question.seat}")
                if repeats(words, earlier):
                    raise forms.Unusable(ECHO)

    async def _written(self, question: Question, seen: Sequence[TableEvent], attempt: int, fault: str) -> str:
        table_model, service = self._table_model, self._table_model.service
        most = forms.most_tokens(question)
        # The grammar tells a small model all that these lines would, and costs no reading.
        told = [] if table_model.is_small and service.grammar != "off" else [forms.instructions(question)]
        told += [f"Your last answer was not used: {fault}."] if fault and told else []
        if question.prompt is None:
            who = f"You are {question.seat}. {self.persona}".strip()
            asking, disguised = "\n".join([question.text, *told]), question.disguised and table_model.is_small
            messages = prompt_for(table_model.opening, seen, who, asking, table_model.tokens - most, disguised)
        else:
            messages = [*question.prompt, *(Message("user", each) for each in told)]
        async with service.turn_of(table_model.restore_prompt), asyncio.timeout(THINKING_S):
            form = forms.form_for(question, service.api == "completions", attempt, table_model.is_small)
            return (await service.complete(messages, most, form)).text
