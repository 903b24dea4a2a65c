"""What the characters with a job in one world share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from npcbot.jobs.books import Books
from npcbot.jobs.file_format import JobDescription
from npcbot.journal.store import Journal
from npcbot.minecraft.rcon import Rcon


@dataclass(frozen=True)
class Workplace:
    journal: Journal | None = None
    world: str = ""
    """What tells this world from others in the journal."""
    rcon: Rcon | None = None
    terminal: str | None = None
    """The terminal's player, who may move a post."""
    save: Callable[[], Awaitable[object]] | None = None
    """Saves the embedded world, so that a crash of it does not undo what the books say."""
    is_a_dry_run: bool = False
    books: dict[str, Books] = field(default_factory=dict)
    """By each character's name in lower case, as is what follows."""
    jobs: dict[str, JobDescription] = field(default_factory=dict)

    def books_of(self, npc: str) -> Books:
        if (name := npc.lower()) not in self.books:
            self.books[name] = Books(self.journal, name, self.world)
        return self.books[name]
