from hypothesis import given
from hypothesis import strategies as st

from game_api.knowledge.furnishing import BED, GLASS, ITEMS, TORCH, furnished
from game_api.knowledge.shapes import DOOR, SHAPES, Size

HOUSE = SHAPES["house"]
sizes = st.builds(Size, *(st.integers(least, most) for least, most in zip(HOUSE.least, HOUSE.most, strict=True)))


@given(size=sizes, extras=st.sets(st.sampled_from(sorted(ITEMS))))
def test_furniture_stands_inside_takes_no_other_blocks_place_and_leaves_the_way_in_clear(size, extras):
    shell = list(HOUSE.cells(*size))
    cells = furnished(shell, size, extras)
    furniture = cells[len(shell) :]
    taken = [cell[:3] for cell in cells] + [(x, y, z + 1) for x, y, z, block, *_ in furniture if block == BED]
    assert len(set(taken)) == len(taken)
    door = next(cell for cell in cells if cell.block == DOOR)
    for x, _, z, block, *_ in furniture:
        assert 0 < x < size.width - 1 and 0 < z < size.length - 1
        assert x != door.x or block == TORCH
    blocks = {cell.block for cell in cells}
    has = {extra for extra, item in ITEMS.items() if item in blocks}
    assert has == extras if min(size.width, size.length) >= 5 else has <= extras
    assert all(cell.y == 1 for cell in cells if cell.block == GLASS)
