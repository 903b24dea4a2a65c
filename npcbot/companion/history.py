"""The conversation so far, with what really happened.

What all may hear changes only at its end, so that one cache of it serves every player. What is one player's own comes
after it.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from game_api.player_memory import quoted_in
from npcbot.companion.seed.prompt import result
from npcbot.models.prompt import Message

MOST_NOTES = 8


@dataclass(frozen=True)
class _Entry:
    messages: tuple[Message, ...]
    only_for: str | None
    speaker: str | None = None
    """Whose line it came of."""
    is_routine: bool = False
    """Whether it is an exchange that only matters to the next line."""
    added: float = field(default_factory=time.perf_counter, compare=False)


class History:
    def __init__(self, seed: Sequence[Message]) -> None:
        self.seed = list(seed)
        self._notes: dict[str, Sequence[str]] = {}
        self._history: list[_Entry] = []
        self._situation: _Entry | None = None

    def shared(self) -> list[Message]:
        return self._after_the_seed(self._history)

    def shared_for(self, speaker: str, typed_at: float) -> list[Message]:
        """Without what came of others' lines after this one was typed. It would only wait for them to be read."""
        known = (each for each in self._history if each.speaker in (None, speaker) or each.added < typed_at)
        return self._after_the_seed(known)

    def _after_the_seed(self, entries: Iterable[_Entry]) -> list[Message]:
        return [*self.seed, *(message for each in entries if not each.only_for for message in each.messages)]

    def shared_in(self, situation: str | None) -> list[Message]:
        """As it will be once that situation has been set."""
        if not situation or (entry := _telling(situation)) == self._situation:
            return self.shared()
        return [*self.shared(), *entry.messages]

    def whispered(self, speaker: str, most: int | None = None) -> list[Message]:
        """`most` counts exchanges and results."""
        own = [each for each in self._history if each.only_for == speaker]
        return [message for each in (own if most is None else own[-most:]) for message in each.messages]

    def last_exchange(self, speaker: str) -> list[Message]:
        """The latest that the speaker could hear, with what came of it."""
        heard = [each for each in self._history if each.only_for in (None, speaker) and each is not self._situation]
        start = max((index for index, each in enumerate(heard) if len(each.messages) > 1), default=len(heard))
        return [message for each in heard[start:] for message in each.messages]

    def set_situation(self, text: str) -> None:
        """It is added only when it has changed."""
        if (entry := _telling(text)) != self._situation:
            self._situation = entry
            self._history.append(entry)

    def set_notes(self, player: str, notes: Sequence[str], most_after: int | None = None) -> None:
        """A note that has been forgotten takes with it the exchanges in which it stands.

        The model must read again all that came after the first of them. `most_after` keeps only the latest of that,
        and whatever came of other players' lines.
        """
        for note in set(self._notes.get(player, ())) - set(notes):
            words = quoted_in(note) or note
            has_it = [any(words in message.text for message in each.messages) for each in self._history]
            if any(has_it):
                first = has_it.index(True)
                later = [each for each, drops in zip(self._history[first:], has_it[first:], strict=True) if not drops]
                if most_after:
                    others = [each for each in later[:-most_after] if each.speaker not in (None, player)]
                    later = others + later[-most_after:]
                self._history[first:] = later
                self._situation = self._situation if self._situation in self._history else None
        self._notes[player] = notes

    def outgrow(self, player: str, notes: Sequence[str]) -> None:
        """These gave way to newer notes. Nobody asked for them to be forgotten, so the conversation stays whole."""
        self._notes[player] = [each for each in self._notes.get(player, ()) if each not in notes]

    def add_exchange(self, asked: Message, code: str, only_for: str | None, speaker: str | None = None) -> None:
        self._history.append(_Entry((asked, Message("assistant", code)), only_for, speaker))

    def add_routine_exchange(self, asked: Message, code: str, only_for: str | None, speaker: str) -> None:
        """Of a run of these, the last two stay. The model would have to read them all before its next answer."""
        exchanges = [index for index, each in enumerate(self._history) if len(each.messages) > 1]
        if len(exchanges) > 1 and all(self._history[index].is_routine for index in exchanges[-2:]):
            start, end = exchanges[-2:]
            customer = self._history[start].speaker
            self._history[start:end] = [each for each in self._history[start:end] if each.speaker != customer]
        self._history.append(_Entry((asked, Message("assistant", code)), only_for, speaker, is_routine=True))

    def drop_talk_with(self, is_dropped: Callable[[str], bool]) -> None:
        """For a keeper's earlier customers. Keepers share one model, which has to read all that each keeps."""
        self._history = [each for each in self._history if not (each.speaker and is_dropped(each.speaker))]

    def correct(self, code: str, happened: str) -> None:
        """Replaces the latest such script by what it came to: a small model copies its own mistakes."""
        for index, entry in reversed(list(enumerate(self._history))):
            if entry.messages[-1] == Message("assistant", code):
                self._history[index] = replace(entry, messages=(entry.messages[0], Message("assistant", happened)))
                return

    def add_result(self, text: str, only_for: str | None, speaker: str) -> None:
        self._history.append(_Entry((result(text),), only_for, speaker))

    def reset(self) -> bool:
        """Revert to the seed. Returns whether there was anything to forget."""
        had, self._history = any(len(entry.messages) > 1 for entry in self._history), []
        self._situation = None
        return had


def _telling(situation: str) -> _Entry:
    return _Entry((Message("user", situation),), None)


def remembered(notes: Sequence[str]) -> list[Message]:
    return [Message("user", f"Remembered: {' '.join(note.split())}") for note in notes[-MOST_NOTES:]]
