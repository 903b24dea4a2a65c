"""What has been asked and answered in a case, which is all that its characters remember."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    "fact",
    "gives_way",
    "told_already",
    "stands_by_it",
    "when",
    "reaction",
    "which_note",
    "denial",
    "suspicion",
    "recollection",
    "unknown",
    "noted",
    "small_talk",
]
"""What an answer does."""


@dataclass(frozen=True)
class PastAnswer:
    to: str | None
    """None is a formal accusation, which everyone hears."""
    player: str
    question: str
    speech: str = ""
    kind: Kind = "unknown"
    subject: str | None = None
    """The key of the topic that the talk was on."""
    accused: str | None = None

    @property
    def tells(self) -> str | None:
        return self.subject if self.kind in ("fact", "gives_way") else None


def past_answer(data: Mapping[str, Any], player: str) -> PastAnswer:
    """From an `asked` event of the journal. One with no `kind` has only the facts that were told."""
    told = next(iter(data["told"]), None)
    kind, subject = data.get("kind", "fact" if told else "unknown"), data.get("subject", told)
    question = data.get("question", data["said"])
    return PastAnswer(data["to"], player, question, data["speech"], kind, subject, data.get("accused"))


@dataclass(frozen=True)
class Memory:
    """One character's, of one detective."""

    name: str
    player: str
    everything: Sequence[PastAnswer]

    @property
    def talk(self) -> list[PastAnswer]:
        return [each for each in self.everything if each.to == self.name and each.player == self.player]

    @property
    def last(self) -> PastAnswer | None:
        return next(reversed(self.talk), None)

    @property
    def accused(self) -> list[str]:
        """To this character's face, or in front of all."""
        heard = (each for each in self.everything if each.to in (self.name, None) and each.player == self.player)
        return [each.accused for each in heard if each.accused]

    def has_told(self, key: str) -> bool:
        return any(each.tells == key for each in self.talk)

    def is_new(self, speech: str) -> bool:
        """Whether nobody has given this answer yet."""
        return all(each.speech.lower() != speech.lower() for each in self.everything)

    def times_said(self, words: str) -> int:
        return sum(words in each.speech for each in self.everything)
