import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.companion.seed.loading import load_seed
from npcbot.content.document import Mistakes
from npcbot.content.properties import read_properties

SEED = "name: Bob\nexamples:\n  - player: no\n    says: 10:30\n  - player: café\n    code: jump()\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_scalars_are_text_however_the_file_was_saved(tmp_path, game, encoding):
    path = tmp_path / "seed.yaml"
    path.write_bytes(SEED.replace("\n", "\r\n").encode(encoding))
    examples = load_seed(path, game.names).examples
    assert [(each.player, each.script) for each in examples] == [("no", 'chat("10:30")'), ("café", "jump()")]


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (SEED + "persna: kind\n", ":7: `persna` is not a key here. Did you mean `persona`?"),
        (SEED + "name: Ann\n", ":7: `name` is given twice."),
        (SEED + "context_tokens: lots\n", ":7: `context_tokens` is `lots`"),
        (SEED + "version: 2\n", ":7: `version` is 2"),
        (SEED + "  - player: hi\n", ":7: This entry of `examples` needs either `says` or `code`"),
        (SEED + "\t- player: hi\n", ":7: YAML does not allow a tab"),
        (SEED + "phrases:\n  came: Here, {who}\n", ":8: In braces, `came` can use nothing."),
        (SEED + "persona: &a [*a]\n", "too large or too deep"),
        (SEED.replace("Bob", "Old Tom"), ":1: `name` is a Minecraft login"),
        ("", ":1: `name` is missing."),
    ],
)
def test_a_mistake_is_told_by_line(tmp_path, game, text, mistake):
    path = tmp_path / "seed.yaml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(Mistakes) as found:
        load_seed(path, game.names)
    assert mistake in str(found.value)


@given(value=st.text())
def test_properties_read_back_what_java_writes(tmp_path_factory, value):
    units = value.encode("utf-16-be")
    escaped = "".join(f"\\u{units[at : at + 2].hex()}" for at in range(0, len(units), 2))
    path = tmp_path_factory.getbasetemp() / "fuzzed.properties"
    path.write_text(f"key={escaped}\n")
    assert read_properties(path)["key"].value == value
