"""What a line calls for, as far as code can tell from its form, the notebook and the last answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game_api.player_memory import key_of
from npcbot.english import interview
from npcbot.games.mystery.hearing import mention_of
from npcbot.games.mystery.memory import Kind, Memory
from npcbot.games.mystery.speech import stems_in
from npcbot.games.mystery.story import Fact, MysteryStory
from npcbot.games.mystery.topics import POSSIBLE, SURE, Matcher, Topic, topics_of

CITED, REPORTED = 0.55, 0.27
"""The likeness from which a line cites a note: by itself, and if it also says who said so."""
MAYBE, RELATED, LIKELY, SAME = 0.18, 0.35, 0.45, 0.75
MOST_CANDIDATES = 3
_BY_NUMBER = re.compile(
    r"(?i)(?:#|\b(?:notes?|number|clue|fact|evidence|no\.|show(?: you)?|confront\b.*\bwith) #?)"
    r"(\d{1,4}(?:[ ,]+(?:and )?\d{1,4})*)\b|\bexplain note$"
)


@dataclass(frozen=True)
class Intent:
    kind: Kind
    topic: Topic | None = None
    """What is told, or what the talk is on."""
    shown: Fact | None = None
    """From the notebook."""
    accused: str | None = None
    is_settled: bool = True
    """If not, a model decides, and `kind` is what holds if it finds no topic in the line."""
    candidates: Sequence[tuple[Topic, float]] = ()


def _is_told_when_charged(topic: Topic) -> bool:
    return bool(topic.fact and topic.fact.question and not interview.is_a_question(topic.fact.question))


@dataclass(frozen=True)
class LineReader:
    """For one character, with the notebook as it is."""

    story: MysteryStory
    matcher: Matcher
    found: Sequence[str]
    memory: Memory

    @property
    def topics(self) -> list[Topic]:
        return topics_of(self.story, self.memory.name, self.found)

    def intent_of(self, line: str) -> Intent:
        if interview.asks_what_i_said(line):
            return Intent("recollection")
        if intent := self._shown_by_number(line):
            return intent
        if intent := self._plain_follow_up(line):
            return intent
        name = self.memory.name
        ranked = self.matcher.ranked(line, self.topics, name, self.found)
        # A cover has many questions, and so comes near to many lines.
        sure = min((topic for topic, likeness in ranked if likeness >= SURE), key=lambda it: not it.fact, default=None)
        accused = name if self.matcher.kinds.accuses_the_listener(line) else self._other_accused(line)
        if sure and sure.fact and sure.key not in self.found:
            return replace(self.telling(sure), accused=accused, candidates=self._rivals_of(sure, line))
        shown = self._cited(line)
        if shown and (intent := self._confronted(line, shown)).kind != "reaction":
            return replace(intent, accused=accused)
        if accused:
            is_covered = sure and not sure.fact and not self.memory.has_told(sure.key)
            kind: Kind = "denial" if accused == name else "suspicion"
            charges = [each for each in self._candidates(line) if kind == "denial" and _is_told_when_charged(each[0])]
            return Intent(kind, sure if is_covered else None, accused=accused, candidates=charges)
        if sure and not (shown and self.memory.has_told(sure.key)):
            # It may be after something new on the same subject.
            rivals = self._candidates(line)[:1] if self.memory.has_told(sure.key) and ranked[0][1] < SAME else []
            rivals = [each for each in rivals if each[1] >= RELATED and not self.memory.has_told(each[0].key)]
            return replace(self.telling(sure), candidates=rivals)
        if interview.asks_again(line) and (told := self._told_and_likest(line)):
            return Intent("told_already", told)
        if shown:
            return Intent("reaction", shown=shown, is_settled=False, candidates=self._candidates(line))
        return self._unsettled(line)

    def telling(self, topic: Topic) -> Intent:
        if self.memory.has_told(topic.key):
            return Intent("told_already", topic)
        cover = topic.fact.cover if topic.fact and topic.key not in self.found else None
        breaks_a_cover = cover and (cover.question or self.memory.has_told(f"cover of {topic.key}"))
        return Intent("gives_way" if breaks_a_cover else "fact", topic)

    def _rivals_of(self, sure: Topic, line: str) -> list[tuple[Topic, float]]:
        """Likeness hardly tells "how" from "when", so where the question word differs, the model chooses."""
        asked_with = interview.question_word(line)
        if not asked_with or asked_with in map(interview.question_word, sure.questions):
            return []
        near = [each for each in self._candidates(line) if each[0].fact and each[1] >= RELATED]
        return near if near[1:] else []

    @property
    def _subject(self) -> Topic | None:
        """Of the last answer."""
        last = self.memory.last
        return next((each for each in self.topics if last and each.key == last.subject), None)

    def _next_after(self, fact_id: str, line: str) -> Topic | None:
        """An open fact that needs this one, or this one itself if it is the truth behind a cover."""
        untold = (each for each in self.topics if each.fact and each.key not in self.found)
        following = [each for each in untold if each.fact and fact_id in (each.key, *each.fact.requires)]
        return max(following, key=lambda each: self.matcher.likeness(line, each), default=None)

    def _following(self, subject: Topic, line: str) -> Topic | None:
        """One that needs other facts as well may be about those instead, and would be no answer to "why?"."""
        following = self._next_after(subject.covers or subject.key, line)
        if not following or not following.fact or subject.covers or interview.says_go_on(line):
            return following
        is_of_a_piece = not following.fact.requires[1:] or self.matcher.likeness(subject.text, following) >= RELATED
        return following if is_of_a_piece else None

    def _plain_follow_up(self, line: str) -> Intent | None:
        doubts = interview.doubts(line) and len(stems_in(line)) <= 3
        if not (last := self.memory.last) or not (doubts or interview.only_follows_up(line)):
            return None
        if not (subject := self._subject):
            if last.kind == "small_talk":
                return Intent("small_talk")
            return Intent("stands_by_it" if doubts else "unknown")
        following = self._following(subject, line)
        if doubts:
            return self.telling(following) if following and subject.covers else Intent("stands_by_it", subject)
        asked_with = interview.question_word(line)
        if not following and not asked_with and interview.checks_it(line):
            return Intent("stands_by_it", subject)
        has_the_time = following and interview.times_in(following.text, asked_with)
        if interview.times_in(subject.text, asked_with) and not has_the_time:
            return Intent("when", subject)
        if interview.asks_again(line):
            return Intent("told_already", subject)
        return self.telling(following) if following else Intent("unknown", subject)

    def _unsettled(self, line: str) -> Intent:
        is_chat = self.matcher.kinds.is_small_talk(line, self.memory.name)
        subject = (
            self._subject if interview.refers_back(line) and (not is_chat or interview.has_a_pronoun(line)) else None
        )
        candidates = [each for each in self._candidates(line) if each[0] != self._subject]
        if subject and (following := self._following(subject, line)):
            # It is the likeliest thing for a follow-up to be after, whatever its words.
            candidates = [(following, LIKELY), *(each for each in candidates if each[0] != following)]
        kind: Kind = "unknown" if interview.is_a_question(line) else "noted"
        if kind == "unknown" and self._subject and (likeness := self.matcher.likeness(line, self._subject)) >= RELATED:
            candidates = [
                *candidates[: MOST_CANDIDATES - 1],
                (self._subject, likeness),
            ]  # the last answer may have said it already
        if (is_chat and not subject) or (interview.is_a_courtesy(line) and all(it[1] < RELATED for it in candidates)):
            # Small talk on the subject of a fact would be made up, and might go against it.
            near = [each for each in candidates if kind == "unknown" and each[0].fact and each[1] >= POSSIBLE]
            return Intent("small_talk", is_settled=False, candidates=[] if interview.is_personal(line) else near)
        if interview.lays_a_deed_on_them(line):
            return Intent("denial", accused=self.memory.name, is_settled=False, candidates=candidates)
        return Intent(kind, subject, is_settled=False, candidates=candidates)

    def _candidates(self, line: str) -> list[tuple[Topic, float]]:
        """What has been told must be nearer to the line, since people seldom ask twice."""
        name, is_a_question = self.memory.name, interview.is_a_question(line)
        told = [each for each in self.topics if is_a_question and self.memory.has_told(each.key)]
        untold = [each for each in self.topics if not self.memory.has_told(each.key)]
        again = self.matcher.possible(line, told, name, self.found, LIKELY)
        fresh = self.matcher.possible(line, untold, name, self.found, MAYBE)
        # A cover that is not the nearest would draw lines away from the facts.
        fresh = [each for each in fresh if not each[0].covers or each is fresh[0]]
        return [*fresh[: MOST_CANDIDATES - len(again[:1])], *again[:1]]

    def _told_and_likest(self, line: str) -> Topic | None:
        told = [(self.matcher.likeness(line, each), each) for each in self.topics if self.memory.has_told(each.key)]
        likeness, topic = max(told, key=lambda pair: pair[0], default=(0, None))
        return topic if likeness >= REPORTED else self._subject if len(stems_in(line)) <= 2 else None

    def _confronted(self, line: str, shown: Fact) -> Intent:
        if following := self._next_after(shown.id, line):
            return replace(self.telling(following), shown=shown)
        return Intent("reaction", shown=shown)

    def _shown_by_number(self, line: str) -> Intent | None:
        """Of several notes, one that gets something out of this character."""
        numbers = [int(each) for each in re.findall(r"\d+", " ".join(_BY_NUMBER.findall(line)))]
        notes = [self.story.facts[self.found[each - 1]] for each in numbers if 1 <= each <= len(self.found)]
        if not notes:
            return Intent("which_note") if _BY_NUMBER.search(line) and "note" in key_of(line).split() else None
        return min((self._confronted(line, each) for each in notes), key=lambda intent: intent.kind == "reaction")

    def _cited(self, line: str) -> Fact | None:
        """A note that another told or that was found. Of several, one that gets something out of this character."""
        cited, words = [], f" {key_of(line)} "
        for fact in (self.story.facts[each] for each in self.found):
            if self.memory.name in fact.known_by:
                continue
            likeness = self.matcher.likeness(line, Topic("", fact.text, ()))
            has_its_source = interview.reports_speech(line) and any(mention_of(n, words) for n in fact.known_by)
            items = [fact.id, *(fact.found.holds or ())] if fact.found else []
            is_named = any(f" {key_of(each.removeprefix('written_'))} " in words for each in items)
            leads_on = self._next_after(fact.id, line) is not None
            least = LIKELY if mention_of(self.memory.name, key_of(fact.text)) else CITED
            if is_named or likeness >= (REPORTED if has_its_source else least):
                cited.append((leads_on, likeness, fact))
        return max(cited, key=lambda each: each[:2])[2] if cited else None

    def _other_accused(self, line: str) -> str | None:
        others = (name for name in self.story.cast if name != self.memory.name)
        return next((n for n in others if any(interview.accuses(line, each) for each in (n, n.split()[-1]))), None)
