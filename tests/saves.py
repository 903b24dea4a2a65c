"""Writes small Java Edition saves, laid out as the game lays them out."""

import gzip
import struct
import zlib
from collections import defaultdict


class Longs(list):
    pass


def _payload(value):
    """Its NBT type, and its bytes."""
    if isinstance(value, dict):
        fields = ((*_payload(each), _payload(key)[1]) for key, each in value.items())
        return 10, b"".join(bytes([kind]) + name + body for kind, body, name in fields) + b"\0"
    if isinstance(value, Longs):
        return 12, struct.pack(f">i{len(value)}Q", len(value), *value)
    if isinstance(value, list):
        items = [_payload(each) for each in value]
        return 9, struct.pack(">bi", items[0][0] if items else 0, len(items)) + b"".join(body for _, body in items)
    if isinstance(value, str):
        return 8, struct.pack(">H", len(value.encode())) + value.encode()
    return (6, struct.pack(">d", value)) if isinstance(value, float) else (3, struct.pack(">i", value))


def nbt(value):
    return b"\x0a\0\0" + _payload(value)[1]


def section(y, names):
    """`names` has 4,096 blocks, in the order y, z, x."""
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
    palette = []
    for name, _, states in (each.rstrip("]").partition("[") for each in numbers):
        properties = dict(pair.split("=") for pair in states.split(",") if pair)
        palette.append({"Name": name if ":" in name else f"minecraft:{name}", "Properties": properties})
    bits = max(4, (len(palette) - 1).bit_length())
    words = (names[start : start + 64 // bits] for start in range(0, 4096, 64 // bits))
    packed = Longs(sum(numbers[name] << (index * bits) for index, name in enumerate(word)) for word in words)
    blocks = {"palette": palette, **({"data": packed} if len(palette) > 1 else {})}
    return {"Y": y, "block_states": blocks, "biomes": {"palette": ["minecraft:cherry_grove"]}}


def chunk(blocks=None, top="grass_block", **fields):
    """Stone up to y = 62 and one layer of `top`, with `blocks` by their place in the chunk from y = 64 to 79."""
    above = [(blocks or {}).get((index & 15, 64 + (index >> 8), (index >> 4) & 15), "air") for index in range(4096)]
    sections = [section(3, ["stone"] * 3840 + [top] * 256), section(4, above)]
    return {"DataVersion": 4440, "Status": "minecraft:full", "sections": sections, **fields}


def write_regions(folder, chunks, method=2):
    regions = defaultdict(dict)
    for (x, z), each in chunks.items():
        regions[x >> 5, z >> 5][(x & 31) + 32 * (z & 31)] = each
    folder.mkdir(parents=True, exist_ok=True)
    for (x, z), held in regions.items():
        table, body = bytearray(8192), b""
        for index, each in held.items():
            packed = {1: gzip.compress, 2: zlib.compress}.get(method, bytes)(nbt(each))
            record = struct.pack(">ib", len(packed) + 1, method) + packed
            record += bytes(-len(record) % 4096)
            struct.pack_into(">I", table, 4 * index, (2 + len(body) // 4096) << 8 | len(record) // 4096)
            body += record
        (folder / f"r.{x}.{z}.mca").write_bytes(table + body)


def write_save(folder, chunks=None, level=None, regions="region", method=2):
    write_regions(folder / regions, chunks or {(0, 0): chunk()}, method)
    if level is not None:
        (folder / "level.dat").write_bytes(gzip.compress(nbt({"Data": {"DataVersion": 4440, **level}})))
    return folder
