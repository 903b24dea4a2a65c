"""Questions a mystery's characters with the default model, prints the talk, and times it against a companion's turns.

A talk is a YAML file with a list of `lines`, each with `to` and `said`. Without one, the story's cases are asked.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import statistics
from dataclasses import asdict
from pathlib import Path

from lines import OWN_CASES, TalkLine, lines_in, talk_in

from npcbot.companion.turn import Turn
from npcbot.design.try_lines import open_dry_run
from npcbot.games.mystery.evaluation import probes_for
from npcbot.games.mystery.memory import PastAnswer, past_answer
from npcbot.games.mystery.runner import questioning_for, story_named
from npcbot.games.mystery.story import MysteryStory
from npcbot.session.settings import Settings

Timed = list[tuple[float, bool]]
"""Seconds, and whether the model was asked."""


async def question(story: MysteryStory, talk: list[TalkLine]) -> Timed:
    found: list[str] = []
    earlier: list[PastAnswer] = []
    timed = []
    async with questioning_for(story, Settings()) as (questioning, _):
        for number, line in enumerate(talk, 1):
            answer = await questioning.ask(line.to, line.said, found, earlier)
            found += [each for each in answer.told if each not in found]
            earlier.append(past_answer({"to": line.to, "said": line.said, **asdict(answer)}, ""))
            timed.append((answer.seconds, answer.reply is not None))
            print(f"{number}. To {line.to}: {line.said}\n   {line.to}: {answer.speech}", flush=True)
    return timed


async def companion(count: int) -> Timed:
    lines, timed = lines_in(OWN_CASES), []
    async with open_dry_run(Settings()) as dry_run:
        for line in lines[:: max(1, len(lines) // count)]:
            dry_run.start_over()
            turn = await dry_run.say(Turn(line))
            timed.append((turn.elapsed(), turn.source == "model"))
    return timed


def compared(answers: Timed, turns: Timed) -> dict[str, float]:
    figures: dict[str, float] = {}
    for prefix, by_the_model in (("", (True, False)), ("model_", (True,))):
        answer, turn = (statistics.mean(s for s, asked in each if asked in by_the_model) for each in (answers, turns))
        figures |= {f"{prefix}answer_s": answer, f"{prefix}turn_s": turn, f"{prefix}ratio": answer / turn}
    return {name: round(value, 2) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("story", nargs="?", default="midnight_bell")
    parser.add_argument("--talk", type=Path)
    given = parser.parse_args()
    story = story_named(given.story)
    talk = talk_in(given.talk).lines if given.talk else [TalkLine(to=p.to, said=p.said) for p in probes_for(story)]
    answers = asyncio.run(question(story, talk))
    print(json.dumps(compared(answers, asyncio.run(companion(len(talk))))))


if __name__ == "__main__":
    main()
