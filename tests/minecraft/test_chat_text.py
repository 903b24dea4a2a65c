from hypothesis import given
from hypothesis import strategies as st

from npcbot.companion.hearing import without_name
from npcbot.minecraft.chat_text import clean, length, lines_of

AWKWARD = st.lists(st.sampled_from(["/", "/op x", " ", "\n", "§", "§c", "\0", "\u200b", "😀", "é", "a" * 50])).map(
    "".join
)


@given(st.one_of(st.text(), AWKWARD), st.integers(20, 256))
def test_lines_fit_are_never_commands_and_lose_no_words(text, room):
    lines = lines_of(text, room)
    for line in lines:
        assert 0 < length(line) <= room
        assert not line.lstrip().startswith("/")
        assert "§" not in line
        assert all(char >= " " and char != "\x7f" for char in line)

    def letters(words):
        return "".join(words).replace(" ", "").replace(">", "")

    assert letters(lines) == letters(clean(text))


def test_input_is_cleaned():
    assert clean("  get\tme \r\n  §c3\u200b logs ") == "get me 3 logs"


def test_a_calling_name_is_dropped_and_a_spoken_one_kept():
    lines = ["Robin, come", "@robin come", "hey Robin come", "come, Robin", "come @Robin"]
    assert {without_name(line, "Robin") for line in lines} == {"come"}
    assert without_name("is your name Robin?", "Robin") == "is your name Robin?"
    assert without_name("@Robin", "Robin") == ""
