import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_api.knowledge.shapes import SHAPES, Cell
from npcbot.content.document import Mistakes
from npcbot.scenes.blueprints import load_blueprint

FACES = [(1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, 0)]


@given(name=st.sampled_from(sorted(SHAPES)), data=st.data())
def test_every_block_of_every_shape_can_be_placed_against_another(name, data):
    shape = SHAPES[name]
    size = [data.draw(st.integers(least, most)) for least, most in zip(shape.least, shape.most, strict=True)]
    cells = list(shape.cells(*size))
    left = {cell[:3] for cell in cells}
    assert len(left) == len(cells) > 0
    placed = [spot for spot in left if spot[1] <= 0]
    left -= set(placed)
    for x, y, z in placed:
        beside = left & {(x + dx, y + dy, z + dz) for dx, dy, dz in FACES}
        placed += beside
        left -= beside
    assert left == set()


def blueprint(tmp_path, game, text):
    path = tmp_path / "thing.yaml"
    path.write_text(text, encoding="utf-8")
    return load_blueprint(path, game)


def test_a_blueprint_is_drawn_as_the_speaker_sees_it(tmp_path, game):
    shape = blueprint(tmp_path, game, "legend: {M: material, G: Gold Block}\nlayers:\n  - |\n    G.\n    .M\n")
    assert sorted(shape.cells(0, 0, 0)) == [Cell(0, 0, 1, "gold_block"), Cell(1, 0, 0, "material")]


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("legend:\n  S: stoen\nlayers: [S]\n", ":2: `stoen` is not a block. Did you mean `stone`?"),
        ("legend: {S: stone}\nlayers:\n  - |\n    SS\n    S\n", ":5: This row has 1 marks"),
        ("legend: {S: stone}\nlayers:\n  - |\n    SX\n", ":4: `X` is not in the legend."),
        ("legend: {S: stone}\nlayers: [S]\nchests:\n  - at: [0, 0, 0]\n", ":4: No chest is drawn"),
        ("legend: {S: stone}\nlayers: [S]\nspawns:\n  player: [0, 0, 0]\n", ":4: `player` would spawn in a wall."),
    ],
)
def test_a_scenes_mistakes_are_told_by_line(tmp_path, game, text, mistake):
    with pytest.raises(Mistakes) as found:
        blueprint(tmp_path, game, text)
    assert mistake in str(found.value)
