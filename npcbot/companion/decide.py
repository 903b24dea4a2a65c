"""From a player's line to a checked script. The resolvers are tried in order, and the first to answer wins."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from game_api.parameters import Vocabulary
from game_api.player_memory import PlayerMemory, key_of
from npcbot.companion import controls
from npcbot.companion.ask_model import write_script
from npcbot.companion.guide.advice import Advice
from npcbot.companion.guide.detail_phrases import with_details
from npcbot.companion.guide.portions import with_all
from npcbot.companion.mind import REPLY_TOKENS, Mind
from npcbot.companion.script.check import Script, check, spoken_by
from npcbot.companion.turn import RuleName, Turn
from npcbot.english.claims import claims_in
from npcbot.english.small_talk import echoes, slips


@dataclass(frozen=True)
class Decision:
    rule: RuleName
    answer: Script | str
    """A script, or for a line about the conversation itself, the key of a phrase to say."""


@dataclass
class OpenLine:
    """A line that has no answer yet, and all that a resolver may use to find one."""

    mind: Mind
    turn: Turn
    said: str
    """Without the NPC's name."""
    vocabulary: Vocabulary
    memory: PlayerMemory
    until_decided: AsyncExitStack
    advice: Advice | None = None

    @property
    def notes(self) -> list[str]:
        return list(self.memory.all_of("note").values())

    async def advise(self) -> Advice:
        """Waits for the player's earlier lines, which the advice depends on. "stop" never asks, and so never waits."""
        if not self.advice:
            mind, speaker = self.mind, self.turn.speaker
            await self.until_decided.enter_async_context(mind.queues[speaker])
            self.advice = mind.character.advise(self.said, self.vocabulary, mind.last[speaker].order)
            mind.history.set_notes(speaker, self.notes)
        return self.advice

    def checked(self, code: str) -> Script:
        self.turn.code = code
        return check(code, self.vocabulary, self.mind.seed.abilities)


async def _control(line: OpenLine) -> Script | str | None:
    """The NPC's name by itself, "reset", "again", "stop", "help" and the like."""
    control = controls.control_in(line.said)
    if not line.said:
        return "listening"
    if control == "reset":
        line.mind.reset()
        line.turn.context_reset = True
        return "was_reset"
    if not line.mind.character.aids.shortcuts:
        return None
    if control == "again":
        return line.checked(line.memory.last_order) if line.memory.last_order else "nothing_yet"
    code = controls.code_for(line.said, line.mind.seed.abilities)
    return line.checked(code) if code else None


async def _taught_phrase(line: OpenLine) -> Script | None:
    code = line.memory.taught(line.said)
    return line.checked(code) if code else None


async def _shortcut(line: OpenLine) -> Script | None:
    """The guide's script for a line that follows the seed's examples, unless it would repeat the last words."""
    mind, code = line.mind, (await line.advise()).code
    if not code or spoken_by(code) == mind.last[line.turn.speaker].words:
        return None
    in_use, limit = await mind.context_in_use()
    if in_use + REPLY_TOKENS > limit:
        line.turn.context_reset = mind.history.reset()
    return line.checked(code)


async def _model(line: OpenLine) -> Script | None:
    """The model's script. Bad small talk is passed over if the seed has a stock answer, unless it is a repair."""
    mind, turn, advice = line.mind, line.turn, await line.advise()
    script = await write_script(mind, turn, advice, line.vocabulary, line.notes)
    if len(turn.replies) > 1 or not (words := spoken_by(script.code)) or not await _unused_stock_answer(line):
        return script
    last = mind.last[turn.speaker]
    turn.claims = claims_in(words, mind.character.authored)
    repeats = words == last.words and key_of(advice.said) != last.line
    return None if turn.claims or repeats or echoes(words, advice.said) or slips(words, mind.seed.name) else script


async def _stock_answer(line: OpenLine) -> Script | None:
    code = await _unused_stock_answer(line)
    return line.checked(code) if code else None


async def _unused_stock_answer(line: OpenLine) -> str | None:
    answers = (await line.advise()).stock_answers
    return next((code for code in answers if spoken_by(code) != line.mind.last[line.turn.speaker].words), None)


RESOLVERS: dict[RuleName, Callable[[OpenLine], Awaitable[Script | str | None]]] = {
    "control": _control,
    "taught": _taught_phrase,
    "shortcut": _shortcut,
    "model": _model,
    "stock_answer": _stock_answer,
}


async def decide(mind: Mind, turn: Turn, said: str, vocabulary: Vocabulary, memory: PlayerMemory) -> Decision:
    """Fills in the turn's rule and code, and adds the exchange to the history. Raises Rejected or ModelDown."""
    async with AsyncExitStack() as until_decided:
        line = OpenLine(mind, turn, said, vocabulary, memory, until_decided)
        for rule, resolve in RESOLVERS.items():
            turn.rule = rule
            if answer := await resolve(line):
                return Decision(rule, _settled(line, answer) if isinstance(answer, Script) else answer)
    raise AssertionError("the model passes a line on only when there is a stock answer")


def _settled(line: OpenLine, script: Script) -> Script:
    """The history gets the script as it was chosen. What runs also has the line's details, and implied counts."""
    advice = line.advice or Advice(line.said)
    line.mind.note_exchange(line.turn, advice.said, script)
    whole = with_details(with_all(script.code, advice.all_by), advice.details, script.allowed)
    return script if whole == script.code else line.checked(whole)
