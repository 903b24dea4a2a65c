"""From a player's line to a checked script. The resolvers are tried in order, and the first to answer wins."""

import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from game_api.abilities.build import rebuild
from game_api.abilities.ground import dig
from game_api.abilities.talk import answer
from game_api.abilities.tell import tell_recipe
from game_api.ability import script_calling
from game_api.job_abilities import tell_quest
from game_api.npc import Npc
from game_api.parameters import Vocabulary
from game_api.player_memory import OpenQuestion, key_of
from npcbot.companion import controls
from npcbot.companion.ask_model import aids_for, write_script
from npcbot.companion.guide.guide import Reading
from npcbot.companion.guide.kinds import with_kinds
from npcbot.companion.guide.portions import functions_for_all, with_all
from npcbot.companion.guide.reading import refers_back
from npcbot.companion.mentions import taken_for_its_own
from npcbot.companion.mind import REPLY_TOKENS, Mind
from npcbot.companion.on_duty import Keeper
from npcbot.companion.rate_limit import MOST_UNANSWERED
from npcbot.companion.resizing import deepening, with_sizes
from npcbot.companion.review import names_the_unknown, review
from npcbot.companion.script.check import Rejected, Script, check, speech, spoken_by
from npcbot.companion.tool_call import ToolCall
from npcbot.companion.turn import RuleName, Turn
from npcbot.companion.waiting import wait_for_the_model
from npcbot.english.claims import claims_in
from npcbot.english.line_kinds import to_be_made
from npcbot.english.sentences import without_a_loop
from npcbot.english.small_talk import echoes, slips, with_their_own
from npcbot.jobs.job import Job

# After this long, "yes" is more likely about something else.
QUESTION_OPEN_S = 180
# Of the conversation's entries. The embedded model takes about a second for each.
MOST_READ_AGAIN = 4
# How sure the parser must be of a script that only tells or declines, of one that acts, and of several steps, in which
# it errs far more often.
SURE_TO_TELL, SURE_TO_ACT, SURE_OF_STEPS = 0.6, 0.8, 0.99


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
    npc: Npc
    vocabulary: Vocabulary
    situation: Callable[[], Awaitable[str | None]]
    until_decided: AsyncExitStack
    job: Job | None = None
    reading: Reading | None = None
    question: OpenQuestion | None = None
    """What the NPC asked last, if this is the player's next line."""
    is_first_in_line: bool = False
    is_secret: bool = False
    """Whether it has a quest's password in it, and so must stay out of the history."""

    @property
    def said(self) -> str:
        return self.npc.said

    @property
    def notes(self) -> list[str]:
        return list(self.npc.memory.all_of("note").values())

    @property
    def is_obeyed(self) -> bool:
        return not self.job or self.job.description.obeys(self.turn.speaker)

    @property
    def answers_a_question(self) -> bool:
        """Such a line means more than its words."""
        return bool(self.question and not self.question.if_yes)

    async def make_room(self) -> None:
        """For an exchange that the model is not asked about."""
        in_use, limit = await self.mind.context_in_use()
        if in_use + REPLY_TOKENS > limit:
            self.turn.context_reset = self.mind.history.reset()

    async def wait_for_earlier_lines(self) -> None:
        """What a line means depends on them. "stop" never asks, and so never waits."""
        if self.is_first_in_line:
            return
        mind, speaker, memory = self.mind, self.turn.speaker, self.npc.memory
        await self.until_decided.enter_async_context(mind.queues[speaker])
        self.is_first_in_line = True
        if (asked := memory.open_question) and time.monotonic() - asked.asked_at < QUESTION_OPEN_S:
            self.question = asked
        if guide := mind.character.guide:
            self.reading = guide.read(self.said, self.vocabulary, follows_an_order=bool(mind.last[speaker].order))
        mind.history.set_notes(speaker, self.notes, MOST_READ_AGAIN if mind.restore_prompt else None)

    async def wait_for_the_model(self) -> None:
        """Meanwhile it lets the player's later lines pass, since they may need none."""
        await self.until_decided.aclose()
        self.is_first_in_line = False
        await wait_for_the_model(self.mind, self.npc)
        await self.wait_for_earlier_lines()

    def checked(self, code: str) -> Script:
        self.turn.code = code
        return check(code, self.vocabulary, self.mind.seed.abilities)


async def _job(line: OpenLine) -> Script | None:
    """Shop talk, and talk of quests. An outside model is left to read what is in any doubt."""
    if not line.job or not line.said or (line.is_obeyed and controls.is_stop(line.said)):
        return None
    await line.wait_for_earlier_lines()
    if not line.is_obeyed:
        job = line.job.description
        line.mind.history.drop_talk_with(lambda other: other != line.turn.speaker and not job.obeys(other))
    if line.job.hears_a_password(line.turn.speaker, line.said):
        line.is_secret = True
        return line.checked(script_calling(tell_quest))
    character, reading = line.mind.character, line.job.read(line.turn.speaker, line.said)
    if not reading or not character.aids.shortcuts or not (reading.is_sure or character.is_guided):
        return None
    await line.make_room()
    return line.checked(reading.code)


async def _control(line: OpenLine) -> Script | str | None:
    """The NPC's name by itself, "reset", "again", "stop", "help" and the like."""
    control, memory = controls.control_in(line.said), line.npc.memory
    if not line.said:
        return "listening"
    if control == "reset":
        line.mind.reset()
        line.turn.context_reset = True
        return "was_reset"
    if not line.mind.character.aids.shortcuts:
        return None
    if control == "again":
        return line.checked(memory.last_order) if memory.last_order else "nothing_yet"
    code = controls.code_for(line.said, line.mind.seed.abilities, line.mind.character.translated["stop"])
    code = code or (deepening(line.said, memory.last_order) if line.mind.seed.has(dig) else None)
    return line.checked(code) if code else None


async def _confirmation(line: OpenLine) -> Script | str | None:
    """A plain yes or no to "Shall I …?". Any other line lets the question drop."""
    if not (asked := line.npc.memory.open_question) or not asked.if_yes:
        return None
    await line.wait_for_earlier_lines()
    agrees = controls.yes_or_no(line.said, line.mind.character.translated)
    if agrees is None or line.question is not asked:
        return None
    if agrees:
        line.npc.said = asked.order
    return line.checked(asked.if_yes) if agrees else "not_confirmed"


async def _taught_phrase(line: OpenLine) -> Script | None:
    code = line.npc.memory.taught(line.said)
    return line.checked(code) if code else None


async def _shortcut(line: OpenLine) -> Script | None:
    """The script of an example that explains every word."""
    await line.wait_for_earlier_lines()
    mind, code = line.mind, line.reading and line.reading.shortcut
    if not code or not mind.character.aids.shortcuts or spoken_by(code) == mind.last[line.turn.speaker].words:
        return None
    if line.answers_a_question:
        return None
    await line.make_room()
    return line.checked(code)


async def _parser(line: OpenLine) -> Script | None:
    """Only where it is sure, and its script needs no question asked. Any doubt is left to the model."""
    mind, reading, parser = line.mind, line.reading, line.mind.character.parser
    if not parser or not reading or not _stands_alone(line, reading):
        return None
    if not (parsed := parser.parse(reading.line, SURE_TO_TELL)):
        return None
    try:
        script = check(with_kinds(parsed.code, line.said, line.vocabulary.names), line.vocabulary, mind.seed.abilities)
        if parsed.sureness < (SURE_OF_STEPS if "\n" in parsed.code else SURE_TO_ACT if script.acts else 0):
            return None
        await mind.sandbox.check_types(script)
    except Rejected:
        return None
    if review(script, line.npc, line.vocabulary, reading, None) or names_the_unknown(script, line.vocabulary):
        return None
    line.turn.code, line.turn.sureness = script.code, parsed.sureness
    await line.make_room()
    return script


def _stands_alone(line: OpenLine, reading: Reading) -> bool:
    """The parser sees only the line, in English, and with a stack read as 64 whatever it is of."""
    follows_a_line = bool(line.mind.last[line.turn.speaker].line)
    return not (
        not reading.is_english
        or line.npc.memory.language
        or "stack" in line.said.lower()
        or line.answers_a_question
        or (follows_a_line and refers_back(reading.line))
        or aids_for(line.mind, line.turn, line.said, line.notes)
    )


async def _model(line: OpenLine) -> Script | str | None:
    """The model's script. Bad small talk is passed over if the seed has a stock answer, unless it is a repair."""
    mind, turn = line.mind, line.turn
    if not mind.has_model:
        return "no_model"
    if not mind.is_ready.is_set():
        if mind.waiting[turn.speaker] >= MOST_UNANSWERED:
            return "slow_down"
        await line.wait_for_the_model()
    if mind.seed.informed and (situation := await line.situation()):
        mind.history.set_situation(situation)
    notes = [*line.notes, *(line.job.notes_on(turn.speaker) if line.job else ())]
    script = await write_script(mind, turn, line.said, line.vocabulary, notes)
    if not (words := spoken_by(script.code)):
        return _reviewed(line, script)
    if mind.seed.repair and (once := without_a_loop(words)) != words:
        words, script = once, line.checked(speech(once))
    if fact := taken_for_its_own(words, line.said, line.npc.memory):
        return line.checked(speech(line.npc.words("you_told_me", words=fact)))
    if (handed_back := with_their_own(words, line.said, mind.character.authored)) != words:
        words, script = handed_back, line.checked(speech(handed_back))
    if len(turn.replies) > 1 or not _unused_stock_answer(line):
        return script
    last = mind.last[turn.speaker]
    turn.claims = claims_in(words, mind.character.authored)
    repeats = words == last.words and key_of(line.said) != last.line
    return None if turn.claims or repeats or echoes(words, line.said) or slips(words, mind.seed.name) else script


def _reviewed(line: OpenLine, script: Script) -> Script:
    """A seed with no repair is the plain method, in which the model's script runs as it is."""
    if not line.mind.seed.repair or (script.acts and not line.is_obeyed):
        return script
    if line.reading and (code := with_kinds(script.code, line.said, line.vocabulary.names)) != script.code:
        script = line.checked(code)
    if not (revision := review(script, line.npc, line.vocabulary, line.reading, line.turn.sureness)):
        return script
    if revision.if_yes:
        line.npc.memory.open_question = OpenQuestion(line.said, _completed(line, revision.if_yes))
    return line.checked(revision.code)


async def _stock_answer(line: OpenLine) -> Script | None:
    code = _unused_stock_answer(line)
    return line.checked(code) if code else None


def _unused_stock_answer(line: OpenLine) -> str | None:
    """None in another language, in which the seed has none."""
    is_english = line.reading and line.reading.is_english and not line.npc.memory.language
    answers = line.mind.character.stock_answers(line.said) if is_english else []
    return next((code for code in answers if spoken_by(code) != line.mind.last[line.turn.speaker].words), None)


RESOLVERS: dict[RuleName, Callable[[OpenLine], Awaitable[Script | str | None]]] = {
    "job": _job,
    "control": _control,
    "confirmation": _confirmation,
    "taught": _taught_phrase,
    "shortcut": _shortcut,
    "parser": _parser,
    "model": _model,
    "stock_answer": _stock_answer,
}


async def decide(
    mind: Mind,
    turn: Turn,
    npc: Npc,
    vocabulary: Vocabulary,
    situation: Callable[[], Awaitable[str | None]],
    job: Job | None = None,
    tool_call: ToolCall | None = None,
) -> Decision:
    """Fills in the turn's rule and code, and adds the exchange to the history. Raises Rejected or ModelDown."""
    async with AsyncExitStack() as until_decided:
        line = OpenLine(mind, turn, npc, vocabulary, situation, until_decided, job)
        if tool_call:
            turn.rule = "tool"
            return Decision("tool", _settled(line, line.checked(tool_call.code)))
        asked = npc.memory.open_question
        try:
            for rule, resolve in RESOLVERS.items():
                turn.rule = rule
                if found := await resolve(line):
                    return Decision(rule, _settled(line, found) if isinstance(found, Script) else found)
        finally:
            if npc.said and npc.memory.open_question in (asked, line.question):
                npc.memory.open_question = None
    raise AssertionError("the model passes a line on only when there is a stock answer")


def _settled(line: OpenLine, script: Script) -> Script | str:
    """Every script passes here, so this is where a post's keeper declines orders. The history gets what is left."""
    if line.job and not line.is_obeyed:
        keeper = Keeper(line.job, line.vocabulary, line.mind.character.is_guided, line.checked)
        if not (allowed := keeper.allowed(script, line.turn, line.said)):
            line.turn.outcome = "declined"
            return "job_no_orders"
        script = allowed
    if line.mind.has_model and not line.is_secret:
        line.mind.note_exchange(line.turn, line.said, script)
    whole = _completed(line, script.code)
    return script if whole == script.code else line.checked(whole)


def _completed(line: OpenLine, code: str) -> str:
    """With what the line implies, and code works out better than a model: counts, sizes and the question itself."""
    seed = line.mind.seed
    if line.turn.rule not in ("shortcut", "parser", "model"):
        return code
    if line.reading and line.reading.is_english and "count" in seed.abilities:
        code = with_all(code, functions_for_all(line.reading.line))
    if code == script_calling(answer) and seed.has(answer):
        item = line.vocabulary.names.exact(to_be_made(line.said).replace(" ", "_"))
        is_a_recipe = item in line.npc.game.data.recipes and seed.has(tell_recipe)
        return script_calling(tell_recipe, item) if is_a_recipe else script_calling(answer, line.said)
    return with_sizes(code, line.npc) if seed.has(rebuild) else code
