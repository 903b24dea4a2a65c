"""One player talks to an intrigue's other characters, all played by the default model, and the talk is printed.

A talk is a YAML file with the `player`, and a list of `lines`, each with `to`, `said` and `whisper`. The acts take
equal shares of it. A line to `group` goes to the stand-in who knows most about it, as in a game.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import statistics
import time
from pathlib import Path

from lines import Talk, talk_in

from npcbot.games.intrigue.answering import answer
from npcbot.games.intrigue.guided_prompt import opening_of
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.intrigue.setup import intrigue_named
from npcbot.games.intrigue.story import GROUP, IntrigueStory
from npcbot.games.table.events import TableEvent
from npcbot.games.table.start_model import start_table_model
from npcbot.models.embeddings import embedder
from npcbot.session.settings import Settings


def said(seat: str, text: str, to: str | None) -> TableEvent:
    return TableEvent("whisper", text, seat, (seat, to), details={"to": to}) if to else TableEvent("speech", text, seat)


async def play(story: IntrigueStory, talk: Talk) -> list[float]:
    events: list[TableEvent] = []
    seconds = []
    prompters = {name: Prompter(story, name, embedder()) for name in story.cast if name != talk.player}
    stand_ins = [each for each in prompters.values() if not each.is_the_ai]
    async with start_table_model(Intrigue(story).game, Settings(), chat=opening_of(story)) as (table_model, _):
        for number, line in enumerate(talk.lines):
            act, began = 1 + number * len(story.file.acts) // len(talk.lines), time.monotonic()
            prompter = prompters.get(line.to) or max(stand_ins, key=lambda each: each.knows_of(line.said, act))
            seen = [event for event in events if event.is_seen_by(prompter.me)]
            heard = LineToAnswer(talk.player if line.whisper else GROUP, talk.player, line.said, seen, act)
            words = await answer(prompter, table_model, heard, number)
            text = words.text if words else story.emergency_lines()[0]
            seconds.append(time.monotonic() - began)
            events.append(said(talk.player, line.said, line.to if line.whisper else None))
            events.append(said(prompter.me, text, talk.player if line.whisper else None))
            how = "whispers" if line.whisper else "aloud"
            print(f"{number + 1}. {talk.player} {how} to {line.to}: {line.said}\n   {prompter.me}: {text}", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("story")
    parser.add_argument("talk", type=Path)
    given = parser.parse_args()
    seconds = asyncio.run(play(intrigue_named(given.story), talk_in(given.talk)))
    print(json.dumps({"median_s": round(statistics.median(seconds), 1), "most_s": round(max(seconds), 1)}))


if __name__ == "__main__":
    main()
