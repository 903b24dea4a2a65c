import re
from pathlib import Path

import pytest

from docs import reference
from npcbot.services.checking import check_file

DOCS = Path(reference.__file__).parent


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "run python docs/reference.py"


@pytest.mark.parametrize(
    "page", [each.name for each in sorted(DOCS.glob("*.md")) if "```yaml" in each.read_text("utf-8")]
)
async def test_every_example_passes_check(tmp_path, page):
    """An example whose first line is a file's name is saved under it, so that a page's examples can name each other."""
    paths = []
    for number, example in enumerate(
        re.findall(r"```(?:yaml|python)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
    ):
        named = re.match(r"# ([\w.-]+)\n", example)
        paths.append(tmp_path / (named[1] if named else f"{number}.yaml"))
        paths[-1].write_text(example, encoding="utf-8")
    for path in paths:
        verdict = await check_file(str(path))
        assert (verdict.mistakes, list(verdict.warnings)) == ([], [])
