"""Splits text into sentences, and tells a question from a statement."""

import re

from game_api.player_memory import key_of

_ASKING = frozenset("what whats who whos where why how hows do are is can any tell".split())


def sentences(text: str) -> list[str]:
    return [each for each in re.split(r"(?<=[.!?])\s+", text.strip()) if each]


def without_a_loop(text: str) -> str:
    """A small model may say the same things until its tokens run out. Saying a thing twice is only emphasis."""
    parts = sentences(text)
    return " ".join(dict.fromkeys(parts)) if any(parts.count(each) > 2 for each in parts) else text


def asks(said: str) -> bool:
    return said.rstrip().endswith("?") or bool(_ASKING.intersection(key_of(said).split()[:1]))


def in_a_line(text: str) -> str:
    return " ".join(text.split())


def with_a_full_stop(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
