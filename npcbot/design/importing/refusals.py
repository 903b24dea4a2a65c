"""Why a file is not imported. Each text follows the file's name."""

from npcbot.machine.problem import Problem

LARGEST = 32_000_000
"""In bytes, both of a file and of what it unpacks to."""
FORMATS = "npcbot imports .schem, .schematic, .litematic and structure .nbt files, and character cards as PNG or JSON."


class Refused(Problem):
    pass


def damaged(cause: str) -> Refused:
    return Refused(f"is damaged: {cause}. Save or download it again.")


def of_another_kind(kind: str) -> Refused:
    return Refused(f"is {kind}. {FORMATS}")


def too_large(when: str = "") -> Refused:
    return Refused(f"is too large: it is past the limit of {LARGEST // 1_000_000} MB{when}.")
