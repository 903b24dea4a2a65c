"""The script for a line that follows the seed's patterns, whole or clause by clause."""

import json
from collections.abc import Sequence
from itertools import pairwise

from game_api.parameters import Vocabulary
from npcbot.companion.guide.bank import FROM_THE_DOCS, Bank
from npcbot.companion.guide.clauses import Sentence
from npcbot.companion.guide.patterns import Patterns
from npcbot.companion.guide.reading import Line, Token
from npcbot.companion.guide.references import has_a_pronoun, referring
from npcbot.companion.guide.steps import builds_a_tool
from npcbot.companion.script.check import spoken_by
from npcbot.companion.seed.seed import Seed
from npcbot.english.sentences import asks


class Shortcuts:
    def __init__(self, bank: Bank, seed: Seed, vocabulary: Vocabulary) -> None:
        self._bank, self._patterns = bank, Patterns(seed.abilities, vocabulary)
        follow_ups = {after.player for before, after in pairwise(seed.examples) if before.result}
        for wording in bank.wordings:
            example = wording.example
            # The answer to one question only hints at the answer to another.
            if example.says and (example.mute or (wording.text != example.player and asks(wording.text))):
                self._patterns.leave_to_the_model(wording.line, example.layer)
            # After a recipe "make one" is a ladder, but it is not so elsewhere.
            elif example.layer != FROM_THE_DOCS and not (wording.text in follow_ups and has_a_pronoun(wording.line)):
                self._patterns.learn(wording.line, example.script, example.layer)

    def script_for(self, line: Line, sentence: Sentence, earlier: Sequence[Token]) -> str | None:
        if code := self._matched(referring(line, earlier)):
            return code
        if sentence.is_simple or sentence.condition or sentence.otherwise or sentence.times > 1:
            return None
        scripts: list[str] = []
        for clause in sentence.steps:
            code = self._matched(referring(clause.line, earlier))
            if not code or clause.times > 1 or code.startswith("cannot("):
                return None
            if earlier:
                code = code.replace('"it"', json.dumps(earlier[-1].text.replace(" ", "_")))
            asked_twice = scripts[-1:] == [code] and code.startswith("tell_")
            scripts += [] if spoken_by(code) or asked_twice else [code]
            earlier = self._bank.names_in(code) or earlier
        return "\n".join(scripts)

    def _matched(self, line: Line) -> str | None:
        code = self._patterns.script_for(line)
        return None if code and code.startswith("place(") and builds_a_tool(self._bank, line) else code
