"""Takes courtesies and noises off a line, so that a wordy one is as plain as a terse one. It knows English only."""

import re
from collections.abc import Sequence

from npcbot.english.words import GREETINGS

_START = r"(?:^|(?<=[,;.!?] ))"
_END = r"(?=$| [,;.!?])"
_OPENERS = (
    "ok|okay|alright|aight|right ,|now|hey|yo|oi|ooh|oh|um|uh|so|also|first|next|just|lol|cmon|quick|quickly|"
    "(?:can|could|would|will) you(?: mind| possibly| be (?:so kind as|able|kind enough) to)?|go ahead and|"
    "i(?: want| need|d like| would like) you to|would it be possible (?:for you )?to|do you think you (?:can|could)|"
    "(?:i was wondering|i(?:d| would)(?: really)? (?:appreciate it|love it|be grateful|be glad)) if you"
    f"(?: could| would)?|(?:{GREETINGS})(?: \\w+)? ,|"
    "do you mind|do me a favou?r and|if you (?:can|could|like|would|dont mind) ,"
)
_CLOSERS = (
    "now|for me|for us|thanks|thank you|thx|ty|lol|real quick|quickly|asap|already|would you|will you|yeah|ok|"
    "and stay(?:ing)? (?:there|put|on it)|"
    "bro|bruh|dude|mate|buddy|bud|pal|homie|fam|my friend|my guy|and (?:tell me|let me know) what you (?:find|see)|"
    "(?:when|if) you (?:can|could|would|like|dont mind|(?:have|get) (?:a|the) (?:moment|chance|minute|second|time))"
)
_PADDING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\b(?:please|pls|plz|kindly)\b ?", ""),
        (rf"{_START}(?:(?:{_OPENERS}) (?:, )?)+(?=[^\W_])", ""),
        (rf"(?<=[^\W_])(?:(?: ,)? (?:{_CLOSERS}))+{_END}", ""),
        (r"\blet me know\b", "tell me"),
        (r"\bmay i\b", "can i"),
        (r"\b(?:go|head|walk|run) over and\b", "go and"),
        (r"(?<=\d )(?:pieces?|bits?|lumps?) of |(?<=[a-z] )pieces of ", ""),
    ]
]
WORDS = frozenset(re.findall("[a-z]{3,}", f"{_OPENERS} {_CLOSERS}"))


def without_padding(words: Sequence[str]) -> list[str]:
    """A line that is nothing else is left as it is."""
    text = " ".join(words)
    for pattern, replacement in _PADDING:
        text = " ".join(pattern.sub(replacement, text).split())
    return text.split() if any(map(str.isalnum, text)) else list(words)
