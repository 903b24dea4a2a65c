"""Every wording of a seed's examples, read and ready to be compared with a line."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game_api.parameters import Vocabulary
from npcbot.companion.guide.classifier import Belief, Classifier
from npcbot.companion.guide.clauses import sentence_of
from npcbot.companion.guide.outline import Outline, functions_in, outline_of
from npcbot.companion.guide.reading import Line, Reader, Token, words_in
from npcbot.companion.guide.spelling import Speller
from npcbot.companion.script.check import parse
from npcbot.companion.seed.seed import Example, Seed
from npcbot.models.embeddings import Embedder

UNFAMILIAR, ALIKE, NEARLY_THE_SAME = 0.25, 0.5, 0.8
"""Degrees of likeness."""
FROM_THE_DOCS = -1


@dataclass(frozen=True)
class Wording:
    text: str
    line: Line
    example: Example
    outline: Outline

    @property
    def is_one_step(self) -> bool:
        return len(functions_in(self.outline)) == 1 or sentence_of(self.line).is_simple


class Bank:
    def __init__(self, seed: Seed, vocabulary: Vocabulary, embedder: Embedder) -> None:
        self.allowed, self.names = seed.abilities, vocabulary.names
        written = [(text, each) for each in (*seed.examples, *_from_the_docs(seed)) for text in each.wordings]
        self.usual = Counter(word for text, _ in written for word in words_in(text))
        shapes = (f"{name} {shape.synonyms}" for name, shape in vocabulary.shapes.items())
        known = Counter([*self.names.words(), *" ".join([*shapes, seed.name.lower(), *seed.authored()]).split()])
        self.reader = Reader(self.names, Speller(self.usual + known, embedder.english))
        self.wordings = [
            Wording(text, self.reader.read(text, vocabulary)[0], each, outline_of(each.script))
            for text, each in written
        ]
        taught = [each.outline if each.is_one_step else None for each in self.wordings]
        self.classifier = Classifier(
            embedder,
            [each.line for each in self.wordings],
            taught if any(taught) else [each.outline for each in self.wordings],
        )

    def nearest(self, belief: Belief, most: int, least_likeness: float = -1) -> Iterator[Wording]:
        order = np.argsort(-belief.likeness)[:most]
        return (self.wordings[index] for index in order if belief.likeness[index] > least_likeness)

    def names_in(self, script: str) -> list[Token]:
        return [part for part in map(self.reader.part_for, strings_in(script)) if part.meanings]


def strings_in(script: str) -> list[str]:
    """Those that could be names."""
    constants = (node.value for node in ast.walk(parse(script)) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str) and value.replace("_", "").isalnum()]


def _from_the_docs(seed: Seed) -> Iterator[Example]:
    """Stands in for the examples that a function lacks."""
    used = {name for example in seed.examples for name in functions_in(outline_of(example.script))}
    for name, ability in seed.abilities.items():
        if name not in used and not ability.returns:
            described = tuple(filter(None, [ability.help, ability.doc]))
            yield Example(name.replace("_", " "), f"{name}()", described, layer=FROM_THE_DOCS, mute=True)
