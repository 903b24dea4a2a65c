"""The notice board: the AI character's posts, from days before the game to days after."""

import asyncio
import textwrap
import time
from collections.abc import Iterator, Sequence

from npcbot.games.intrigue.story import IntrigueStory
from npcbot.games.table.events import TableEvent
from npcbot.games.table.record import Record
from npcbot.scenes.scene import Place, Spot
from npcbot.scenes.staging import Stage

LOOK_EVERY_S = 1
SIGN_WIDTH, SIGN_LINES = 15, 4


def post_what_is_due(story: IntrigueStory, record: Record, starts_at: float, now: float) -> None:
    """Those before the game count back from its planned start, and are all up once it has begun."""
    ended_at = next((at for event, at in zip(record.events, record.times, strict=True) if event.kind == "end"), None)
    has_begun = any(event.kind == "role" for event in record.events)
    for post in sorted(story.file.posts, key=lambda each: -each.seconds if each.is_before else each.seconds):
        if post.is_before:
            is_due = has_begun or now >= starts_at - post.seconds
        else:
            is_due = ended_at is not None and now >= ended_at + post.seconds
        if is_due:
            text = f"{story.file.ai.character} has posted on the board: {post.text}"
            record.add(TableEvent("post", text, details={"post": post.text}), f"post {post.when} {post.text}")


async def keep_posting(story: IntrigueStory, record: Record, starts_at: float) -> None:
    while True:
        post_what_is_due(story, record, starts_at, time.time())
        await asyncio.sleep(LOOK_EVERY_S)


def columns_in(place: Place) -> list[list[Spot]]:
    """Each spot whose name begins with `board` is the top of a column of signs, which holds one post."""
    tops = [spot for name, spot in place.spots.items() if name.startswith("board")]
    columns = (
        [(x, y, z) for y in range(top, -1, -1) if place.block_at((x, y, z))[0].endswith("_sign")] for x, top, z in tops
    )
    return [column for column in columns if column]


async def show_posts(stage: Stage, place: Place, posts: Sequence[str]) -> None:
    """The latest, as many as there are columns."""
    columns, syntax = columns_in(place), await stage.rcon.syntax()
    for column, post in zip(columns, posts[-len(columns) :], strict=False):
        for spot, lines in zip(column, _sheets(post, len(column)), strict=True):
            # Mojang's server won't set a block to what it already is, whatever its text.
            await stage.set(spot, "air")
            await stage.change(f"setblock {stage.position(spot)} {''.join(place.block_at(spot))}{syntax.sign(lines)}")


def _sheets(post: str, signs: int) -> Iterator[list[str]]:
    lines = textwrap.wrap(post, SIGN_WIDTH, max_lines=signs * SIGN_LINES, placeholder="…")
    return (lines[start : start + SIGN_LINES] for start in range(0, signs * SIGN_LINES, SIGN_LINES))
