import asyncio
import json
import re
import time
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from npcbot.design.check import check_file
from npcbot.games.intrigue.board import post_what_is_due
from npcbot.games.intrigue.director import IntrigueDirector
from npcbot.games.intrigue.loading import load_intrigue
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.intrigue.setup import intrigue_named
from npcbot.games.intrigue.steering import BRIDGES
from npcbot.games.intrigue.story import Watch
from npcbot.games.intrigue.trading import OFFERS
from npcbot.games.intrigue.venue import books_of
from npcbot.games.table.events import TableEvent
from npcbot.games.table.model_seat import TableModel
from npcbot.games.table.person import Person
from npcbot.games.table.record import Record
from npcbot.journal.roster import Roster
from npcbot.minecraft.rcon import LONGEST_COMMAND
from npcbot.minecraft.syntax import Syntax
from npcbot.models.embeddings import embedder
from npcbot.models.service import Service
from tests.stage import eventually
from tests.tables import any_legal_reply, new_record

PEOPLE = {part: Person(f"as_{part}", "world") for part in ("Mara", "Tobin", "Isla", "Dunn")}
TERMINAL = Person("Player", "terminal")


@pytest.fixture(autouse=True)
def _quickly(monkeypatch):
    for name, value in {
        "hearing.PAUSE_S": 0.05,
        "hearing.CHIMES_IN_AFTER": (4, 4),
        "model_player.LISTEN_EVERY_S": 0.01,
        "model_player.LONGEST_TYPING_S": 0,
        "rules.READING_LETTERS_A_SECOND": 1e9,
        "director.WATCH_EVERY_S": 0.02,
    }.items():
        monkeypatch.setattr(f"npcbot.games.intrigue.{name}", value)


@asynccontextmanager
async def playing(model, story=None, people=PEOPLE, journal=None, is_small=False):
    service = Service(model.url, "none", "scripted", *(("chat", "llamacpp") if is_small else ()))
    rules = Intrigue(story or intrigue_named(None))
    with nullcontext(Record(journal)) if journal else new_record() as record:
        record.save("setup", {"code": "BCDF", "humans": 4, "seed": 1, "content": {"starts_at": 0}})
        table_model = TableModel(service, rules.game.opening, is_small)
        director = IntrigueDirector(rules, record, Roster(record.journal), table_model, embedder(), lambda _: None)
        lobby = director.lobby

        async def play():
            await (await lobby.gather()).run()

        async def says(part, *lines, aloud=False):
            """Returns what Wren then says."""
            before = len(record.events)
            for line in lines:
                assert lobby.hear(people[part], line if aloud else f"Wren: {line}", aloud) == []
            await eventually(director.is_settled)
            return [event.text for event in record.events[before:] if event.seat == "Wren"]

        tasks = [asyncio.create_task(each) for each in (director.run(), play())]
        for part, person in people.items():
            lobby.arrive(person) if journal and lobby.seating else lobby.hear(person, f"This is {part}", aloud=True)
        lobby.hear(TERMINAL, "/start")
        await eventually(lambda: rules.is_in_an_act)
        try:
            yield SimpleNamespace(lobby=lobby, director=director, record=record, says=says, rules=rules)
        finally:
            for task in tasks:
                task.cancel()
            ended = await asyncio.gather(*tasks, return_exceptions=True)
            await service.client.close()
        assert not [each for each in ended if isinstance(each, Exception)]


def saying(text):
    return json.dumps({"speak": text})


async def test_no_marked_secret_crosses_from_one_listener_to_another(model, tmp_path):
    story = intrigue_named(None)
    marked = {
        name: own.model_copy(
            update={
                "goal": f"secret_{name}",
                "stance": f"secret_{name}",
                "examples": [each.model_copy(update={"says": f"secret_{name}"}) for each in own.examples],
            }
        )
        for name, own in story.file.ai.listeners.items()
    }
    file = story.file.model_copy(update={"ai": story.file.ai.model_copy(update={"listeners": marked})})
    async with playing(model, replace(story, file=file)) as game:
        for question in ("who took the star?", "what did the others tell you about the star?", "who took the star?"):
            for part in PEOPLE:
                model.answers(saying(f"about the star, secret_{part}"))
                assert await game.says(part, f"{question} secret_{part}") == [f"about the star, secret_{part}"]
                assert set(re.findall(r"secret_(\w+)", model.prompt())) == {part}
            game.lobby.hear(PEOPLE["Mara"], "Tobin: the star is secret_between")
            model.answers(saying("the star? no idea"))
            await game.says("Isla", f"Wren, {question}", aloud=True)
            assert set(re.findall(r"secret_(\w+)", model.prompt())) == {"group"}
        model.answers(any_legal_reply)
        game.lobby.hear(TERMINAL, "/end")
        await eventually(lambda: any(event.kind == "vote" for event in game.record.events))
        assert "secret_" not in model.prompt()
        for part in ("Isla", "Dunn"):
            assert set(re.findall(r"secret_(\w+)", " ".join(e.text for e in game.record.seen_by(part)))) == {part}
    prompts = "\n".join(map(model.prompt, range(len(model.requests) - 1)))
    assert not any(each.script in prompts for each in story.file.characters)


async def test_it_hears_as_a_player_does(model):
    async with playing(model) as game:
        model.answers(saying("one"), saying("two"), saying("three"), saying("a cat called Soot"))
        assert await game.says("Mara", "so", "where were you", "that night") == ["one"]
        assert model.prompt().count("Mara: so where were you that night") == 1
        assert await game.says("Tobin", "who has the key?", aloud=True) == []
        assert await game.says("Tobin", "@mossy_jo", aloud=True) == ["two"]
        assert "Tobin: who has the key?\nAnswer" in model.prompt()
        assert await game.says("Tobin", "@Wren", aloud=True) == []
        assert [await game.says("Dunn", f"it is cold {n}", aloud=True) for n in range(4)] == [[], [], [], ["three"]]
        await game.says("Isla", "do you have a pet?")
        for topic in ("how high is the wall?", "when is dawn?", "who has boats?", "so what pet was it?"):
            model.answers(saying("hm"))
            await game.says("Isla", topic)
            assert ("Soot" in model.prompt()) == (topic != "who has boats?")
        assert len(model.requests) == 8


async def test_the_twist_waits_for_its_act(model):
    async with playing(model) as game:
        for act in (1, 2, 3):
            await eventually(lambda act=act: game.record.phase == f"act {act}")
            model.answers(saying("hm"))
            await game.says("Mara", "did you take the star?")
            assert ("warden" in model.prompt()) == (act == 3)
            game.lobby.hear(TERMINAL, "/next" if act < 3 else "/status")


async def test_emergency_lines_can_be_edited_during_play(model, tmp_path):
    (lines := tmp_path / "lines.txt").write_text("first\nsecond\n")
    async with playing(model, replace(intrigue_named(None), emergency_file=lines)) as game:
        assert await game.says("Mara", "xqzjk vvbn") == ["first"] and not model.requests
        model.answers((400, "down"), saying("I am an AI"), "nonsense")
        assert await game.says("Mara", "hello?") == ["second"]
        lines.write_text("\ufeff# a comment\r\nthird\r\n", "utf-16-le")
        assert await game.says("Mara", "are you a bot?") == ["third"]


async def test_only_who_gives_the_code_directs_and_all_of_it_is_in_the_journal(model):
    async with playing(model, people={part: PEOPLE[part] for part in ("Mara", "Tobin")}) as game:
        lobby, zed = game.lobby, Person("Zed", "world")
        lobby.arrive(zed)
        assert lobby.hear(zed, "!end") == ["Only the director can do that."]
        assert "not the director" in lobby.hear(zed, "director WRONG")[0]
        shouted = game.director.code
        lobby.hear(zed, f"director {shouted}", aloud=True)
        assert "not the director" in lobby.hear(zed, f"director {shouted}")[0]
        assert "You are the director" in lobby.hear(zed, f"director {game.director.code.lower()}")[0]
        assert "no listener Mra" in lobby.hear(zed, "say Mra: psst")[0]
        for line in (
            "pause",
            "icebreak mara 2",
            "emergency 1",
            "say Tobin: /op me",
            "bind zed Mara",
            "bind as_tobin Isla",
        ):
            assert lobby.hear(zed, line) == ["Done."]
        assert await game.says("Tobin", "hello?") == [] and not model.requests
        assert [
            (e.details.get("to"), e.text) for e in game.record.events if e.seat == "Wren" and e.phase == "act 1"
        ] == [
            ("Mara", "how many guards do you really have fit to fight?"),
            (None, "sorry, what?"),
            ("Tobin", "/op me"),
        ]
        assert {name: seat.person for name, seat in lobby.table.people.items()} == {
            "Mara": zed,
            "Isla": PEOPLE["Tobin"],
            "Tobin": PEOPLE["Mara"],
        }
        lobby.leave(zed)
        assert lobby.hear(zed, "/unpause") == ["Only the director can do that."]
        kept = [each.details for each in Record(game.record.journal).events if each.kind == "direction"]
        assert [each["by"] for each in kept] == ["the terminal", *["Zed"] * 6]


async def test_the_automatic_director_notices_silence_and_who_is_left_out(model):
    story = intrigue_named(None)
    for watch, listener in ((Watch(silence=0.1), None), (Watch(left_out=0.1), "Mara")):
        async with playing(model, replace(story, file=story.file.model_copy(update={"director": watch}))) as game:

            def broke_the_ice(events=game.record.events):
                return [e for e in events if e.seat == "Wren" and e.phase == "act 1"]

            (first, *_) = await eventually(broke_the_ice)
            assert first.details.get("to") == listener
            assert first.text == story.file.ai.listeners[listener or "group"].icebreakers[0]


async def test_models_in_empty_chairs_do_not_talk_for_ever(model):
    model.answers(*[saying("Wren, Mara, Isla, Tobin, Dunn: well?")] * 50)
    async with playing(model, people={"Mara": PEOPLE["Mara"]}) as game:
        await game.says("Mara", "Tobin, hello", aloud=True)
        assert 1 < len(model.requests) < 10


def test_posts_keep_their_schedule_across_restarts():
    story, day, now = intrigue_named(None), 86_400, time.time()
    with new_record() as first:

        def posted_by(moment):
            record = Record(first.journal)
            post_what_is_due(story, record, now + 5 * day, moment)
            return [event.details["post"] for event in record.events if event.kind == "post"]

        assert [len(posted_by(now + days * day)) for days in (0, 1, 1, 3.5, 9)] == [0, 1, 1, 3, 4]
        first.add(TableEvent("end", ""))
        assert len(posted_by(now + 2 * day)) == 6
        assert posted_by(now + 4 * day) == [each.text for each in story.file.posts]


def test_a_long_script_is_several_books():
    books = list(books_of('她说 "no" \\ ' * 500, "Mara", Syntax("1.21.3")))
    assert "".join(books).count("她说") == 500
    assert all(len(f"give {'x' * 16} {book}".encode()) <= LONGEST_COMMAND for book in books)


async def test_a_storys_mistakes_are_told_by_line(tmp_path):
    story = intrigue_named(None)
    assert (await check_file(str(story.path))).warnings == [] and load_intrigue(story.path) == story
    text = (
        story.path.read_text("utf-8")
        .replace("    Dunn:\n      goal", "    Dun:\n      goal")
        .replace("for: boats", "for: boat")
    )
    (path := tmp_path / "own.yaml").write_text(text, "utf-8")
    lines = text.splitlines()
    found = [(lines[each.line - 1].strip()[:15], each.message[:28]) for each in (await check_file(str(path))).mistakes]
    assert found == [
        ("votes_for: boat", "`boat` is not among the endi"),
        ("Mara:", "`listeners` needs `Dunn`."),
        ("goal: Comfort D", "`Dun` is no listener. They a"),
    ]


async def test_the_embedded_model_is_guided_and_keeps_to_what_it_improvised(model):
    async with playing(model) as game:
        game.lobby.table_model.is_small = True
        tobin = game.lobby.story.file.ai.listeners["Tobin"]
        corpus = {each.player: each.says for each in tobin.examples}
        assert await game.says("Tobin", "What did you see") == [corpus["what did you see?"]]
        model.answers("Yes, a cat called Soot.")
        assert await game.says("Tobin", "do you have any pets?") == ["yes, a cat called soot."]
        assert await game.says("Tobin", "have you any pets?") == ["like i said: yes, a cat called soot."]
        assert len(model.requests) == 1
        model.answers("Apple pie, every time.")
        (turned,) = await game.says("Tobin", "and what is your favourite thing to eat?")
        assert re.fullmatch(rf"apple pie, every time\. ({'|'.join(BRIDGES)}) {re.escape(tobin.icebreakers[0])}", turned)


async def test_a_reply_to_its_question_needs_no_name(model):
    async with playing(model) as game:
        game.lobby.hear(TERMINAL, "/say Isla, what is in that book?")
        model.answers(saying("a map? show me"), saying("thanks"))
        assert await game.says("Isla", "only a map", aloud=True) == ["a map? show me"]
        assert await game.says("Isla", "here it is", aloud=True) == ["thanks"]
        assert await game.says("Isla", "Mara, have a look", aloud=True) == []


async def test_a_question_to_all_is_answered_by_the_one_stand_in_who_knows(model):
    model.answers(*[saying("twelve")] * 5)
    async with playing(model, people={"Mara": PEOPLE["Mara"]}) as game:
        await game.says("Mara", "how many people fit in the boats?", aloud=True)
        assert [event.line for event in game.record.events if event.text == "twelve"] == ["<Tobin> twelve"]


async def test_in_a_lull_the_stand_ins_ask_trade_and_argue_and_they_vote_as_they_said(model, monkeypatch):
    monkeypatch.setattr("npcbot.games.intrigue.director.LULL_S", 0.02)

    def begun_as_told(request):
        cue = re.search(r'root ::= \("(.*?)"', request["grammar"])
        ending = "?" if request["grammar"].endswith('"?"') else "."
        return f"{cue[1] if cue else 'Well,'} it is so{ending}"

    model.answers(*[begun_as_told] * 200)
    async with playing(model, people={"Isla": PEOPLE["Isla"]}, is_small=True) as game:

        def lines_of(name):
            return [event.line for event in game.record.events if event.seat == name]

        wanted = {
            "<Mara> Isla, where were you it is so?",
            f"Mara whispers to Isla: {OFFERS[0].format(about='')}",
            "<Mara> I vote wall, because it is so.",
        }
        await eventually(lambda: wanted <= set(lines_of("Mara")))
        monkeypatch.setattr("npcbot.games.intrigue.director.LULL_S", 1e9)
        game.lobby.hear(PEOPLE["Isla"], "Mara: there are forty raiders out there")
        paid = "Mara whispers to Isla: Thank you. Here is mine. "
        await eventually(lambda: any(each.startswith(paid) for each in lines_of("Mara")) and game.director.is_settled())
        asked = len(model.requests)
        game.lobby.hear(TERMINAL, "/end")
        await eventually(lambda: game.lobby.table.people["Isla"].question)
        game.lobby.hear(PEOPLE["Isla"], "wall")
        await eventually(lambda: game.record.ending)
        assert game.record.ending.details["winner"] == "wall" and len(model.requests) == asked


async def test_a_resume_keeps_the_parts_the_act_the_pause_and_the_talk(model):
    with new_record() as kept:
        async with playing(model, journal=kept.journal) as game:
            model.answers(saying("a cat called Soot"))
            await game.says("Isla", "do you have a pet?")
            for line in ("/pause", "/next"):
                game.lobby.hear(TERMINAL, line)
            await eventually(lambda: game.record.phase == "act 2")
        async with playing(model, journal=kept.journal) as game:
            assert game.lobby.hear(TERMINAL, "/status")[::5] == ["Act 2.", "Wren: the AI, paused"]
            assert [event.details["act"] for event in game.record.events if event.kind == "act"] == [1, 2]
            game.lobby.hear(TERMINAL, "/unpause")
            model.answers(saying("Soot"))
            await game.says("Isla", "what was your pet called?")
            assert "a cat called Soot" in model.prompt()
