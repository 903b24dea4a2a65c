"""Lays a sentence's steps, repeats and condition out as the frame of a script."""

from collections.abc import Sequence
from dataclasses import replace

from npcbot.companion.guide.bank import ALIKE, Bank, strings_in
from npcbot.companion.guide.clauses import Clause, Sentence
from npcbot.companion.guide.offer import offer_for
from npcbot.companion.guide.outline import TALK, Outline, of_call
from npcbot.companion.guide.reading import Line, Token
from npcbot.companion.guide.references import has_no_verb, names_in
from npcbot.companion.guide.steps import DOUBTFUL, MOST_OPTIONS, ClauseGuess, step_for
from npcbot.companion.script.grammar import Choice, Frame, call_in
from npcbot.english.negation import NEGATIONS

_INDENT = "    "
_ASIDES = frozenset("i id im ive we were that thats it its my when thanks thank".split())
_ONCE_IS_ENOUGH = (of_call("follow"), of_call("come"), of_call("guard"), of_call("stop"))
_HAVING = frozenset(["have", "got", "havent", "carry", "carrying", "own", "lack", "out"])


def choice_of(bank: Bank, step: ClauseGuess, options: Sequence[Outline], depth: int = 0) -> Choice:
    near = [each for each in bank.nearest(step.belief, 20, ALIKE) if each.outline in options][:MOST_OPTIONS]
    implied = [name for each in near for name in strings_in(each.example.script)]
    offer = offer_for(step.clause.line, step.earlier, bank.names, bank.usual, implied)
    frames: list[Frame] = []
    for outline in options:
        frames.append([])
        for text, function in zip(outline[::2], [*outline[1::2], None], strict=True):
            frames[-1].append(text.replace("\n", "\n" + _INDENT * depth))
            frames[-1] += call_in(bank.allowed.get(function), offer) if function else []
    return Choice(frames)


def frame_of(bank: Bank, sentence: Sentence, whole: ClauseGuess, earlier: Sequence[Token], last: str | None) -> Frame:
    """Empty if the line is better taken as one step, which `whole` is."""
    named = names_in(sentence.condition)
    steps = _orders(bank, sentence.steps, named or earlier, last)
    otherwise = _orders(bank, sentence.otherwise, named or earlier, None)
    if not steps:
        return []
    test = _test(bank, sentence.condition, named or [name for step in steps for name in names_in(step.clause.line)])
    if otherwise and not test:
        return [choice_of(bank, whole, [of_call("cannot")])]
    # "oi, over here" is one order, and may be plainer without the rest.
    alone = len(steps) == 1 and not test and steps[0].clause.times == sentence.times == 1
    if alone and steps[0].score < max(whole.score, DOUBTFUL):
        return []
    frame = [*test, *_loop(sentence.times, bool(test)), *_block(bank, steps, bool(test) + (sentence.times > 1))]
    return [*frame, f"\nelse:\n{_INDENT}", *_block(bank, otherwise, 1)] if otherwise else frame


def _orders(bank: Bank, clauses: Sequence[Clause], earlier: Sequence[Token], last: str | None) -> list[ClauseGuess]:
    """Without the clauses that are only talk. None at all if the clauses are not steps."""
    steps: list[ClauseGuess] = []
    asides = [clause for clause in clauses if clause.line[0].text in _ASIDES]
    for clause in clauses:
        # "we need a pickaxe, so make one" has one order, and a reason that says what it is about.
        if clause in asides and len(asides) < len(clauses) and clause is not clauses[-1]:
            earlier = names_in(clause.line) or earlier
            continue
        step = step_for(bank, clause, earlier, None if steps else last)
        if steps and has_no_verb(clause.line):
            if not names_in(clause.line):
                return []  # "dig a hole, 3 by 3"
            step = replace(step, options=steps[-1].options)  # "a bucket and a boat"
        said_twice = steps and step.options[0] == steps[-1].options[0] in _ONCE_IS_ENOUGH
        if not said_twice and step.options[0] != TALK and step.is_familiar:
            steps.append(step)
            earlier = names_in(clause.line) or earlier
    # A clause that names nothing and is like no order, as "tell me what you find", is better left than guessed at.
    return [step for step in steps if step.score > DOUBTFUL or names_in(step.clause.line)] or steps


def _block(bank: Bank, steps: Sequence[ClauseGuess], depth: int) -> Frame:
    frame: Frame = []
    for step in steps:
        options, times = [outline for outline in step.options if outline != TALK], step.clause.times
        frame += ["\n" + _INDENT * depth] if frame else []
        frame += [*_loop(times, depth), choice_of(bank, step, options, depth + (times > 1))]
    return frame


def _loop(times: int, depth: int) -> Frame:
    return [f"for _ in range({times}):\n" + _INDENT * (depth + 1)] if times > 1 else []


def _test(bank: Bank, condition: Line, tested: Sequence[Token]) -> Frame:
    """Empty if there is no condition, or none that the API can test."""
    words = {part.text for part in condition}
    function = "count" if words & _HAVING else "nearby"
    if not condition or not tested or function not in bank.allowed:
        return []
    negated = ("unless" in words) != bool(words & {*NEGATIONS, "out"} - {"unless"})
    name = call_in(bank.allowed[function], offer_for(tested, (), bank.names, bank.usual))
    sign = ">" if words & {"more", "over"} else "<" if words & {"less", "fewer", "under"} else ">="
    bound = next((f" {sign} {part.meanings['number']}" for part in condition if part.kind == "number"), "")
    return [f"if {'not ' * negated}{function}(", *name, f"){bound}:\n{_INDENT}"]
