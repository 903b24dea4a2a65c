"""One question to one character: the model's label and the question's likeness decide, and the words are checked."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from npcbot.english.claims import claims_in
from npcbot.english.small_talk import echoes, slips
from npcbot.games.mystery import prompt
from npcbot.games.mystery.speech import TOUCHED, adds_to, share_told, stems_in, taken_apart, tells, testifies
from npcbot.games.mystery.story import MysteryCharacter, MysteryStory
from npcbot.games.mystery.topics import SURE, Matcher, Topic, topics_of
from npcbot.models.embeddings import Embedder
from npcbot.models.prompt import Message
from npcbot.models.service import FREE, Form, ModelDown, Overflow, RestorePrompt, Service

CONTEXT_TOKENS = 3072
REPLY_TOKENS = 70
MOST_LEARNT, MOST_EARLIER = 40, 6


@dataclass(frozen=True)
class CharacterAnswer:
    speech: str
    told: Sequence[str] = ()
    """The facts that it tells, new or not."""
    author: str = "story"
    """`model`, or `story` where the words are the author's own."""
    reply: str | None = None
    """What the model wrote, if it was asked."""
    seconds: float = 0


@dataclass
class Questioning:
    story: MysteryStory
    service: Service
    embedder: Embedder
    restore_prompt: RestorePrompt | None = None
    """For the embedded model, which is slow to read and so is shown only what bears on the question."""
    talk: dict[str, list[tuple[str, str]]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        self.matcher = Matcher(self.story, self.embedder)
        self._shrugged: Counter[str] = Counter()

    async def ask(self, name: str, question: str, found: Sequence[str]) -> CharacterAnswer:
        """Raises ModelDown."""
        started, who = time.perf_counter(), self.story.cast[name]
        topics = topics_of(self.story, name, found)
        ranked = self.matcher.ranked(question, topics, name, found)
        sure = ranked[0][0] if ranked and ranked[0][1] >= SURE else None
        reply = None
        if sure and sure.fact and sure.fact.verbatim:
            speech, author = sure.text, "story"
        elif self.restore_prompt and not ranked and self.matcher.is_about_the_case(question):
            speech, author = self._shrug(who), "story"  # it could only make something up
        else:
            shown = [sure] if sure else [topic for topic, _ in ranked]
            reply = await self._reply(who, shown if self.restore_prompt else topics, sure, question, found)
            speech, author = self._checked(who, reply, topics, shown, sure, question)
        speech = " ".join(speech.split())
        told = [each.label for each in self._told_by(name, speech, topics) if each.fact]
        self.talk[name] = [*self.talk[name], (question, speech)][-MOST_EARLIER:]
        return CharacterAnswer(speech, told, author, reply, round(time.perf_counter() - started, 3))

    async def read_ahead(self, found: Sequence[str]) -> None:
        if self.restore_prompt:
            async with self.service.turn_of(self.restore_prompt):
                with suppress(Overflow, ModelDown):
                    await self.service.complete(self._shared(found), 1, Form(opening="\n#"))

    def _shared(self, found: Sequence[str]) -> list[Message]:
        return [*prompt.opening(self.story), *prompt.learnt(self.story, found[-MOST_LEARNT:])]

    async def _reply(
        self, who: MysteryCharacter, topics: Sequence[Topic], sure: Topic | None, question: str, found: Sequence[str]
    ) -> str:
        is_a_follow_up = not topics and len(stems_in(question)) < 2
        earlier = self.talk[who.name] if not self.restore_prompt else self.talk[who.name][-1:] if is_a_follow_up else []
        latest = prompt.asking(who, topics, earlier, question)
        labels = [sure.label] if sure else [*(topic.label for topic in topics), prompt.NONE]
        form = prompt.form_for(who, labels) if self.service.api == "completions" else FREE
        most = REPLY_TOKENS + max((len(topic.text) // 3 for topic in topics), default=0)
        async with self.service.turn_of(self.restore_prompt):
            for known in (found, found[-3:]):
                with suppress(Overflow):
                    return (await self.service.complete([*self._shared(known), *latest], most, form)).text
        raise ModelDown("The story's setting and this question are too long for the model.")

    def _checked(
        self,
        who: MysteryCharacter,
        reply: str,
        topics: Sequence[Topic],
        likely: Sequence[Topic],
        sure: Topic | None,
        question: str,
    ) -> tuple[str, str]:
        """The words to say, and whose they are. A fact is told whole or not at all."""
        labels, speech = taken_apart(reply, who.name)
        others = [each for each in self.story.cast if each != who.name]
        told = self._told_by(who.name, speech, topics)
        # A model that labels its answer `none` may have begun to tell the fact all the same.
        new_words = stems_in(speech) - stems_in(question)
        begun = [each for each in likely if new_words & stems_in(each.text)]
        begun += [each for each in topics if each.label in labels and share_told(speech, each.text) >= TOUCHED]
        labelled = [each for each in likely if each.label in labels]
        meant = next(iter([*filter(None, [sure]), *told, *labelled, *begun]), None)
        if slips(speech, who.name) or not speech:
            return (meant.text if meant else self._shrug(who)), "story"
        if meant:
            as_written = meant.fact and meant.fact.verbatim
            whole = " ".join(each.text for each in told)
            is_faithful = (
                meant in told and not as_written and tells(speech, whole, others) and not adds_to(speech, whole)
            )
            return (speech, "model") if is_faithful else (meant.text, "story")
        guesses = self.restore_prompt and self.matcher.is_about_the_case(question)
        if guesses or testifies(speech, others) or claims_in(speech) or echoes(speech, question):
            return self._shrug(who), "story"
        return speech, "model"

    def _told_by(self, name: str, speech: str, topics: Sequence[Topic]) -> list[Topic]:
        """Words that tell one fact do not also count for another that is much like it."""
        others, rest, told = [each for each in self.story.cast if each != name], speech, []
        for topic in topics:
            if (text := " ".join(topic.text.split())) in speech:
                rest = rest.replace(text, "")
                told.append(topic)
        reworded = [each for each in topics if each not in told and tells(rest, each.text, others)]
        return [*told, *sorted(reworded, key=lambda each: -share_told(rest, each.text))[:1]]

    def _shrug(self, who: MysteryCharacter) -> str:
        self._shrugged[who.name] += 1
        return who.shrugs[(self._shrugged[who.name] - 1) % len(who.shrugs)]
