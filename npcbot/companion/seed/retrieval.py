"""The examples past the prompt's budget that are most like a line, for a model that needs no guide."""

from dataclasses import replace

import numpy as np
from rapidfuzz import fuzz, process, utils

from npcbot.companion.seed.prompt import shown
from npcbot.companion.seed.seed import Example, Seed
from npcbot.models.embeddings import Embedder

MOST = 3
LEAST_LIKENESS = 0.5


def past_the_budget(seed: Seed) -> list[Example]:
    in_prompt = set(shown(seed))
    return [each for each in seed.examples if each not in in_prompt and not each.mute]


class Retriever:
    def __init__(self, seed: Seed, embedder: Embedder | None) -> None:
        """With no embedder, likeness is that of the letters."""
        self._wordings = [(text, each) for each in past_the_budget(seed) for text in each.wordings]
        self._texts = [text for text, _ in self._wordings]
        self._embedder = embedder
        self._vectors = embedder.of_content(self._texts) if embedder else None

    def nearest(self, said: str) -> list[Example]:
        """The nearest last, where it stands right before the line."""
        if not self._texts:
            return []
        if self._embedder and self._vectors is not None:
            likeness = np.einsum("ij,j->i", self._vectors, self._embedder.of(said))
        else:
            scores = process.cdist([said], self._texts, scorer=fuzz.token_sort_ratio, processor=utils.default_process)
            likeness = scores[0] / 100
        found: dict[Example, str] = {}
        for index in np.argsort(-likeness):
            if likeness[index] < LEAST_LIKENESS or len(found) == MOST:
                break
            text, example = self._wordings[index]
            found.setdefault(example, example.player if example.says else text)
        return [replace(example, player=text, result=None) for example, text in reversed(found.items())]
