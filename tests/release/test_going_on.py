"""What a user left half done with a release goes on, by the same commands. Never change the files in tests/format1."""

import csv
import sqlite3
from contextlib import closing

from tests.tables import any_legal_reply


def test_the_valley_and_the_memories_are_as_they_were_left(go_on, model):
    model.answers('go_to("camp")', 'look_in("chest")', 'chat("Soot.")')
    wiggle, camp, chest, _ = go_on("play", typed=["the wiggle", "back to base", "what is left", "who is my cat"])
    assert wiggle["code"] == "jump()\njump()"
    assert (wiggle["npc"]["inventory"], wiggle["player"]["inventory"]) == ({"dirt": 2}, {"bread": 2})
    assert (camp["calls"], camp["outcome"]) == ([{"name": "go_to", "args": {"target": "camp"}}], "done")
    assert "4 bread" in chest["chat"][-1]
    assert "my cat is Soot" in model.prompt()


def test_the_half_solved_mystery_is_solved(go_on, model):
    model.answers(*["Well now."] * 5)
    questions = [
        "Little Ned, why were there crumbs on your shirt?",
        "Hob, why did you give Ned a bun to leave the tent?",
    ]
    notebook, *answers, accusation = go_on(
        "mystery", "stolen_cake", typed=["notebook", *questions, "accuse Hob with 3 4"]
    )
    assert notebook["chat"][0] == "Notebook: 2 of 4 things found."
    assert [each["discovered"] for each in answers] == [["bun"], ["confession"]]
    assert accusation["ending"] == "right"


def test_the_game_goes_on_from_its_vote_to_its_end(go_on, model):
    model.answers(*[any_legal_reply] * 100)
    events = go_on("game", "werewolf", "--resume", typed=["Bram", "Cleo", "it is Cleo", "Cleo", "farewell"])
    first_vote = next(each for each in events if each["kind"] == "vote" and each["seat"] == "Ada")
    assert (first_vote["phase"], first_vote["for"]) == ("vote 1", "Bram")
    assert not [each for each in events if each["kind"] == "role" or each["phase"] == "night 1"]
    assert "winner" in events[-1]


def test_the_sitting_goes_on_in_its_room_and_is_exported_whole(go_on, npcbot, model, under_way):
    model.answers('give("emerald")\nfollow()')
    way_out = ["/use lever", "/go hall", "give it", "/put emerald", "/go garden", "/look", "/look"]
    sitting = ("study", "run", "pilot", "--participant", "P01")
    events = go_on(*sitting, typed=way_out)
    assert [each["step"] for each in events if each["event"] == "continued"] == ["usual/cellar"]
    assert 'take("emerald")' in model.prompt()
    go_on(*sitting, typed=["/skip", "No."])
    npcbot("study", "export", "--out", under_way / "out")

    def column(table, name):
        with (under_way / f"out/{table}.csv").open(encoding="utf-8-sig", newline="") as file:
            return [row[name] for row in csv.DictReader(file)]

    assert column("participants", "status") == ["completed"]
    assert (column("tasks", "outcome"), column("tasks", "attempts")[0]) == (["success", "skipped"], "1")
    assert column("turns", "said") == ["get the emerald", "give it"]


def test_a_sitting_outlasts_an_upgrade_of_the_seed_but_not_a_change_to_the_facilitators_own(npcbot, model, under_way):
    with closing(sqlite3.connect(under_way / "journal.sqlite")) as database, database:
        # As if the release had shipped another seed than this version does.
        database.execute("""UPDATE events SET data = replace(data, '"seed": "sha256:', '"seed": "sha256:0')""")
        database.execute("UPDATE events SET data = replace(data, 'name: Robin', 'name:  Robin')")

    def resume():
        return npcbot("study", "run", "pilot", "--participant", "P01", "--port", 0, "--base-url", model.url)

    upgraded = resume()
    assert (upgraded.returncode, "shipped seed or game API has changed" in upgraded.err) == (0, True)
    (under_way / "prompts/robin.yaml").write_text("extends: robin\npersona: Changed.\n")
    assert "a change to the seed of `usual`" in resume().err
