"""Runs a command to its end, and turns the way it ended into an exit status."""

import asyncio
import io
import json
import os
import signal
import sys
from collections.abc import Coroutine, Mapping
from typing import Any

import typer

from npcbot.machine.children import follow_launcher
from npcbot.machine.notices import notice
from npcbot.machine.output import patient_output
from npcbot.machine.problem import Problem, in_words
from npcbot.minecraft.client import NARRATOR, Heard


def print_json(fields: Mapping[str, Any]) -> None:
    print(json.dumps(fields), flush=True)


def show_chat(heard: Heard, as_json: bool) -> None:
    speaker = (
        NARRATOR
        if heard.speaker == NARRATOR
        else f"{heard.speaker} whispers:"
        if heard.whisper
        else f"<{heard.speaker}>"
    )
    print(speaker, heard.text, file=sys.stderr if as_json else sys.stdout, flush=True)


def confirm(loss: str, agreed: bool) -> None:
    """Raises Problem unless the user agrees. A pipe is never asked: its lines are meant for something else."""
    if agreed:
        return
    if not sys.stdin or not sys.stdin.isatty():
        raise Problem(f"{loss} Nothing was changed. Add --yes to go on.")
    notice(f"{loss} Go on? [y/N]")
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Problem("Nothing was changed.")


def run(command: Coroutine[Any, Any, int | None]) -> None:
    follow_launcher()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows pipe is not UTF-8
    try:
        with patient_output():
            status = _status_of(command)
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except OSError:  # the reader has gone
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    raise typer.Exit(status or 0)


def _status_of(command: Coroutine[Any, Any, int | None]) -> int | None:
    try:
        return asyncio.run(_stoppable(command))
    except asyncio.CancelledError:
        return 128 + signal.SIGTERM
    except BrokenPipeError:
        raise
    except (Problem, OSError) as error:
        notice(in_words(error))
        return 1


async def _stoppable(command: Coroutine[Any, Any, int | None]) -> int | None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    # Not loop.add_signal_handler, which Windows lacks.
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
    try:
        return await command
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # for while the last output waits to be read
