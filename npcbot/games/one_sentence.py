"""Holds the embedded model to one sentence, since it starts to ramble and invent in its second."""

import json
import re
from collections.abc import Sequence

from npcbot.english.sentences import with_a_full_stop
from npcbot.models.reply import ModelReply

_LETTER = r'[^\n\[\]()*#{}<".!?]'
_LETTER_OF_A_CLAUSE = f"{_LETTER[:-1]},]"
_LEADS_ON = re.compile(r", (and |but |so )?(that )?(if|when|although|unless)\b[^,]*$")


def one_sentence(letters: int, cues: Sequence[str] = (), end: str = "[.!?,]") -> str:
    """A grammar for words that begin with one of the cues, and past so many letters end at their next comma.

    "Oh, yes." does not count as the sentence.
    """
    cued = " | ".join(json.dumps(each, ensure_ascii=False) for each in cues)
    opening, fewest = (f'({cued}) " "', 4) if cues else (f"({_LETTER}{{1,14}} [.!?])?", 12)
    return f"root ::= {opening} {_LETTER}{{{fewest},{letters}}} {_LETTER_OF_A_CLAUSE}* {end}"


def whole_clauses(reply: ModelReply) -> str:
    """Without a clause that the tokens ran out in. It may be empty."""
    words = reply.text.rpartition(",")[0] if reply.cut_short and reply.text[-1:] not in ".!?" else reply.text
    if not words.rstrip().endswith((".", "!", "?")):
        words = _LEADS_ON.sub("", words.strip().rstrip(","))
    return with_a_full_stop(words.strip())
