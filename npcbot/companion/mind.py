"""What an NPC thinks with: its character, the model, the sandbox, and the conversation so far."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass

from game_api.player_memory import key_of
from npcbot.companion.character import Character
from npcbot.companion.history import History
from npcbot.companion.script.check import Script, spoken_by
from npcbot.companion.script.sandbox import Sandbox
from npcbot.companion.seed.prompt import asking
from npcbot.companion.seed.seed import Seed
from npcbot.companion.turn import Turn
from npcbot.models.prompt import Message
from npcbot.models.service import Form, ModelDown, Overflow, RestorePrompt, Service

REPLY_TOKENS = 120


@dataclass
class LastExchange:
    """What one player's next line may refer back to."""

    line: str = ""
    words: str = ""
    """The NPC's answer, if it was only talk."""
    order: str | None = None
    """The last script that was no aside."""


class Mind:
    def __init__(
        self,
        character: Character,
        service: Service,
        sandbox: Sandbox,
        restore_prompt: RestorePrompt | None = None,
        keeps_requests: bool = False,
        is_ready: bool = True,
        has_model: bool = True,
    ) -> None:
        """`restore_prompt` is for the embedded model. With `keeps_requests`, each turn records what was sent."""
        self.character, self.service, self.sandbox = character, service, sandbox
        self.keeps_requests, self.restore_prompt = keeps_requests, restore_prompt
        self.has_model = has_model
        """If not, `service` is never asked, and a line that would need it is declined."""
        self.is_ready = asyncio.Event()
        """Whether the model has started, and has read the seed."""
        if is_ready:
            self.is_ready.set()
        self.waiting: Counter[str] = Counter()
        """How many of each player's lines wait for that."""
        self.history = History(character.messages)
        self._read_ahead: list[Message] = []
        self.last: dict[str, LastExchange] = defaultdict(LastExchange)
        self.queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        """A player waits for their own earlier lines first, so one who floods has one place in the model's queue."""

    @property
    def seed(self) -> Seed:
        return self.character.seed

    def become(self, character: Character, restore_prompt: RestorePrompt | None = None) -> None:
        """A new prompt begins a new conversation, or the old answers would be copied over the new examples."""
        if character.version != self.character.version:
            self.history = History(character.messages)
        self.character, self.restore_prompt = character, restore_prompt or self.restore_prompt

    def reset(self) -> None:
        self.history.reset()
        self.last.clear()

    def note_exchange(self, turn: Turn, said: str, script: Script) -> None:
        order = self.last[turn.speaker].order if script.is_aside else script.code
        self.last[turn.speaker] = LastExchange(key_of(said), spoken_by(script.code) or "", order)
        add = self.history.add_routine_exchange if turn.rule == "job" else self.history.add_exchange
        add(asking(said), script.code, turn.private_to, turn.speaker)

    async def context_in_use(self) -> tuple[int, int]:
        return await self.service.estimate(self.history.shared()), self.seed.context_tokens

    async def read_ahead(self, situation: str | None = None) -> None:
        """Between turns the embedded model reads the latest results, so that the next reply starts sooner."""
        if self.restore_prompt and self.service.was_last_used_by(self.restore_prompt):
            async with self.service.turn_of(self.restore_prompt):
                prompt = self.history.shared_in(situation)
                fits = await self.service.estimate(prompt) + REPLY_TOKENS < self.seed.context_tokens
                if fits and prompt != self._read_ahead:
                    self._read_ahead = prompt
                    with suppress(Overflow, ModelDown):  # the next line will meet it, and the player be told
                        await self.service.complete(prompt, 1, Form(opening="\n# Player:"))
