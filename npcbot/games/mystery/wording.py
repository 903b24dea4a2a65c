"""An answer in the writer's words and the character's manner. No answer is given twice in a case."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game_api.knowledge.amounts import listed
from game_api.player_memory import key_of
from npcbot.english import interview
from npcbot.english.sentences import in_a_line, sentences, with_a_full_stop
from npcbot.english.words import STOP_WORDS
from npcbot.games.mystery.hearing import mention_of
from npcbot.games.mystery.intent import Intent
from npcbot.games.mystery.manners import Manner
from npcbot.games.mystery.memory import Memory
from npcbot.games.mystery.speech import stems_in
from npcbot.games.mystery.story import Fact, MysteryStory
from npcbot.games.mystery.topics import Topic
from npcbot.models.embeddings import Embedder

OPENING_LETTERS = 12
LINES = {
    "told_already": ["I have told you that already", "As I told you", "I told you before", "I've already told you"],
    "stands_by_it": ["I'm quite sure.", "I stand by every word.", "I wouldn't say it if it weren't so."],
    "no_more": [
        "I don't know any more than that.",
        "That's all I know of it.",
        "I don't know. I've told you all I can.",
    ],
    "unknown": ["I don't know.", "I'm afraid I don't know that.", "I don't know. You must ask someone else."],
    "private": ["I'd rather not go into that.", "I've nothing to tell you there.", "That is my own affair."],
    "noted": ["I'll remember that you said so.", "I'll bear that in mind.", "If you say so. I won't forget it."],
    "small_talk": ["I've no head for chat, with all this going on.", "Ask me that when this business is over."],
    "courtesy": ["That is civil of you. I'll help if I can.", "Thank you. Ask me what you like."],
    "own_note": ["You had that from me, and I stand by it.", "Those are my own words. I've nothing to add."],
    "note_on_me": [
        "I've heard {what}, and I've nothing to add to it.",
        "I won't argue about {what}. Make of it what you will.",
    ],
    "note": ["I can add nothing to {what}.", "I know no more than {what}.", "I can't explain {what}."],
    "which_note": ["Which note do you mean? Give me its number in your notebook."],
    "cornered": ["I have said all that I mean to. Accuse me in front of everyone, if you dare."],
    "suspicion": [
        "{name}? That's a grave thing to say. You had better have proof.",
        "{name}? I couldn't say. Prove it.",
    ],
    "recalls_accused": ["You accused {names}. I haven't forgotten.", "I remember well enough. You accused {names}."],
    "recalls_nobody": ["You haven't accused anyone, in my hearing."],
    "recalls": ['I remember. You {verb}, "{words}"', 'You {verb}, "{words}" I was listening.'],
    "recalls_nothing": ["You've told me nothing of that.", "I don't recall your saying."],
}
_CIRCUMSTANCE = re.compile(r"(?<= )(over|because|about|since|until|after|before) [^,;]+$")
_LEADS_IN = re.compile(r"(?i)(when|if|though|while|as) ")
_OF_ACCUSING = re.compile(r"\b(accus|blame|suspect)")
_OF_RECALLING = stems_in("remember recall earlier before ago minute moment thing told asked mentioned question")


@dataclass(frozen=True)
class Wording:
    story: MysteryStory
    manner: Manner
    found: Sequence[str]
    memory: Memory
    embedder: Embedder

    def of(self, intent: Intent, line: str) -> str:
        who, topic = self.story.cast[self.memory.name], intent.topic
        if topic and intent.kind in ("fact", "gives_way"):
            return self._telling(intent, topic)
        if not self.story.is_in_english:
            return topic.text if topic and intent.kind == "told_already" else self._least_said(who.shrugs)
        return self.made_new(self._choices(intent, line), intent.kind in ("told_already", "when", "recollection"))

    def by_the_writer(self, intent: Intent) -> str | None:
        """What the story has this character say here, the first time."""
        who = self.story.cast[self.memory.name]
        written = [who.reactions.get(intent.shown.id, "")] if intent.kind == "reaction" and intent.shown else []
        written += who.denials if intent.kind == "denial" else []
        return next((each for each in map(in_a_line, written) if each and self.memory.is_new(each)), None)

    def made_new(self, choices: Sequence[str], may_be_bare: bool = False) -> str:
        """The least worn of these, after an aside in the character's manner."""
        choices = sorted(choices, key=lambda each: self.memory.times_said(each[:OPENING_LETTERS]))
        return next(
            filter(self.memory.is_new, itertools.chain(choices if may_be_bare else (), self._variants(choices)))
        )

    def _variants(self, choices: Sequence[str]) -> Iterator[str]:
        who, asides = self.story.cast[self.memory.name], sorted(self.manner.asides, key=self.memory.times_said)
        for choice in choices:
            # The writer's lines, and the manner's own, are in character as they are.
            if choice in (*who.shrugs, *self.manner.denials):
                yield choice
            else:
                yield from (f"{aside} {choice}" for aside in asides)
        yield from (f"{aside} {choice}" for aside in asides for choice in choices)
        yield from (f"{choices[0]} That makes {count} times." for count in itertools.count(len(asides) + 1))

    def _least_said(self, choices: Sequence[str]) -> str:
        return min(choices, key=self.memory.times_said)

    def _telling(self, intent: Intent, topic: Topic) -> str:
        text, who = in_a_line(topic.text), self.story.cast[self.memory.name]
        if (topic.fact and topic.fact.verbatim) or not self.story.is_in_english:
            return text
        if reaction := intent.shown and who.reactions.get(intent.shown.id):
            return self.made_new([text]) if not self.memory.is_new(both := f"{in_a_line(reaction)} {text}") else both
        openings = self.manner.giving_way if intent.kind == "gives_way" else self.manner.openings
        openings = [each for each in openings if " ".join(key_of(text).split()[:2]) not in key_of(each)] or openings
        told = [f"{each} {text}" for each in sorted(openings, key=self.memory.times_said)]
        return next(filter(self.memory.is_new, told), None) or self.made_new([text])

    def _choices(self, intent: Intent, line: str) -> Sequence[str]:
        topic = intent.topic
        match intent.kind:
            case "told_already" if topic:
                return [f"{each}{self._reminder(topic, line)}" for each in LINES["told_already"]]
            case "when" if topic:
                time = interview.times_in(topic.text, interview.question_word(line))[0]
                return [f"{time[0].upper()}{time[1:]}, as I said. I can't put it closer than that."]
            case "reaction" if intent.shown:
                return self._reactions(intent.shown)
            case "denial":
                solution = self.story.file.solution
                is_cornered = self.memory.name == solution.culprit and {*solution.evidence} <= {*self.found}
                denials = LINES["cornered"] if is_cornered else self.manner.denials
                return [f"{each} {in_a_line(topic.text)}" for each in denials] if topic else denials
            case "suspicion":
                return [each.format(name=intent.accused) for each in LINES["suspicion"]]
            case "recollection":
                return self._recollections(line)
            case "small_talk" if interview.is_a_courtesy(line):
                return LINES["courtesy"]
            case "stands_by_it" | "which_note" | "noted" | "small_talk":
                return LINES[intent.kind]
        if interview.is_of_their_own_doings(line):
            return LINES["private"]
        if topic and interview.only_follows_up(line):
            return LINES["no_more"]
        return [*self.story.cast[self.memory.name].shrugs, *LINES["unknown"]]

    def _reminder(self, topic: Topic, line: str) -> str:
        """The part of it that is asked for, but never a whole sentence again."""
        note = f" It is number {self.found.index(topic.key) + 1} in your notebook." if topic.key in self.found else ""
        whole = [each.rstrip(".!?") for each in sentences(in_a_line(topic.text))]
        parts = [part for each in whole for part in re.split(r"[,;]? (?:and|but|so) (?=\S+ \S+ )|[,;] ", each)]
        parts += [end[0] for each in whole if (end := _CIRCUMSTANCE.search(each))]
        parts = [part for part in parts if part not in whole and len(part.split()) > 2 and not _LEADS_IN.match(part)]
        if not parts:
            return f", and my answer hasn't changed.{note}"
        if interview.question_word(line) == "who":
            parts = [part for part in parts if any(mention_of(n, key_of(part)) for n in self.story.cast)] or parts
        asked = self.embedder.of(line)
        part = max(parts, key=lambda each: float(self.embedder.of(each) @ asked) + 0.1 * (each == parts[0]))
        first = part.split()[0]
        return f": {part[0].lower() + part[1:] if first != 'I' and first.lower() in STOP_WORDS else part}.{note}"

    def _reactions(self, shown: Fact) -> list[str]:
        name = self.memory.name
        if name in shown.known_by:
            return LINES["own_note"]
        what = f"what {shown.known_by[0]} says" if shown.known_by else "what you have found"
        kind = "note_on_me" if mention_of(name, key_of(shown.text)) else "note"
        return [each.format(what=what) for each in LINES[kind]]

    def _recollections(self, line: str) -> list[str]:
        words, name = key_of(line), self.memory.name
        earlier = [each for each in self.memory.talk if each.kind != "recollection"]
        if _OF_ACCUSING.search(words):
            to_my_face = [each for each in earlier if each.accused == name]
            if not (to_my_face and " of " in f"{words} "):
                names = listed("me" if each == name else each for each in dict.fromkeys(self.memory.accused))
                return [each.format(names=names) for each in LINES["recalls_accused" if names else "recalls_nobody"]]
            earlier = to_my_face[-1:]
        elif re.search(r"\b(my name|who am i|who i am)\b", words):
            earlier = [each for each in earlier if interview.introduces_the_speaker(each.question)]
        elif not re.search(r"\b(ask|question|first)", words):
            earlier = [each for each in earlier if not interview.is_a_question(each.question)] or earlier
        subject = stems_in(line) - _OF_RECALLING - {"first", "last"}
        if earlier[1:] and subject:
            asked = self.embedder.of(line)
            earlier.sort(key=lambda it: len(subject & stems_in(it.question)) + self.embedder.of(it.question) @ asked)
        if not earlier:
            return LINES["recalls_nothing"]
        said = earlier[0 if " first " in f" {words} " and not subject else -1].question
        verb = "asked" if interview.is_a_question(said) else "said"
        return [each.format(verb=verb, words=with_a_full_stop(said)) for each in LINES["recalls"]]
