"""Reads NBT, the game's binary format, into plain values. The work is bounded, whatever the file claims."""

import gzip
import io
import struct
import zlib
from typing import Any

from pynbt import NBTFile

from npcbot.design.importing.refusals import LARGEST, Refused, damaged, of_another_kind, too_large

GZIP, COMPOUND = b"\x1f\x8b", b"\x0a"
# A structure of the largest size that we take, 32 blocks each way, needs less than half of this.
MOST_READS = 1_000_000


class _Bounded(io.BytesIO):
    """A few kilobytes can unpack to millions of tiny tags, which would take a minute to read."""

    reads = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads += 1
        if self.reads > MOST_READS:
            raise Refused("is too large: once unpacked, it has far more entries than a building of our size can have.")
        if len(data := super().read(size)) != size:
            raise damaged("it ends too early")
        return data


def read_nbt(raw: bytes) -> dict[str, Any]:
    data = _unpacked(raw) if raw.startswith(GZIP) else raw
    if not data.startswith(COMPOUND):
        raise of_another_kind("a gzip archive with no building in it")
    try:
        root: dict[str, Any] = _plain(NBTFile(_Bounded(data)))
    except RecursionError:
        raise damaged("its tags are nested too deeply") from None
    except (struct.error, IndexError, ValueError, RuntimeError):
        raise damaged("its NBT data can't be read") from None
    return root


def _unpacked(raw: bytes) -> bytes:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(LARGEST + 1)
    except EOFError:
        raise damaged("it ends too early") from None
    except (gzip.BadGzipFile, zlib.error):
        raise damaged("it can't be unpacked") from None
    if len(data) > LARGEST:
        raise too_large(" when unpacked")
    return data


def _plain(tag: Any) -> Any:
    if isinstance(tag, dict):
        return {key: _plain(each) for key, each in tag.items()}
    if isinstance(tag, list):
        return [_plain(each) for each in tag]
    return bytes(tag.value) if isinstance(tag.value, bytearray) else tag.value
