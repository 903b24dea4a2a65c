"""The line that tells the model how things stand. It has no counts or coordinates, so that it seldom changes."""

import re

from game_api.activity import Activity
from game_api.body import Position, Status
from game_api.knowledge import daytime
from game_api.knowledge.amounts import spoken

MOST_ITEMS = 4
AT_A_WORK_WITHIN = 8


def situation_of(status: Status, activity: Activity) -> str:
    time = daytime.part_of_day(status.time) + (", raining" if status.raining else "")
    biome = f", in {spoken(status.biome)}" if status.biome else ""
    plentiful = sorted(status.inventory, key=lambda item: -status.inventory[item])
    others = sorted([item for item in plentiful if item != status.held][:MOST_ITEMS])
    doing = next((order.doing for order in activity.every_order), "idle")
    return (
        f"Now: {time}{biome}{_landmark(status.position, activity)}; holding {spoken(status.held or 'nothing')}; "
        f"has {', '.join(map(spoken, others)) or 'nothing'}; {doing}."
    )


def is_a_situation(text: str) -> bool:
    return text.startswith("Now: ")


def items_in(situation: str) -> list[str]:
    """Those that the line names, which may not be all that the NPC had."""
    found = re.search(r"; holding ([^;]+); has ([^;]+);", situation)
    names = [found[1], *found[2].split(", ")] if found else []
    return [name.replace(" ", "_") for name in names if name != "nothing"]


def _landmark(here: Position, activity: Activity) -> str:
    near = (work for work in reversed(activity.works) if work.name and work.spot.distance_to(here) < AT_A_WORK_WITHIN)
    return next((f", by the {spoken(work.name)}" for work in near), "")
