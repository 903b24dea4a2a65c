"""How the people at a table write: their length, case, full stops and language. A model's seat does likewise."""

import re
import statistics
from collections.abc import Sequence

from npcbot.companion.translations import language_of, translations
from npcbot.games.table.replies import Manner

WORDY, LONGEST = 10, 24
RECALLED = 6


def language_in(lines: Sequence[str]) -> str | None:
    """Its name, or None for English."""
    books = translations()
    found = language_of(" ".join(lines[-RECALLED:]), books, None)
    return books[found].language if found else None


def manner_of(lines: Sequence[str]) -> Manner | None:
    if not (lines := lines[-RECALLED:]):
        return None

    def mostly(marks: Sequence[bool]) -> bool:
        return 2 * sum(marks) > len(marks)

    cased = [line for line in lines if line.lower() != line.upper()]
    shouts = mostly([line.isupper() and len(line) > 3 for line in cased])
    capitalises = mostly([line.lstrip("0123456789 ,\xbf\xa1")[:1].isupper() for line in cased])
    ends_sentences = mostly([line.endswith((".", "!", "\u3002")) for line in lines if not line.endswith("?")])

    def restyle(words: str) -> str:
        words = words.rstrip(" .,")
        if ends_sentences and words[-1:].isalnum():
            words += "." if cased else "\u3002"
        if shouts or not capitalises:
            return words.upper() if shouts else words.lower()
        return re.sub(r"^\w|(?<=[.!?] )\w|\bi\b", lambda letter: letter[0].upper(), words)

    return Manner(min(LONGEST, round(_usual_length(lines) * 1.3) + 3), restyle)


def are_wordy(lines: Sequence[str]) -> bool:
    return bool(lines) and _usual_length(lines) >= WORDY


def _usual_length(lines: Sequence[str]) -> float:
    return statistics.median(len(line.split()) for line in lines[-RECALLED:])
