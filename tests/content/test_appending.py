import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.content.appending import append_entry
from npcbot.content.document import Document, Mistake, Mistakes

FILES = [
    "# top\nexamples:\n  - player: a  # beside\n    code: |\n      jump()\n      # within\n\n# above name\nname: Bob\n",
    "examples:\n- player: a\n  says: b",
    "examples:\n    -   player: a\n        also: [\n          b,\n        ]\n        code: |\n          come()",
    "examples:  # none yet\nname: Bob\n",
    "examples: []  # none yet\n",
    "examples: [{player: a}]  # one\n",
    "extends: robin  # only\n",
    "",
]
TEXT = st.text(
    st.characters(codec="utf-8", exclude_categories=["Cc", "Zl", "Zp", "Cn", "Cf"]) | st.sampled_from("\n#:'\" -"),
    min_size=1,
)


@given(
    text=st.sampled_from(FILES),
    said=TEXT,
    code=TEXT,
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    crlf=st.booleans(),
)
def test_an_entry_is_added_and_all_else_is_kept(tmp_path_factory, text, said, code, encoding, crlf):
    path = tmp_path_factory.getbasetemp() / "appended.yaml"
    path.write_bytes(text.replace("\n", "\r\n" if crlf else "\n").encode(encoding))
    before = Document(path).data
    append_entry(path, ["examples"], {"player": said, "code": code}, Document)

    def trimmed(examples):
        return [{key: str(value).rstrip("\n") for key, value in each.items()} for each in examples]

    after, saved = Document(path).data, path.read_bytes().decode(encoding)
    assert trimmed(after.pop("examples")) == trimmed([*before.pop("examples", []), {"player": said, "code": code}])
    assert after == before
    assert all(f"#{line.partition('#')[2]}" in saved for line in text.splitlines() if "#" in line)
    assert ("\r\n" in saved) == (crlf and "\n" in text)
    assert "# above name" not in text or saved.replace("\r", "").endswith("# above name\nname: Bob\n")


def test_an_entry_that_fails_the_check_leaves_the_file_alone(tmp_path):
    def refuse(draft):
        raise Mistakes([Mistake(draft, 1, "No.")])

    path = tmp_path / "seed.yaml"
    path.write_text(FILES[0])
    with pytest.raises(Mistakes, match=r"seed\.yaml: Nothing was added\. No\."):
        append_entry(path, ["examples"], {"player": "x"}, refuse)
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, FILES[0])]
