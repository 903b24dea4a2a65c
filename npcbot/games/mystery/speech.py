"""A reply taken apart into its label and its words, and what those words really tell."""

import re
from collections.abc import Collection

from game_api.player_memory import key_of
from npcbot.english.negation import count_negations
from npcbot.english.numbers import numbers_between
from npcbot.english.sentences import sentences, with_a_full_stop
from npcbot.english.small_talk import echoes, slips
from npcbot.english.words import STOP_WORDS
from npcbot.games.mystery.story import MysteryStory

TOLD, TOUCHED = 0.7, 0.35
"""The shares of a fact's words at which it has been told, and at which it has been half given away."""
MOST_SENTENCES = 4
# "one" is too often no number.
_NUMBERS = numbers_between(2, 12).keys() | numbers_between(20, 50).keys() | numbers_between(100, 100).keys()
_TESTIMONY = re.compile(
    r"\b(kill|murder|poison|stab|stole|guilty|blood|weapon|knife|body|dead|died|confess|saw|seen|heard|found|"
    r"last night|midnight|o'clock|yesterday|secret|suspect|owe|at (nine|ten|eleven|twelve|dawn|\d))|\d:\d",
    re.IGNORECASE,
)
_OFFER = re.compile(
    r"(?i)\b(here(?:'s| is| are| you (go|are))|take this|follow me|"
    r"(i'll|i will|let me) (give|show|take|fetch|get|bring))\b"
)
"""Of something that the character would not then do."""


def stems_in(text: str) -> set[str]:
    words = (word for word in key_of(text).split() if word not in STOP_WORDS)
    return {re.sub("(?<=...)(ing|ed|es|e|s)$", "", word)[:6] for word in words}


def taken_apart(reply: str, name: str) -> tuple[set[str], str]:
    """The labels, and speech with no prefix, JSON, stage direction or other speaker's line."""
    text = re.sub(r"(?s)<(think|thinking)>.*?(</\1>|\Z)|```\w*", "", reply).strip()
    if fields := text.startswith("{") and re.findall(r'"\w+"\s*:\s*"((?:\\.|[^"\\])*)"', text):
        listed = re.findall(r'"([\w-]+)"', "".join(re.findall(r"\[.*?\]", text, re.DOTALL)))
        return {*listed, *fields}, max(fields, key=len).replace('\\"', '"')
    text = re.split(r"(?i)\b(?:detective|player)\s*:|\n[^\n:]{1,32}:", text)[0]
    labels = {label for inside in re.findall(r"\[(.*?)\]", text) for label in re.findall(r"[\w-]+", inside)}
    text = re.sub(r"\[.*?(\]|$)|\(.*?(\)|$)|\*.*?\*", "", text)
    text = re.sub(rf"^\W*{re.escape(name)}\s*:|^\s*:", "", text.strip(), flags=re.IGNORECASE)
    spoken = sentences(" ".join(text.split()).strip('"\u201c\u201d '))
    whole = [each for each in spoken if re.search(r"[.!?\u2026\u3002\uff01\uff1f]['\"]?$", each)] or spoken
    speech = " ".join(list(dict.fromkeys(whole))[:MOST_SENTENCES])
    return labels, with_a_full_stop(speech[:1].upper() + speech[1:])


def share_told(speech: str, text: str) -> float:
    wanted = stems_in(text)
    return len(wanted & stems_in(speech)) / len(wanted) if wanted else float(key_of(text) in key_of(speech))


def tells(speech: str, text: str, names: Collection[str]) -> bool:
    """Most of its words, with the same names and numbers, and not turned round by a "not"."""
    same_sense = count_negations(speech) == count_negations(text)
    return share_told(speech, text) >= TOLD and same_sense and _particulars(speech, names) == _particulars(text, names)


def adds_to(speech: str, text: str) -> bool:
    """Whether it says much that the text does not, in new words or by going on in the same ones."""
    goes_on = len(speech.split()) > 5 + 1.25 * len(text.split())
    return goes_on or len(stems_in(speech) - stems_in(text)) > 2 + len(stems_in(text)) // 4


def is_harmless(speech: str, question: str, name: str, story: MysteryStory) -> bool:
    """Whether improvised words can be said. They can't if they could be taken for evidence, or are out of character."""
    others = [each for each in story.cast if each != name]
    names_someone = story.is_named_in(speech) or _particulars(speech, others) - _particulars(speech, ())
    is_amiss = slips(speech, name) or _OFFER.search(speech) or echoes(speech, question)
    return bool(speech) and not (names_someone or _TESTIMONY.search(speech) or is_amiss)


def harmless_part(speech: str, question: str, name: str, story: MysteryStory) -> str:
    """As many of its clauses as can be said."""
    ends = [len(speech), *reversed([found.start() for found in re.finditer(r", |(?<=[.!?]) ", speech)])]
    parts = (with_a_full_stop(speech[:end]) for end in ends if end == len(speech) or speech[:end].count(" ") > 1)
    return next((each for each in parts if is_harmless(each, question, name, story)), "")


def _particulars(text: str, names: Collection[str]) -> set[str]:
    words, named = set(key_of(text).split()), {key_of(name).rpartition(" ")[2] for name in names}
    return {word for word in words if word in named or word in _NUMBERS or word.isdigit()}
