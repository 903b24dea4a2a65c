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
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import psutil

from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem

T = TypeVar("T")

GRACE_S = 5
MOST_RESTARTS, CRASH_LOOP_S = 3, 120


class Child:
    def __init__(
        self, title: str, command: Sequence[str], options: Mapping[str, Any], log: Path, env: Mapping[str, str] | None
    ) -> None:
        self.title, self.log = title, log
        self._command, self._options, self._env = command, options, env
        self.process: asyncio.subprocess.Process | None = None
        self.ready: dict[str, Any] = {}
        """What the child announced once it was ready."""
        self.again_with: Mapping[str, Any] | None = None
        """The options that change when it is started again, such as its port. With None it is not."""
        self.again_how = ""
        """What the user is told of those options."""
        self.is_up = asyncio.Event()
        """Cleared while it is being started again."""
        self.starts = 0
        self._relaying: asyncio.Task[bytes] | None = None

    async def watch(self) -> None:
        """Starts the child again when it ends, if it may be. Raises when it may not, or keeps ending."""
        ends: list[float] = []
        while True:
            assert self.process
            await self.process.wait()
            ends = [*(at for at in ends if time.monotonic() - at < CRASH_LOOP_S), time.monotonic()]
            if self.again_with is None or len(ends) > MOST_RESTARTS:
                raise _stopped(self.title, self.log)
            self.is_up.clear()
            notice(f"{self.title} stopped, and is being started again{self.again_how}. Its log is {self.log}")
            await self.start({**self._options, **self.again_with}, "ab")

    async def start(self, options: Mapping[str, Any], log_mode: str) -> None:
        """Options travel by pipe because they hold passwords, which a command line would show to every user."""
        pipe = subprocess.PIPE
        with self.log.open(log_mode) as errors:
            self.process = process = await asyncio.create_subprocess_exec(
                *self._command, stdin=pipe, stdout=pipe, stderr=errors, env=self._env, **_deaf_to_ctrl_c()
            )
        assert process.stdin
        assert process.stdout
        process.stdin.write(json.dumps(options).encode() + b"\n")
        if not (line := await _line_after_notices(process.stdout)):
            raise _stopped(self.title, self.log)
        self.ready = json.loads(line)
        if "problem" in self.ready:
            raise Problem(self.ready["problem"])
        self._relaying = asyncio.create_task(_line_after_notices(process.stdout))
        self.starts += 1
        self.is_up.set()

    async def stop(self) -> None:
        if (process := self.process) and process.stdin:
            process.stdin.close()
            try:
                await asyncio.wait_for(process.wait(), GRACE_S)
            except TimeoutError:
                process.kill()
                await process.wait()
        if self._relaying:
            self._relaying.cancel()


async def _line_after_notices(output: asyncio.StreamReader) -> bytes:
    """A child may have something to tell the user, both before it is ready and afterwards."""
    while (line := await output.readline()).startswith(b'{"notice":'):
        notice(json.loads(line)["notice"])
    return line


@asynccontextmanager
async def child(
    title: str, command: Sequence[str], options: Mapping[str, Any], log: Path, env: Mapping[str, str] | None = None
) -> AsyncIterator[Child]:
    """Start a child, send it its options as a line of JSON, and wait for its line of JSON in return."""
    started = Child(title, command, options, log, env)
    try:
        await started.start(options, "wb")
        yield started
    finally:
        await started.stop()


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
