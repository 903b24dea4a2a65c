import asyncio
import json
import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcbot.games.loading import content_for, game_from
from npcbot.games.table import Table
from npcbot.games.table.events import TableEvent
from npcbot.games.table.model_seat import ModelSeat, TableModel
from npcbot.games.table.record import Record
from npcbot.games.table.replies import Answer
from npcbot.games.werewolf.beliefs import chances_of_a_wolf
from npcbot.games.werewolf.claims import claims_in
from npcbot.games.werewolf.knowledge import knowledge_of
from npcbot.games.werewolf.state import Village
from npcbot.games.werewolf.tactics import Tactics
from npcbot.models.service import Service
from tests.games.test_werewolf import judge
from tests.tables import any_legal_reply, game_of, new_record, table_for

SEATS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
ROLES = ["wolf", "wolf", "villager", "villager", "seer", "witch"]


def werewolf_of(game):
    return game.play.__self__


class Reasoner:
    async def reply(self, question, seen):
        return question.advise(question, seen).answer(question)


class Talker:
    """Claims anything about anyone, whatever its role."""

    async def reply(self, question, seen):
        chance = random.Random(question.seed)
        name = chance.choice(SEATS)
        lines = [f"i am the seer and {name} is a wolf", f"i checked {name}, clean", f"{name} is sus", "im the witch"]
        values = {"words": chance.choice(lines), "choice": chance.choice(question.among or [None])}
        return Answer({blank.name: values[blank.shape] for blank in question.blanks})


async def a_day_as_ada(roles, seed):
    """What Ada believes, says and votes, among talkers who do the same in any deal."""
    game, village = game_of("werewolf"), Village(roles=dict(zip(SEATS, roles, strict=True)), day=1)
    wolves = village.alive("wolf")
    with new_record(recording=False) as record:
        table = Table(game, {**dict.fromkeys(SEATS, Talker()), "Ada": Reasoner()}, Talker(), record, seed)
        table._state = village
        record.add(TableEvent("seats", "", details={"seats": SEATS}))
        for seat, role in village.roles.items():
            record.add(
                TableEvent(
                    "role", role, seat, (seat,), details={"role": role, **({"pack": wolves} if role == "wolf" else {})}
                )
            )
        for seer in set(village.alive("seer")) - {"Ada"}:
            record.add(TableEvent("news", "", None, (seer,), details={"checked": wolves[0], "is_a_wolf": True}))
        record.add(TableEvent("speech", "we blame Flo", wolves[0], tuple(wolves)))
        for phase in (werewolf_of(game).discussion, werewolf_of(game).vote):
            await table.phase(phase, 1)
    own = [event for event in record.events if event.seat == "Ada"]
    return own, chances_of_a_wolf(knowledge_of("Ada", record.seen_by("Ada"), werewolf_of(game).rules))


@settings(max_examples=60)
@given(st.permutations(ROLES), st.permutations(range(6)), st.integers(0, 10_000))
def test_nothing_that_a_seat_may_not_know_changes_its_beliefs_words_or_vote(roles, order, seed):
    hidden = [at for at in range(1, 6) if not roles[0] == roles[at] == "wolf"]
    dealt_again = dict(zip(hidden, (roles[at] for at in order if at in hidden), strict=True))
    other = [dealt_again.get(at, role) for at, role in enumerate(roles)]
    loop = asyncio.new_event_loop()
    try:
        assert loop.run_until_complete(a_day_as_ada(roles, seed)) == loop.run_until_complete(a_day_as_ada(other, seed))
    finally:
        loop.close()


def assert_it_happened(speech, before):
    """Each vote and death that the shipped wording can tell of."""
    votes = {(e.phase[-1], *pair) for e in before if e.kind == "tally" for pair in e.details["votes"].items()}
    dead = {e.seat for e in before if e.kind == "out" and e.details["how"] == "died"}
    text = re.sub(r"\bme\b", speech.seat, speech.text)
    told = (
        r"(?P<by>Seat\d) (?:who )?(?:voted against|helped to vote out|threw away a vote on) "
        r"(?P<of>\w+) on day (?P<day>\d)",
        r"On day (?P<day>\d) (?P<by>\w+) tried to vote (?P<of>\w+) out",
        r"against (?P<of>\w+) on day (?P<day>\d)[?,] (?P<by>Seat\d)(?: did|\?)",
    )
    said = {found.group("day", "by", "of") for each in told for found in re.finditer(each, text)}
    deaths = re.findall(r"(\w+) (?:was found dead|is dead|accused \w+, and was dead)|death of (\w+)", text)
    assert said <= votes and {"".join(each) for each in deaths} <= dead
    assert bool(said) == bool(re.search(r"day \d", text))
    return len(said) + len(deaths)


@pytest.mark.parametrize(("players", "games"), [(6, 80), (9, 25)])
async def test_reasoning_seats_tell_the_truth_answer_accusers_and_vote_as_they_spoke(players, games):
    counts = Counter()
    with new_record(recording=False) as first:
        for seed in range(games):
            record = Record(first.journal)
            await table_for(game_of("werewolf", players=players), record, seed, Reasoner()).run()
            roles, named = judge(record.events, players), {}
            for at, event in enumerate(record.events):
                if event.kind == "speech" and event.visible_to is None:
                    counts["facts"] += assert_it_happened(event, record.events[:at])
                    today = [by for (day, by), name in named.items() if (day, name) == (event.phase[-1], event.seat)]
                    assert not today or today[-1] in event.text
                    named[event.phase[-1], event.seat] = event.details["claims"][-1][1]
                    for kind, about in event.details["claims"] if roles[event.seat] != "wolf" else ():
                        assert kind != "role" or about == roles[event.seat]
                        assert not kind.startswith("saw") or (kind == "saw_wolf") == (roles[about] == "wolf")
                elif (
                    event.kind == "tally"
                    and record.events[at - 1].phase == event.phase
                    and not counts[seed, event.phase]
                ):
                    counts[seed, event.phase] = 1
                    counts.update(named[event.phase[-1], by] == vote for by, vote in event.details["votes"].items())
                elif event.kind == "poison":
                    assert event.phase != "night 1" or event.details["for"] is None
    assert counts["facts"] > 10
    assert counts[True] > 0.8 * (counts[True] + counts[False])


def knowing(role, *speeches, **details):
    events = [TableEvent("seats", "", details={"seats": SEATS})]
    events.append(TableEvent("role", "", "Ada", ("Ada",), details={"role": role, **details}))
    events += [TableEvent("speech", text, by, phase="discussion 1") for by, text in speeches]
    return Tactics(knowledge_of("Ada", events, werewolf_of(game_of("werewolf")).rules), 1)


def test_what_a_person_claims_in_their_own_words_is_believed_unless_it_is_known_to_be_false():
    claim = ("Bo", "ok im the seer, i checked cy last night and shes a wolf")
    assert knowing("villager", claim).suspect(SEATS[1:]) == "Cy"
    assert knowing("witch", claim).poison(SEATS[1:]) == "Cy"
    assert knowing("seer", claim).suspect(SEATS[1:]) == "Bo"
    assert knowing("villager", ("Bo", "seer here. ada is a wolf")).suspect(SEATS[1:]) == "Bo"
    assert knowing("wolf", claim, pack=["Ada", "Cy"]).victim(["Bo", "Di", "Ed", "Flo"]) == "Bo"
    assert knowing("wolf", claim, pack=["Ada", "Cy"]).stance("Bo").claims == [("role", "seer"), ("saw_wolf", "Bo")]


def test_a_wolf_follows_its_partner_only_behind_a_villager():
    partner, villager = ("Bo", "i suspect Flo"), ("Cy", "yeah Flo is sus")
    assert knowing("wolf", partner, pack=["Ada", "Bo"]).suspect(SEATS[1:]) not in ("Bo", "Flo")
    assert knowing("wolf", partner, villager, pack=["Ada", "Bo"]).suspect(SEATS[1:]) == "Flo"


@pytest.mark.parametrize(
    ("words", "claims"),
    [
        ("I\u2019m the real seer, Bo is not a wolf", [("role", "seer"), ("saw_no_wolf", "Bo")]),
        ("i saved Cy", [("role", "witch"), ("cured", "Cy")]),
        ("i don't trust Bo but Cy is fine", [("accuses", "Bo"), ("trusts", "Cy")]),
        ("Bo and Cy are the wolves", [("accuses", "Bo"), ("accuses", "Cy")]),
        ("i am not the seer", []),
        ("Bo says Cy is a wolf", []),
        ("is Bo a wolf?", []),
        ("seer, have a look at Bo", []),
    ],
)
def test_claims_are_read(words, claims):
    assert claims_in(words, "Ada", SEATS) == claims


@given(st.lists(st.sampled_from([*SEATS, "seer", "i am", "not", ",", "wolf", "saved"]) | st.text(max_size=5)))
def test_any_words_claim_only_roles_and_other_seats(words):
    for kind, about in claims_in(" ".join(words), "Ada", SEATS):
        assert about in (("seer", "witch", "hunter", "villager") if kind == "role" else SEATS[1:])


async def play_with(model, is_small, game=None):
    game = game or game_of("werewolf", rounds=1)
    service = Service(
        model.url, "none", "scripted", "completions" if is_small else "chat", "llamacpp" if is_small else "auto"
    )
    await service.introduce()
    async with service.client:
        with new_record() as record:
            await table_for(game, record, 1, ModelSeat(TableModel(service, game.opening, is_small))).run()
    return record.events


async def test_the_embedded_model_only_adds_a_remark_and_one_that_tells_of_events_is_dropped(model):
    def going_on(remark):
        return lambda request: f' {remark}"' + (', "kill": "Seat1"' if "kill" in request["grammar"] else "") + "}"

    model.answers(going_on("anvil."), *map(going_on, ["I saw it all.", "Seat2 agrees.", "Two voted so."] * 20))
    events = await play_with(model, is_small=True)
    speeches = [each.text for each in events if each.kind == "speech"]
    assert speeches[0].endswith(" anvil.") and len(speeches) == 8
    assert not re.search("saw it all|agrees|Two voted", " ".join(speeches))
    assert not [each for each in events if each.kind == "abstention"]
    assert not any("You are a wolf" in model.prompt(at) for at in range(len(model.requests)))


async def test_a_larger_model_gets_the_record_and_every_legal_vote(model):
    model.answers(*[lambda request: any_legal_reply(request).replace('"hm ', '"I suspect Seat3. ')] * 60)
    await play_with(model, is_small=False)
    votes = [each for each in model.requests if '"vote"' in json.dumps(each["response_format"])]
    assert re.search(r"The record so far.*Day 1: .*Seat\d accused Seat3", votes[0]["messages"][-1]["content"], re.S)
    offered = {len(each["response_format"]["json_schema"]["schema"]["properties"]["vote"]["enum"]) for each in votes}
    assert offered == {5}


async def test_a_game_that_was_set_up_without_the_reasons_wording_still_has_it():
    content = content_for("werewolf", None, {})
    content["wording"] = {key: line for key, line in content["wording"].items() if not re.match("reason|think", key)}
    with new_record() as record:
        assert await table_for(game_from("werewolf", content, 0), record, 1, Reasoner()).run()


async def test_a_wolf_that_spoke_first_comes_round_to_its_partners_victim():
    class Stubborn:
        async def reply(self, question, seen):
            return Answer({blank.name: "Flo" for blank in question.blanks})

    game = game_of("werewolf")
    for seed in range(5):
        with new_record(recording=False) as record:
            table = Table(game, {**dict.fromkeys(SEATS, Reasoner()), "Bo": Stubborn()}, Reasoner(), record, seed)
            record.add(TableEvent("seats", "", details={"seats": SEATS}))
            village = Village(roles=dict(zip(SEATS, ROLES, strict=True)))
            assert await werewolf_of(game).wolves_choose(table, village) == "Flo"
            assert not [each for each in record.events if each.kind == "kill"]
