"""A mystery's facts as an SVG picture, a column for each level."""

from collections import Counter
from collections.abc import Collection, Mapping
from html import escape

from npcbot.games.mystery.story import MysteryStory, levels_of

WIDTH, HEIGHT, ACROSS, DOWN, MARGIN = 150, 40, 240, 52, 20


def drawn(
    story: MysteryStory, found: Collection[str] | None = None, scores: Mapping[str, tuple[int, int]] | None = None
) -> str:
    """The solution's evidence has a heavy outline. A fact's text shows when the pointer rests on it.

    With `found`, a box is coloured by that and not by who knows it. `scores` are each fact's right answers and all.
    """
    levels, rows = levels_of(story.file.facts), Counter[int]()
    places: dict[str, tuple[int, int]] = {}
    for level in sorted(set(levels.values())):
        facts = [fact for fact in story.file.facts if levels[fact.id] == level]
        # Beside what it needs, so that fewer lines cross.
        for fact in sorted(
            facts, key=lambda fact: sum(places[each][1] for each in fact.requires) / max(1, len(fact.requires))
        ):
            places[fact.id] = MARGIN + (level - 1) * ACROSS, MARGIN + rows[level] * DOWN
            rows[level] += 1
    lines, boxes = [], []
    for name, (x, y) in places.items():
        fact = story.facts[name]
        for x0, y0 in ((places[each][0] + WIDTH, places[each][1] + HEIGHT // 2) for each in fact.requires):
            curve = f"M{x0} {y0}C{x0 + 60} {y0} {x - 60} {y + HEIGHT // 2} {x} {y + HEIGHT // 2}"
            lines.append(f'<path d="{curve}" fill="none" stroke="#8a929b"/>')
        hue = 360 * list(story.cast).index(fact.known_by[0]) // len(story.cast) if fact.known_by else None
        fill = "#eee" if hue is None else f"hsl({hue} 60% 88%)"
        if found is not None:
            fill = "#bfe6c4" if name in found else "#fff" if story.is_unlocked(fact, found) else "#e4e4e4"
        stroke = 3 if name in story.file.solution.evidence else 0.5
        boxes.append(
            f'<g transform="translate({x} {y})"><title>{escape(fact.text)}</title>'
            f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="{fill}" stroke="#222" stroke-width="{stroke}"/>'
            f'<text x="8" y="17" font-weight="bold">{escape(name[:20])}</text>'
            f'<text x="8" y="33">{escape(", ".join(fact.known_by)[:22] or "in the world")}</text>'
            f"{_badge(*scores[name]) if scores and name in scores else ''}</g>"
        )
    width, height = 2 * MARGIN + WIDTH + (len(rows) - 1) * ACROSS, 2 * MARGIN + max(rows.values()) * DOWN
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return f'{head}<rect width="100%" height="100%" fill="#fff"/>{"".join([*lines, *boxes])}</svg>\n'


def _badge(right: int, total: int) -> str:
    colour = "#1d7a3a" if right == total else "#a86400" if right else "#b3261e"
    return (
        f'<rect x="{WIDTH - 34}" y="21" width="30" height="16" rx="8" fill="{colour}"/>'
        f'<text x="{WIDTH - 19}" y="33" fill="#fff" text-anchor="middle">{right}/{total}</text>'
    )
