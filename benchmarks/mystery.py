"""Times a question to the character who was just asked, against the first question after moving to another.

The same leading questions are asked in two orders, with the default model and with what each needs found already.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import itertools
import json
import statistics

from npcbot.games.mystery.runner import questioning_for, story_named
from npcbot.session.settings import Settings


async def measure(name: str) -> dict[str, float]:
    story = story_named(name)
    asked = [fact for fact in story.file.facts if fact.known_by and fact.question and not fact.verbatim]
    groups = [[fact for fact in asked if fact.known_by[0] == who][:3] for who in story.cast]
    groups = [group for group in groups if len(group) == 3][:4]
    found = story.before([fact.id for group in groups for fact in group])
    seconds: dict[bool, list[float]] = {False: [], True: []}
    async with questioning_for(story, Settings()) as (questioning, _):
        await questioning.read_ahead(found)
        for moving, order in ((False, groups), (True, [list(each) for each in zip(*groups, strict=True)])):
            for fact in itertools.chain(*order):
                answer = await questioning.ask(fact.known_by[0], fact.question, found)
                if all(fact is not group[0] for group in groups):
                    seconds[moving].append(answer.seconds)
    same, other = (statistics.median(seconds[moving]) for moving in (False, True))
    return {"same_character_s": round(same, 2), "another_character_s": round(other, 2), "ratio": round(other / same, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("story", nargs="?", default="midnight_bell")
    print(json.dumps(asyncio.run(measure(parser.parse_args().story))))


if __name__ == "__main__":
    main()
