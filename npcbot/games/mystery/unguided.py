"""How an outside model takes part: it sees all that the character may say, and writes the answer, which is checked."""

from contextlib import suppress
from dataclasses import dataclass

from npcbot.english.negation import count_negations
from npcbot.english.sentences import in_a_line
from npcbot.english.small_talk import slips
from npcbot.games.mystery import prompt
from npcbot.games.mystery.intent import Intent, LineReader
from npcbot.games.mystery.speech import TOUCHED, adds_to, is_harmless, share_told, stems_in, taken_apart, tells
from npcbot.games.mystery.topics import Topic
from npcbot.models.service import FREE, ModelDown, Overflow, Service

REPLY_TOKENS = 70
MOST_LEARNT, MOST_EARLIER = 40, 12


@dataclass
class Unguided:
    """For one line."""

    service: Service
    reader: LineReader
    line: str

    def __post_init__(self) -> None:
        self._story, self._name, self._topics = self.reader.story, self.reader.memory.name, self.reader.topics
        self._others = [each for each in self._story.cast if each != self._name]
        self.reply = ""

    async def answer(self, intent: Intent, plain_words: str) -> tuple[Intent, str | None]:
        """What the answer does, and its words if they can be said. A fact is told whole or not at all."""
        is_telling = intent.kind in ("fact", "gives_way")
        is_free = not is_telling and (not intent.is_settled or intent.kind in ("unknown", "small_talk"))
        sure = intent.topic if is_telling else None
        await self._write(sure, "" if is_free or is_telling else plain_words)
        labels, speech = taken_apart(self.reply, self._name)
        told = self.told_by(speech)
        if slips(speech, self._name):
            speech = ""
        if not is_free and not sure:
            return intent, speech if speech and not told and self._says_the_same(speech, plain_words) else None
        if meant := sure or next(iter(told), None) or self._begun(speech, labels):
            intent = intent if sure else self.reader.telling(meant)
            whole = " ".join(each.text for each in told)
            is_faithful = meant in told and tells(speech, whole, self._others) and not adds_to(speech, whole)
            may_reword = intent.kind != "told_already" and not (meant.fact and meant.fact.verbatim)
            return intent, speech if is_faithful and may_reword else None
        if not is_harmless(speech, self.line, self._name, self._story):
            return intent, None
        return intent, speech

    def told_by(self, speech: str) -> list[Topic]:
        """Words that tell one fact do not also count for another that is much like it."""
        rest, told = speech, []
        for topic in self._topics:
            if (text := in_a_line(topic.text)) in speech:
                rest = rest.replace(text, "")
                told.append(topic)
        reworded = [each for each in self._topics if each not in told and tells(rest, each.text, self._others)]
        return [*told, *sorted(reworded, key=lambda each: -share_told(rest, each.text))[:1]]

    async def _write(self, sure: Topic | None, gist: str) -> None:
        story, found, who = self._story, self.reader.found, self._story.cast[self._name]
        earlier = [(each.question, each.speech) for each in self.reader.memory.talk[-MOST_EARLIER:]]
        latest = prompt.asking(who, self._topics, earlier, self.line, gist)
        labels = [sure.label] if sure else [prompt.NONE] if gist else [*(t.label for t in self._topics), prompt.NONE]
        form = prompt.form_for(who, labels) if self.service.api == "completions" else FREE
        most = REPLY_TOKENS + max((len(topic.text) // 3 for topic in self._topics), default=0)
        for known in (found[-MOST_LEARNT:], found[-3:]):
            with suppress(Overflow):
                messages = [*prompt.opening(story), *prompt.learnt(story, known), *latest]
                self.reply = (await self.service.complete(messages, most, form)).text
                return
        raise ModelDown("The story's setting and this question are too long for the model.")

    def _begun(self, speech: str, labels: set[str]) -> Topic | None:
        """The topic that it labelled its answer with, or began to tell under the label `none`."""
        likely = [
            topic for topic, _ in self.reader.matcher.ranked(self.line, self._topics, self._name, self.reader.found)
        ]
        new_words = stems_in(speech) - stems_in(self.line)
        begun = [each for each in likely if each.label in labels]
        begun += [each for each in likely if new_words & stems_in(each.text)]
        begun += [each for each in self._topics if each.label in labels and share_told(speech, each.text) >= TOUCHED]
        return next(iter(begun), None)

    def _says_the_same(self, speech: str, plain_words: str) -> bool:
        same_sense = bool(count_negations(speech)) == bool(count_negations(plain_words))
        return (
            same_sense
            and share_told(speech, plain_words) >= TOUCHED
            and not adds_to(speech, f"{plain_words} {self.line}")
        )
