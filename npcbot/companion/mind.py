"""From a player's words to a checked script: the prompt, the model, one repair, and the context's limit."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from game_api.parameters import Vocabulary
from game_api.player_memory import key_of
from npcbot.companion.character import Character
from npcbot.companion.controls import code_for
from npcbot.companion.guide.advice import Advice
from npcbot.companion.guide.portions import with_all
from npcbot.companion.history import History, remembered
from npcbot.companion.script.check import Rejected, Script, check, spoken_by
from npcbot.companion.script.sandbox import Sandbox
from npcbot.companion.script.unwrap import unwrap
from npcbot.companion.seed.prompt import asking, exchange
from npcbot.companion.seed.seed import Seed
from npcbot.companion.turn import Turn
from npcbot.english.claims import claims_in
from npcbot.english.small_talk import echoes, slips
from npcbot.models.prompt import Message
from npcbot.models.service import Form, ModelDown, ModelReply, Overflow, Service

REPLY_TOKENS = 120
# A model that is not held to a grammar spends some of its reply on talk round the code.
FREE_REPLY_TOKENS = 300
# What is one player's own is read anew each time, at about a second for each of these with the default model.
GUIDED_WHISPERS, GUIDED_NOTES = 3, 2
_ASIDES = ("chat(", "cannot(", "tell_code(", "tell_last(")


class Mind:
    def __init__(self, character: Character, service: Service, sandbox: Sandbox) -> None:
        self.character, self.service, self.sandbox = character, service, sandbox
        self.history = History(character.messages)
        self._lines_of: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._last_order: dict[str, str] = {}
        self._last_talk: dict[str, tuple[str, str]] = {}
        self.keeps_requests = False
        self.resume: Callable[[], Awaitable[None]] | None = None
        """Puts this seed back in the embedded model's cache, after another mind has used the model."""

    @property
    def seed(self) -> Seed:
        return self.character.seed

    def become(self, character: Character) -> None:
        """A new prompt begins a new conversation, or the old answers would be copied over the new examples."""
        if character.version != self.character.version:
            self.history = History(character.messages)
        self.character = character

    def reset(self) -> None:
        self.history.reset()
        self._last_order.clear()
        self._last_talk.clear()

    async def decide(
        self, turn: Turn, said: str, vocabulary: Vocabulary, known: str | None = None, notes: Sequence[str] = ()
    ) -> Script:
        """Fills in the turn's code, and adds the exchange to the context. Raises Rejected or ModelDown.

        `known` is code that answers the line without the model.
        """
        character, all_by = self.character, frozenset[str]()
        if known := (code_for(said, self.seed.abilities) if character.aids.shortcuts else None) or known:
            turn.code = known
            script = check(known, vocabulary, self.seed.abilities)
        else:
            # A player waits for their own earlier lines first, so one who floods has one place in the queue.
            async with self._lines_of[turn.speaker]:
                advice = character.advise(said, vocabulary, self._last_order.get(turn.speaker))
                said, all_by = advice.said, advice.all_by
                self.history.set_notes(turn.speaker, notes)
                _, last_words = self._last_talk.get(turn.speaker, ("", ""))
                if advice.code and spoken_by(advice.code) != last_words:
                    script = await self._shortcut(turn, advice.code, vocabulary)
                else:
                    async with self.service.turn_of(self.resume):
                        script = await self._write(turn, advice, vocabulary, notes)
        self._last_talk[turn.speaker] = key_of(said), spoken_by(script.code) or ""
        if not script.code.startswith(_ASIDES):
            self._last_order[turn.speaker] = script.code
        self.history.add_exchange(asking(said), script.code, turn.private_to)
        if (whole := with_all(script.code, all_by)) != script.code:
            turn.code = whole
            return check(whole, vocabulary, self.seed.abilities)
        return script

    async def context_in_use(self) -> tuple[int, int]:
        return await self.service.estimate(self.history.shared()), self.seed.context_tokens

    async def read_ahead(self) -> None:
        """Has the embedded model read what has happened, so that the next line finds only itself unread."""
        if self.resume and self.service.was_last_used_by(self.resume):
            async with self.service.turn_of(self.resume):
                prompt = self.history.shared()
                if await self.service.estimate(prompt) + REPLY_TOKENS < self.seed.context_tokens:
                    with suppress(Overflow, ModelDown):  # the next line will meet it, and the player be told
                        await self.service.complete(prompt, 1, Form(opening="\n# Player:"))

    async def _shortcut(self, turn: Turn, code: str, vocabulary: Vocabulary) -> Script:
        if await self.service.estimate(self.history.shared()) + REPLY_TOKENS > self.seed.context_tokens:
            turn.context_reset = self.history.reset()
        turn.code = code
        return check(code, vocabulary, self.seed.abilities)

    async def _write(self, turn: Turn, advice: Advice, vocabulary: Vocabulary, notes: Sequence[str]) -> Script:
        turn.source = "model"
        whole_api = self.character.whole_api
        # A narrowed grammar leaves out the opening, which only a completion can be given.
        form = advice.form if advice.form and self.service.api == "completions" else whole_api
        hints = [message for example in advice.hints for message in exchange(example)]
        latest = [*hints, *remembered(advice.lore), *self._notes(advice, notes), asking(advice.said)]
        try:
            script = await self._checked(turn, await self._ask(turn, advice, latest, form), vocabulary)
        except Rejected as rejected:
            turn.invented |= rejected.phrase == "invented"
            if not self.seed.repair or rejected.phrase in ("too_long", "out_of_range"):
                raise
            complaint = Message("user", f"Error: {rejected} Nothing ran. Write the script again.")
            again = [*latest, Message("assistant", turn.code or "pass"), complaint]
            return await self._checked(turn, await self._ask(turn, advice, again, whole_api), vocabulary)
        if (words := spoken_by(script.code)) and (stock := self._stock_answer(turn, advice)):
            turn.claims = claims_in(words, self.character.authored)
            last_line, last_words = self._last_talk.get(turn.speaker, ("", ""))
            repeats = words == last_words and key_of(advice.said) != last_line
            if turn.claims or repeats or echoes(words, advice.said) or slips(words, self.seed.name):
                turn.code = stock
                return check(stock, vocabulary, self.seed.abilities)
        return script

    def _stock_answer(self, turn: Turn, advice: Advice) -> str | None:
        _, last_words = self._last_talk.get(turn.speaker, ("", ""))
        return next((script for script in advice.stock_answers if spoken_by(script) != last_words), None)

    def _notes(self, advice: Advice, notes: Sequence[str]) -> list[Message]:
        embedder = self.character.aids.embedder
        if advice.stands_alone:
            return []
        if self.character.is_guided and embedder and len(notes) > GUIDED_NOTES:
            notes = sorted(notes, key=lambda note: float(embedder.of(note) @ embedder.of(advice.said)))[-GUIDED_NOTES:]
        return remembered(notes)

    async def _checked(self, turn: Turn, reply: ModelReply, vocabulary: Vocabulary) -> Script:
        turn.code = unwrap(reply.text, self.seed.name)
        if reply.cut_short and reply.text.count("```") < 2:
            raise Rejected("The script is too long.")
        script = check(turn.code, vocabulary, self.seed.abilities)
        await self.sandbox.check_types(script)
        return script

    async def _ask(self, turn: Turn, advice: Advice, latest: list[Message], form: Form) -> ModelReply:
        def prompt() -> list[Message]:
            whispers = self.history.whispered(turn.speaker, GUIDED_WHISPERS if self.character.is_guided else None)
            return [*self.history.shared(), *([] if advice.stands_alone else whispers), *latest]

        started = time.perf_counter()
        held = form.grammar and self.service.grammar != "off"
        most = REPLY_TOKENS if held or self.service.api == "completions" else FREE_REPLY_TOKENS
        if await self.service.count(prompt()) + REPLY_TOKENS > self.seed.context_tokens:
            turn.context_reset |= self.history.reset()
        while True:
            try:
                reply = await self.service.complete(prompt(), most, form if held else replace(form, closing=""))
                break
            except Overflow:
                if not self.history.reset():
                    raise Rejected("The seed and this line alone are too long for the model.", "too_long") from None
                turn.context_reset = True
        if self.keeps_requests:
            messages = [asdict(message) for message in prompt()[len(self.history.seed) :]]
            sent = {"api": self.service.api, "most_tokens": most, "served_by": reply.served_by, **asdict(form)}
            turn.requests.append({"messages": messages, **sent})
        turn.replies.append(reply.text)
        turn.prompt_tokens, turn.reply_tokens = reply.prompt_tokens, reply.reply_tokens
        turn.model_s = round(turn.model_s + time.perf_counter() - started, 3)
        return reply
