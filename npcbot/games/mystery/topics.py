"""Which of the things that a character may say a question is about, by likeness."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from npcbot.games.mystery.speech import stems_in
from npcbot.games.mystery.story import Fact, MysteryStory
from npcbot.models.embeddings import Embedder

SURE, POSSIBLE = 0.52, 0.29
"""At the first, likeness alone decides. Between the two, the model's label does."""
CLOSE_SECOND = 0.1
BY_WORDS = 0.25
# A line that is nearer to one of these than to any fact is small talk.
_PLEASANTRIES = [
    *(
        "Hello there.",
        "Good morning.",
        "Good evening.",
        "How are you?",
        "Who are you?",
        "What is your name?",
        "Thank you.",
        "Goodbye.",
        "I see.",
    ),
    *("Nice weather today.", "What do you do for a living?", "Do you like it here?", "Tell me a joke."),
    *("I like your clothes.", "What do you like to eat?", "This is a pretty village.", "Sorry to bother you."),
]


@dataclass(frozen=True)
class Topic:
    """Something that a character may say: a fact, or the cover story for one."""

    label: str
    text: str
    questions: Sequence[str]
    fact: Fact | None = None


def topics_of(story: MysteryStory, name: str, found: Collection[str]) -> list[Topic]:
    """A cover's label does not name its fact, since even an id can give something away."""
    open_ones = story.open_to(name, found)
    topics = [Topic(fact.id, fact.text, _questions(fact, fact.id in found), fact) for fact in open_ones]
    covered = [fact for fact in story.file.facts if name in fact.known_by and fact.id not in found]
    for number, (fact, cover) in enumerate(((fact, fact.cover) for fact in covered if fact.cover), 1):
        # Until they have something to be confronted with, the confrontation gets the cover story too.
        asked = [*cover.question, *([] if fact in open_ones else _questions(fact, False))]
        topics += [Topic(f"own_account_{number}", cover.text, asked)] if asked else []
    return topics


def _questions(fact: Fact, with_cover: bool) -> list[str]:
    return [*filter(None, [fact.question]), *fact.also, *(fact.cover.question if fact.cover and with_cover else ())]


class Matcher:
    def __init__(self, story: MysteryStory, embedder: Embedder) -> None:
        self._story, self._embedder = story, embedder
        self._pleasantries = embedder.of_content(_PLEASANTRIES)
        # Whoever the setting names in full, such as the victim.
        self._people = stems_in(" ".join(re.findall(r"(?<=[a-z,] )[A-Z]\w+ [A-Z]\w+", story.file.setting)))
        texts = [text for fact in story.file.facts for text in (fact.text, *_questions(fact, True))]
        texts += [fact.cover.text for fact in story.file.facts if fact.cover]
        self._vectors = dict(zip(texts, embedder.of_content(texts), strict=True))

    def ranked(
        self, question: str, topics: Sequence[Topic], name: str, found: Collection[str]
    ) -> list[tuple[Topic, float]]:
        """The best first, and only those that it may be about."""
        scored = sorted(((each, self.likeness(question, each)) for each in topics), key=lambda pair: -pair[1])
        # A question that is plainly after a locked fact is not after the nearest open one.
        locked = [f for f in self._story.file.facts if name in f.known_by and not self._story.is_unlocked(f, found)]
        rivals = [self.likeness(question, Topic("", f.text, _questions(f, False))) - 2 * CLOSE_SECOND for f in locked]
        small_talk = self._likeness_to_small_talk(question)
        least = max(POSSIBLE, small_talk, *rivals, *(score - CLOSE_SECOND for _, score in scored[:1]))
        return [(topic, score) for topic, score in scored[:2] if score >= least]

    def likeness(self, line: str, topic: Topic) -> float:
        vector, stems = self._embedder.of(line), stems_in(line)
        by_meaning = max(float((self._vectors[text] * vector).sum()) for text in (topic.text, *topic.questions))
        shared = stems & stems_in(" ".join([topic.text, *topic.questions]))
        return (1 - BY_WORDS / 2) * by_meaning + BY_WORDS * len(shared) / max(2, len(stems))

    def _likeness_to_small_talk(self, line: str) -> float:
        return float((self._pleasantries * self._embedder.of(line)).sum(axis=1).max())

    def is_about_the_case(self, question: str) -> bool:
        everything = (Topic("", fact.text, _questions(fact, True)) for fact in self._story.file.facts)
        small_talk = self._likeness_to_small_talk(question)
        is_like_a_fact = any(self.likeness(question, each) > max(SURE, small_talk) for each in everything)
        return is_like_a_fact or bool(_CRIME.search(question) or self._people & stems_in(question))


_CRIME = re.compile(r"\b(kill|murder|culprit|guilty|did it|do it\?|confess|secret|suspect|alibi)", re.IGNORECASE)
