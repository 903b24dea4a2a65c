import asyncio
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.companion.memory_store import MemoryStore
from npcbot.design.check import check_file
from npcbot.games.table import Note, Reply, Speech, Table, Thought, Vote, Words, forms
from npcbot.games.table.events import TableEvent
from npcbot.games.table.lobby import Lobby
from npcbot.games.table.model_seat import ModelSeat, TableModel
from npcbot.games.table.person import Person
from npcbot.games.table.replies import Question, blanks_of
from npcbot.games.table.seat_prompt import prompt_for, size
from npcbot.games.werewolf.state import Cure
from npcbot.journal.roster import Roster
from npcbot.models.service import Service
from tests.gbnf import admits
from tests.stage import eventually
from tests.tables import any_legal_reply, game_of, new_record

SEATS = ["Ada", "Bo", "Cy"]


@pytest.fixture
async def table_model(model):
    service = Service(model.url, "none", "scripted")
    await service.introduce()
    yield TableModel(service, game_of("werewolf").opening)
    await service.client.close()


@pytest.fixture
def table(table_model):
    with new_record() as record:
        yield Table(
            game_of("werewolf"), dict.fromkeys(SEATS, ModelSeat(table_model)), ModelSeat(table_model), record, 1
        )


def vote_for(choice):
    return json.dumps({"thought": "hm", "vote": choice})


async def test_choices_are_held_by_schema_or_else_checked_and_asked_again_once(table, model):
    model.answers(any_legal_reply)
    assert (await table.ask("Ada", Vote, "Who?", among=SEATS)).vote == "Bo"
    model.answers((400, "response_format is not supported"), vote_for("Zed"), f"Sure!\n```json\n{vote_for('cy')}\n```")
    assert (await table.ask("Ada", Vote, "Who?", among=SEATS)).vote == "Cy"
    assert "response_format" not in model.requests[-1] and "must be one of Bo, Cy" in model.prompt()
    for bad in ("", "[]", '{"vote": "Bo"}', vote_for("Ada"), vote_for(["Bo", "Cy"]), "{" * 5000):
        model.answers(bad, bad)
        assert await table.ask("Ada", Vote, "Who?", among=SEATS) is None
        assert not model.replies and table.record.events[-1].details == {"for": None}
    model.answers((401, "no"))
    assert await table.ask("Ada", Vote, "Who?", among=SEATS) is None


async def test_false_is_not_true(table, model):
    for written, meant in (("false", False), (False, False), ("no", False), ("true", True), (True, True)):
        model.answers(json.dumps({"thought": "", "cure": written}))
        assert (await table.ask("Ada", Cure, "Cure?")).cure is meant


async def test_each_field_goes_where_it_says(table, model):
    class Musing(Reply):
        thought: Thought
        note: Note
        speak: Words

    model.answers(json.dumps({"thought": "mark1", "note": "mark2", "speak": "mark3"}), *[any_legal_reply] * 3)
    await table.ask("Ada", Musing, "Well?", heard_by=["Bo"])
    await table.in_turn(SEATS, "Well?")
    assert [re.findall(r"mark\d", model.prompt(at)) for at in (1, 2, 3)] == [["mark2", "mark3"], ["mark3"], []]


async def test_a_repeat_or_a_confession_is_asked_for_again(table, model):
    def saying(*lines):
        model.answers(*(json.dumps({"thought": "", "speak": line}) for line in lines))

    saying("Bo is odd.", "bo is odd", "Ada is odder.", "I am a wolf", "I am a wolf")
    assert await table.in_turn(["Ada", "Bo"], "Well?") == {"Ada": "Bo is odd.", "Bo": "Ada is odder."}
    assert await table.ask("Cy", Speech, "Well?", refuses=lambda words: "wolf" in words) is None
    assert not any("wolf" in event.text for event in table.record.seen_by("Ada"))


@given(
    st.lists(st.tuples(st.sampled_from(["speech", "news", "note"]), st.text(max_size=250), st.booleans()), max_size=300)
)
def test_a_long_game_stays_inside_the_context_and_keeps_the_role(said):
    opening = game_of("werewolf").opening
    events = [TableEvent("role", "You are the seer.", "Ada", ("Ada",))]
    events += [TableEvent(kind, text, "Bo", ("Ada",) if is_secret else None) for kind, text, is_secret in said * 3]
    prompt = prompt_for(opening, events, "You are Ada.", "Well?", 1900)
    assert sum(size(each.text) for each in prompt) <= 1920 and "You are the seer." in prompt[-1].text


def test_the_grammar_admits_only_what_is_offered():
    form = forms.form_for(Question("Ada", "", blanks_of(Vote), SEATS, ["Bo", 'C"y']), True, 0)
    assert [admits(form, vote_for(name)) for name in ("Bo", 'C"y', "Ada", "nobody")] == [True, True, False, False]


async def test_the_lobby_and_a_persons_seat(table_model):
    ada, bo, cy = Person("Ada", "world"), Person("Bo", "terminal"), Person("Cy", "world")
    with new_record() as record:
        record.save("setup", {"code": "BCDF", "humans": 2, "seed": 1})
        lobby = Lobby(replace(game_of("werewolf"), vote_seconds=0.5), record, Roster(record.journal), table_model)
        gathering = asyncio.create_task(lobby.gather())
        assert "not this room" in lobby.hear(ada, "join XXXX")[0]
        assert "start" in lobby.hear(ada, "Join bcdf")[0]
        assert lobby.hear(lobby.person("ADA", "world"), "join") == []
        assert "Someone else" in lobby.hear(Person("Ada", "web"), "join BCDF")[0]
        lobby.hear(bo, "bcdf")
        table = await gathering
        assert "wait" in lobby.hear(cy, "join")[0] and lobby.people == [ada, bo]
        assert "not your turn" in lobby.hear(ada, "mark1")[0]
        table.put_out("Bo", "Bo is out.")
        voting = asyncio.create_task(table.vote(["Ada", "Bo"], table.playing, "Who?"))
        await eventually(lambda: table.people["Ada"].question)
        assert "out of the game" in lobby.hear(bo, "Ada")[0]
        assert "wait" in lobby.hear(Person("Ada", "web"), "1")[0]
        assert "can't choose Bo" in lobby.hear(ada, "bo")[0]
        assert "can't tell" in lobby.hear(ada, "hmm")[0]
        assert "Who?" in lobby.arrive(ada)[-1]
        assert lobby.hear(ada, "/msg Host i think its alba") == []
        assert await voting == {"Ada": "Alba"}
        assert await table.vote(["Ada"], table.playing, "Who?") == {"Ada": None}
        assert not any("mark1" in event.text for event in record.events)
        memories = MemoryStore(record.journal, "Robin", "")
        assert memories.of("ada") is memories.of("Ada") and Roster(record.journal).name_of("aDA") == "Ada"


async def test_a_games_file_is_checked_by_line(tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "game: Werewolf\nwording:\n  nigth: x\n  night: '{day.__class__}'\nnames: [x]\n"
    )
    assert [(each.line, each.message[:22]) for each in (await check_file(str(path))).mistakes] == [
        (3, "`nigth` is not a line "),
        (4, "In braces, `night` can"),
        (5, "`x` must be 3 to 16 le"),
    ]
    for name in ("werewolf", "impostor"):
        assert (await check_file(name)).mistakes == []
