"""One character's accounts in one world. Each change is one entry in the journal, and the state is the sum of them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from game_api.body import Items
from game_api.knowledge.amounts import amounts
from npcbot.jobs.prices import Deal
from npcbot.journal.store import Journal
from npcbot.scenes.scene import Spot

KIND = "job"
FINISHED = -1
"""In the place of a step's index."""


def less(items: Items) -> dict[str, int]:
    return {item: -count for item, count in items.items()}


def name_of(kind: str) -> str:
    return kind.partition("#")[0]


def in_words(kinds: Items) -> str:
    names: Counter[str] = Counter()
    for kind, count in kinds.items():
        names[name_of(kind)] += count
    return amounts(names)


class Books:
    """Items are counted by kind, as in `Pockets`. A player's name is in lower case."""

    def __init__(self, journal: Journal | None, npc: str, world: str) -> None:
        """With no journal, as in a dry run, nothing is kept."""
        self._journal, self._whose = journal, {"npc": npc, "world": world}
        self.movements = 0
        """How often items have gone into or out of its pockets."""
        self.spelling: dict[str, str] = {}
        """Each player's name as they write it."""
        self.carried: Counter[str] = Counter()
        """What should be in its pockets, whoever's it is."""
        self.held: dict[str, Counter[str]] = defaultdict(Counter)
        """What each player has handed it, and has had nothing for yet."""
        self.owed: dict[str, Counter[str]] = defaultdict(Counter)
        """Goods, change, rewards, and what it is giving back."""
        self.thrown: dict[str, Counter[str]] = defaultdict(Counter)
        """What it has begun to throw, and has not seen the end of."""
        self.unsupplied: Counter[str] = Counter()
        """Rewards that are owed, and have yet to be put in its pockets."""
        self.deals: dict[str, tuple[Deal, datetime]] = {}
        self.steps: dict[tuple[str, str], int] = {}
        """For each player and quest that they have begun."""
        self.stock: dict[str, int] = {}
        """The numbers to which it was last stocked."""
        self.stocked_at = datetime.fromtimestamp(0, UTC)
        self.post: tuple[Spot, Spot | None] | None = None
        """Where it was put, and what the seed said at the time."""
        for event in journal.events(KIND) if journal else ():
            if self._whose.items() <= event.data.items():
                self._apply(event.player or "", event.data, datetime.fromisoformat(event.at))

    def enter(self, what: str, player: str | None = None, **changes: Any) -> None:
        """`changes` add to the counters of their names, or are details. On NotRecorded, none is made."""
        entry = {key: asdict(value) if isinstance(value, Deal) else value for key, value in changes.items()}
        if self._journal:
            self._journal.record(KIND, {**self._whose, "what": what, **entry}, player)
        self._apply(player or "", entry, datetime.now(UTC))

    def held_for(self, player: str) -> Counter[str]:
        return +self.held.get(player.lower(), Counter())

    def owed_to(self, player: str) -> Counter[str]:
        return +self.owed.get(player.lower(), Counter())

    def step_of(self, player: str, quest: str) -> int | None:
        return self.steps.get((player.lower(), quest))

    @property
    def is_new(self) -> bool:
        """Whether it has yet to count its pockets for the first time."""
        return not self.movements

    @property
    def own(self) -> Counter[str]:
        """What it carries that is promised to nobody."""
        promised = sum([*self.held.values(), *self.owed.values()], Counter[str]())
        return self.carried - (promised - self.unsupplied)

    def give_back(self, player: str, items: Items) -> None:
        if items:
            self.enter("giving back", player, held=less(items), owed=items)

    def _apply(self, player: str, entry: Mapping[str, Any], at: datetime) -> None:
        if player:
            self.spelling[player.lower()] = player
        player = player.lower()
        self.movements += "carried" in entry
        for key, counter in (("carried", self.carried), ("unsupplied", self.unsupplied)):
            counter += Counter(entry.get(key, {}))
        for key, accounts in (("held", self.held), ("owed", self.owed), ("thrown", self.thrown)):
            accounts[player] += Counter(entry.get(key, {}))
            if not accounts[player]:
                del accounts[player]
        if entry.get("deal"):
            self.deals[player] = Deal(**entry["deal"]), at
        elif "deal" in entry:
            self.deals.pop(player, None)
        if "step" in entry:
            self.steps[player, entry["quest"]] = entry["step"]
        if "stock" in entry:
            self.stock, self.stocked_at = entry["stock"], at
        if "post" in entry:
            self.post = tuple(entry["post"]), entry["instead_of"] and tuple(entry["instead_of"])
