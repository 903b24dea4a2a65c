"""How the embedded model takes part. It reads slowly and garbles what it retells, so it is asked small things.

With one prompt it chooses the topic that a line is after, and with another it checks a doubtful choice. With a third,
which has no fact in it, it makes small talk and words an "I don't know".
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from npcbot.english import interview
from npcbot.english.sentences import in_a_line
from npcbot.games.mystery.intent import MOST_CANDIDATES, Intent, LineReader
from npcbot.games.mystery.memory import Memory
from npcbot.games.mystery.speech import harmless_part, stems_in, taken_apart
from npcbot.games.mystery.story import MysteryStory
from npcbot.games.mystery.topics import Topic
from npcbot.games.one_sentence import one_sentence, whole_clauses
from npcbot.models.prompt import PLAINLY, Message
from npcbot.models.reply import ModelReply
from npcbot.models.service import Form, ModelDown, Overflow, Service

Prime = Callable[[Sequence[Message]], Awaitable[None]]
"""Puts the start of a prompt in the model's cache."""

CHOSEN, CONFRONTED, DOUBTFUL = 1.1, 0.8, 0.6
"""The scores from which a topic is what a question is after, or a statement, and from which it may be."""
ANSWERS = 0.38
"""The model's chance of a yes from which a fact answers a question."""
CHAT_TOKENS, UNKNOWN_TOKENS = 22, 18
CHAT_LETTERS = 44

_LETTERS = "ABC"
_CHOOSING = (
    "A detective puts a line to a witness. Say which of the witness's listed topics the line is after, in other words "
    "or by implication. Answer with its letter, or with N if it is after none of them."
)
_FARM, _RIVER = "Was anything amiss at the farm?", "Who crossed the river?"
_QUARREL, _NOON = "Why did you quarrel?", "Where were you at noon?"
_CHOSEN = [
    ([_FARM, _RIVER], "did u have any passengers", "B"),
    ([_RIVER, _FARM, _QUARREL], "how deep is the river there", "N"),
    ([_NOON, _QUARREL], "Take me through your day.", "A"),
    ([_FARM, _NOON], "Did the miller have debts?", "N"),
    ([_RIVER, _NOON, _QUARREL], "what was the bad blood between you two", "C"),
]
_JUDGING = (
    "A detective asks a witness a question (Q). Say whether the reply (A) gives the information that was asked for, "
    "directly or by implication. Answer yes or no."
)
_JUDGED = [
    ("Q: did anyone come over the water\nA: I rowed a man in a red coat across at dusk.", "yes"),
    ("Q: Did the miller have debts?\nA: The miller's gate was left open on Monday.", "no"),
    ("Q: what were the two of you rowing about\nA: He owed me for six bolts of cloth.", "yes"),
    ("Q: how deep is the river there\nA: I rowed a man in a red coat across at dusk.", "no"),
]
_TALKING = (
    "You voice the characters of a story. A visitor chats with one of them. Answer what was asked, as that character "
    "would, in one short sentence.\nHana is a weaver. Gentle and vague.\nJoss is a ferryman. Loud and cheerful."
)
_TALKED = [
    ("To Joss, a ferryman: Fine morning, isn't it?", "Glorious, not a ripple on the river!"),
    ("To Hana, who doesn't know: Did the miller have debts?", "I don't know if he had debts."),
    ("To Hana, a weaver: is weaving hard work", "Only on my poor back, dear."),
    ("To Joss, who won't say: where did you go after supper", "I'd rather not say where I went."),
    ("To Joss, a ferryman: ha thats great", "Glad you think so, friend!"),
    ("To Joss, a ferryman: had the boat long?", "Twenty years, and never sunk once!"),
]


def _prompt(rules: Sequence[str], shown: Sequence[tuple[str, str]]) -> list[Message]:
    turns = (each for asked, said in shown for each in (Message("user", asked), Message("assistant", said)))
    return [Message("system", "\n".join([*rules, PLAINLY])), *turns]


def _choice(questions: Sequence[str], line: str) -> str:
    listed = [f"{letter}. {in_a_line(each)}" for letter, each in zip(_LETTERS, questions, strict=False)]
    return "\n".join([*listed, f"Line: {in_a_line(line)}"])


class Guided:
    def __init__(self, story: MysteryStory, service: Service, prime: Prime) -> None:
        self._story, self._service = story, service
        cast = [in_a_line(f"{each.introduction} {each.background}") for each in story.file.characters]
        self._prompts = {
            "choosing": _prompt([_CHOOSING], [(_choice(topics, line), letter) for topics, line, letter in _CHOSEN]),
            "judging": _prompt([_JUDGING, f"The case: {in_a_line(story.file.setting)}"], _JUDGED),
            "talking": _prompt([_TALKING, *cast], _TALKED),
        }
        self._restorers = {task: partial(prime, messages) for task, messages in self._prompts.items()}

    async def read_the_story(self) -> None:
        """So that the first question does not wait for it."""
        for restore in self._restorers.values():
            async with self._service.turn_of(restore):
                pass

    async def settled(self, intent: Intent, reader: LineReader, line: str) -> tuple[Intent, str]:
        """With what the model wrote."""
        topic, score, written = await self._likeliest(intent.candidates[:MOST_CANDIDATES], line)
        # A confrontation asks nothing, so the fact can't be judged as its answer.
        is_meant = score >= (CHOSEN if interview.is_a_question(line) else CONFRONTED)
        if not is_meant and score >= DOUBTFUL:
            asked = Message("user", f"Q: {in_a_line(line)}\nA: {in_a_line(topic.text)}")
            reply = await self._reply("judging", [asked], 1, Form(rated=True))
            is_meant = reply.chances(["yes", "no"])["yes"] >= ANSWERS
        return replace(
            reader.telling(topic), shown=intent.shown, accused=intent.accused
        ) if is_meant else intent, written

    async def _likeliest(self, candidates: Sequence[tuple[Topic, float]], line: str) -> tuple[Topic, float, str]:
        """Its score is its likeness to the line and the model's chance of choosing it, added together."""
        questions = [next(iter(topic.questions), topic.text) for topic, _ in candidates]
        reply = await self._reply("choosing", [Message("user", _choice(questions, line))], 1, Form(rated=True))
        chances = reply.chances([*_LETTERS.lower(), "n"])
        rated = [(*each, chances[letter]) for each, letter in zip(candidates, _LETTERS.lower(), strict=False)]
        topic, likeness, chance = max(rated, key=lambda each: each[1] + each[2] * (1 if each[0].covers else 2))
        return topic, likeness + chance, reply.text

    async def small_talk(self, memory: Memory, line: str) -> tuple[str, str]:
        """The words, which are empty if none can be said, and what the model wrote."""
        trade = " ".join(self._story.cast[memory.name].persona.partition(".")[0].partition(",")[0].split()[:6])
        whom, last, asked = ", ".join(filter(None, [memory.name, trade])), memory.last, []
        if last and last.kind == "small_talk" and (interview.only_follows_up(line) or interview.refers_back(line)):
            asked = [Message("user", f"To {whom}: {last.question}"), Message("assistant", last.speech)]
        asked.append(Message("user", f"To {whom}: {in_a_line(line)}"))
        reply = await self._reply("talking", asked, CHAT_TOKENS, Form(one_sentence(CHAT_LETTERS)))
        speech = taken_apart(whole_clauses(reply), memory.name)[1]
        speech = re.sub(rf", {re.escape(memory.name)}(?=[.!?])", "", speech)  # it takes the name for the visitor's
        return harmless_part(speech, line, memory.name, self._story), reply.text

    async def not_knowing(self, name: str, line: str) -> tuple[str, str]:
        """As for small talk. It may put the question into its own words, and no more."""
        is_private = interview.is_of_their_own_doings(line)
        how, lead = ("who won't say", "I'd rather not say ") if is_private else ("who doesn't know", "I don't know ")
        lead += f"{interview.question_word(line) or 'whether'} "
        asked = Message("user", f"To {name}, {how}: {in_a_line(line)}")
        reply = await self._reply("talking", [asked], UNKNOWN_TOKENS, Form(f'root ::= "{lead}" [A-Za-z\' -]+ [.,]'))
        speech = f"{reply.text.strip()[:-1]}."
        adds_nothing = stems_in(speech) <= stems_in(f"{lead} {line}")
        is_whole = speech.startswith(lead) and reply.text.rstrip().endswith((".", ","))
        return speech if is_whole and adds_nothing else "", reply.text

    async def _reply(self, task: str, latest: Sequence[Message], most_tokens: int, form: Form) -> ModelReply:
        try:
            async with self._service.turn_of(self._restorers[task]):
                return await self._service.complete([*self._prompts[task], *latest], most_tokens, form)
        except Overflow:
            raise ModelDown("The story's setting and characters are too long for the model.") from None
