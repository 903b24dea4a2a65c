"""What a character that the model stands in for does unasked: it questions, offers a trade, or argues for its vote."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from npcbot.companion.hearing import mentions
from npcbot.games.intrigue.directions import Direction, arguing_for
from npcbot.games.intrigue.prompt import Prompter
from npcbot.games.intrigue.story import GROUP


@dataclass(frozen=True)
class Move:
    listener: str
    direction: Direction
    offers_a_trade: bool = False


def moves_of(prompter: Prompter, people: Sequence[str]) -> Iterator[Move]:
    """It turns to the people first. The characters begin at different moves, so that they don't all ask at once."""
    me, cast = prompter.me, prompter.story.cast
    own, place = cast[me], list(cast).index(me)
    others = sorted((name for name in cast if name != me), key=lambda n: (n not in people, not mentions(own.script, n)))
    moves = []
    for number, name in enumerate(others):
        asking = f"{me} asks {name} ({cast[name].about}) one question that helps {me}'s goal."
        trading = f"{me} offers {name} something that {me} has noticed, in return for what {name} knows."
        turn = [Move(GROUP, Direction(asking, [f"{name},"], asks=True)), Move(name, Direction(trading), True)]
        turn += [Move(GROUP, arguing_for(own.votes_for, prompter))] if own.votes_for and number % 2 == 0 else []
        moves += [*turn[place % len(turn) :], *turn[: place % len(turn)]]
    return itertools.cycle(moves)
