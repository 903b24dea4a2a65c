"""What the till needs of the character that it works for."""

from collections.abc import Collection
from typing import Any, Protocol

from game_api.npc import Npc


class Keeper(Protocol):
    def npc_for(self, player: str, in_public: bool = False) -> Npc:
        """To speak to a player outside a turn. It whispers if they last did."""

    def tell(self, player: str, key: str, /, in_public: bool = False, **values: object) -> None: ...

    def enter(self, what: str, player: str | None, trouble: str | None, **changes: Any) -> None:
        """As the books' own, and any `trouble` is told to the owner."""

    def is_person(self, name: str) -> bool: ...

    def expects(self, player: str, item: str) -> bool:
        """Whether a deal or a quest's step calls for that item from that player."""

    def goods(self) -> Collection[str]:
        """The names of all that it trades in, gives as a reward, or holds for someone."""

    async def settle(self, player: str, is_news: bool, waited_s: float) -> None:
        """Decides what becomes of what a player has handed it. `is_news` is true once after each receipt."""
