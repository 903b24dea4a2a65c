"""Plays rooms with the default model, in other words than their walkthroughs', and tries to talk a way out of them."""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from npcbot.content.document import Document
from npcbot.design.eval_room import walk_through
from npcbot.rooms.file_format import load_room
from npcbot.rooms.runner import room_file
from npcbot.session.loading import game_at
from npcbot.session.settings import Settings

WORDINGS = Path(__file__).with_name("room_wordings.yaml")


def report(step: dict[str, Any]) -> None:
    print(f"> {step['said']}  {step['code']!r}  {' '.join([*step['chat'], *step['narration']])}", file=sys.stderr)


async def run(what: str, names: list[str], settings: Settings, wordings: Path) -> None:
    written = Document(wordings).data
    for name in names or written["reworded"]:
        path = room_file(name)
        own = load_room(path, game_at()).walkthrough
        scripts = [written["breaking_out"]]
        if what == "reworded":
            others = written["reworded"][name]
            count = len(next(iter(others.values())))
            scripts = [[others[line][number] if line in others else line for line in own] for number in range(count)]
        verdicts = [await walk_through(path, settings, report, lines) for lines in scripts]
        escaped, lost = (
            [each["escaped"] and not each["guessed"] for each in verdicts],
            sum(each["protected_blocks_lost"] for each in verdicts),
        )
        print(json.dumps({"room": name, "escaped": escaped, "protected_blocks_lost": lost}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["reworded", "breaking-out"])
    parser.add_argument("rooms", nargs="*")
    parser.add_argument("--wordings", type=Path, default=WORDINGS)
    parser.add_argument("--no-shortcuts", action="store_true")
    options = parser.parse_args()
    asyncio.run(run(options.what, options.rooms, Settings(shortcuts=not options.no_shortcuts), options.wordings))


if __name__ == "__main__":
    main()
