"""Standard output and standard error, for a reader who may take their time."""

import io
import os
import queue
import select
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO


class _PatientPipe(io.RawIOBase):
    """A thread waits for the reader, so that the bots and the clocks go on meanwhile.

    It also waits where the pipe refuses to. Node makes any pipe so that it inherits, and Python then drops what does
    not fit.
    """

    def __init__(self, descriptor: int) -> None:
        self._descriptor = self.name = descriptor
        self._unwritten: queue.Queue[bytes] = queue.Queue()
        self._failure: OSError | None = None
        threading.Thread(target=self._write_each, daemon=True).start()

    def fileno(self) -> int:
        return self._descriptor

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        self._raise_any_failure()
        self._unwritten.put(bytes(data))
        return len(data)

    def finish(self) -> None:
        self._unwritten.join()
        self._raise_any_failure()

    def _raise_any_failure(self) -> None:
        if failure := self._failure:
            self._failure = None
            raise failure

    def _write_each(self) -> None:
        while True:
            data = self._unwritten.get()
            while data:
                try:
                    data = data[os.write(self._descriptor, data) :]
                except BlockingIOError:
                    select.select([], [self._descriptor], [])
                except OSError as error:
                    data, self._failure = b"", error
            self._unwritten.task_done()


@contextmanager
def patient_output() -> Iterator[None]:
    """On leaving, waits until the reader has taken it all. Raises BrokenPipeError if they have gone."""
    before = {name: stream for name in ("stdout", "stderr") if _is_a_pipe(stream := getattr(sys, name))}
    # Where both lead into one pipe they share a thread, so that their lines stay whole and in order.
    pipes: dict[int, _PatientPipe] = {}
    for name, stream in before.items():
        stream.flush()
        if (identity := os.fstat(stream.fileno()).st_ino or -stream.fileno()) not in pipes:
            pipes[identity] = _PatientPipe(stream.fileno())
        _replace(name, _Text(pipes[identity], stream.encoding, stream.errors, line_buffering=True))
    try:
        yield
    finally:
        for name, stream in before.items():
            with suppress(OSError):
                getattr(sys, name).flush()
            _replace(name, stream)
        for pipe in pipes.values():
            pipe.finish()


class _Text(io.TextIOWrapper):
    def close(self) -> None:
        """The pipe is the process's, and may be shared."""


def _is_a_pipe(stream: TextIO | None) -> bool:
    with suppress(OSError, ValueError):
        mode = os.fstat(stream.fileno()).st_mode if stream else 0
        return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)
    return False


def _replace(name: str, stream: TextIO) -> None:
    """The original too, which is what JSPyBridge is started with."""
    for each in (name, f"__{name}__"):
        setattr(sys, each, stream)
