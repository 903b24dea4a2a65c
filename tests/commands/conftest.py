import json
import subprocess
import sys

import pytest


@pytest.fixture
def npcbot(home):
    """Runs the command line to its end."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        done = subprocess.run([sys.executable, "-m", "npcbot", *map(str, arguments)], input=data, capture_output=True)
        done.out, done.err = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.err, done.err
        done.lines = [json.loads(line) for line in done.out.splitlines()] if "--json" in arguments else []
        return done

    return run
