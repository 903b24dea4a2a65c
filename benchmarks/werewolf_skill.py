"""How much more often each side of Werewolf wins by reasoning than by chance, against seats that play at random.

A reasoning seat follows the advice that the embedded model's seats follow in a real game. No model runs, and what a
speech claims is passed on without being read from its words. A random seat claims nothing, and picks evenly among the
legal choices, but for itself. The same deals are played all at random, and with each side reasoning.

Random wolves sometimes bite a wolf. So the first line of output is for a stricter baseline, whose random seats pick
only among what a model is offered: the wolves agree on a victim outside the pack, and the seer never checks twice.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from npcbot.games.loading import content_for, game_from
from npcbot.games.table import Game, Table
from npcbot.games.table.events import TableEvent
from npcbot.games.table.forms import NOBODY, options_of
from npcbot.games.table.record import Record
from npcbot.games.table.replies import Answer, Question, Values
from npcbot.journal import store


class Seat:
    def __init__(self, reasoning_side: str | None, is_strict: bool) -> None:
        self._reasoning_side, self._is_strict = reasoning_side, is_strict

    async def reply(self, question: Question, seen: Sequence[TableEvent]) -> Answer:
        is_a_wolf = any(event.kind == "role" and event.details["role"] == "wolf" for event in seen)
        if question.advise and self._reasoning_side == ("wolves" if is_a_wolf else "village"):
            return question.advise(question, seen).answer(question)
        chance = random.Random(question.seed)
        legal = [each for each in question.among if each != question.seat]
        choice = chance.choice(options_of(question if self._is_strict else replace(question, offered=legal)))
        by_shape: Values = {
            "words": "Hm.",
            "yes_no": chance.random() < 0.5,
            "choice": None if choice == NOBODY else choice,
        }
        return Answer({blank.name: by_shape[blank.shape] for blank in question.blanks})


async def winners(game: Game, seat: Seat, games: int) -> list[str | None]:
    with store.opened(Path(":memory:")) as journal:
        journal.recording = False
        seats = dict.fromkeys(game.names[: game.players], seat)
        return [await Table(game, seats, seat, Record(journal), seed).run() for seed in range(games)]


async def measure(games: int, players: int, is_strict: bool) -> dict[str, object]:
    game = game_from("werewolf", content_for("werewolf", None, {"players": players}), 0)
    at_random = await winners(game, Seat(None, is_strict), games)
    figures: dict[str, float] = {}
    for side in ("village", "wolves"):
        by_chance = at_random.count(side) / games
        by_reason = (await winners(game, Seat(side, is_strict), games)).count(side) / games
        figures |= {f"{side}_random": by_chance, f"{side}_reasoning": by_reason, f"{side}_gain": by_reason - by_chance}
    shares = {name: round(share, 3) for name, share in figures.items()}
    return {"baseline": "offered" if is_strict else "legal", "games": games, "players": players, **shares}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each side")
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    for is_strict in (True, False):
        figures = asyncio.run(measure(options.games, options.players, is_strict))
        print(json.dumps(figures) if options.json else ", ".join(f"{name} {value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
