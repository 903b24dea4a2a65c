"""What a shape or a blueprint is made of."""

from collections import Counter

from game_api.knowledge import shapes
from game_api.knowledge.block_states import items_used
from game_api.knowledge.shapes import Shape


def needs_of(shape: Shape) -> Counter[str]:
    """At its usual size, and in its usual material. A part such as a door is named by its family."""
    plain = dict.fromkeys([shapes.MATERIAL, shapes.ROOF, shapes.FLOOR], shape.material)
    parts = plain | {shapes.ROOF_STAIRS: shapes.STAIRS}
    return items_used((parts.get(cell.block, cell.block), str(cell.state or "")) for cell in shape.cells(*shape.usual))
