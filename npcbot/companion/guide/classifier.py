"""Which outline a line most likely wants, learnt from the seed's wordings."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from npcbot.companion.guide.outline import Outline
from npcbot.companion.guide.reading import COMPASS, MARKS, Line, Token, is_a_place_for_things
from npcbot.english.words import ARTICLES
from npcbot.models.embeddings import Embedder, Vectors

# "kill the cow" and "find the cow" are close as they stand, so a line is embedded with its names made alike.
_STAND_INS = {"number": "5", "spot": "1 2 3", "proper": "Bob", "shape": "house", "mob": "animal", "thing": "item"}
BUCKETS = 2048
WORDS_WEIGHT = 0.7
RIDGE = 0.2
# Fitting takes time as the cube of this. Wordings past it are still found by likeness.
MOST_FITTED = 3000


@dataclass(frozen=True)
class Belief:
    scores: Sequence[tuple[Outline, float]]
    """The best first. A sure one scores about 1, and one that is ruled out about 0."""
    likeness: Vectors
    """To each wording, up to 1."""


class Classifier:
    """Ridge regression on squared likeness. It has a closed form, so a designer waits for no training."""

    def __init__(self, embedder: Embedder, lines: Sequence[Line], outlines: Sequence[Outline | None]) -> None:
        """A line whose outline is None can be found by likeness, but teaches nothing."""
        self._embedder = embedder
        self._meanings = embedder.of_content([" ".join(_made_alike(line)) for line in lines])
        self._words = np.array([_by_words(line) for line in lines], np.float16).T.copy()
        taught = [index for index, outline in enumerate(outlines) if outline]
        self._fitted = taught[:: math.ceil(len(taught) / MOST_FITTED)]
        self._outlines = list(dict.fromkeys(filter(None, outlines)))
        wanted = np.array([[outlines[index] == each for each in self._outlines] for index in self._fitted], np.float32)
        meanings, words = self._meanings[self._fitted], self._words[:, self._fitted].astype(np.float32)
        kernel = _mixed(meanings @ meanings.T, words.T @ words) ** 2
        kernel[np.diag_indices_from(kernel)] += RIDGE
        self._weights = np.linalg.solve(kernel, wanted)

    def believe(self, line: Line) -> Belief:
        meaning, words = self._embedder.of(" ".join(_made_alike(line))), _by_words(line)
        used = words.nonzero()[0]
        # Not the @ operator, whose threads would go on spinning while the model reads the line.
        by_words = np.einsum("j,ji->i", words[used], self._words[used].astype(np.float32))
        likeness = _mixed(np.einsum("ij,j->i", self._meanings, meaning), by_words)
        scores = np.einsum("i,ik->k", likeness[self._fitted] ** 2, self._weights)
        ranked = sorted(zip(self._outlines, map(float, scores), strict=True), key=lambda pair: -pair[1])
        return Belief(ranked, likeness)


def _mixed(by_meaning: Vectors, by_words: Vectors) -> Vectors:
    return np.asarray((by_meaning + WORDS_WEIGHT**2 * by_words) / (1 + WORDS_WEIGHT**2), np.float32)


def _made_alike(line: Line) -> list[str]:
    def alike(index: int, part: Token) -> str:
        if is_a_place_for_things(line, index):
            return "furnace" if part.meanings["thing"] == "furnace" else "chest"
        return "north" if part.meanings.get("direction") in COMPASS else _STAND_INS.get(part.kind or "", part.text)

    return [alike(index, part) for index, part in enumerate(line) if part.text not in MARKS]


def _by_words(line: Line) -> Vectors:
    words = [word for word in _made_alike(line) if word not in (*ARTICLES, "please")]
    names = [f"={part.meanings[part.kind]}" for part in line if part.kind and part.is_name]
    row = np.zeros(BUCKETS, np.float32)
    for feature in (*words, *names, *map(" ".join, pairwise(["^", *words, "$"]))):
        row[zlib.crc32(feature.encode(errors="replace")) % BUCKETS] += 1
    return np.asarray(row / np.linalg.norm(row), np.float32)
