"""Reads an intrigue, and finds its mistakes."""

from collections.abc import Iterator
from pathlib import Path

from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.content import lookup
from npcbot.content.document import Document, KeyPath, Mistake, Mistakes, suggestion
from npcbot.games.intrigue.story import GROUP, IntrigueFile, IntrigueStory
from npcbot.games.table.party_file import FOLDER
from npcbot.games.table.table import HOST
from npcbot.machine.problem import Problem
from npcbot.minecraft.chat_text import LONGEST_LINE

KIND = "intrigue"
ENOUGH_EXAMPLES = 25


def load_intrigue(path: Path, as_if: Path | None = None) -> IntrigueStory:
    """Raises Mistakes with all that is wrong in the file."""
    document = Document(path)
    if not isinstance(document.data, dict) or str(document.data.get("game", "")).lower() != KIND:
        raise Mistakes([document.mistake(("game",), f"An intrigue's file needs the line `game: {KIND}`.")])
    file = document.read_as(IntrigueFile)
    mistakes = [document.mistake(place, fault) for place, fault in _faults(file)]
    found = []
    for place, name in ((("scene_file",), file.scene_file), (("ai", "emergency_lines"), file.ai.emergency_lines)):
        try:
            found.append(lookup.find_from(as_if or path, name, FOLDER).resolve())
        except Problem:
            mistakes.append(document.mistake(place, f"There is no file {name} beside this one."))
    if mistakes:
        raise Mistakes(mistakes)
    story = IntrigueStory((as_if or path).resolve(), file, *found)
    if not story.emergency_lines():
        raise Mistakes([document.mistake(("ai", "emergency_lines"), f"{story.emergency_file} has no lines.")])
    return story


def thin_corpora(story: IntrigueStory) -> Iterator[Mistake]:
    document = Document(story.path)
    for name, listener in story.file.ai.listeners.items():
        if (count := len(listener.examples)) < ENOUGH_EXAMPLES:
            warning = f"`{name}` has {count} example(s). The embedded model needs about {ENOUGH_EXAMPLES}."
            yield document.mistake(("ai", "listeners", name), warning)


def _faults(file: IntrigueFile) -> Iterator[tuple[KeyPath, str]]:
    names, ai = [each.name for each in file.characters], file.ai
    lowered = [name.lower() for name in names]

    def stranger(name: str) -> str:
        return f"`{name}` is not among the characters, who are {', '.join(names)}."

    for index, each in enumerate(file.characters):
        if each.name.lower() in (*lowered[:index], GROUP, HOST.lower()):
            yield ("characters", index, "name"), f"`{each.name}` is taken. Choose another name."
        if each.votes_for not in (None, *file.decision.endings):
            fault = (
                f"`{each.votes_for}` is not among the endings.{suggestion(each.votes_for or '', file.decision.endings)}"
            )
            yield ("characters", index, "votes_for"), fault
    if ai.character not in names:
        yield ("ai", "character"), stranger(ai.character)
    if not LOGIN_NAME.fullmatch(ai.login) or ai.login.lower() == HOST.lower():
        yield ("ai", "login"), f"`login` must be 3 to 16 letters, digits or underscores, and not {HOST}."
    wanted = [*(name for name in names if name != ai.character), GROUP]
    for name in ai.listeners.keys() - set(wanted):
        yield ("ai", "listeners", name), f"`{name}` is no listener. They are {', '.join(wanted)}."
    if ai.character in names and (absent := [name for name in wanted if name not in ai.listeners]):
        yield ("ai", "listeners"), f"`listeners` needs {' and '.join(f'`{name}`' for name in absent)}."
    for name, listener in ai.listeners.items():
        for index, example in enumerate(listener.examples):
            place = ("ai", "listeners", name, "examples", index)
            if example.from_act > len(file.acts):
                yield place, f"`from_act` is {example.from_act}, and there are {len(file.acts)} acts."
            if len(example.says) > LONGEST_LINE:
                yield place, f"A line of chat has at most {LONGEST_LINE} characters."
    for index, act in enumerate(file.acts):
        yield from ((("acts", index, "clues", name), stranger(name)) for name in act.clues if name not in names)
