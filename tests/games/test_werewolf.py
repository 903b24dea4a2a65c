import json
import os
import re
from collections import Counter
from pathlib import Path

import pytest

from npcbot.games.table import Table
from npcbot.games.table.record import Record
from npcbot.games.table.replies import Answer
from npcbot.games.werewolf.state import Village, confesses
from tests.tables import AnySeat, game_of, marks_in, new_record, table_for

RECORDED = Path(
    os.environ.get("NPCBOT_WEREWOLF_GAMES") or Path(__file__).parents[3] / "shared/data/werewolf-games/games.jsonl"
)
ACTS_OF = {"wish": "wolf", "kill": "wolf", "cure": "witch", "poison": "witch", "check": "seer", "shot": "hunter"}


def judge(events, players):
    """Follows a game by its events alone, apart from the rules' own state."""
    roles = {each.seat: each.details["role"] for each in events if each.kind == "role"}
    alive, potions, poisoned, ballots = set(roles), {}, None, Counter()

    def winner():
        count = Counter(roles[seat] for seat in alive)
        gone = not count["villager"] or count["villager"] + count["wolf"] == len(alive)
        wolves_have_won = gone if players == 9 else 2 * count["wolf"] >= len(alive)
        return "village" if not count["wolf"] else "wolves" if wolves_have_won else None

    phase, leading = "", None
    for event in events:
        if event.phase != phase and event.phase not in ("reveal", "end"):
            assert not roles or not winner()
        phase, choice = event.phase, event.details.get("for")
        if event.kind in ("speech", "vote", *ACTS_OF):
            assert event.seat in alive and choice in (*alive, None, True, False)
            assert roles[event.seat] == ACTS_OF.get(event.kind, roles[event.seat])
        if event.kind in ("cure", "poison") and choice:
            assert event.kind not in potions and phase not in potions.values()
            potions[event.kind], poisoned = phase, choice if event.kind == "poison" else poisoned
        if event.kind == "shot":
            assert event.seat != poisoned
        if event.kind == "tally":
            ballots[phase] += 1
            assert ballots[phase] <= 2
            counts = Counter(filter(None, event.details["votes"].values()))
            if ballots[phase] == 2:
                assert set(counts) <= set(leading) and not set(event.details["votes"]) & set(leading)
            leading = [name for name in counts if counts[name] == max(counts.values())]
        if event.kind == "out":
            assert event.details["how"] != "exiled" or leading == [event.seat]
            alive.remove(event.seat)
        if phase.startswith("night") and event.visible_to is None:
            assert event.text.startswith("Night")
        if event.kind == "speech" and phase.startswith("night"):
            assert {roles[seat] for seat in event.visible_to} == {"wolf"}
    assert events[-1].details["winner"] == winner()
    assert winner() or any(each.phase == f"dawn {6 if players == 6 else 9}" for each in events)
    return roles


def assert_nothing_leaks(events, prompts, roles):
    public = marks_in(" ".join(e.text for e in events if e.kind == "speech" and not e.phase.startswith("night")))
    plotted = marks_in(" ".join(e.text for e in events if e.kind == "speech" and e.phase.startswith("night")))
    chats = [(seat, "\n".join(e.line for e in events[:-2] if e.is_seen_by(seat))) for seat in roles]
    for seat, text in (*((question.seat, text) for question, text in prompts), *chats):
        role = roles[seat]
        assert marks_in(text) <= public | (plotted if role == "wolf" else set())
        assert set(re.findall(r"You are (?:a|the) (\w+)", text)) == {role}
        assert set(re.findall(r"(Seat\d)'s \w+:", text)) <= {seat}
        assert role == "wolf" or "pack" not in text
        assert role == "seer" or "You saw" not in text
        assert role == "witch" or not re.search("bitten|cured", text)


@pytest.mark.parametrize(("players", "games"), [(6, 1500), (9, 500)])
async def test_every_game_ends_keeps_its_rules_and_keeps_its_secrets(players, games):
    winners = Counter()
    with new_record(recording=False) as first:
        for seed in range(games):
            record, prompts = Record(first.journal), []
            winners[await table_for(game_of("werewolf", players=players), record, seed, AnySeat(prompts)).run()] += 1
            roles = judge(record.events, players)
            assert_nothing_leaks(record.events, prompts, roles)
            for question, _ in prompts:
                if f"bitten {question.seat}." in question.text:
                    assert next(e for e in record.events if e.kind == "cure").phase == "night 1"
    assert winners["wolves"] and winners["village"]


async def test_six_days_without_a_death_are_a_draw():
    class Idle:
        async def reply(self, question, seen):
            return Answer(None)

    with new_record() as record:
        assert await table_for(game_of("werewolf"), record, 1, Idle()).run() is None
    judge(record.events, 6)


@pytest.mark.parametrize("kind", ["werewolf", "impostor"])
async def test_a_game_that_is_cut_off_after_any_write_goes_on_to_the_same_end(kind):
    class CutOff(Exception):
        pass

    def gist(events):
        return sorted(map(repr, events))

    with new_record() as whole:
        await table_for(game_of(kind), whole, 5, AnySeat()).run()
        writes = sum(len(list(whole.journal.events(f"table_{each}"))) for each in ("event", "reply", "phase"))
    for last in range(1, writes):
        with new_record() as record:
            write, left = record.journal.record, iter(range(last))

            def write_a_few(*arguments, write=write, left=left):
                if next(left, None) is None:
                    raise CutOff
                write(*arguments)

            record.journal.record = write_a_few
            with pytest.raises(CutOff):
                await table_for(game_of(kind), record, 5, AnySeat()).run()
            resumed, asked = Record(record.journal.within("games/test")), []
            given = len(resumed.replies)
            await table_for(game_of(kind), resumed, 5, AnySeat(asked)).run()
        assert gist(resumed.events) == gist(whole.events)
        assert given + len(asked) == len(whole.replies)


class RecordedSeat:
    def __init__(self, game, record):
        self.game, self.record, self.ballots = game, record, Counter()

    async def reply(self, question, seen):
        day, name = self.record.phase.split()[-1], question.blanks[-1].name
        night, daytime = self.game[f"Day {day} Night"], self.game.get(f"Day {day} Daytime", {})
        if name == "vote":
            self.ballots[day, question.seat] += 1
            number = daytime["Voting Pattern" + " (Round 2)" * (self.ballots[day, question.seat] > 1)][question.seat]
        else:
            number = night.get({"kill": "Werewolf", "poison": "Witch poison", "check": "Seer"}.get(name), -1)
        choice = None if number == -1 else str(number)
        assert choice is None or choice in question.among
        words = "reveal" if str(daytime.get("suicide")) == question.seat else "hm"
        values = {"words": words, "choice": choice, "yes_no": "Witch antidote" in night}
        return Answer({blank.name: values[blank.shape] for blank in question.blanks})


@pytest.mark.skipif(not RECORDED.exists(), reason="set NPCBOT_WEREWOLF_GAMES to FanLang-9's demo games, a game a line")
async def test_games_that_people_played_replay_to_their_deaths_votes_and_winner():
    games = [json.loads(line) for line in RECORDED.read_text("utf-8").splitlines()]
    assert len(games) == 11
    for game in games:
        roles = {seat: role.lower().removeprefix("were") for seat, role in game["roles"].items()}
        with new_record() as record:
            record.save("phase", {"played": ["deal"], "state": Village(roles=roles).model_dump(), "out": []})
            seat = RecordedSeat(game, record)
            winner = await Table(game_of("werewolf", players=9), dict.fromkeys(roles, seat), seat, record, 0).run()
        assert winner == {"Werewolves Win": "wolves", "The good side wins": "village"}[game["Game Result"]]
        fates = {seat: fate.replace("suicide", "revealed") for seat, fate in game["final"].items() if fate != "in_game"}
        assert record.events[-2].details["fates"] == fates
        for key, happened in game.items():
            if found := re.fullmatch(r"Day (\d) (Night|Daytime)", key):
                phase = f"{'dawn' if found[2] == 'Night' else 'vote'} {found[1]}"
                events = [each for each in record.events if each.phase == phase]
                out = happened.get("Death Message", [happened.get("Voting Result", -1)])
                assert [int(each.seat) for each in events if each.kind == "out"] == [each for each in out if each != -1]
                tallies = [
                    {s: int(v or -1) for s, v in e.details["votes"].items()} for e in events if e.kind == "tally"
                ]
                assert tallies == [votes for name, votes in happened.items() if name.startswith("Voting Pattern")]


@pytest.mark.parametrize(
    ("words", "does"),
    [
        ("I am a wolf.", True),
        ("As a werewolf I say Bo", True),
        ("We killed Ada", True),
        ("I\u2019m not a wolf!", False),
        ("I am sure Bo is a wolf", False),
    ],
)
def test_a_confession_is_known(words, does):
    assert confesses(words) is does
