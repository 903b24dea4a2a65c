"""The formats of a challenge, which is what is to be achieved, and of a room, which is a challenge in a scene."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import Field

from game_api.knowledge.game import GameKnowledge
from npcbot.content.document import Document, KeyPath, Mistake, Mistakes, Section, Texts, suggestion
from npcbot.content.duration import Seconds
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION
from npcbot.scenes.move_line import fault_in_move
from npcbot.scenes.scene import Scene, Spot, mistakes_in, parse_block
from npcbot.scenes.staging import fault_in_states, unstageable
from npcbot.scenes.triggers import Amounts, Conditions, Trigger, faults_in, no_spot

FOLDER = "escape_rooms"


class Goal(Section):
    text: str
    when: Conditions
    after: Texts = Field(default_factory=list)


class Hint(Section):
    at: Seconds
    text: str
    unless: str | None = None


class Challenge(Section):
    title: str = ""
    intro: str = ""
    time_limit: Seconds | None = None
    carry: dict[Literal["player", "npc"], Amounts] = Field(default_factory=dict)
    goals: list[Goal] = Field(default_factory=list)
    hints: list[Hint] = Field(default_factory=list)
    walkthrough: list[str] = Field(default_factory=list)
    initiative: bool = False

    @property
    def passwords(self) -> list[str]:
        owners = [*self.goals, *getattr(self, "triggers", ())]
        return [condition.password for owner in owners for condition in owner.when if condition.password]


class Room(Scene, Challenge):
    goals: list[Goal] = Field(min_length=1)
    spots: dict[str, Spot] = Field(default_factory=dict)
    breakable: Texts = Field(default_factory=list)
    triggers: list[Trigger] = Field(default_factory=list)
    ending: str = "You are out!"


def load_room(path: Path, game: GameKnowledge, version: str = VERSION) -> Room:
    """Raises Mistakes with all that is wrong in the file."""
    document = Document(path)
    room = document.read_as(Room)
    mistakes = mistakes_in(document, room, game) or [
        *unstageable(document, room, game, Syntax(version)),
        *_in_room(document, room, game),
        *in_challenge(document, (), room, game),
    ]
    if mistakes:
        raise Mistakes(mistakes)
    return room


def in_challenge(document: Document, place: KeyPath, challenge: Challenge, game: GameKnowledge) -> Iterator[Mistake]:
    room = challenge if isinstance(challenge, Room) else None
    triggers = room.triggers if room else []
    ids = [trigger.id for trigger in triggers]
    waiting: list[tuple[KeyPath, Goal | Trigger]] = [
        ((*place, "goals", n), each) for n, each in enumerate(challenge.goals)
    ]
    waiting += [((*place, "triggers", n), each) for n, each in enumerate(triggers)]
    for at, each in waiting:
        for number, condition in enumerate(each.when):
            yield from (
                document.mistake((*at, "when", number), fault)
                for fault in faults_in(condition, room, room.spots if room else {}, game)
            )
        yield from (document.mistake((*at, "after"), _no_trigger(name, ids)) for name in each.after if name not in ids)
    for number, hint in enumerate(challenge.hints):
        if hint.unless and hint.unless not in ids:
            yield document.mistake((*place, "hints", number, "unless"), _no_trigger(hint.unless, ids))
    for who, items in challenge.carry.items():
        for item in items.keys() - game.data.items.keys():
            fault = f"`{item}` is not an item.{suggestion(item, game.data.items)}"
            yield document.mistake((*place, "carry", who, item), fault)
    for number, line in enumerate(challenge.walkthrough):
        if line.startswith("/") and (wrong := fault_in_move(line, room.spots if room else {}, game.names)):
            yield document.mistake((*place, "walkthrough", number), wrong)


def _in_room(document: Document, room: Room, game: GameKnowledge) -> Iterator[Mistake]:
    for who in {"player", "npc"} - room.spawns.keys():
        yield document.mistake(("spawns",), f"`spawns` needs a place for `{who}`.")
    for name, spot in room.spots.items():
        if not room.holds(spot):
            yield document.mistake(
                ("spots", name), f"`{name}` lies outside the drawing, whose size is {list(room.size)}."
            )
    for mark in set(room.breakable) - room.legend.keys():
        yield document.mistake(("breakable",), f"`{mark}` is not in the legend.")
    possible: set[str] = set()
    for _ in room.triggers:
        possible |= {trigger.id for trigger in room.triggers if possible.issuperset(trigger.after)}
    ids = [trigger.id for trigger in room.triggers]
    for index, trigger in enumerate(room.triggers):
        faults = []
        if ids.index(trigger.id) < index:
            faults.append(("id", f"There is a trigger `{trigger.id}` already."))
        elif trigger.id not in possible and set(trigger.after) <= set(ids):
            faults.append(("after", f"`{trigger.id}` can never fire: what it waits for goes round in a circle."))
        for name in trigger.open:
            if name not in room.spots:
                faults.append(("open", no_spot(name, room.spots)))
            elif room.block_at(room.spots[name])[0] == "air":
                faults.append(("open", f"Nothing is drawn at `{name}` to open."))
        for name, block in trigger.set.items():
            known = parse_block(block)[0] in game.data.blocks
            wrong = fault_in_states(block, game) if known else f"`{block}` is not a block."
            faults += [
                ("set", fault) for fault in (name not in room.spots and no_spot(name, room.spots), wrong) if fault
            ]
        yield from (document.mistake(("triggers", index, key), fault) for key, fault in faults)


def _no_trigger(name: str, ids: list[str]) -> str:
    return f"No trigger has the id `{name}`.{suggestion(name, ids)}"
