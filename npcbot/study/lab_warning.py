"""What the facilitator and the participant are told before a study runs on the lab's server."""

from collections.abc import Mapping, Sequence

TO_THE_PARTICIPANT = (
    "Others on this server can read your chat, and the server logs it. "
    "To hide an answer from them, begin it with /tell {npc}"
)
_BEYOND_CONTROL = (
    "Chat is public. Other players can read the participant's survey answers, unless those are whispered to the NPC "
    "or given on the participant's web page.",
    "The server logs chat, whispers and names. `study withdraw` can't erase that, so say so in your consent text.",
    "The terrain is not reset. What one participant digs, builds or drops is there for the next.",
    "The world's seed, its difficulty and its other game rules stay as they are. The protocol's `valley` is not used.",
    "Mobs that are there already stay, and can hurt. Whoever dies may lose what they carry.",
    "Plugins and spawn protection can block the NPC's work, or change chat and commands.",
)


def changes(names: Sequence[str], boxes: Mapping[str, bool], start: str | None) -> list[str]:
    """`boxes` says of each room's box whether it has blocks in it. `start` is None if every task has a room."""
    rooms = [
        f"A room is built between {box}. It is cleared to air at the end, and any creature or item in it is removed."
        + (" THERE ARE BLOCKS THERE NOW, which will be lost. `stage_at` in npcbot.yaml moves it." if is_taken else "")
        for box, is_taken in boxes.items()
    ]
    in_the_open = f"Tasks without a room begin {start}. What is dug or built in them is not put back."
    return [
        *rooms,
        *([in_the_open] if start else []),
        f"For each task, {' and '.join(names)} are moved, healed, fed, and put in survival or adventure mode. Their "
        "position and game mode are put back.",
        "Their inventories are emptied. Items come back by kind and number only: enchantments, names, wear and the "
        "contents of boxes are lost.",
        "For everyone, each task sets the time to day and clears the weather. The game rules for the daylight cycle, "
        "the weather cycle and mob spawning are turned off. The rules and the time of day are put back.",
        "The whole world is saved, with `save-all`, when a task has been staged.",
    ]


def warning(where: str, changed: Sequence[str], others: Sequence[str]) -> str:
    here = f" On the server now: {', '.join(others)}." if others else ""
    players = f"Other players can join, help or interfere. Their lines are not heard or recorded.{here}"
    return "\n".join(
        [
            f"On {where}, the study will change this:",
            *(f"  - {line}" for line in changed),
            "It can't control this:",
            *(f"  - {line}" for line in (players, *_BEYOND_CONTROL)),
        ]
    )
