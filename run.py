#!/usr/bin/env python3
"""Runs npcbot from a checkout: `python3 run.py play`, or `python3 run.py test`.

Standard library only. It makes .venv on first use, and again whenever the requirements change.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 15)
# So that killing this script in mid-install leaves nothing running.
PIP_THAT_FOLLOWS_US = """
import os, runpy, sys, threading, time
def follow(parent):
    if os.name == "nt":  # where a process keeps its parent's id after the parent has gone
        from ctypes import windll
        if windll.kernel32.WaitForSingleObject(windll.kernel32.OpenProcess(0x100000, False, parent), -1):
            return
        os._exit(1)
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)
threading.Thread(target=follow, args=(int(sys.argv.pop(1)),), daemon=True).start()
sys.path.pop(0)
runpy.run_module("pip", run_name="__main__", alter_sys=True)
"""


def step(command: list[str], advice: str) -> None:
    # Standard output is kept for --json, and standard input for the lines to be played.
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False).returncode:
        sys.exit(advice)


def install(requirements: Path, what: str) -> None:
    """Bring .venv up to date. The stamp is written last, so an interrupted set-up is picked up again."""
    wanted = hashlib.sha256(
        requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    ).hexdigest()
    stamp = VENV / f"{requirements.stem}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {what} into .venv, once.", file=sys.stderr)
    made = VENV / "made"
    if not (PYTHON.exists() and made.exists()):
        step(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not make .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv",
        )
        made.touch()
    pip = [
        str(PYTHON),
        "-c",
        PIP_THAT_FOLLOWS_US,
        str(os.getpid()),
        "install",
        "--disable-pip-version-check",
        "--no-deps",
    ]
    advice = "The install did not finish. Check the network and run the same command again: it keeps what it has."
    step([*pip, "--no-compile", "--prefer-binary", "-r", str(requirements)], advice)
    step([*pip, "--quiet", "-e", str(ROOT)], advice)
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit("npcbot needs Python {}.{} to {}.{}; this is {}.{}.".format(*OLDEST, *NEWEST, *sys.version_info))
    install(ROOT / "requirements.txt", "Python packages and Node (about 150 MB)")
    if arguments[:1] == ["test"]:
        install(ROOT / "requirements-dev.txt", "the test tools")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        command = [str(PYTHON), "-P", "-m", "npcbot", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process, so the child is told whom to follow out, and Ctrl-C is left to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env={**os.environ, "NPCBOT_PARENT": str(os.getpid())})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
