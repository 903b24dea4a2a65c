"""What a character that the model stands in for does unasked: it questions, offers a trade, or argues for its vote."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from npcbot.companion.hearing import mentions
from npcbot.games.intrigue.directions import Direction, arguing_for
from npcbot.games.intrigue.prompt import Prompter
from npcbot.games.intrigue.story import GROUP

OPENINGS = ("where were you", "what would it take", "what do you know about", "why do you", "who do you", "how many")
"""Left to itself, the embedded model has every character ask the same thing."""


@dataclass(frozen=True)
class Move:
    listener: str
    direction: Direction
    offers_a_trade: bool = False


def moves_of(prompter: Prompter, people: Sequence[str]) -> Iterator[Move]:
    """It turns to the people first. The characters begin at different moves, so that they don't all ask at once."""
    me, cast = prompter.me, prompter.story.cast
    own, place = prompter.own, list(cast).index(me)
    others = sorted((name for name in cast if name != me), key=lambda n: (n not in people, not mentions(own.script, n)))
    moves = []
    for number, name in enumerate(others):
        asking = f"{me} asks {name} ({cast[name].about}) one question that helps {me}'s goal."
        trading = f"{me} offers {name} something that {me} has noticed, in return for what {name} knows."
        opening = OPENINGS[(place + number) % len(OPENINGS)] if prompter.story.is_in_english else ""
        turn = [
            Move(GROUP, Direction(asking, [f"{name}, {opening}".strip()], asks=True)),
            Move(name, Direction(trading), True),
        ]
        turn += [Move(GROUP, arguing_for(own.votes_for, prompter))] if own.votes_for and number % 2 == 0 else []
        moves += [*turn[place % len(turn) :], *turn[: place % len(turn)]]
    return itertools.cycle(moves)
