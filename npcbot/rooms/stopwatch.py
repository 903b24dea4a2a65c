"""A clock that runs only while nothing holds it."""

import time


class Stopwatch:
    def __init__(self, seconds: float = 0) -> None:
        self._banked, self._since = seconds, time.monotonic()
        self.held_by: set[str] = set()

    @property
    def seconds(self) -> float:
        return round(self._banked + (0 if self.held_by else time.monotonic() - self._since), 2)

    def hold(self, reason: str, held: bool = True) -> None:
        self._banked, self._since = self.seconds, time.monotonic()
        (self.held_by.add if held else self.held_by.discard)(reason)
