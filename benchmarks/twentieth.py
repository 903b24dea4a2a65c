"""Like `npcbot try --json`, but each line is the twentieth of a conversation made of other lines of the input.

With --cases it scores the single lines of a file of cases in that way, and prints the accuracy.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import copy
import json
import random
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from npcbot.companion.dry_run import DryRun
from npcbot.companion.turn import Turn
from npcbot.design.cases import load_cases
from npcbot.design.judging import Judge
from npcbot.design.try_lines import open_dry_run
from npcbot.session.loading import game_at, seed_named, vocabulary
from npcbot.session.settings import Settings

EARLIER = 19
CONVERSATIONS = 5


async def late(dry_run: DryRun, lines: Sequence[str], haves: Sequence[Mapping[str, int]]) -> list[Turn]:
    """The lines are dealt among a few conversations, and each is said as the next after the same 19."""
    turns: dict[int, Turn] = {}
    mind, chance = dry_run.mind, random.Random(0)
    for number in range(CONVERSATIONS):
        dealt = range(number, len(lines), CONVERSATIONS)
        others = [line for index, line in enumerate(lines) if index not in dealt]
        dry_run.start_over()
        for line in chance.sample(others, EARLIER):
            if (await dry_run.say(Turn(line))).context_reset:
                sys.exit("The context was reset before the twentieth turn.")
        for index in dealt:
            shared = {
                id(each): each for each in (mind.character, mind.service, mind.sandbox, mind.restore_prompt, game_at())
            }
            turns[index] = await copy.deepcopy(dry_run, shared).say(Turn(lines[index]), haves[index])
    return [turns[index] for index in range(len(lines))]


async def run(settings: Settings, cases: Path | None) -> None:
    seed = seed_named(settings.prompt)
    single = (
        [case.turns[0] for case in load_cases(cases, seed, vocabulary()).cases if len(case.turns) == 1] if cases else []
    )
    lines = [each.written.player or "" for each in single] or sys.stdin.read().splitlines()
    async with open_dry_run(settings, seed) as dry_run:
        turns = await late(dry_run, lines, [each.written.have for each in single] or [{}] * len(lines))
    for turn in turns:
        print(json.dumps(turn.record()))
    if single:
        judge = Judge(seed, game_at().names)
        verdicts = [judge.verdict(expected, turn, None) for expected, turn in zip(single, turns, strict=True)]
        print(json.dumps({"right": sum(each.right for each in verdicts), "total": len(single)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path)
    parser.add_argument("--no-shortcuts", action="store_true")
    options = parser.parse_args()
    asyncio.run(run(Settings(shortcuts=not options.no_shortcuts), options.cases))


if __name__ == "__main__":
    main()
