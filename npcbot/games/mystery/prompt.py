"""An outside model's prompt, which is a script of the talk.

Its start is the same for every character and grows only at its end, so one cache serves them all. What is a character's
own comes last.
"""

import json
from collections.abc import Sequence

from npcbot.english.sentences import in_a_line
from npcbot.games.mystery.story import MysteryCharacter, MysteryStory
from npcbot.games.mystery.topics import Topic
from npcbot.models.prompt import Message
from npcbot.models.service import Form

NONE = "none"
_RULES = (
    "This is the script of a mystery. A detective questions villagers, who answer briefly and in character.\n"
    "If the question is about a note, the villager tells all of it in their own manner, with its names and numbers.\n"
    "They invent nothing about the case, and say so if they don't know.\n"
    "They remember the talk, and never repeat a line.\n"
    "Each answer begins with the label of the note that it uses, or with none."
)
_HANA, _JOSS = "Hana is a weaver. Gentle and vague.", "Joss is a ferryman. Loud and cheerful."
_SHOWN = [
    (
        _HANA,
        "gate",
        "The gate was left open on Monday.",
        "Was anything amiss at the farm?",
        "Hana [gate]: Oh dear, yes. On Monday the gate was left open.",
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
        "Joss [coat]: Aye! Rowed a man across at dusk, I did, in a red coat!",
    ),
    (_HANA, "", "", "What do you do all day?", "Hana [none]: I sit at my loom, and the hours drift by."),
]


def opening(story: MysteryStory) -> list[Message]:
    messages = [Message("system", _RULES)]
    for who, label, note, question, answer in _SHOWN:
        notes = f"Note [{label}]: {note}\n" if label else ""
        messages += [Message("user", f"{who}\n{notes}Detective: {question}"), Message("assistant", answer)]
    return [*messages, Message("user", f"A new case. {in_a_line(story.file.setting)}")]


def learnt(story: MysteryStory, found: Sequence[str]) -> list[Message]:
    facts = [story.facts[name] for name in found]
    told = (f"{fact.known_by[0] + ' said' if fact.known_by else 'Found'}: {in_a_line(fact.text)}" for fact in facts)
    return [Message("user", f"The detective knows. {each}") for each in told]


def asking(
    who: MysteryCharacter, topics: Sequence[Topic], earlier: Sequence[tuple[str, str]], question: str, gist: str
) -> list[Message]:
    """`gist` is what the answer is to say, where that is settled."""
    lines = [in_a_line(f"{who.introduction} {who.background}")]
    lines += [line for asked, said in earlier for line in (f"Detective: {asked}", f"{who.name}: {said}")]
    lines += [f"Note [{topic.label}]: {in_a_line(topic.text)}" for topic in topics]
    lines += [f"{who.name}'s answer says this, in {who.name}'s own manner: {gist}"] if gist else []
    return [Message("user", "\n".join([*lines, f"Detective: {in_a_line(question)}"]))]


def form_for(who: MysteryCharacter, labels: Sequence[str]) -> Form:
    """For a completion. With one label, that is not the model's to choose."""
    speech = r'" " [^\n\[\]()*#{}"]+ "\n"'
    if len(labels) == 1:
        return Form(f"root ::= {speech}", f"{who.name} [{labels[0]}]:", "\n")
    choice = " | ".join(json.dumps(label, ensure_ascii=False) for label in labels)
    return Form(f'root ::= ({choice}) "]:" {speech}', f"{who.name} [", "\n")
