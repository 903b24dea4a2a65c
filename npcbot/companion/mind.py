"""From a player's words to a checked script: the prompt, the model, one repair, and the context's limit."""

import asyncio
import hashlib
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence

from game_api.catalogue import ABILITIES
from game_api.parameters import Vocabulary
from npcbot.companion.context import Context, asking
from npcbot.companion.controls import code_for
from npcbot.companion.grammar import grammar_of
from npcbot.companion.sandbox import Sandbox
from npcbot.companion.script import Rejected, Script, check
from npcbot.companion.seed import Seed
from npcbot.companion.turn import Turn
from npcbot.companion.unwrap import unwrap
from npcbot.models.prompt import Message, as_text
from npcbot.models.service import Overflow, Reply, Service

REPLY_TOKENS = 120
# A model that is not held to a grammar spends some of its reply on talk round the code.
FREE_REPLY_TOKENS = 300


class Mind:
    def __init__(self, seed: Seed, service: Service, sandbox: Sandbox) -> None:
        self.seed, self.service, self.sandbox = seed, service, sandbox
        self.context = Context(seed)
        self.seed_text = as_text(self.context.seed)
        self.prompt_version = hashlib.sha256(self.seed_text.encode()).hexdigest()[:12]
        self._grammar = grammar_of(ABILITIES.values()) if seed.grammar else None
        self._lines_of: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.resume: Callable[[], Awaitable[None]] | None = None
        """Puts this seed back in the model's cache, after another mind has used the model."""

    async def decide(
        self, turn: Turn, said: str, vocabulary: Vocabulary, known: str | None = None, notes: Sequence[str] = ()
    ) -> Script:
        """Fills in the turn's code, and adds the exchange to the context. Raises Rejected or ModelDown.

        `known` is code that answers the line without the model.
        """
        asked = asking(said)
        if known := code_for(said) or known:
            turn.code = known
            script = check(known, vocabulary)
        else:
            # A player waits for their own earlier lines first, so one who floods has one place in the queue.
            async with self._lines_of[turn.speaker], self.service.turn_of(self.resume):
                self.context.set_notes(turn.speaker, notes)
                script = await self._write(turn, asked, vocabulary)
        self.context.add_exchange(asked, script.code, turn.private_to)
        return script

    async def _write(self, turn: Turn, asked: Message, vocabulary: Vocabulary) -> Script:
        try:
            return await self._checked(turn, await self._ask(turn, [asked]), vocabulary)
        except Rejected as rejected:
            if not self.seed.repair or rejected.phrase in ("too_long", "out_of_range"):
                raise
            complaint = Message("user", f"Error: {rejected} Nothing ran. Write the script again.")
            again = [asked, Message("assistant", turn.code or "pass"), complaint]
        return await self._checked(turn, await self._ask(turn, again), vocabulary)

    async def _checked(self, turn: Turn, reply: Reply, vocabulary: Vocabulary) -> Script:
        turn.code = unwrap(reply.text, self.seed.name)
        if reply.cut_short and reply.text.count("```") < 2:
            raise Rejected("The script is too long.")
        script = check(turn.code, vocabulary)
        await self.sandbox.check_types(script)
        return script

    async def _ask(self, turn: Turn, latest: list[Message]) -> Reply:
        started = time.perf_counter()
        held = self._grammar and self.service.grammar != "off"
        most = REPLY_TOKENS if held or self.service.api == "completions" else FREE_REPLY_TOKENS
        prompt = [*self.context.prompt_for(turn.speaker), *latest]
        if await self.service.count(prompt) + REPLY_TOKENS > self.seed.context_tokens:
            turn.context_reset |= self.context.reset()
        while True:
            try:
                reply = await self.service.complete(
                    [*self.context.prompt_for(turn.speaker), *latest], most, self._grammar
                )
                break
            except Overflow:
                if not self.context.reset():
                    raise Rejected("The seed and this line alone are too long for the model.", "too_long") from None
                turn.context_reset = True
        turn.replies.append(reply.text)
        turn.prompt_tokens, turn.reply_tokens = reply.prompt_tokens, reply.reply_tokens
        turn.model_s = round(turn.model_s + time.perf_counter() - started, 3)
        return reply
