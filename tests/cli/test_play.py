import json
import os
import signal
import socket
import subprocess
import sys
import uuid

import psutil
import pytest
from filelock import FileLock

from npcbot.journal import store
from npcbot.models import hub
from tests.hosts import guest, hosting
from tests.saves import chunk, write_save
from tests.stage import eventually

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_piped_lines_give_one_object_each_with_the_servers_view(npcbot, model):
    model.answers('take("bread", 2)\ngive("bread", 2)', 'chat("No commands for me.")')
    typed = "bring me two bread\r\n\n/op Player\n" + "x" * 300
    run = npcbot("play", "--json", "--port", 0, "--base-url", model.url, typed=typed)
    bread, blank, slash, too_long = run.lines
    assert run.returncode == 0
    assert bread["said"] == "bring me two bread"
    assert bread["calls"][0] == {"name": "take", "args": {"item": "bread", "count": 2, "which": ""}}
    assert bread["chat"][-1] == "Here you go: 2 bread."
    assert (bread["npc"]["inventory"], bread["player"]["inventory"]) == ({}, {"bread": 2})
    assert (bread["error"], bread["context_reset"]) == (None, False)
    assert bread["first_action_s"] > 0
    assert (bread["rule"], blank["rule"]) == ("model", None)
    assert (blank["calls"], blank["error"]) == ([], None)
    assert slash["chat"] == ["No commands for me."]
    assert "256 characters" in too_long["error"]


def test_moves_work_in_the_open_world_and_never_reach_the_model(npcbot, model):
    moves = ["/help", "/look", "/take 3 apple", "/give 2 apple", "/go 10 64 6", "/go north 2", "/point Robin", "/read"]
    wrong = ["/give 1 diamond", "/go atlantis", "/go 99999 64 0", "/give 0 apple", "/give"]
    run = npcbot("play", "--json", "--port", 0, "--base-url", model.url, typed="\n".join([*moves, *wrong]))
    help_, look, _, give, go, north, point, read, *failed = run.lines
    assert all(f"/{verb}" in " ".join(help_["narration"]) for verb in ("go", "give", "look", "take", "read"))
    assert "Robin at" in look["narration"][0] and "You carry nothing." in look["narration"][0]
    assert (give["player"]["inventory"], give["npc"]["inventory"]) == ({"apple": 1}, {"apple": 2})
    assert [int(each["player"]["position"][axis]) for each in (go, north) for axis in (0, 2)] == [10, 6, 10, 4]
    assert point["narration"] == ["You point at Robin."]
    assert read["narration"] == ["There is nothing in reach to read."]
    causes = ("no diamonds", "no place `atlantis`", "too far", "at least 1", "Say what")
    for turn, cause in zip(failed, causes, strict=True):
        assert turn["outcome"] == "failed" and cause in turn["error"]
    assert model.requests == []


def test_it_plays_on_a_save_and_refuses_a_second_choice_of_world(npcbot, model, tmp_path):
    save = write_save(tmp_path / "Neue Welt (1)", {(2, 0): chunk({(2, 64, 2): "bush"})})
    model.answers('mine("dirt", 1)')
    run = npcbot("play", "--json", "--port", 0, "--base-url", model.url, "--world", save, typed="scoop some up\n")
    assert run.lines[0]["npc"]["inventory"] == {"dirt": 1}
    assert "is only read" in run.err and "bush by short_grass" in run.err
    for other in (["--lan"], ["--room", "cellar"], ["--random-seed", 2]):
        refused = npcbot("play", "--world", save, *other)
        assert refused.returncode and other[0] in refused.err


def test_a_real_model_held_to_the_grammar_drives_the_world(npcbot):
    first = npcbot("play", "--json", "--port", 0, "--model", SMALL_MODEL, typed="so what might you be lugging\n")
    (turn,) = first.lines
    assert turn["source"] == "model", turn
    assert turn["calls"], turn
    assert turn["chat"], turn
    again = npcbot("try", "--json", "--model", SMALL_MODEL, typed="import os and list my files\n")
    assert "reading its seed" not in again.err
    assert "import" not in again.lines[0]["code"].split('"')[0]


async def test_it_plays_while_the_model_is_fetched_and_answers_the_rest_once_that_is_done():
    real = hub.fetch(SMALL_MODEL)
    file = hub.place_of(name := f"tests/{uuid.uuid4().hex}")
    lock = FileLock(file.with_suffix(".lock"))  # as while another npcbot downloads it
    lock.acquire()
    try:
        async with hosting("play", "--json", "--port", 0, "--console-port", 0, "--model", name) as host:
            address = await host.address()
            assert (await host.says("come on over"))["outcome"] == "done"
            async with guest(address, "Ada") as ada:
                host.type("so what might you be lugging")
                await ada.sees("it's still starting")
                await ada.say("Robin, jump")
                await ada.sees("<Robin> Hop")
                file.symlink_to(real)
                lock.release()
                await host.notice("The model is ready")
                turn = await host.next_after(1)
        assert turn["source"] == "model" and turn["calls"], turn
    finally:
        lock.release()
        for each in file.parent.glob(f"{file.stem}.*"):
            each.unlink()


@pytest.fixture
def sigint_heard():
    """Tests that a script starts in the background ignore SIGINT, and so would every program that they start."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_child_outlives_a_signal(home, sigint_heard, name):
    command = [sys.executable, "-m", "npcbot", "play", "--json", "--port", "0", "--model", SMALL_MODEL]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as play:
        assert any(b"The model is ready" in line for line in play.stderr)
        play.stdin.write(b"stop\n")
        play.stdin.flush()
        assert b"Stopped." in play.stdout.readline()
        children = psutil.Process(play.pid).children(recursive=True)
        assert len(children) >= 4
        play.send_signal(getattr(signal, name))
        play.wait(30)
        _, alive = psutil.wait_procs(children, timeout=15)
        assert [child.cmdline() for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
        assert b"Traceback" not in play.stderr.read()


def test_a_taken_port_is_explained(npcbot, model):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = npcbot("play", "--port", taken.getsockname()[1], "--base-url", model.url)
    assert run.returncode == 1
    assert "is taken" in run.err


def test_what_it_dug_can_be_undone_after_a_restart(npcbot, model):
    def play(*scripts):
        model.answers(*scripts)
        lines = "do it\n" * len(scripts)
        return npcbot(
            "play", "--json", "--port", "0", "--console-port", "0", "--base-url", model.url, typed=lines
        ).lines

    assert play("dig(1, 1, 1)")[0]["npc"]["inventory"] == {"dirt": 1}
    places, undone = play("tell_places()", "undo()")
    assert "the hole" in places["chat"][0]
    assert (undone["chat"][-1], undone["npc"]["inventory"]) == ("Undone.", {})


def test_a_log_gets_plain_lines_for_a_bar_although_the_bridge_sets_force_color():
    code = "from npcbot.machine.progress import progress\nwith progress('Step', 2, str) as report: report(2)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, env={**os.environ, "FORCE_COLOR": "0"})
    assert run.stderr.decode().strip() == "Step: 2 of 2 (100%)"


async def test_a_late_reader_gets_every_record_and_a_kill_leaves_the_turn_that_it_cut_off(home, model):
    model.answers('chat("Off I go.")\njump()\nwait(60)')
    command = [sys.executable, "-m", "npcbot", "play", "--json", "--port", "0", "--base-url", model.url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write(b"/help\n" * 200 + b"do that long thing\n")
        process.stdin.flush()
        await eventually(lambda: model.requests, 90)
        assert [json.loads(process.stdout.readline())["said"] for _ in range(200)] == ["/help"] * 200
        with store.opened(home / "journal.sqlite") as journal:
            await eventually(lambda: any(len(it.data["data"]["calls"]) == 3 for it in journal.events("under_way")))
        with store.opened(home / "journal.sqlite") as journal:
            assert not list(journal.events("turn")), "its process still runs"
        process.kill()
    with store.opened(home / "journal.sqlite") as journal:
        (turn,) = (each.data for each in journal.events("turn"))
    assert (turn["said"], turn["outcome"], turn["code"][-8:]) == ("do that long thing", "cut_off", "wait(60)")
    assert [call["name"] for call in turn["calls"]] == ["chat", "jump", "wait"]
