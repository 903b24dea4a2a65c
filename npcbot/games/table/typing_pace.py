"""How long a person takes over a line of chat."""

import random

READING_S = (2.0, 6.0)
LETTERS_A_SECOND = (3.5, 6.0)


def typing_time(text: str, chance: random.Random) -> float:
    return chance.uniform(*READING_S) + len(text) / chance.uniform(*LETTERS_A_SECOND)
