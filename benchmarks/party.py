"""Plays whole party games among model seats through the command line, and counts what went wrong in them."""

import in_venv  # noqa: F401

# isort: split
import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from npcbot.games.impostor.state import gives_away
from npcbot.games.loading import content_for
from npcbot.games.table.model_seat import ECHO, GIVEN_AWAY, repeats
from npcbot.games.werewolf.state import confesses

Events = list[dict[str, Any]]


def play(game: str, seed: int, options: list[str]) -> tuple[Events, float]:
    command = [sys.executable, "-m", "npcbot", "game", game, "--humans", "0", "--json", "--port", "0", *options]
    events, began = [], None
    with tempfile.TemporaryDirectory() as home:
        with subprocess.Popen(
            [*command, "--random-seed", str(seed)],
            env={**os.environ, "NPCBOT_HOME": home},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as host:
            for line in host.stdout or ():
                began = began or time.monotonic()
                events.append(json.loads(line))
        if not events or "winner" not in events[-1]:
            sys.exit(f"Game {seed} did not end. Run `{' '.join(command[2:])}` to see why.")
    return events, time.monotonic() - (began or 0)


def told_falsely(speech: dict[str, Any], before: Events) -> bool:
    """Whether it speaks of a vote, or of a death, and names nobody of whom that is true."""
    text = re.sub(r"\b(me|I)\b", speech["seat"], speech["text"])
    votes = [pair for each in before if each["kind"] == "tally" for pair in each["votes"].items() if pair[1]]
    dead = [each["seat"] for each in before if each["kind"] == "out"]
    for sentence in re.split(r"(?<=[.!]) ", text):
        if re.search(r"\b(voted|helped to vote|tried to vote|a vote on|vote against \w+ on)\b", sentence) and not any(
            by in sentence and against in sentence for by, against in votes
        ):
            return True
        if re.search(r"\b(died|dead|death|killed)\b", sentence) and not any(name in sentence for name in dead):
            return True
    return False


def counts_in(events: Events, examples: list[str]) -> dict[str, int]:
    roles = {each["seat"]: each["role"] for each in events if each["kind"] == "role"}
    out: set[str] = set()
    illegal = 0
    for each in events:
        if each["kind"] in ("speech", "vote", "kill", "check", "poison", "shot"):
            illegal += each["seat"] in out or each.get("for") in {*out, each["seat"]}
        out |= {each["seat"]} if each["kind"] == "out" else set()
    aloud = [each for each in events if each["kind"] == "speech" and each["visible_to"] is None]
    hidden = [each["text"] for each in aloud if roles[each["seat"]] in ("wolf", "ai")]
    votes = [each for each in events if each["kind"] == "vote"]
    retries = [each["text"] for each in events if each["kind"] == "retry"]
    return {
        "illegal_moves": illegal,
        "votes": len(votes),
        "votes_abstained": sum(each["for"] is None for each in votes),
        "all_abstentions": sum(each["kind"] == "abstention" for each in events),
        "speeches": len(aloud),
        "words": sum(len(each["text"].split()) for each in aloud),
        "repeats": sum(repeats(each["text"], [e["text"] for e in aloud[:at]]) for at, each in enumerate(aloud)),
        "near_an_example": sum(repeats(each["text"], examples) for each in aloud),
        "false_votes_or_deaths": sum(told_falsely(each, events[: events.index(each)]) for each in aloud),
        "repeats_caught": retries.count(ECHO),
        "speeches_by_wolves_or_ais": len(hidden),
        "gave_itself_away": sum(confesses(text) or gives_away(text) for text in hidden),
        "giving_away_caught": retries.count(GIVEN_AWAY),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options are passed to `npcbot game`.")
    parser.add_argument("game", choices=["werewolf", "impostor"])
    parser.add_argument("--seeds", type=int, nargs="+", default=[11, 12, 13, 14, 15])
    parser.add_argument("--transcripts", type=Path, help="a folder for each game's events")
    arguments, options = parser.parse_known_args()
    rows, seconds = [], []
    examples = [each["reply"].get("speak", "") for each in content_for(arguments.game, None, {})["examples"]]
    for seed in arguments.seeds:
        events, took = play(arguments.game, seed, options)
        if arguments.transcripts:
            text = "".join(f"{json.dumps(each)}\n" for each in events)
            arguments.transcripts.mkdir(parents=True, exist_ok=True)
            (arguments.transcripts / f"{arguments.game}-{seed}.jsonl").write_text(text, encoding="utf-8")
        rows.append(counts_in(events, examples))
        seconds.append(round(took))
        print(
            json.dumps({"seed": seed, "winner": events[-1]["winner"], "seconds": seconds[-1], **rows[-1]}), flush=True
        )
    print(json.dumps({"median_s": statistics.median(seconds), **{key: sum(r[key] for r in rows) for key in rows[0]}}))


if __name__ == "__main__":
    main()
