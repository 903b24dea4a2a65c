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
from npcbot.machine.problem import Problem


def print_json(fields: Mapping[str, Any]) -> None:
    print(json.dumps(fields), flush=True)


def run(command: Coroutine[Any, Any, int | None]) -> None:
    follow_launcher()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows pipe is not UTF-8
    try:
        status = asyncio.run(_stoppable(command))
    except Problem as problem:
        notice(str(problem))
        status = 1
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except asyncio.CancelledError:
        status = 128 + signal.SIGTERM
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        notice(f"{error.filename or 'The system refused'}: {error.strerror or error}.")
        status = 1
    raise typer.Exit(status or 0)


async def _stoppable(command: Coroutine[Any, Any, int | None]) -> int | None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    # Not loop.add_signal_handler, which Windows lacks.
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
    return await command
