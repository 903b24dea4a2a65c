"""One question to one character. Code decides what it can, the model the rest, and the words are checked."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from npcbot.english.sentences import in_a_line
from npcbot.games.mystery.guided import Guided, Prime
from npcbot.games.mystery.intent import Intent, LineReader
from npcbot.games.mystery.manners import MANNERS, manner_of
from npcbot.games.mystery.memory import Kind, Memory, PastAnswer
from npcbot.games.mystery.story import MysteryStory
from npcbot.games.mystery.topics import Matcher
from npcbot.games.mystery.unguided import Unguided
from npcbot.games.mystery.wording import Wording
from npcbot.models.embeddings import Embedder
from npcbot.models.service import Service

CONTEXT_TOKENS = 3072


@dataclass(frozen=True)
class CharacterAnswer:
    speech: str
    told: Sequence[str] = ()
    """The facts that it tells, new or not."""
    author: str = "story"
    """`model`, or `story` where the words are the writer's or npcbot's own."""
    reply: str | None = None
    """What the model wrote, if it was asked."""
    seconds: float = 0
    kind: Kind = "unknown"
    subject: str | None = None
    """The key of the topic that the talk is now on."""
    accused: str | None = None


@dataclass(frozen=True)
class _Words:
    intent: Intent
    speech: str
    is_the_models: bool = False
    reply: str | None = None
    also_told: Sequence[str] = ()


@dataclass
class Questioning:
    story: MysteryStory
    service: Service
    embedder: Embedder
    prime: Prime | None = None
    """Only the embedded model has one."""

    def __post_init__(self) -> None:
        self.matcher = Matcher(self.story, self.embedder)
        self.guided = Guided(self.story, self.service, self.prime) if self.prime else None
        cast = self.story.file.characters
        self.manners = {each.name: each.manner or manner_of(each.persona, self.embedder) for each in cast}

    async def ask(
        self, name: str, question: str, found: Sequence[str], earlier: Sequence[PastAnswer] = (), player: str = ""
    ) -> CharacterAnswer:
        """`earlier` is all that has been asked in the case, of anyone. Raises ModelDown."""
        started, memory = time.perf_counter(), Memory(name, player, earlier)
        reader = LineReader(self.story, self.matcher, found, memory)
        wording = Wording(self.story, MANNERS[self.manners[name]], found, memory, self.embedder)
        words = await self._words(reader, wording, question)
        intent, topic = words.intent, words.intent.topic
        told = [topic.key] if topic and topic.fact and intent.kind in ("fact", "gives_way") else []
        return CharacterAnswer(
            in_a_line(words.speech),
            list(dict.fromkeys([*told, *words.also_told])),
            "model" if words.is_the_models else "story",
            words.reply,
            round(time.perf_counter() - started, 3),
            intent.kind,
            topic.key if topic else None,
            intent.accused,
        )

    async def _words(self, reader: LineReader, wording: Wording, line: str) -> _Words:
        intent = reader.intent_of(line)
        fact = intent.topic.fact if intent.topic and intent.kind in ("fact", "gives_way") else None
        if (written := wording.by_the_writer(intent)) or (fact and fact.verbatim):
            return _Words(intent, written or wording.of(intent, line))
        if self.guided:
            return await self._guided(self.guided, intent, reader, wording, line)
        async with self.service.turn_of(None):
            return await self._unguided(intent, reader, wording, line)

    async def _guided(self, model: Guided, intent: Intent, reader: LineReader, wording: Wording, line: str) -> _Words:
        """It seldom both judges and speaks, since each takes about as long as a companion's turn."""
        speech, reply = "", None
        if intent.candidates:
            intent, reply = await model.settled(intent, reader, line)
        if intent.kind == "small_talk":
            speech, reply = await model.small_talk(reader.memory, line)
        elif intent.kind == "unknown" and not (intent.is_settled or intent.candidates) and self.story.is_in_english:
            speech, reply = await model.not_knowing(reader.memory.name, line)
        if speech and self.story.is_in_english:
            speech = wording.made_new([speech], may_be_bare=intent.kind == "small_talk")
        return _Words(intent, speech or wording.of(intent, line), bool(speech), reply)

    async def _unguided(self, intent: Intent, reader: LineReader, wording: Wording, line: str) -> _Words:
        model = Unguided(self.service, reader, line)
        intent, speech = await model.answer(intent, wording.of(intent, line))
        if speech and reader.memory.is_new(speech):
            return _Words(intent, speech, True, model.reply, [each.key for each in model.told_by(speech) if each.fact])
        return _Words(intent, wording.of(intent, line), reply=model.reply)
