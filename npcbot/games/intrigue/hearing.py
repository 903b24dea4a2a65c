"""Which lines a model character answers, and which of them it takes as one."""

import random
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from npcbot.companion.hearing import BARE_NAME_S, CONVERSATION_S, addresses, mentions, without_name
from npcbot.games.intrigue.prompt import channel_of
from npcbot.games.intrigue.story import GROUP
from npcbot.games.table.events import TableEvent

PAUSE_S = 2.5
"""After this long with no further line, the speaker has finished."""
LONGEST_WAIT_S = 12
CHIMES_IN_AFTER = (4, 8)
MODELS_IN_A_ROW = 2


@dataclass
class Batch:
    listener: str
    speaker: str
    events: list[TableEvent]
    began: float
    last: float

    @property
    def due(self) -> float:
        return min(self.last + PAUSE_S, self.began + LONGEST_WAIT_S)


@dataclass
class LineBatcher:
    me: str
    aliases: Sequence[str]
    chance: random.Random
    batches: dict[tuple[str, str], Batch] = field(default_factory=dict)
    _overheard: dict[str, tuple[TableEvent, float]] = field(default_factory=dict)
    _answered_at: dict[str, float] = field(default_factory=dict)
    _by_models: dict[str, int] = field(default_factory=dict)
    _unanswered: int = 0
    _partner: tuple[str, float] | None = None
    """Whom it last spoke to aloud, and when, as long as nobody else has spoken since."""
    _replying_to: str | None = None

    def begin_a_new_talk(self) -> None:
        self._by_models.clear()

    def hear(self, event: TableEvent, people: Collection[str], cast: Collection[str]) -> None:
        if (listener := channel_of(event, self.me)) is None or not (speaker := event.seat):
            return
        # Else two model characters would answer each other for ever.
        self._by_models[listener] = 0 if speaker in people else self._by_models.get(listener, 0) + 1
        now, events = time.monotonic(), [event]
        partner = self._partner[0] if self._partner and now - self._partner[1] < CONVERSATION_S else None
        if listener == GROUP:
            self._partner = self._spoken_to(event, cast) if speaker == self.me else None
            self._unanswered = self._unanswered if speaker in people else 0
        if speaker == self.me or self._by_models[listener] > MODELS_IN_A_ROW:
            return
        if listener == GROUP and (GROUP, speaker) not in self.batches:
            earlier, at = self._overheard.pop(speaker, (None, 0.0))
            goes_on = speaker == partner and speaker in people and not any(addresses(event.text, n) for n in cast)
            if not goes_on and not self._is_for_me(event, cast):
                self._overheard[speaker] = event, now
                return
            if not self.words_of([event]):
                if earlier and now - at < BARE_NAME_S:
                    events = [earlier, event]
                elif speaker in self._answered_at and now - self._answered_at[speaker] < BARE_NAME_S / 2:
                    return  # its question is being answered already
            self._unanswered = 0
        batch = self.batches.setdefault((listener, speaker), Batch(listener, speaker, [], now, now))
        batch.events, batch.last = [*batch.events, *events], now

    def take_up(self, event: TableEvent) -> None:
        """A line to the group that nobody else is answering."""
        speaker, now = str(event.seat), time.monotonic()
        self._overheard.pop(speaker, None)
        self.batches[GROUP, speaker] = Batch(GROUP, speaker, [event], now, now)

    def take(self) -> Batch | None:
        """The batch that has waited longest, once its speaker has finished."""
        batch = min(self.batches.values(), key=lambda each: each.due, default=None)
        if batch is None or batch.due > time.monotonic():
            return None
        if batch.listener == GROUP:
            self._answered_at[batch.speaker], self._replying_to = time.monotonic(), batch.speaker
        return self.batches.pop((batch.listener, batch.speaker))

    def words_of(self, events: Sequence[TableEvent]) -> str:
        texts = [event.text for event in events]
        for alias in self.aliases:
            texts = [without_name(text, alias) for text in texts]
        return " ".join(filter(None, texts))

    def _spoken_to(self, own: TableEvent, cast: Collection[str]) -> tuple[str, float] | None:
        name = next((each for each in cast if addresses(own.text, each)), self._replying_to)
        self._replying_to = None
        return (name, time.monotonic()) if name else None

    def _is_for_me(self, event: TableEvent, cast: Collection[str]) -> bool:
        if any(mentions(event.text, alias) for alias in self.aliases):
            return True
        self._unanswered += 1
        if any(addresses(event.text, other) for other in cast):
            return False
        return self._unanswered >= self.chance.randint(*CHIMES_IN_AFTER)
