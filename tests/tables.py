"""Tables with no world, for the rules' tests."""

import json
import random
import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from npcbot.games.loading import content_for, game_from
from npcbot.games.table import Table
from npcbot.games.table.record import Record
from npcbot.games.table.replies import Answer
from npcbot.games.table.seat_prompt import prompt_for
from npcbot.journal import store


@cache
def game_of(kind, humans=0, **changes):
    return game_from(kind, content_for(kind, None, changes), humans)


@contextmanager
def new_record(recording=True):
    with store.opened(Path(":memory:")) as journal:
        own = journal.within("games/test")
        own.recording = recording
        yield Record(own)


class AnySeat:
    """Does anything legal, or nothing. All its words are marked, and it keeps the prompts that a model would get."""

    def __init__(self, prompts=None):
        self.prompts = prompts

    async def reply(self, question, seen):
        chance = random.Random(question.seed)
        if self.prompts is not None:
            prompt = prompt_for([], seen, "", question.text, 900)
            self.prompts.append((question, "\n".join(each.text for each in prompt)))
        if chance.random() < 0.07:
            return Answer(None, "it would not")
        values = {
            "words": lambda: f"mark{chance.getrandbits(40)}",
            "yes_no": lambda: chance.random() < 0.5,
            "choice": lambda: chance.choice([*question.among, None]),
        }
        return Answer({blank.name: values[blank.shape]() for blank in question.blanks})


def table_for(game, record, seed, seat):
    names = [f"Player {n}" if game.numbered else f"Seat{n}" for n in range(1, game.players + 1)]
    return Table(game, dict.fromkeys(names, seat), seat, record, seed)


def any_legal_reply(request):
    """For the scripted model: the first choice that the schema allows."""
    schema = request["response_format"]["json_schema"]["schema"]["properties"]
    words = f"hm {random.Random(request['seed']).getrandbits(60):x}"
    usual = {"string": words, "boolean": True}
    return json.dumps(
        {name: field["enum"][0] if "enum" in field else usual[field["type"]] for name, field in schema.items()}
    )


def marks_in(text):
    return set(re.findall(r"mark\d+", text))
