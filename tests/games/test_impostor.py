import json
import re
from collections import Counter

import pytest

from npcbot.games.impostor.manners import manner_of
from npcbot.games.table import Table
from npcbot.games.table.model_seat import ModelSeat, TableModel
from npcbot.games.table.person import Person, PersonSeat
from npcbot.games.table.record import Record
from npcbot.games.table.replies import Answer
from npcbot.machine.problem import Problem
from npcbot.models.service import Service
from tests.tables import AnySeat, any_legal_reply, game_of, marks_in, new_record, table_for


@pytest.mark.parametrize(("players", "ais"), [(4, 1), (5, 2), (6, 2)])
async def test_every_game_ends_keeps_its_rules_and_keeps_its_secrets(players, ais):
    winners, offers = Counter(), 0
    with new_record(recording=False) as first:
        for seed in range(700):
            record, prompts = Record(first.journal), []
            winner = await table_for(
                game_of("impostor", players=players, rounds=6), record, seed, AnySeat(prompts)
            ).run()
            winners[winner] += 1
            roles = {each.seat: each.details["role"] for each in record.events if each.kind == "role"}
            assert list(roles.values()).count("ai") == ais
            left, leading, ties = dict(roles), [], 0
            for event in record.events:
                if event.kind in ("speech", "vote"):
                    assert event.seat in left and event.details.get("for") in (*left, None)
                    assert (len(left) > 2 and len(set(left.values())) == 2) or list(left.values()).count("ai") == 2
                if event.kind == "tally":
                    counts = Counter(filter(None, event.details["votes"].values()))
                    leading = [name for name in counts if counts[name] == max(counts.values())]
                    ties = 0 if len(leading) == 1 else ties + 1
                if event.kind == "out":
                    assert (leading, left.pop(event.seat)) == ([event.seat], event.details["role"])
                if event.kind == "consent":
                    assert ties >= 2 and len(left) <= 3
                    offers += 1
            agreed = any("want to end" in each.text for each in record.events)
            sides = sorted(left.values())
            assert winner == ("humans" if "ai" not in sides else None if agreed or sides == ["ai", "human"] else "ais")
            assert winner != "ais" or "human" not in sides or any(each.phase == "vote 6" for each in record.events)
            spoken = marks_in(" ".join(each.text for each in record.events if each.kind == "speech"))
            chats = [(seat, "\n".join(e.line for e in record.events[:-2] if e.is_seen_by(seat))) for seat in roles]
            for seat, text in (
                *((question.seat, text) for question, text in prompts if question.seat in roles),
                *chats,
            ):
                assert marks_in(text) <= spoken
                assert {each.lower() for each in re.findall(r"You are an? (\w+)", text)} == {roles[seat]}
                assert set(re.findall(r"(Player \d)'s \w+:", text)) <= {seat}
            assert all(question.seat not in question.offered for question, _ in prompts)
    assert len(winners) == 3 and offers


async def test_a_person_is_dealt_the_ai_only_with_secret_roles(monkeypatch):
    class Absent(PersonSeat):
        async def reply(self, question, seen):
            return Answer(None)

    monkeypatch.setattr("npcbot.games.table.table.typing_time", lambda *_: 0)
    for secret in (False, True):
        dealt = set()
        for seed in range(30):
            seats = {f"Player {n}": AnySeat() if n > 1 else Absent(Person("Ada", "world")) for n in range(1, 5)}
            with new_record() as record:
                game = game_of("impostor", 1, secret_roles=secret, rounds=1, speak_time=0.001)
                await Table(game, seats, AnySeat(), record, seed).run()
            dealt.add(record.events[-2].details["roles"]["Player 1"])
            assert not any("Ada" in repr(event) for event in record.events[:-2])
        assert dealt == ({"human", "ai"} if secret else {"human"})


def test_the_table_grows_with_its_people_and_refuses_what_cannot_be():
    assert [game_of("impostor", humans).players for humans in range(5)] == [4, 4, 4, 4, 6]
    for kind, humans, changes, cause in (
        ("impostor", 5, {}, "room for 4 people"),
        ("impostor", 0, {"players": 7}, "--players should be less than or equal to 6"),
        ("impostor", 0, {"players": 4, "ais": 3}, "at most 2 AIs"),
        ("impostor", 0, {"speak_time": "soon"}, "--speak-time is `soon`"),
        ("werewolf", 0, {"players": 7}, "6 or 9 players"),
        ("werewolf", 10, {}, "too few for 10"),
        ("werewolf", 0, {"ais": 1}, "not a setting of werewolf"),
    ):
        with pytest.raises(Problem, match=cause):
            game_of(kind, humans, **changes)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (["pizza lol", "idk"], "well, i like soup. it is warm"),
        (["I would say pizza.", "Why not?"], "Well, I like soup. It is warm."),
        (["PIZZA OBVIOUSLY"], "WELL, I LIKE SOUP. IT IS WARM"),
    ],
)
def test_a_models_words_take_on_the_peoples_case_and_full_stops(theirs, ours):
    assert manner_of(theirs).restyle("Well, i like soup. it is warm.") == ours


async def test_a_model_seat_answers_who_named_it_at_their_length_and_in_their_language(model, monkeypatch):
    line = "Ich glaube nicht, dass 2 ein Mensch ist, das klingt sehr komisch."

    class Ada(PersonSeat):
        async def reply(self, question, seen):
            return Answer({blank.name: line if blank.shape == "words" else None for blank in question.blanks})

    def tying(request):
        """Each votes for another, so that all reach the second round."""
        fields = json.loads(any_legal_reply(request))
        number = re.findall(r"You are Player (\d)", request["messages"][-1]["content"])
        return json.dumps(fields | ({"vote": f"Player {int(number[0]) % 4 + 1}"} if "vote" in fields else {}))

    monkeypatch.setattr("npcbot.games.table.table.typing_time", lambda *_: 0)
    model.answers(*[tying] * 40)
    game, service = game_of("impostor", 1, rounds=2), Service(model.url, "none", "scripted")
    await service.introduce()
    async with service.client:
        seat = ModelSeat(TableModel(service, game.opening))
        seats = {f"Player {n}": seat if n > 1 else Ada(Person("Ada", "world")) for n in range(1, 5)}
        with new_record() as record:
            await Table(game, seats, seat, record, 1).run()
    asked = [each["messages"][-1]["content"] for each in model.requests]
    (to_answer,) = [each for each in asked if f'Player 1 said to you "{line}"' in each.rpartition("You are Player")[2]]
    assert re.search(r"You are Player 2.*Write in German.*at most 19 words", to_answer, re.S)
    spoken = [each.text for each in record.events if each.kind == "speech" and each.seat != "Player 1"]
    assert len(spoken) == 6 and all(re.fullmatch(r"Hm \w+\.", each) for each in spoken)
