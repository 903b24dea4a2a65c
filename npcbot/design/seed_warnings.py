"""What is allowed in a seed, but is probably not meant."""

import ast
from collections.abc import Iterator

from game_api.parameters import UnknownName, Vocabulary
from game_api.player_memory import key_of
from npcbot.companion.script.check import is_literal, parse
from npcbot.companion.seed.file_format import SeedFile, WrittenExample
from npcbot.companion.seed.seed import Seed
from npcbot.content.document import Document, KeyPath, Mistake


def warnings_for(document: Document, seed: Seed, vocabulary: Vocabulary) -> list[Mistake]:
    """Within the one file: to give an inherited line a new answer is what extending is for."""
    written = document.read_as(SeedFile)
    examples = written.examples
    warnings = [
        document.mistake(
            ("quests", index), f"`{quest.id}` has no `walkthrough`, so `eval` can't show that it can be done."
        )
        for index, quest in enumerate(written.quests)
        if not quest.walkthrough
    ]
    first: dict[str, tuple[int | None, WrittenExample]] = {}
    for index, example in enumerate(examples):
        places: list[KeyPath] = [("examples", index, "player")]
        places += [("examples", index, "also", number) for number in range(len(example.also))]
        # After a result, "make one" may rightly mean something else each time.
        leans = index > 0 and examples[index - 1].result is not None
        for place, wording in list(zip(places, [example.player, *example.also], strict=True))[leans:]:
            key = key_of(wording) or wording
            if key in first:
                line, other = first[key]
                how = "is given already" if _agree(example, other) else "has a different answer"
                warnings.append(document.mistake(place, f'"{wording}" {how} on line {line}.'))
            first.setdefault(key, (document.mistake(place, "").line, example))
        for name in _unknown_names(example.script, seed, vocabulary):
            doubt = f'"{name}" is no name in the game, so this would be declined.'
            warnings.append(document.mistake(("examples", index, "code"), doubt))
    return warnings


def _agree(one: WrittenExample, other: WrittenExample) -> bool:
    """Two ways of answering in words do not contradict each other."""
    return bool(one.says and other.says) or ast.dump(parse(one.script)) == ast.dump(parse(other.script))


def _unknown_names(script: str, seed: Seed, vocabulary: Vocabulary) -> Iterator[str]:
    """A target is let be, since it may be a player or a remembered place."""
    for call in ast.walk(parse(script)):
        if isinstance(call, ast.Call) and (ability := seed.abilities.get(ast.unparse(call.func))):
            given = ability.arrange(call.args, {each.arg or "": each.value for each in call.keywords})
            for parameter in ability.parameters:
                node = given[parameter.name]
                if isinstance(node, ast.expr) and is_literal(node) and not getattr(parameter.kind, "target", False):
                    try:
                        ability.read(parameter, ast.literal_eval(node), vocabulary)
                    except UnknownName as unknown:
                        yield from [] if ability.or_else or unknown.name == "it" else [unknown.name]
