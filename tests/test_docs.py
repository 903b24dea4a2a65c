import re
from pathlib import Path

import pytest

from docs import reference
from npcbot.services.checking import check_file

DOCS = Path(reference.__file__).parent
EXAMPLES = [
    block
    for page in sorted(DOCS.glob("*.md"))
    for block in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.S)
]


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "run python docs/reference.py"


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
async def test_every_example_passes_check(tmp_path, example):
    path = tmp_path / ("npcbot.yaml" if example.startswith("# npcbot.yaml") else "example.yaml")
    path.write_text(example, encoding="utf-8")
    assert (await check_file(str(path))).mistakes == []
