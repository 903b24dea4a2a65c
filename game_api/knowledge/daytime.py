"""The game's clock, which counts 24,000 ticks from six in the morning."""

DAY = 24_000
TICKS_A_SECOND = 20
DUSK = 12_000
# A bed can be slept in from the first of these until the second.
NIGHTFALL, DAYBREAK = 12_542, 23_460
_PARTS = {5_000: "morning", 7_000: "midday", 11_000: "afternoon", NIGHTFALL: "evening", DAYBREAK: "night", DAY: "dawn"}


def is_dark(time: int) -> bool:
    return NIGHTFALL <= time % DAY < DAYBREAK


def part_of_day(time: int) -> str:
    return next(name for end, name in _PARTS.items() if time % DAY < end)


def clock(time: int) -> str:
    """Such as "18:30"."""
    hours, rest = divmod((time + 6_000) % DAY, 1_000)
    return f"{hours}:{rest * 60 // 1_000:02}"


def minutes_to_change(time: int) -> int:
    """Real minutes until night falls, or at night until day breaks. At least 1."""
    ticks = ((DAYBREAK if is_dark(time) else NIGHTFALL) - time) % DAY
    return max(1, round(ticks / TICKS_A_SECOND / 60))
