"""Child processes that end with their parent, however it ends.

A child holds the reading end of a pipe on its standard input, and exits when that pipe closes. The system closes it
even after SIGKILL or TerminateProcess, so no signal handler is relied on.
"""

import asyncio
import json
import os
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import psutil

from npcbot.machine.problem import Problem

T = TypeVar("T")

GRACE_S = 5


@dataclass(frozen=True)
class Child:
    title: str
    process: asyncio.subprocess.Process
    log: Path
    ready: dict[str, Any]
    """What the child announced once it was ready."""

    async def watch(self) -> None:
        """Raises when the child ends."""
        await self.process.wait()
        raise _stopped(self.title, self.log)


@asynccontextmanager
async def child(
    title: str, command: Sequence[str], options: Mapping[str, Any], log: Path, env: Mapping[str, str] | None = None
) -> AsyncIterator[Child]:
    """Start a child, send it its options as a line of JSON, and wait for its line of JSON in return.

    Options travel by pipe because they hold passwords, which a command line would show to every user.
    """
    with log.open("wb") as errors:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, env=env, **_deaf_to_ctrl_c()
        )
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(json.dumps(options).encode() + b"\n")
        line = await process.stdout.readline()
        if not line:
            raise _stopped(title, log)
        ready = json.loads(line)
        if "problem" in ready:
            raise Problem(ready["problem"])
        yield Child(title, process, log, ready)
    finally:
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), GRACE_S)
        except TimeoutError:
            process.kill()
            await process.wait()


def follow_launcher() -> None:
    """End this process with run.py's, on systems where run.py stays behind as its parent."""
    launcher = os.environ.pop("NPCBOT_PARENT", None)

    def watch(pid: int) -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(pid).wait()
        os._exit(1)

    if launcher:
        threading.Thread(target=watch, args=(int(launcher),), daemon=True).start()


async def in_background(work: Callable[[], T]) -> T:
    """Like asyncio.to_thread, but Ctrl-C does not have to wait for a long download or a blocked read."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def _deaf_to_ctrl_c() -> dict[str, Any]:
    """The parent stops its children in order, so the terminal's Ctrl-C must not reach them first."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


def _stopped(title: str, log: Path) -> Problem:
    last = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-6:]
    return Problem("\n  ".join([f"{title} stopped. Its log is {log}", *last]))
