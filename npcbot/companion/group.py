"""What all the companions in one world share, and the hooks by which a room, a study or the terminal joins in."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from game_api.knowledge.shapes import SHAPES, Shape
from npcbot.companion.hearing import Conversations
from npcbot.companion.turn import Turn
from npcbot.jobs.workplace import Workplace
from npcbot.journal.roster import Roster
from npcbot.journal.store import Journal
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Heard


@dataclass(frozen=True)
class CompanionGroup:
    journal: Journal
    world: str = ""
    """What tells this world from others in the journal."""
    chapter: str = ""
    """What a companion remembers in one chapter it does not in another."""
    shapes: Mapping[str, Shape] = field(default_factory=lambda: SHAPES)
    bots: Collection[str] = ()
    orders_from: Collection[str] | None = None
    terminal: str | None = None
    """The terminal's player, who speaks only to the NPCs and is not present while idle."""
    conversations: Conversations = field(default_factory=Conversations)
    on_heard: Callable[[Heard], None] = lambda _: None
    takes: Callable[[Heard], bool] = lambda _: False
    """Whether something else, such as a room or a survey, has taken a line for itself."""
    tags: Callable[[], Mapping[str, object]] = dict
    """Gives the fields to write into the journal with a turn that is beginning."""
    on_turn: Callable[[Turn], None] = lambda _: None
    after_work: Callable[[], Awaitable[object]] | None = None
    """Saves the world, so that a crash does not undo what the player was just told is done."""
    initiative: bool = False
    """Whether an NPC may move and speak unasked, as far as its seed lets it."""
    workplace: Workplace | None = None
    """Without one, as in a room, a character's post, shop and quests are ignored."""

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.journal)

    async def save_the_world(self) -> None:
        if self.after_work:
            with suppress(Problem):  # whoever watches the world reports its loss
                await self.after_work()

    def is_person(self, name: str) -> bool:
        return name.lower() not in {each.lower() for each in (*self.bots, *self.conversations.companions)}

    def may_order(self, name: str) -> bool:
        return self.orders_from is None or name == self.terminal or name.lower() in map(str.lower, self.orders_from)
