"""Turns a seat's tactics into replies and words, for each thing that the rules ask of it."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from npcbot.games.table import Game
from npcbot.games.table.events import TableEvent
from npcbot.games.table.replies import Advice, Advise, Question, Values
from npcbot.games.werewolf.claims import Claim, claims_in
from npcbot.games.werewolf.knowledge import Knowledge, knowledge_of
from npcbot.games.werewolf.state import Rules, confesses
from npcbot.games.werewolf.tactics import Stance, Tactics

# The model adds a remark in character. With any of these words it would be telling of something that happened.
_TELLS_OF_EVENTS = re.compile(
    r"\b(?:vot\w+|die[ds]?|dead|death|kill\w*|murder\w*|poison\w*|cured?|bitten|shot|seer|witch|hunter|saw|seen|heard|"
    r"said|told|found|caught|spotted|noticed|night|yesterday|day \d|was|were|did|had|he|she|him|her|his|they|them)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Asked:
    """One question to one seat."""

    game: Game
    question: Question
    known: Knowledge
    tactics: Tactics
    heard: str
    """All the speeches so far."""

    def words(self, key: str, /, **values: object) -> str:
        """Of a wording's lines, one that has been heard least."""
        lines = [each.strip() for each in self.game.wording[key].splitlines() if each.strip()] or [""]
        random.Random(f"{self.question.seed} {key}").shuffle(lines)
        return min(lines, key=lambda line: self.heard.count(max(re.split(r"\{\w+\}", line), key=len))).format(**values)

    def advice(self, values: Values, words: str = "", claims: Sequence[Claim] = ()) -> Advice:
        details = {"claims": [list(each) for each in claims]} if words else {}
        return Advice(values, self.known.record(), words, details, self._is_only_a_remark, self.words("cue_remark"))

    def _is_only_a_remark(self, words: str) -> bool:
        known = self.known
        names_someone = any(re.search(rf"\b{re.escape(seat)}\b", words, re.IGNORECASE) for seat in known.seats)
        says_more = _TELLS_OF_EVENTS.search(words) or confesses(words) or claims_in(words, known.me, known.seats)
        # Such as a name from the examples.
        has_a_name = re.search(r" [A-Z][a-z]", words)
        return not names_someone and not has_a_name and not says_more


def advising(game: Game, rules: Rules, decide: Callable[..., Advice], *given: str | None) -> Advise:
    """`given` is what the rules have just told the seat."""

    def advise(question: Question, seen: Sequence[TableEvent]) -> Advice:
        known = knowledge_of(question.seat, seen, rules)
        heard = "\n".join(event.text for event in seen if event.kind == "speech")
        return decide(Asked(game, question, known, Tactics(known, question.seed), heard), *given)

    return advise


def victim(asked: Asked, proposed: str | None = None) -> Advice:
    offered = asked.question.offered
    name = proposed if proposed and proposed in offered else asked.tactics.victim(offered)
    return asked.advice({"suspect": name, "kill": name, "thought": asked.words("think_kill", name=name)})


def plot(asked: Asked, proposed: str | None, cue: str) -> Advice:
    name = proposed or asked.tactics.victim(asked.question.offered)
    words, blamed = asked.words(cue, name=name), asked.tactics.scapegoat(name)
    if not blamed:
        return asked.advice({"kill": name}, words)
    is_agreed = asked.known.scapegoats.get(asked.known.day) == blamed
    story = asked.words("cue_story_agreed" if is_agreed else "cue_story", name=blamed)
    return asked.advice({"kill": name}, f"{story} {words}", [Claim("accuses", blamed)])


def cure(asked: Asked, bitten: str) -> Advice:
    cures = asked.tactics.cures(bitten)
    return asked.advice({"cure": cures, "thought": asked.words("think_cure" if cures else "think_wolf", name=bitten)})


def poison(asked: Asked) -> Advice:
    name = asked.tactics.poison(asked.question.offered)
    return asked.advice({"poison": name, "thought": _thought_on(asked, name)})


def shot(asked: Asked) -> Advice:
    name = asked.tactics.shot(asked.question.offered)
    return asked.advice({"shoot": name, "thought": _thought_on(asked, name)})


def check(asked: Asked) -> Advice:
    return asked.advice({"check": asked.tactics.check(asked.question.offered)})


def suspect(asked: Asked) -> Advice:
    return asked.advice({"suspect": asked.tactics.suspect(asked.question.offered)})


def speech(asked: Asked, name: str | None) -> Advice:
    stance = asked.tactics.stance(name or asked.tactics.suspect(asked.known.others))
    return asked.advice({}, " ".join(_sentences(asked, stance)), [*stance.claims, Claim("accuses", stance.suspect)])


def vote(asked: Asked) -> Advice:
    name = asked.tactics.vote(asked.question.offered)
    thought = asked.words("think_blame", name=name) if asked.known.role == "wolf" else _thought_on(asked, name)
    return asked.advice({"vote": name, "thought": thought})


def _thought_on(asked: Asked, name: str | None) -> str:
    if not name:
        return asked.words("think_unsure")
    return asked.words("think_chance", name=name, chance=f"{asked.tactics.chances[name]:.0%}")


def _sentences(asked: Asked, stance: Stance) -> list[str]:
    words, name, reason = asked.words, stance.suspect, stance.reason
    has_seen_it, sentences = Claim("saw_wolf", name) in stance.claims, []
    is_answered_anyway = stance.accuser == name and reason.key in ("reason_accused_me", "reason_named_me")
    if stance.accuser and (has_seen_it or not is_answered_anyway):
        sentences.append(words("cue_answer", name=stance.accuser))
    for kind, about in stance.claims:
        if kind == "role":
            sentences.append(words("cue_seer", name=name) if has_seen_it else words("cue_role", role=words(about)))
        elif (kind, about) != ("saw_wolf", name):
            sentences.append(words(f"cue_{kind}", name=about))
    values = {key: words(str(value)) if key == "role" else value for key, value in reason.values.items()}
    return sentences if has_seen_it else [*sentences, words(reason.key, name=name, **values)]
