"""Reads a mystery, and finds its mistakes."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game_api.catalogue import ABILITIES
from game_api.knowledge.game import GameKnowledge
from game_api.parameters import Vocabulary
from npcbot.companion.script.check import Rejected, check
from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes, suggestion
from npcbot.games.mystery.story import MysteryStory, StoryFile, levels_of
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION
from npcbot.models.embeddings import Embedder
from npcbot.scenes.scene import Place
from npcbot.scenes.staging import ready_to_stage
from npcbot.scenes.triggers import faults_in

FOLDER = "stories"
MAY_DO = {name: each for name, each in ABILITIES.items() if each.in_mysteries}
TOO_ALIKE = 0.85
GREEN_RADIUS = 9


def load_story(path: Path, game: GameKnowledge, version: str = VERSION) -> MysteryStory:
    """Raises Mistakes with all that is wrong in the file."""
    document = Document(path)
    file = document.read_as(StoryFile)
    file = _with_names_as_the_cast_has_them(file)
    story = MysteryStory(path, file, _place(document, file, game, Syntax(version)))
    if mistakes := [*_in_cast(document, story, game), *_in_facts(document, story, game), *_in_graph(document, story)]:
        raise Mistakes(mistakes)
    return story


def confusable(story: MysteryStory, embedder: Embedder) -> Iterator[Mistake]:
    """Warnings of two facts of one character's that a question, or an answer, could not tell apart."""
    document = Document(story.path)
    for (_, one), (index, other) in itertools.combinations(enumerate(story.file.facts), 2):
        for key in ("text", "question") if set(one.known_by) & set(other.known_by) else ():
            texts = [getattr(one, key), getattr(other, key)]
            if all(texts) and embedder.of_content(texts).prod(axis=0).sum() > TOO_ALIKE:
                yield document.mistake(
                    ("facts", index, key), f"`{other.id}` is so like `{one.id}` that they will be confused."
                )
                break
    for index, fact in enumerate(story.file.facts):
        if fact.known_by and not fact.question:
            yield document.mistake(("facts", index), f"`{fact.id}` has no `question`, so it will be hard to draw out.")


def _with_names_as_the_cast_has_them(file: StoryFile) -> StoryFile:
    names = {each.name.lower(): each.name for each in file.characters}
    facts = [f.model_copy(update={"known_by": [names.get(n.lower(), n) for n in f.known_by]}) for f in file.facts]
    culprit = names.get(file.solution.culprit.lower(), file.solution.culprit)
    return file.model_copy(update={"facts": facts, "solution": file.solution.model_copy(update={"culprit": culprit})})


def _place(document: Document, file: StoryFile, game: GameKnowledge, syntax: Syntax) -> Place:
    if file.scene and file.scene_file:
        raise Mistakes([document.mistake(("scene_file",), "Give either `scene` or `scene_file`.")])
    try:
        path = lookup.find_from(document.path, file.scene_file, FOLDER) if file.scene_file else None
    except Problem as problem:
        raise Mistakes([document.mistake(("scene_file",), str(problem))]) from None
    drawing = (
        document.part("scene") if file.scene else Document(path or folders.shipped() / FOLDER / "scenes/green.yaml")
    )
    place = drawing.read_as(Place)
    if not file.scene and not path:
        x, y, z = place.spawns["player"]
        turns = {each.name: 2 * math.pi * n / len(file.characters) for n, each in enumerate(file.characters)}
        ring = {
            name: (x + round(GREEN_RADIUS * math.sin(a)), y, z - round(GREEN_RADIUS * math.cos(a)))
            for name, a in turns.items()
        }
        place = place.model_copy(update={"spawns": {**place.spawns, **ring}})
    return ready_to_stage(drawing, place, game, syntax, ["player", *(each.name for each in file.characters)])


def _in_cast(document: Document, story: MysteryStory, game: GameKnowledge) -> Iterator[Mistake]:
    names = [each.name.lower() for each in story.file.characters]
    logins = [story.logins[each.name].lower() for each in story.file.characters]
    for index, each in enumerate(story.file.characters):
        if names.index(names[index]) < index or logins.index(logins[index]) < index:
            yield document.mistake(("characters", index), f"Another character has {each.name}'s name or login.")
        for key, known in (("outfit", game.data.items), ("carries", game.data.items), ("spots", story.place.spots)):
            for name in set(getattr(each, key)) - set(known):
                kind = "among the scene's `spots`" if key == "spots" else "an item"
                yield document.mistake(("characters", index, key), f"`{name}` is not {kind}.{suggestion(name, known)}")
        for name in each.reactions.keys() - story.facts.keys():
            yield document.mistake(("characters", index, "reactions", name), _no_fact(name, [*story.facts]))
    named = [(("solution", "culprit"), story.file.solution.culprit)]
    named += [(("endings", "accusing"), name) for name in story.file.endings.accusing]
    yield from (document.mistake(place, _stranger(name, story)) for place, name in named if name not in story.cast)


def _in_facts(document: Document, story: MysteryStory, game: GameKnowledge) -> Iterator[Mistake]:
    ids = [fact.id for fact in story.file.facts]
    for index, fact in enumerate(story.file.facts):
        faults = [("known_by", _stranger(name, story)) for name in fact.known_by if name not in story.cast]
        faults += [("requires", _no_fact(name, ids)) for name in fact.requires if name not in ids]
        faults += [("id", f"There is a fact `{fact.id}` already.")] if ids.index(fact.id) < index else []
        faults += [("id", "`none` labels an answer that uses no fact. Choose another id.")] if fact.id == "none" else []
        if fact.found:
            faults += [("found", fault) for fault in faults_in(fact.found, story.place, story.place.spots, game)]
        if fact.does:
            try:
                check(fact.does.strip(), replace(Vocabulary(game.names), proper=story.place.spots), MAY_DO)
            except Rejected as rejected:
                faults.append(("does", f"{rejected} A character can use: {', '.join(MAY_DO)}."))
        yield from (document.mistake(("facts", index, key), fault) for key, fault in faults)


def _in_graph(document: Document, story: MysteryStory) -> Iterator[Mistake]:
    reached = levels_of(story.file.facts)
    if all(name in story.facts for fact in story.file.facts for name in fact.requires):
        for index, fact in enumerate(story.file.facts):
            if fact.id not in reached:
                needs = story.before([fact.id])
                circle = [name for name in needs if fact.id in story.before([name])]
                why = f"it is in a cycle of {', '.join(circle)}" if circle else "it needs a fact that is in a cycle"
                yield document.mistake(("facts", index, "requires"), f"`{fact.id}` can never be reached: {why}.")
    for name in story.file.solution.evidence:
        if name not in reached:
            unreached = f"The solution can't be reached, because `{name}` can't."
            yield document.mistake(
                ("solution", "evidence"), unreached if name in story.facts else _no_fact(name, [*story.facts])
            )


def _stranger(name: str, story: MysteryStory) -> str:
    return f"`{name}` is not among the characters, who are {', '.join(story.cast)}."


def _no_fact(name: str, ids: list[str]) -> str:
    return f"No fact has the id `{name}`.{suggestion(name, ids)}"
