import os
import subprocess
import sys
import time

PRINTS = """
import sys
from pathlib import Path
from npcbot.cli.running import print_json, run
from npcbot.machine.notices import notice

async def command():
    for number in range(500):
        print_json({"number": number, "text": "x" * 5000})
        notice("a notice")
    Path(sys.argv[1]).touch()

try:
    run(command())
except Exception as ending:
    sys.exit(ending.exit_code)
"""


def test_a_command_goes_on_while_nobody_reads_and_loses_nothing_in_a_pipe_that_will_not_wait(tmp_path):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with subprocess.Popen([sys.executable, "-c", PRINTS, tmp_path / "done"], stdout=writer, stderr=writer) as process:
        os.close(writer)
        while not (tmp_path / "done").exists() and process.poll() is None:
            time.sleep(0.05)
        with os.fdopen(reader) as output:
            lines = output.read().splitlines()
    assert lines[::2] == [f'{{"number": {number}, "text": "{"x" * 5000}"}}' for number in range(500)]
    assert set(lines[1::2]) == {"a notice"} and process.returncode == 0


def test_a_reader_who_leaves_ends_it_quietly(tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PRINTS, tmp_path / "done"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert set(process.stderr.read().splitlines()) <= {b"a notice"}
    assert process.returncode == 1
