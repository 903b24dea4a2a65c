"""Commands whose syntax differs between game versions. Text in them stays text."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from npcbot.minecraft import chat_text

FIRST_ITEMS = {"1.21.5": "firefly_bush", "1.20.5": "armadillo_scute", "1.20": "sniffer_egg", "1.17": "amethyst_shard"}
"""For each version that changed the syntax, newest first, an item that came in with it."""
OLDEST = "1.16.5"


def _quoted(text: str) -> str:
    """As a string of NBT, which knows no other escapes before 1.21.5."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


@dataclass(frozen=True)
class Syntax:
    version: str

    def sign(self, lines: Sequence[str]) -> str:
        """What follows the block's name."""
        texts = [self._text(chat_text.clean(line)) for line in (*lines, "", "", "", "")[:4]]
        if self._before(1, 20):
            return "{" + ",".join(f"Text{number}:{text}" for number, text in enumerate(texts, 1)) + "}"
        return f"{{front_text:{{messages:[{','.join(texts)}]}},is_waxed:1b}}"

    def book(self, title: str, author: str, pages: Sequence[str]) -> str:
        """The item."""
        title, author = (_quoted(chat_text.clean(each)) for each in (title, author))
        content = f"{{title:{title},author:{author},pages:[{','.join(self._text(page.strip()) for page in pages)}]}}"
        return f"written_book{content}" if self._before(1, 20, 5) else f"written_book[written_book_content={content}]"

    def fill_slot(self, block: str, slot: int, item: str, count: int) -> str:
        if self._before(1, 17):
            return f"replaceitem block {block} container.{slot} {item} {count}"
        return f"item replace block {block} container.{slot} with {item} {count}"

    def dress(self, player: str, slot: str, item: str) -> str:
        if self._before(1, 17):
            return f"replaceitem entity {player} {slot} {item}"
        return f"item replace entity {player} {slot} with {item}"

    def _text(self, text: str) -> str:
        """Before 1.21.5 a text component is JSON inside a string."""
        as_json = json.dumps(text, ensure_ascii=False)
        return _quoted(as_json) if self._before(1, 21, 5) else as_json

    def _before(self, *release: int) -> bool:
        return tuple(map(int, re.findall(r"\d+", self.version))) < release


def tellraw(player: str, text: str, colour: str = "gold") -> list[str]:
    """One command for each piece, since RCON takes only so many bytes."""
    pieces = [piece for line in text.splitlines() for piece in chat_text.lines_of(line)]
    return [f"tellraw {player} {json.dumps({'text': piece, 'color': colour}, ensure_ascii=False)}" for piece in pieces]
