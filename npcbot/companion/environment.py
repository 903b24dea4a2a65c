"""Where a turn runs: in the world, or in a dry run. This is all that differs between the two."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from game_api.ability import Ability, Call
from game_api.activity import Activity
from game_api.body import Body
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Shape
from game_api.npc import Npc, Performer
from game_api.parameters import Vocabulary
from game_api.player_memory import PlayerMemory
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Script
from npcbot.companion.turn import Turn
from npcbot.jobs.job import Job

Caller = Callable[[Ability, Npc, Call], Awaitable[int | None]]
"""Makes one of a script's calls."""


@dataclass(frozen=True)
class ScriptRun:
    """A script that is ready to run, and what it answers."""

    script: Script
    turn: Turn
    said: str
    npc: Npc
    vocabulary: Vocabulary


class Environment(Protocol):
    body: Body
    game: GameKnowledge
    activity: Activity
    shapes: Mapping[str, Shape]

    @property
    def job(self) -> Job | None: ...

    def memory_of(self, player: str) -> PlayerMemory: ...

    async def carried(self) -> Collection[str]:
        """What the NPC holds and wears."""

    async def situation(self) -> str | None:
        """The time, the place, what the NPC holds and what it is doing, in a line for the model."""

    def admits(self, order: ScriptRun) -> bool:
        """Whether the script may run. If not, this sets the turn's outcome."""

    async def carry_out(self, order: ScriptRun) -> None:
        """Runs the script when its time has come, and returns when it has ended or become a standing order."""

    async def call(self, ability: Ability, npc: Npc, call: Call) -> int | None:
        """Makes one of the script's calls."""

    def report_failure(self, error: Exception, npc: Npc) -> None:
        """Is given what ended a turn early, once the turn has recorded it."""


def new_npc(
    mind: Mind, environment: Environment, speaker: str, voice: Callable[[str], None], performer: Performer | None = None
) -> Npc:
    memory = environment.memory_of(speaker)
    return Npc(
        environment.body,
        environment.game,
        mind.character.words_in(memory.language),
        environment.activity,
        speaker,
        voice,
        memory,
        environment.shapes,
        attacks_players=mind.seed.attacks_players,
        abilities=[each.help for each in mind.seed.abilities.values() if each.help],
        performer=performer,
        job=environment.job,
        handbook=lambda: mind.character.handbook,
    )
