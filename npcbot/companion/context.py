"""The prompt: the seed, then the conversation so far with what really happened.

It changes only at its end, so that a service's cache of it stays good.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game_api.catalogue import ABILITIES
from npcbot.companion.seed import Seed
from npcbot.models.prompt import Message

LONGEST_RESULT = 160
MOST_NOTES = 8


def seed_messages(seed: Seed) -> list[Message]:
    functions = ", ".join(ability.signature() for ability in ABILITIES.values())
    introduction = (
        f"{seed.name} is a character in Minecraft. {' '.join(seed.persona.split())}\n"
        f"{seed.name} answers each chat line with only a short Python script, made of these functions:\n{functions}\n"
        f"Use chat for small talk, and cannot for what no function does."
    )
    messages = [Message("system", introduction)]
    for example in seed.examples:
        messages += [asking(example.player), Message("assistant", example.script)]
        messages += [_result(example.result)] if example.result else []
    return messages


def asking(said: str, speaker: str = "Player") -> Message:
    return Message("user", f"{speaker}: {' '.join(said.split())}")


def _result(text: str) -> Message:
    text = " ".join(text.split())
    return Message("user", f"Result: {text if len(text) <= LONGEST_RESULT else text[:LONGEST_RESULT] + '...'}")


@dataclass(frozen=True)
class _Entry:
    message: Message
    only_for: str | None


class Context:
    def __init__(self, seed: Seed) -> None:
        self.seed = seed_messages(seed)
        self._notes: dict[str, Sequence[str]] = {}
        self._history: list[_Entry] = []

    def prompt_for(self, speaker: str) -> list[Message]:
        """What others whispered, and others' notes, are left out."""
        # A note goes in where it is first needed, and again after a reset.
        for note in self._notes.get(speaker, ())[-MOST_NOTES:]:
            if (
                entry := _Entry(Message("user", f"Remembered: {' '.join(note.split())}"), speaker)
            ) not in self._history:
                self._history.append(entry)
        return [*self.seed, *(entry.message for entry in self._history if entry.only_for in (None, speaker))]

    def set_notes(self, player: str, notes: Sequence[str]) -> None:
        """A note that has been forgotten goes from the history too, with the exchange in which it was made."""
        for note in set(self._notes.get(player, ())) - set(notes):
            holding = [index for index, entry in enumerate(self._history) if note in entry.message.text]
            asked = [index - 1 for index in holding if self._history[index].message.role == "assistant"]
            self._history = [entry for index, entry in enumerate(self._history) if index not in (*holding, *asked)]
        self._notes[player] = notes

    def add_exchange(self, asked: Message, code: str, only_for: str | None) -> None:
        self._history += [_Entry(asked, only_for), _Entry(Message("assistant", code), only_for)]

    def correct(self, code: str, happened: str) -> None:
        """Replaces the latest such script by what it came to: a small model copies its own mistakes."""
        for index, entry in reversed(list(enumerate(self._history))):
            if entry.message == Message("assistant", code):
                self._history[index] = _Entry(Message("assistant", happened), entry.only_for)
                return

    def add_result(self, text: str, only_for: str | None) -> None:
        self._history.append(_Entry(_result(text), only_for))

    def reset(self) -> bool:
        """Revert to the seed. Returns whether there was anything to forget."""
        had, self._history = any(entry.message.role == "assistant" for entry in self._history), []
        return had
