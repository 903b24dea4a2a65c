"""Reads a character card of version 1, 2 or 3, from its JSON or from the PNG picture that carries it."""

import base64
import binascii
import json
import struct
import zlib
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from npcbot.content.document import Texts
from npcbot.content.text_file import decode
from npcbot.design.importing.refusals import LARGEST, Refused, damaged, of_another_kind, too_large

PNG = b"\x89PNG\r\n\x1a\n"
MOST_ENTRIES = 10_000
_KEYWORDS = (b"ccv3", b"chara")
"""Of the picture's texts. A card of version 3 also carries itself as version 2, for older tools."""
_SPECS = ("chara_card_v1", "chara_card_v2", "chara_card_v3")
_ONLY_IN_CARDS = {"first_mes", "mes_example", "personality", "scenario", "char_name"}


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: Any) -> Any:
        return {key: each for key, each in fields.items() if each is not None} if isinstance(fields, dict) else fields


def _also(*names: str) -> Any:
    """The later names are those of the tools that came before the specification."""
    return Field(default="", validation_alias=AliasChoices(*names))


class Entry(_Part):
    content: str = ""
    keys: Texts = Field(default_factory=list, validation_alias=AliasChoices("keys", "key"))
    enabled: bool = True
    disable: bool = False
    constant: bool = False


def _listed(entries: Any) -> Any:
    """SillyTavern's own lore files number their entries, where the specification has a list."""
    if isinstance(entries, list | dict) and len(entries) > MOST_ENTRIES:
        raise Refused(f"is too large: its character book has more than {MOST_ENTRIES:,} entries.")
    return list(entries.values()) if isinstance(entries, dict) else entries


class Book(_Part):
    entries: Annotated[list[Entry], BeforeValidator(_listed)] = Field(default_factory=list)


class Card(_Part):
    name: str = _also("name", "char_name")
    nickname: str = ""
    description: str = _also("description", "char_persona")
    personality: str = ""
    scenario: str = _also("scenario", "world_scenario")
    first_mes: str = _also("first_mes", "char_greeting")
    mes_example: str = _also("mes_example", "example_dialogue")
    alternate_greetings: Texts = Field(default_factory=list)
    system_prompt: str = ""
    post_history_instructions: str = ""
    character_book: Book = Field(default_factory=Book)


def read_card(raw: bytes) -> Card:
    try:
        fields = json.loads(decode(_card_in(raw) if raw.startswith(PNG) else raw), strict=False)
    except json.JSONDecodeError as error:
        raise damaged(f"its JSON can't be read at line {error.lineno} ({error.msg.removesuffix(' at')})") from None
    except (RecursionError, ValueError):
        raise damaged("its JSON is nested too deeply, or has a number that is too long") from None
    try:
        card = Card.model_validate(_fields_of_the_card(fields))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"])) or "data"
        raise damaged(f"`{place}` is of the wrong type") from None
    if not card.name.strip():
        raise damaged("the card has no `name`")
    return card


def _fields_of_the_card(fields: Any) -> Any:
    if isinstance(fields, dict):
        spec = str(fields.get("spec", ""))
        if spec.startswith("chara_card") and spec not in _SPECS:
            raise Refused(f"is a card of the kind {spec[:40]!r}, and npcbot reads versions 1 to 3.")
        for each in (fields.get("data"), fields):
            if isinstance(each, dict) and (spec in _SPECS or _is_like_a_card(each)):
                return each
    raise of_another_kind("JSON, but no character card")


def _is_like_a_card(fields: dict[str, Any]) -> bool:
    """Many other files have a name and a description."""
    return bool(fields.keys() & _ONLY_IN_CARDS) or fields.keys() == {"name", "description"}


def _card_in(png: bytes) -> bytes:
    """Only the texts are read. To decode the picture would take time and memory, for nothing."""
    chunks = {}
    for kind, data in _text_chunks(png):
        keyword, _, rest = data.partition(b"\0")
        if keyword.lower() in _KEYWORDS:
            chunks[keyword.lower()] = kind, rest
    if not (chunk := next((chunks[keyword] for keyword in _KEYWORDS if keyword in chunks), None)):
        raise Refused("is a picture with no character card in it. Many sites strip the card, so get the original file.")
    text = _text_of(*chunk).strip()
    try:
        return text if text.startswith(b"{") else base64.b64decode(text + b"==")
    except binascii.Error:
        raise damaged("the card in it is not valid base64") from None


def _text_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = len(PNG)
    while start + 12 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind == b"IEND":
            return
        if (end := start + 8 + length) + 4 > len(png):
            break
        if kind in (b"tEXt", b"zTXt", b"iTXt"):
            if zlib.crc32(png[start + 4 : end]) != int.from_bytes(png[end : end + 4]):
                raise damaged("a text in the picture fails its checksum")
            yield kind, png[start + 8 : end]
        start = end + 4
    raise damaged("it ends too early")


def _text_of(kind: bytes, data: bytes) -> bytes:
    if kind == b"tEXt":
        return data
    # Before the text, zTXt has its method. iTXt has a flag, the method, a language and a translated keyword.
    is_packed, text = (True, data[1:]) if kind == b"zTXt" else (data[:1] == b"\1", data[2:].split(b"\0", 2)[-1])
    try:
        text = zlib.decompressobj().decompress(text, LARGEST + 1) if is_packed else text
    except zlib.error:
        raise damaged("the card in it can't be unpacked") from None
    if len(text) > LARGEST:
        raise too_large(" when unpacked")
    return text
