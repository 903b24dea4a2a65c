"""The prompt, which is a script of the talk.

Its start is the same for every character and grows only at its end, so one cache serves them all. What is a character's
own comes last.
"""

import json
from collections.abc import Sequence

from npcbot.games.mystery.story import MysteryCharacter, MysteryStory
from npcbot.games.mystery.topics import Topic
from npcbot.models.prompt import Message
from npcbot.models.service import Form

NONE = "none"
_RULES = (
    "This is the script of a mystery. A detective questions villagers, who answer briefly and in character.\n"
    "A villager says what a note says if the question is about it, and invents nothing.\n"
    "Each answer begins with the label of the note that it uses, or with none."
)
_HANA, _JOSS = "Hana is a weaver. Gentle and vague.", "Joss is a ferryman. Loud and cheerful."
_SHOWN = [
    (
        _HANA,
        "gate",
        "The gate was left open on Monday.",
        "Was anything amiss at the farm?",
        "Hana [gate]: The gate was left open on Monday.",
    ),
    (_JOSS, "", "", "Fine morning, isn't it?", "Joss [none]: Glorious! Not a ripple on the river."),
    (
        _JOSS,
        "coat",
        "I rowed a man in a red coat across at dusk.",
        "Can you row fast?",
        "Joss [none]: Like an otter!",
    ),
    (
        _JOSS,
        "coat",
        "I rowed a man in a red coat across at dusk.",
        "Any passengers?",
        "Joss [coat]: I rowed a man in a red coat across at dusk.",
    ),
    (_HANA, "", "", "What do you do all day?", "Hana [none]: I sit at my loom, and the hours drift by."),
]


def opening(story: MysteryStory) -> list[Message]:
    messages = [Message("system", _RULES)]
    for who, label, note, question, answer in _SHOWN:
        notes = f"Note [{label}]: {note}\n" if label else ""
        messages += [Message("user", f"{who}\n{notes}Detective: {question}"), Message("assistant", answer)]
    return [*messages, Message("user", f"A new case. {_in_a_line(story.file.setting)}")]


def learnt(story: MysteryStory, found: Sequence[str]) -> list[Message]:
    facts = [story.facts[name] for name in found]
    told = (f"{fact.known_by[0] + ' said' if fact.known_by else 'Found'}: {_in_a_line(fact.text)}" for fact in facts)
    return [Message("user", f"The detective knows. {each}") for each in told]


def asking(
    who: MysteryCharacter, topics: Sequence[Topic], earlier: Sequence[tuple[str, str]], question: str
) -> list[Message]:
    lines = [f"{who.name}: {_in_a_line(who.persona)}".replace(": ", " is ", 1)]
    lines += [line for asked, said in earlier for line in (f"Detective: {asked}", f"{who.name}: {said}")]
    lines += [f"Note [{topic.label}]: {_in_a_line(topic.text)}" for topic in topics]
    return [Message("user", "\n".join([*lines, f"Detective: {_in_a_line(question)}"]))]


def form_for(who: MysteryCharacter, labels: Sequence[str]) -> Form:
    """For a completion. With one label, that is not the model's to choose."""
    speech = r'" " [^\n\[\]()*#{}"]+ "\n"'
    if len(labels) == 1:
        return Form(f"root ::= {speech}", f"{who.name} [{labels[0]}]:", "\n")
    choice = " | ".join(json.dumps(label, ensure_ascii=False) for label in labels)
    return Form(f'root ::= ({choice}) "]:" {speech}', f"{who.name} [", "\n")


def _in_a_line(text: str) -> str:
    return " ".join(text.split())
