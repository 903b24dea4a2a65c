"""A seed as a mind uses it: whole, with all that it extends."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from game_api.catalogue import ABILITIES, Whitelist
from game_api.player_memory import key_of
from npcbot.english.sentences import sentences
from npcbot.jobs.file_format import JobDescription

Initiative = Literal["off", "seldom", "often"]


@dataclass(frozen=True)
class Example:
    player: str
    script: str
    also: tuple[str, ...] = ()
    """Other wordings that get the same answer."""
    says: str | None = None
    result: str | None = None
    """What happened next. The example that follows can then refer back to it."""
    layer: int = 0
    """0 in the seed that extends no other, and one more in each that extends it."""
    mute: bool = False
    """Its answer is another character's, or no longer in the API, so it only shows what kind of line this is."""

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.player, *self.also)


@dataclass(frozen=True)
class Seed:
    name: str = ""
    persona: str = ""
    lore: tuple[str, ...] = ()
    context_tokens: int = 4096
    seed_tokens: int | None = None
    grammar: bool = True
    repair: bool = True
    informed: bool = True
    """Whether the model is shown the situation and the handbook, and what players mention of themselves is kept."""
    attacks_players: bool = False
    initiative: Initiative = "seldom"
    phrases: Mapping[str, str] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    abilities: Whitelist = field(default_factory=lambda: ABILITIES)
    lineage: tuple[Path, ...] = ()
    """Its own file, then the one that it extends, and so on."""
    ability_files: tuple[Path, ...] = ()
    job: JobDescription | None = None

    @property
    def budget(self) -> int:
        """The tokens that the seed may take of each prompt."""
        return self.seed_tokens or self.context_tokens * 3 // 4

    def has(self, function: Callable[..., object]) -> bool:
        """Whether scripts may call this very function, and not a designer's own of the same name."""
        return any(each.function is function for each in self.abilities.values())

    def renamed(self, name: str) -> "Seed":
        """The same character under another name, in its persona and examples too."""
        if name == self.name:
            return self

        def swap(text: str) -> str:
            return re.sub(rf"\b{self.name}\b", name, text)

        examples = (
            replace(
                each,
                player=swap(each.player),
                script=swap(each.script),
                also=tuple(map(swap, each.also)),
                says=each.says and swap(each.says),
            )
            for each in self.examples
        )
        return replace(
            self,
            name=name,
            persona=swap(self.persona),
            lore=tuple(map(swap, self.lore)),
            phrases={key: swap(phrase) for key, phrase in self.phrases.items()},
            examples=tuple(examples),
        )

    def authored(self) -> frozenset[str]:
        """The sentences that the designer has it say or know, which are true of the character by definition."""
        spoken = (each.says or "" for each in self.examples if not each.mute)
        return frozenset(key_of(each) for text in (self.persona, *self.lore, *spoken) for each in sentences(text))

    def record(self) -> dict[str, Any]:
        """For the journal, in the keys of the file format."""
        keys = ("name", "persona", "lore", "context_tokens", "seed_tokens", "grammar", "repair", "attacks_players")
        examples = [
            {
                "player": each.player,
                "also": each.also,
                "says": each.says,
                "code": each.script if each.says is None else None,
                "result": each.result,
            }
            for each in self.examples
        ]
        fields = {key: getattr(self, key) for key in (*keys, "initiative", "informed")}
        fields |= self.job.record() if self.job else {}
        return {"version": 1, **fields, "only": [*self.abilities], "phrases": {**self.phrases}, "examples": examples}
