"""Which of the things that a character may say a question is about, by likeness."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from npcbot.games.mystery.line_kinds import LineKinds
from npcbot.games.mystery.speech import stems_in
from npcbot.games.mystery.story import Fact, MysteryStory
from npcbot.models.embeddings import Embedder

SURE, POSSIBLE = 0.56, 0.29
"""At the first, likeness alone decides. Between the two, the model does."""
CLOSE_SECOND = 0.1
BY_WORDS = 0.25


@dataclass(frozen=True)
class Topic:
    """Something that a character may say: a fact, or the cover story for one."""

    label: str
    text: str
    questions: Sequence[str]
    fact: Fact | None = None
    covers: str | None = None
    """The id of the fact that a cover story hides."""

    @property
    def key(self) -> str:
        """Unlike the label, it stays the same throughout a case, and is never shown to a model."""
        return f"cover of {self.covers}" if self.covers else self.label


def topics_of(story: MysteryStory, name: str, found: Collection[str]) -> list[Topic]:
    """A cover's label does not name its fact, since even an id can give something away."""
    open_ones = story.open_to(name, found)
    topics = [Topic(fact.id, fact.text, _questions(fact, fact.id in found), fact) for fact in open_ones]
    covered = [fact for fact in story.file.facts if name in fact.known_by and fact.id not in found]
    for number, (fact, cover) in enumerate(((fact, fact.cover) for fact in covered if fact.cover), 1):
        # Until they have something to be confronted with, the confrontation gets the cover story too.
        asked = [*cover.question, *([] if fact in open_ones else _questions(fact, False))]
        topics += [Topic(f"own_account_{number}", cover.text, asked, covers=fact.id)] if asked else []
    return topics


def _questions(fact: Fact, with_cover: bool) -> list[str]:
    return [*filter(None, [fact.question]), *fact.also, *(fact.cover.question if fact.cover and with_cover else ())]


class Matcher:
    def __init__(self, story: MysteryStory, embedder: Embedder) -> None:
        self._story, self._embedder = story, embedder
        self.kinds = LineKinds(story, embedder)
        texts = [text for fact in story.file.facts for text in (fact.text, *_questions(fact, True))]
        texts += [fact.cover.text for fact in story.file.facts if fact.cover]
        texts = [story.with_pronouns(each) for each in texts]
        self._vectors = dict(zip(texts, embedder.of_content(texts), strict=True))

    def ranked(
        self, question: str, topics: Sequence[Topic], name: str, found: Collection[str]
    ) -> list[tuple[Topic, float]]:
        """The best one or two, if it is likelier to be about them than to be small talk."""
        scored = self.possible(question, topics, name, found, POSSIBLE)
        least = max([self.kinds.likeness_to_small_talk(question), *(score - CLOSE_SECOND for _, score in scored[:1])])
        return [(topic, score) for topic, score in scored[:2] if score >= least]

    def possible(
        self, question: str, topics: Sequence[Topic], name: str, found: Collection[str], least: float
    ) -> list[tuple[Topic, float]]:
        """The best first."""
        scored = sorted(((each, self.likeness(question, each)) for each in topics), key=lambda pair: -pair[1])
        # A question that is plainly after a locked fact is not after the nearest open one.
        locked = [f for f in self._story.file.facts if name in f.known_by and not self._story.is_unlocked(f, found)]
        rivals = [self.likeness(question, Topic("", f.text, _questions(f, False))) - 2 * CLOSE_SECOND for f in locked]
        return [(topic, score) for topic, score in scored if score >= max([least, *rivals])]

    def likeness(self, line: str, topic: Topic) -> float:
        line, *texts = (self._story.with_pronouns(each) for each in (line, topic.text, *topic.questions))
        vector, stems = self._embedder.of(line), stems_in(line)
        by_meaning = max(float(self._vectors[text] @ vector) for text in texts)
        shared = stems & stems_in(" ".join(texts))
        return (1 - BY_WORDS / 2) * by_meaning + BY_WORDS * len(shared) / max(2, len(stems))
