"""Which outlines one clause may want."""

from collections.abc import Sequence
from dataclasses import dataclass

from game_api.catalogue import ABILITIES
from npcbot.companion.guide.bank import NEARLY_THE_SAME, UNFAMILIAR, Bank
from npcbot.companion.guide.classifier import Belief
from npcbot.companion.guide.clauses import Clause
from npcbot.companion.guide.outline import TALK, Outline, of_call, outline_of
from npcbot.companion.guide.reading import Line, Token
from npcbot.companion.guide.references import has_a_pronoun, has_no_verb, is_a_fragment, names_in, referring
from npcbot.english.negation import NEGATIONS

MOST_OPTIONS = 4
RIVAL, TALK_RIVAL = 0.6, 0.85
"""The share of the best score at which another outline is put to the model too. Offered talk, it mostly takes it."""
SURE, DOUBTFUL = 0.45, 0.25


@dataclass(frozen=True)
class ClauseGuess:
    clause: Clause
    options: Sequence[Outline]
    belief: Belief
    earlier: Sequence[Token]
    """The names that it refers back to."""

    @property
    def score(self) -> float:
        return self.belief.scores[0][1]

    @property
    def is_familiar(self) -> bool:
        return bool(self.belief.likeness.max() > UNFAMILIAR)


def builds_a_tool(bank: Bank, line: Line) -> bool:
    """To build a door is to place one, but a pickaxe can only be crafted."""
    thing = next((str(part.meanings["thing"]) for part in line if "thing" in part.meanings), None)
    return bool(thing and not bank.names.placeable(thing) and line[0].text not in ("place", "put", "plant", "set"))


def step_for(bank: Bank, clause: Clause, earlier: Sequence[Token], last: str | None) -> ClauseGuess:
    """`last` is the script that a fragment would do again."""
    line, named = clause.line, referring(clause.line, earlier)
    # "make some" is plainer as "make sticks", but "stop it" is plainer as it is.
    beliefs = map(bank.classifier.believe, [line] if named == line else [line, named])
    belief = max(beliefs, key=lambda each: float(each.likeness.max()))
    (first, best), *rivals = belief.scores[:MOST_OPTIONS]
    least = best * RIVAL * (0.6 if best < DOUBTFUL else 1)
    options = [first, *(each for each, score in rivals if score >= (best * TALK_RIVAL if each == TALK else least))]
    # Regression smooths a lone example away, and a coached line or a designer's ability is just that.
    options += [wording.outline for wording in bank.nearest(belief, 1, NEARLY_THE_SAME)]
    words = {part.text for part in line}
    options += [of_call(name) for name in bank.allowed if name not in ABILITIES and name.split("_")[0] in words]
    if best < SURE and "forget" not in words:  # it can't be undone, so it is never a guess
        options = [outline for outline in options if outline != of_call("forget")] or [of_call("cannot")]
    if builds_a_tool(bank, named) and "craft" in bank.allowed:
        options = [of_call("craft") if outline == of_call("place") else outline for outline in options]
    if words & NEGATIONS and first != TALK:
        options += [TALK, of_call("stop")]
    if last and is_a_fragment(line) and (first != TALK or best < SURE):
        options = [outline_of(last)] if has_no_verb(line) else [*options, outline_of(last)]
    leans_back = has_a_pronoun(line) or (is_a_fragment(line) and not names_in(line))
    return ClauseGuess(clause, list(dict.fromkeys(options)), belief, earlier if leans_back else ())
