"""From a line to a script that needs no model, or else to what the model is held to and shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game_api.parameters import FreeText, Vocabulary
from npcbot.companion.guide.bank import ALIKE, UNFAMILIAR, Bank
from npcbot.companion.guide.clauses import Clause, sentence_of
from npcbot.companion.guide.detail_phrases import Details, fit, split_details
from npcbot.companion.guide.framing import choice_of, frame_of
from npcbot.companion.guide.offer import offer_for
from npcbot.companion.guide.outline import TALK, Outline, functions_in
from npcbot.companion.guide.portions import functions_for_all
from npcbot.companion.guide.reading import Line, text_of
from npcbot.companion.guide.references import has_a_pronoun
from npcbot.companion.guide.shortcuts import Shortcuts
from npcbot.companion.guide.steps import MOST_OPTIONS, SURE, ClauseGuess, step_for
from npcbot.companion.script.check import spoken_by
from npcbot.companion.script.grammar import Frame, form_of, is_all_text, main_parameters, only_script
from npcbot.companion.seed.prompt import shown
from npcbot.companion.seed.seed import Example, Seed
from npcbot.english.sentences import asks, sentences
from npcbot.models.embeddings import Embedder
from npcbot.models.service import Form

# With fewer wordings than this, that a line is like none of a function's says nothing against the function.
ENOUGH_WORDINGS = 200
ABOUT_THE_LORE = 0.4


@dataclass(frozen=True)
class Advice:
    said: str
    """The line as the model is to see it."""
    code: str | None = None
    """What answers it without the model."""
    form: Form | None = None
    """None leaves the whole API open."""
    hints: Sequence[Example] = ()
    """Examples to show just before the line."""
    lore: Sequence[str] = ()
    """What it asks about, to be shown there too."""
    stands_alone: bool = False
    """Whether it is an order that what was said before has no bearing on."""
    all_by: frozenset[str] = frozenset()
    """The functions whose count, where the script gives none, depends on what the NPC carries."""
    stock_answers: Sequence[str] = ()
    """The scripts of the nearest small talk, for when the model's own will not do."""
    details: Details = field(default_factory=dict)
    """Arguments that were read from the line, and are no longer in `said`."""


class Guide:
    def __init__(self, seed: Seed, vocabulary: Vocabulary, embedder: Embedder, shortcuts: bool) -> None:
        self._bank, self._embedder = Bank(seed, vocabulary, embedder), embedder
        self._shortcuts = Shortcuts(self._bank, seed, vocabulary) if shortcuts else None
        self._shown = set(shown(seed))
        self._narrows = len(self._bank.wordings) >= ENOUGH_WORDINGS
        self._lore = [sentence for text in seed.lore for sentence in sentences(text)]
        self._lore_vectors = embedder.of_content(self._lore)

    def advise(self, said: str, vocabulary: Vocabulary, last: str | None) -> Advice:
        """`last` is the script of this player's last order or question."""
        line, mended = self._bank.reader.read(said, vocabulary)
        rest, details = split_details(line, vocabulary)
        if self._narrows and details and fit(details, self._likeliest(rest), self._bank.allowed):
            line, advice = rest, replace(self._advise(text_of(rest), rest, mended, last, details), details=details)
        else:
            advice = self._advise(said, line, mended, last, {})
        return replace(advice, all_by=functions_for_all(line)) if "count" in self._bank.allowed else advice

    def _likeliest(self, line: Line) -> Sequence[str]:
        """The functions of a line that is one step."""
        return (
            functions_in(step_for(self._bank, Clause(line), (), None).options[0]) if sentence_of(line).is_simple else ()
        )

    def _advise(self, said: str, line: Line, mended: bool, last: str | None, details: Details) -> Advice:
        bank = self._bank
        if not (sentence := sentence_of(line)).steps:
            return Advice(said)
        earlier = bank.names_in(last) if last else []
        code = self._shortcuts.script_for(line, sentence, earlier) if self._shortcuts else None
        if code and not spoken_by(code):
            return Advice(said, code, stands_alone=True)

        whole = step_for(bank, Clause(line), earlier, last)
        if details:
            # A function that has no parameter for a detail would drop it.
            fitting = [outline for outline in whole.options if fit(details, functions_in(outline), bank.allowed)]
            whole = replace(whole, options=fitting or whole.options)
        if lore := self._lore_for(said):
            whole = replace(whole, options=list(dict.fromkeys([*whole.options, TALK])))
        advice = Advice(
            said, code, None, [] if lore else self._hints(whole), lore, stock_answers=self._stock_answers(whole)
        )
        if not self._narrows or not whole.is_familiar:
            return advice
        is_one_saying = (
            whole.score > SURE
            and self._takes_words(whole.options[0])
            and not (sentence.condition or sentence.otherwise)
        )
        frame: Frame = [] if sentence.is_simple or is_one_saying else frame_of(bank, sentence, whole, earlier, last)
        options = [] if frame else whole.options
        frame = frame or [choice_of(bank, whole, options)]
        if self._shortcuts and (whole.score > SURE or not options) and (fixed := only_script(frame)):
            return Advice(said, fixed, stands_alone=True)
        if options and is_all_text(frame):
            # There would be nothing left to write, so the model is given the runner-up to choose from.
            frame = [choice_of(bank, whole, [outline for outline, _ in whole.belief.scores[:2]])]
        return replace(
            advice,
            # A name or a note is to be taken down as it was typed.
            said=text_of(line) if mended and not any(map(self._takes_words, options)) else said,
            form=form_of(frame),
            hints=advice.hints if options else (),
            stands_alone=TALK not in options and not has_a_pronoun(line),
        )

    def _hints(self, step: ClauseGuess) -> list[Example]:
        """The nearest example, where there is something to learn from it: each takes about a second to read."""
        for wording in self._bank.nearest(step.belief, MOST_OPTIONS, UNFAMILIAR if TALK in step.options else ALIKE):
            example = wording.example
            if example.mute or (self._narrows and wording.outline not in step.options):
                continue
            if example.says:
                return [example]  # even if the prompt has it: from that far back the model does not catch the tone
            in_doubt = len(step.options) > 1 or not self._narrows or self._leaves_much(step, wording.outline)
            wanted = example not in self._shown and (in_doubt or example.layer > 0)
            return [replace(example, player=wording.text, result=None)] if wanted else []
        return []

    def _leaves_much(self, step: ClauseGuess, outline: Outline) -> bool:
        """Whether the model must find words, or decide what a line's numbers measure."""
        offer = offer_for(step.clause.line, (), self._bank.names, self._bank.usual)
        abilities = filter(None, map(self._bank.allowed.get, functions_in(outline)))
        sized = offer.numbers != () and not offer.sizes and any(len(main_parameters(each)) > 2 for each in abilities)
        return sized or self._takes_words(outline)

    def _stock_answers(self, step: ClauseGuess) -> list[str]:
        """None for a line that is likelier an order: a pleasantry would pass for consent."""
        near = [each.example for each in self._bank.nearest(step.belief, 30, -1 if self._narrows else ALIKE)]
        answers = [example.script for example in near if example.says and not example.mute]
        return list(dict.fromkeys(answers)) if step.options[0] == TALK else []

    def _lore_for(self, said: str) -> list[str]:
        if not self._lore or not asks(said):
            return []
        likeness = (self._lore_vectors * self._embedder.of(said)).sum(axis=1)
        return [self._lore[int(likeness.argmax())]] if likeness.max() > ABOUT_THE_LORE else []

    def _takes_words(self, outline: Outline) -> bool:
        abilities = filter(None, map(self._bank.allowed.get, functions_in(outline)))
        return any(isinstance(each.kind, FreeText) for ability in abilities for each in ability.parameters)
