"""Reads the rows of an SQLite file page by page, so that a damaged page costs only what was on it.

SQLite's own queries stop at the first such page, and can't reach the pages below one. The layout is that of
https://www.sqlite.org/fileformat.html
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from mmap import mmap

Value = int | str | None
USUAL_PAGE_SIZE = 4096
_MAGIC = b"SQLite format 3\0"
_TABLE_LEAF = 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}


class Pages:
    def __init__(self, data: bytes | mmap) -> None:
        self._data, self._has_header = data, data[: len(_MAGIC)] == _MAGIC
        size = self._number_at(16, 2) if self._has_header else USUAL_PAGE_SIZE
        self._size = 65536 if size == 1 else size or USUAL_PAGE_SIZE

    @property
    def user_version(self) -> int:
        return self._number_at(60) if self._has_header else 0

    def rows(self) -> Iterator[tuple[int, list[Value]]]:
        """Of every table whose rows hold only text and whole numbers, each with its rowid."""
        free = self._free()
        for number in range(2, -(-len(self._data) // self._size) + 1):
            page = self._page(number)
            if number not in free and page[0] == _TABLE_LEAF:
                for index in range(int.from_bytes(page[3:5])):
                    with suppress(IndexError, ValueError):
                        yield self._row(page, int.from_bytes(page[8 + 2 * index : 10 + 2 * index]))

    def _number_at(self, start: int, length: int = 4) -> int:
        return int.from_bytes(self._data[start : start + length])

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * self._size : number * self._size] if number else b""

    def _free(self) -> set[int]:
        """A page that has been given up may still hold rows that were deleted."""
        free, trunk = set[int](), self._number_at(32) if self._has_header else 0
        while trunk not in free and len(page := self._page(trunk)) == self._size:
            free.add(trunk)
            trunk, count, *leaves = struct.unpack(f">{self._size // 4}I", page)
            free.update(leaves[:count])
        return free

    def _row(self, page: bytes, start: int) -> tuple[int, list[Value]]:
        length, start = _varint(page, start)
        rowid, start = _varint(page, start)
        if length > len(self._data):
            raise ValueError("a row is longer than the file")
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        here = length if length <= most else least + (length - least) % (self._size - 4)
        here = here if here <= most else least
        record, link = bytearray(page[start : start + here]), page[start + here : start + here + 4]
        while len(record) < length:
            if len(overflow := self._page(int.from_bytes(link))) <= 4:
                raise ValueError("a row's further pages are missing")
            link = overflow[:4]
            record += overflow[4:]
        return rowid, list(_values(bytes(record[:length])))


def _values(record: bytes) -> Iterator[Value]:
    body, at = _varint(record, 0)
    end_of_types = body
    while at < end_of_types:
        kind, at = _varint(record, at)
        length = (kind - 12) // 2 if kind >= 12 else _INTEGER_BYTES.get(kind, 0)
        raw, body = record[body : body + length], body + length
        yield raw.decode() if kind >= 12 else int.from_bytes(raw, signed=True) if length else {8: 0, 9: 1}.get(kind)


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = 0
    for at in range(start, start + 8):
        number = number << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return number, at + 1
    return number << 8 | data[start + 8], start + 9
