"""The embedded model's prompt. It reads slowly, so it gets a few notes that bear on the line, and a direction."""

from collections.abc import Sequence

from npcbot.english.role_script import in_the_first_person
from npcbot.games.intrigue.prompt import LONGEST_HEARD, LineToAnswer, Prompter, channel_of, rules_of
from npcbot.games.intrigue.story import GROUP, IntrigueStory
from npcbot.games.table.events import TableEvent
from npcbot.models.prompt import PLAINLY, Message

NOTES = 3
BEARS_ON, ANSWERS, CLOSE_SECOND = 0.15, 0.4, 0.2
NEAR_EXAMPLE = 0.33
_TASK = (
    "You voice one character in a role-play. Reply to the last line as that character would, in one short sentence. "
    "Answer exactly what was asked, from the notes if they can. If they don't tell, invent no people or events."
)
_SHOWN = [
    (
        "You are Hana. Goal: Get the mill rebuilt.\nNotes: I have two looms. My brother is away at sea.\n"
        "Joss: how many looms have you got",
        "Two, and both idle until the mill is rebuilt.",
    ),
    (
        "You are Joss. Goal: Have the bridge pulled down.\nNotes: My ferry is the only other way across.\n"
        "Hana: Who broke the mill wheel?",
        "I don't know who did, and I wish I could tell you.",
    ),
    (
        "You are Joss. Goal: Have the bridge pulled down.\nNotes: none\nHana: I heard a cart in the lane at midnight.",
        "A cart at midnight is odd, so thank you for telling me.",
    ),
    (
        "You are Hana. Goal: Get the mill rebuilt.\nNotes: I have two looms.\n"
        "Joss: are you worried\nHana: Yes, very.\nJoss: why?",
        "Because without the mill I have no yarn to weave.",
    ),
]


def opening_of(story: IntrigueStory) -> list[Message]:
    shown = (each for asked, said in _SHOWN for each in (Message("user", asked), Message("assistant", said)))
    return [Message("system", f"{_TASK} {PLAINLY}"), *shown, Message("user", f"A new story. {rules_of(story)}")]


def guided_prompt(prompter: Prompter, heard: LineToAnswer, direction: str) -> list[Message]:
    """With no words heard, the character speaks first."""
    story, me = prompter.story, prompter.me
    recent = [event for event in heard.earlier if channel_of(event, me) == heard.listener][-2:]
    recent = recent if heard.leans_back else []
    subject = " ".join([*(each.text for each in recent), heard.text or direction])
    goal, notes = _brief(prompter, heard, subject)
    news = [event.text for event in heard.earlier if event.kind == "ending"]
    lines = [f"You are {me}. {prompter.own.about} Goal: {goal}", f"Notes: {' '.join([*news, *notes]) or 'none'}"]
    lines += [f"{each.seat}: {each.text}" for each in _talk(prompter, heard, recent)]
    lines += [f"{heard.speaker}: {heard.text[-LONGEST_HEARD:]}"] if heard.text else []
    lines += [f"({direction})"] if direction else []
    return [*opening_of(story), Message("user", "\n".join(lines))]


def _brief(prompter: Prompter, heard: LineToAnswer, subject: str) -> tuple[str, list[str]]:
    """The goal, and the notes that are most like the subject, with the likest last."""
    story = prompter.story
    if prompter.is_the_ai:
        aims = story.file.ai.listeners[heard.listener]
        nearest = prompter.by_likeness(heard.listener, subject, heard.act)[:NOTES]
        examples = [each for likeness, each in nearest if likeness >= NEAR_EXAMPLE]
        notes = [f'Asked "{each.player}", I would say "{each.says}".' for each in reversed(examples)]
        return f"{aims.goal} {aims.stance}", notes
    ranked = _own_notes(prompter, heard, subject)[-NOTES:]
    least = max([BEARS_ON, *(likeness - CLOSE_SECOND for likeness, _ in ranked)]) if heard.text else -1
    return prompter.knowledge(heard.act).goal, [note for likeness, note in ranked if likeness >= least]


def note_on(prompter: Prompter, heard: LineToAnswer, least: float = ANSWERS) -> str | None:
    """One that answers the line as it stands, and has not been said."""
    best = _own_notes(prompter, heard, heard.text)[-1:] if prompter.story.is_in_english else []
    said = " ".join(event.text for event in heard.earlier if channel_of(event, prompter.me) == heard.listener)
    return next((note for likeness, note in best if likeness >= least and note not in said), None)


def _own_notes(prompter: Prompter, heard: LineToAnswer, subject: str) -> list[tuple[float, str]]:
    if prompter.is_the_ai:
        return []
    known, choice = prompter.knowledge(heard.act), prompter.own.votes_for
    notes = [*map(in_the_first_person, known.plain if heard.listener == GROUP else [*known.plain, *known.news])]
    notes += [f"My vote is {choice}, and it will not change."] if choice else []
    asked = prompter.embedder.of_content([subject, heard.text or subject])
    return sorted((float((asked @ prompter.embedder.of(each)).max()), each) for each in notes)


def _talk(prompter: Prompter, heard: LineToAnswer, recent: Sequence[TableEvent]) -> list[TableEvent]:
    """The last lines, after the one earlier exchange that is on the same subject."""
    recalled = prompter.recalled(heard.listener, heard.text, heard.earlier)[-2:] if heard.text else []
    return [*(each for each in recalled if not any(each is kept for kept in recent)), *recent]
