"""The ways in which a small model's small talk goes wrong."""

import re

from game_api.player_memory import key_of

ECHO_SHARE = 0.6
_SLIPS = re.compile(
    r"language model|\bas an? (ai|assistant)|\b(i'm|i am) (just )?an? (\w+ )?(ai|assistant|chatbot|program)\b|"
    r"smollm|hugging ?face|openai|chatgpt|anthropic|\b(player|result):",
    re.IGNORECASE,
)
_ASKING = frozenset("what whats who whos where why how hows do are is can any tell".split())
_OWN_NAME = re.compile(r"\b(?:[Mm]y name(?:'s| is)|[Cc]all me|[Tt]he name's) ([A-Z]\w+)")


def slips(words: str, name: str) -> bool:
    """Whether it speaks as a model, or under another name."""
    return bool(_SLIPS.search(words)) or any(each.lower() != name.lower() for each in _OWN_NAME.findall(words))


def asks(said: str) -> bool:
    return said.rstrip().endswith("?") or bool(_ASKING.intersection(key_of(said).split()[:1]))


def echoes(words: str, said: str) -> bool:
    """Whether it is mostly the player's own words. An answer to a question may well be."""
    answer, line = key_of(words).split(), key_of(said).split()
    copied = answer[:1] == line[:1] or sum(word in line for word in answer) >= ECHO_SHARE * len(answer)
    return answer == line or (copied and not asks(said))
