"""A seed made ready to think with: its prompt, its grammar, and what finds examples for a line."""

import hashlib
from dataclasses import dataclass

from game_api.catalogue import PHRASES
from game_api.parameters import Vocabulary
from game_api.phrasebook import Phrasebook
from npcbot.companion.guide.advice import Advice, Guide
from npcbot.companion.script.grammar import grammar_of
from npcbot.companion.seed.prompt import seed_messages
from npcbot.companion.seed.retrieval import Retriever
from npcbot.companion.seed.seed import Seed
from npcbot.models.embeddings import Embedder
from npcbot.models.prompt import as_text
from npcbot.models.service import Form


@dataclass(frozen=True)
class Aids:
    embedder: Embedder | None = None
    guide_with: Vocabulary | None = None
    """The names that the guide reads the seed by. None for a model that is not to be guided."""
    shortcuts: bool = True


UNAIDED = Aids()


class Character:
    def __init__(self, seed: Seed, aids: Aids = UNAIDED) -> None:
        self.seed, self.aids = seed, aids
        self.messages = seed_messages(seed)
        self.text = as_text(self.messages)
        self.version = hashlib.sha256(self.text.encode()).hexdigest()[:12]
        self.words = Phrasebook({**PHRASES, **seed.phrases})
        self.authored = seed.authored()
        self.whole_api = Form(grammar_of(seed.abilities.values()) if seed.grammar else None)
        self._adviser: Guide | Retriever
        if aids.embedder and aids.guide_with and seed.grammar:
            self._adviser = Guide(seed, aids.guide_with, aids.embedder, aids.shortcuts)
        else:
            self._adviser = Retriever(seed, aids.embedder)

    @property
    def is_guided(self) -> bool:
        return isinstance(self._adviser, Guide)

    def advise(self, said: str, vocabulary: Vocabulary, last: str | None) -> Advice:
        if isinstance(self._adviser, Guide):
            return self._adviser.advise(said, vocabulary, last)
        return Advice(said, hints=self._adviser.nearest(said))
