"""The village, started by its one command, with a scripted model."""

import json
import subprocess
import sys


def test_eval_plays_each_quests_walkthrough_in_its_order_and_keeps_nothing(npcbot, model, home):
    run = npcbot("eval", "millbrook", "--base-url", model.url, "--json")
    assert [(each["quest"], each["fault"], each["guessed"]) for each in run.lines[-1]["quests"]] == [
        ("blade", None, []),
        ("supper", None, []),
    ]
    assert run.returncode == 0 and not (home / "worlds").exists()
    assert npcbot("trades", "--json").lines == []


def test_a_trade_and_a_quest_outlast_a_kill_of_npcbot(npcbot, model, home):
    flags = ["village", "--base-url", model.url, "--port", "0", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([sys.executable, "-m", "npcbot", *flags], **pipes) as first:

        def answer_to(line):
            print(line, file=first.stdin, flush=True)
            return json.loads(first.stdout.readline())

        try:
            assert "You are in Millbrook" in answer_to("/go Hob")["narration"][0]
            assert "forge has gone cold" in answer_to("any work for me?")["chat"][0]
            answer_to("yes")
            answer_to("/go Tilda")
            assert "2 emeralds for 3 bread" in answer_to("what does bread cost?")["chat"][0]
            paid = answer_to("/give 2 emerald")
            assert paid["chat"] == ["Here you are, Player: 3 bread."]
            assert paid["player"]["inventory"] == {"emerald": 10, "bread": 3}
        finally:
            first.kill()
    (again,) = npcbot(*flags, typed="Hob, what do I do next?\n").lines
    assert "step 1 of 3" in " ".join(again["chat"]) and again["player"]["inventory"] == {"emerald": 10, "bread": 3}
    assert again["npc"]["inventory"]["bread"] == 45 and set(again["other_npcs"]) == {"Hob", "Wren"}
    assert npcbot("trades").out.endswith("Tilda: Player paid 2 emeralds for 3 bread.\n")


def test_the_starter_sells_and_its_quest_can_be_done(npcbot, model):
    npcbot("new", "shopkeeper", "fenn")
    run = npcbot("eval", "fenn", "--base-url", model.url)
    assert run.returncode == 0 and "Fenn's `riddle`: finished, and rewarded." in run.out
