"""The keys of a seed that give a character a job."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from game_api.knowledge import daytime
from npcbot.content.document import AS_A_LIST, GameName, Section, Texts
from npcbot.content.duration import Seconds
from npcbot.scenes.scene import Spot
from npcbot.scenes.triggers import Amounts, Condition

ANYONE = "anyone"
MOST = 2304
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d))? ?([ap]m)?")


def _ticks(value: object) -> object:
    if not isinstance(value, str):
        return value
    found = _CLOCK.fullmatch(value.strip().lower())
    if not found or int(found[1]) > (12 if found[3] else 24) or int(found[2] or 0) > 59:
        raise ValueError(f"is `{value}`, and must be a time of day such as 6:00, 18:30 or 9pm")
    hours = int(found[1]) % 12 + (12 if found[3] == "pm" else 0) if found[3] else int(found[1])
    return (hours * 1000 - 6000 - -int(found[2] or 0) * 1000 // 60) % daytime.DAY


def _place(value: object) -> object:
    """Coordinates may be written as the game shows them."""
    parts = re.split(r"[\s,/]+", value.strip()) if isinstance(value, str) else value
    if isinstance(parts, list) and len(parts) == 3 and all(re.fullmatch(r"-?\d{1,8}(\.\d+)?", str(n)) for n in parts):
        return tuple(int(float(each) // 1) for each in parts)
    if not isinstance(value, str | tuple):
        raise ValueError("must be a spot's name, or three coordinates such as [10, 64, -6]")
    return value


def _only_a_price(value: object) -> object:
    return {"price": value} if isinstance(value, str | int) else value


Coordinates = Annotated[Spot, BeforeValidator(_place)]
Place = Annotated[Spot | str, BeforeValidator(_place)]
Number = Annotated[int, Field(ge=1, le=MOST)]


class Shift(Section):
    time: Annotated[int, BeforeValidator(_ticks)]
    at: Place | None = None
    says: str = ""
    closed: bool = False


class Post(Section):
    at: Place | None = None
    range: float = Field(default=5, ge=2, le=32)
    routine: list[Shift] = Field(default_factory=list)
    orders_from: Texts = Field(default_factory=list)

    def shift_at(self, time: int) -> Shift | None:
        return min(self.routine, key=lambda shift: (time - shift.time) % daytime.DAY, default=None)

    def next_opening(self, time: int) -> int | None:
        opening = (shift.time for shift in self.routine if not shift.closed)
        return min(opening, key=lambda start: (start - time) % daytime.DAY, default=None)


class Ware(Section):
    price: Number
    count: Number = 1
    """How many the price is for, which is one lot."""
    also: Texts = Field(default_factory=list)


class Sold(Ware):
    lowest: Number | None = None
    stock: Annotated[int, Field(ge=0, le=MOST)] | None = None

    @model_validator(mode="after")
    def _below_the_price(self) -> Self:
        if self.lowest and self.lowest > self.price:
            raise ValueError("has a `lowest` that is above its `price`")
        return self


class Bought(Ware):
    highest: Number | None = None

    @model_validator(mode="after")
    def _above_the_price(self) -> Self:
        if self.highest and self.highest < self.price:
            raise ValueError("has a `highest` that is below its `price`")
        return self


class Shop(Section):
    currency: GameName = "emerald"
    sells: dict[GameName, Annotated[Sold, BeforeValidator(_only_a_price)]] = Field(default_factory=dict)
    buys: dict[GameName, Annotated[Bought, BeforeValidator(_only_a_price)]] = Field(default_factory=dict)
    purse: Annotated[int, Field(ge=0, le=MOST)] = 64
    restock: Annotated[Seconds | None, BeforeValidator(lambda value: None if value == "never" else value)] = 1200

    @model_validator(mode="after")
    def _has_wares(self) -> Self:
        if not self.sells and not self.buys:
            raise ValueError("needs `sells` or `buys`")
        return self


class Step(Section):
    text: str
    bring: Amounts = Field(default_factory=dict)
    when: Annotated[list[Condition], AS_A_LIST] = Field(default_factory=list)
    done: str = ""

    @model_validator(mode="after")
    def _has_a_goal(self) -> Self:
        if not self.bring and not self.when:
            raise ValueError("needs `bring` or `when`")
        return self

    @property
    def needs_rcon(self) -> bool:
        return any(not condition.password for condition in self.when)


class Quest(Section):
    id: Annotated[str, Field(pattern=r"^[\w-]+$")]
    title: str
    offer: str
    after: Texts = Field(default_factory=list)
    steps: list[Step] = Field(min_length=1)
    reward: Amounts = Field(default_factory=dict)
    walkthrough: list[str] = Field(default_factory=list)

    @property
    def needs_rcon(self) -> bool:
        return any(step.needs_rcon for step in self.steps)

    def waits_for(self, giver: str) -> list[tuple[str, str]]:
        """Each quest in `after`, as its giver's name in lower case and its id."""
        return [((name or giver).lower(), id) for name, _, id in (each.rpartition(".") for each in self.after)]


@dataclass(frozen=True)
class JobDescription:
    """A shop or a quest implies a post."""

    post: Post = field(default_factory=Post)
    shop: Shop | None = None
    quests: list[Quest] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)

    @property
    def has_goods(self) -> bool:
        return bool(self.shop or self.quests)

    def spot(self, place: Spot | str) -> Spot:
        return self.spots[place] if isinstance(place, str) else place

    def is_owned_by(self, player: str) -> bool:
        return player.lower() in {name.lower() for name in self.post.orders_from} - {ANYONE}

    def obeys(self, player: str) -> bool:
        return self.is_owned_by(player) or ANYONE in map(str.lower, self.post.orders_from)

    def record(self) -> dict[str, object]:
        """For the journal, in the keys of the file format."""
        return {
            "post": self.post.model_dump(),
            "shop": self.shop and self.shop.model_dump(),
            "quests": [quest.model_dump() for quest in self.quests],
            "spots": self.spots,
        }
