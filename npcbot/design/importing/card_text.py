"""The conventions of a card's text: its placeholders, and its example talk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from npcbot.english.sentences import in_a_line
from npcbot.minecraft.chat_text import clean

LONGEST_READ = 50_000
"""Far more characters of one text than a seed can hold."""
_CHARACTER, _USER = r"\{\{ ?(?:char|bot) ?\}\}|<(?:bot|char)>", r"\{\{ ?user ?\}\}|<user>"
_PLACEHOLDER = re.compile(
    rf"(?P<character>{_CHARACTER})|(?P<user>{_USER})|\{{\{{(?:random|pick)::?(?P<choice>[^,:{{}}]*+)[^{{}}]*+\}}\}}"
    r"|\{\{(?://|comment:|hidden_key:)[^{}]*\}\}|\{\{(?:original|trim|newline)\}\}|<start>",
    re.IGNORECASE,
)
# A file with so many in a row is refused as nested too deeply, even where they are in quotes.
_MANY_BRACKETS = re.compile(r"((?:[\[{] ?){20})[\[{ ]+")


@dataclass(frozen=True)
class CardText:
    name: str

    def plain(self, text: str, user: str) -> str:
        """One line, with `user` for whoever the card's author was writing to."""

        def filled(found: re.Match[str]) -> str:
            if found["user"]:
                before = found.string[max(0, found.start() - 3) : found.start()]
                return user.capitalize() if re.search(r"(^|[.!?]\s|\n)\s*\Z", before) else user
            return self.name if found["character"] else found["choice"] or " "

        return _MANY_BRACKETS.sub(r"\1", clean(_PLACEHOLDER.sub(filled, text[:LONGEST_READ])))

    def exchanges(self, talk: str, names: list[str]) -> Iterator[tuple[str, str]]:
        """Each reply of the character's, after the user's line that it answers, which is empty if there is none."""
        character = "|".join([_CHARACTER, "char", *(re.escape(in_a_line(name)) for name in names if name.strip())])
        label = rf"(?im)(?:^[ \t]*(?:(you|user)|{character})|({_USER})|{_CHARACTER})[ \t]*:"
        for scene in re.split("(?i)<start>|END_OF_DIALOG", talk[:LONGEST_READ]):
            labels, asked = list(re.finditer(label, scene)), ""
            for found, end in zip(labels, [*(each.start() for each in labels[1:]), len(scene)], strict=False):
                words = scene[found.end() : end]
                if found[1] or found[2]:
                    asked = words
                else:
                    yield asked, words
                    asked = ""


def cut(text: str, most_bytes: int) -> str:
    """After a sentence if one ends in the second half, or else after a word. In bytes, as the prompt's budget is."""
    if len(text.encode()) <= most_bytes:
        return text
    start = text.encode()[: most_bytes - 3].decode(errors="ignore")
    ends = [found.end() for found in re.finditer('[.!?]["*\u201d]*(?= )|[\u3002\uff01\uff1f]', start)]
    if ends and ends[-1] > len(start) / 2:
        return start[: ends[-1]]
    return f"{start[:space] if (space := start.rfind(' ')) > len(start) / 2 else start}..."
