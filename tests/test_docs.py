import re
from pathlib import Path

import pytest

from docs import reference
from npcbot.design.check import check_file

DOCS = Path(reference.__file__).parent


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "run python docs/reference.py"


@pytest.mark.parametrize(
    "page", [each.name for each in sorted(DOCS.glob("*.md")) if re.search("```(yaml|python)", each.read_text("utf-8"))]
)
async def test_every_example_passes_check(tmp_path, page):
    """An example whose first line is a file's name is saved under it, so that a page's examples can name each other."""
    paths = []
    for number, example in enumerate(
        re.findall(r"```(?:yaml|python|text)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
    ):
        named = re.match(r"# ([\w.-]+)\n", example)
        paths.append(tmp_path / (named[1] if named else f"{number}.yaml"))
        paths[-1].write_text(example, encoding="utf-8")
    for path in (each for each in paths if each.suffix != ".txt"):
        verdict = await check_file(str(path))
        warnings = [each for each in verdict.warnings if "example(s)" not in each.message]  # a page has no room for 25
        assert (verdict.mistakes, warnings) == ([], [])
