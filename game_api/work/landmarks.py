"""From an `at`, such as "behind house", to the places that it could mean, the best first."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game_api import details
from game_api.body import Position
from game_api.knowledge.shapes import Cell
from game_api.npc import Npc
from game_api.parameters import ME, THAT
from game_api.work.targets import FURTHEST, locate, work_named
from game_api.work.terrain import Terrain, beside
from game_api.works import Stance, Work, corners_of, middle_of

GAP = 3
"""Between the speaker and what is built in front of them."""
IN_VIEW = 32
_RISES = (0, 1, -1, 2, -2)
_SIDES = (details.RIGHT, details.LEFT, details.IN_FRONT, details.BEHIND)

Option = tuple[float, Stance]
"""How far a place is from the one that was asked for, and the stance that lays cells out there."""


@dataclass(frozen=True)
class Landmark:
    """What an `at` names."""

    relation: str
    name: str
    middle: Stance
    """On the ground. It faces as the speaker sees it, or if it is a building, in through the door."""
    low: Position
    high: Position
    speaker: Stance
    work: Work | None = None

    @property
    def extent(self) -> tuple[int, int, int, int]:
        """Its leftmost, rightmost, nearest and furthest blocks, from the middle."""
        (right, ahead), (other_right, other_ahead) = map(self.middle.right_and_ahead, (self.low, self.high))
        return min(right, other_right), max(right, other_right), min(ahead, other_ahead), max(ahead, other_ahead)

    def size_round(self, margin: int) -> tuple[int, int]:
        """The width and length of a ring about its middle that leaves this many blocks free."""
        left, right, near, far = self.extent
        return 2 * (max(-left, right) + margin) + 3, 2 * (max(-near, far) + margin) + 3


async def speaker_stance(npc: Npc) -> Stance:
    player = await npc.seek_speaker()
    return Stance.of(player.position, player.yaw)


async def landmark(npc: Npc, at: str) -> Landmark | None:
    """None means in front of the speaker. If the place is far off, it walks there to see it."""
    relation, target = details.relation_and_target(at)
    if not at and details.points_there(npc.said) and await npc.body.gaze_of(npc.speaker):
        target = THAT
    if not target or (target == ME and relation in ("", details.IN_FRONT)):
        return None
    speaker = await speaker_stance(npc)
    work = await work_named(npc, target)
    thing = await locate(npc, target)
    await _come_into_view(npc, thing.position)
    low, high = corners_of(work.positions if work and work.positions else [thing.position.block()])
    middle = Position((low.x + high.x) // 2, work.spot.y if work else low.y, (low.z + high.z) // 2)
    if not work:
        found = await Terrain(npc).surfaces([middle, *beside(middle)], reach=24)
        middle = middle._replace(y=statistics.median_low([each.y for each in found if each] or [middle.y]))
    east, south = middle.x - speaker.feet.x, middle.z - speaker.feet.z
    if work and work.design:
        heading = work.design.site.heading
    elif thing.player or math.hypot(east, south) < 2:
        heading = Stance.of(middle, thing.yaw).heading if thing.player else speaker.heading
        # What is in front of a player is where they look, and what is in front of a thing is on the speaker's side.
        flipped = {details.IN_FRONT: details.BEHIND, details.BEHIND: details.IN_FRONT}
        relation = flipped.get(relation, relation) if thing.player else relation
    else:
        heading = Stance.of(middle, math.atan2(-east, -south)).heading
    return Landmark(relation, target, Stance(middle, heading), low, high, speaker, work)


async def _come_into_view(npc: Npc, position: Position) -> None:
    here = (await npc.body.status()).position
    distance = math.hypot(position.x - here.x, position.z - here.z)
    if distance > FURTHEST:
        raise npc.cannot("too_far", distance=round(distance), most=FURTHEST)
    if distance > IN_VIEW:
        npc.remark("going")
        await npc.body.walk_near(position, IN_VIEW / 3, any_height=True)


def options_for(cells: Sequence[Cell], speaker: Stance, mark: Landmark | None = None, gap: int = GAP) -> list[Option]:
    """Where the cells could go, the best first."""
    options = _by(mark, cells) if mark else _ahead_of(speaker, gap)
    return sorted(options, key=lambda option: option[0])


def _ahead_of(speaker: Stance, gap: int) -> Iterator[Option]:
    for ahead in range(0, 13, 2):
        for right in range(-8, 9, 4):
            yield from ((ahead + 1.5 * abs(right) + abs(up), speaker.moved(right, up, gap + ahead)) for up in _RISES)


def _by(mark: Landmark, cells: Sequence[Cell]) -> Iterator[Option]:
    middle, depth = middle_of(cells), max(cell.z for cell in cells)
    own_left, own_right = min(cell.x for cell in cells) - middle, max(cell.x for cell in cells) - middle
    left, right, near, far = mark.extent
    centred = mark.middle.moved(0, 0, -(depth // 2))
    if mark.relation in (details.ON, details.AROUND, details.IN):
        is_on_top = mark.relation == details.ON and mark.high.y >= mark.middle.feet.y and mark.work
        centred = centred.moved(0, int(mark.high.y + 1 - mark.middle.feet.y) if is_on_top else 0, 0)
    if mark.relation not in _SIDES and mark.relation != details.NEXT_TO and (mark.relation or not mark.work):
        slides = range(-2, 3) if mark.relation else (-4, -2, -1, 0, 1, 2, 4)
        for x, z in ((x, z) for x in slides for z in slides):
            yield from ((3 * (abs(x) + abs(z)) + abs(up), centred.moved(x, up, z)) for up in _RISES)
    for side in _SIDES if mark.relation in ("", details.NEXT_TO) else {mark.relation}.intersection(_SIDES):
        for gap, slide in ((gap, slide) for gap in range(2, 8) for slide in (0, -2, 2, -4, 4)):
            x, z = {
                details.RIGHT: (right + gap - own_left, slide - depth // 2),
                details.LEFT: (left - gap - own_right, slide - depth // 2),
                details.IN_FRONT: (slide, near - gap - depth),
                details.BEHIND: (slide, far + gap),
            }[side]
            yield from ((4 + gap + abs(slide) + abs(up), mark.middle.moved(x, up, z)) for up in _RISES)
