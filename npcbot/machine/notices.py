"""Notices and progress bars. They go to standard error, because standard output is kept for results."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)

PLAIN_INTERVAL_S = 5


RECENT: deque[str] = deque(maxlen=6)
"""For the web console to show while something starts."""


def notice(text: str) -> None:
    RECENT.append(text)
    console.print(text)


def size(count: float) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"


@contextmanager
def progress(title: str, total: int, unit: Callable[[float], str] = size) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the amount done so far. A log gets plain lines in place of a bar."""

    def amount(done: int) -> str:
        return f"{unit(done)} of {unit(total)} ({done / max(total, 1):.0%})"

    if console.is_terminal:
        columns = TextColumn(title, markup=False), BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
        with Progress(*columns, console=console, redirect_stdout=False) as bar:
            task = bar.add_task(amount(0), total=total)
            yield lambda done: bar.update(task, completed=done, description=amount(done))
        return
    shown = -math.inf

    def report(done: int) -> None:
        nonlocal shown
        if time.monotonic() - shown >= PLAIN_INTERVAL_S or done == total:
            shown = time.monotonic()
            notice(f"{title}: {amount(done)}")

    yield report
