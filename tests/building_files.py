"""Writes small buildings in each format, with nothing of npcbot's, nor of the library that it reads them with."""

import gzip
import itertools
import struct


class Short(int):
    pass


class Longs(tuple):
    pass


class Ints(tuple):
    pass


_TAGS = {Short: 2, int: 3, bytes: 7, str: 8, list: 9, dict: 10, Ints: 11, Longs: 12}


def _payload(value):
    match value:
        case int():
            return struct.pack(">h" if isinstance(value, Short) else ">i", value)
        case str():
            return struct.pack(">H", len(value.encode())) + value.encode()
        case bytes():
            return struct.pack(">i", len(value)) + value
        case tuple():
            return struct.pack(f">i{len(value)}{'i' if isinstance(value, Ints) else 'Q'}", len(value), *value)
        case list():
            return struct.pack(">bi", _TAGS[type(value[0])] if value else 0, len(value)) + b"".join(
                map(_payload, value)
            )
    return b"".join(bytes([_TAGS[type(each)]]) + _payload(key) + _payload(each) for key, each in value.items()) + b"\0"


def nbt(root):
    return gzip.compress(b"\x0a\0\0" + _payload(root), mtime=0)


def _numbered(size, blocks):
    """The palette, and each block's number in it, in the order that most formats share."""
    palette = list(dict.fromkeys(["air", *blocks.values()]))
    spots = itertools.product(range(size[1]), range(size[2]), range(size[0]))
    return palette, [palette.index(blocks.get((x, y, z), "air")) for y, z, x in spots]


def _named(block):
    return block if ":" in block else f"minecraft:{block}"


def _entry(block):
    name, _, states = _named(block).rstrip("]").partition("[")
    return {"Name": name, **({"Properties": dict(each.split("=") for each in states.split(","))} if states else {})}


def _sides(size):
    return dict(zip(("Width", "Height", "Length"), map(Short, size), strict=True))


def sponge(size, blocks, version=2, **more):
    palette, numbers = _numbered(size, blocks)
    names = {_named(block): number for number, block in enumerate(palette)}
    data = b"".join(bytes([number] if number < 128 else [number & 127 | 128, number >> 7]) for number in numbers)
    head = {"Version": version, "DataVersion": 3465, **_sides(size)}
    if version < 3:
        return nbt({**head, "Palette": names, "BlockData": data, **more})
    return nbt({"Schematic": {**head, "Blocks": {"Palette": names, "Data": data, **more}}})


def region(size, blocks, position=(0, 0, 0), **more):
    """`blocks` are counted from its lowest corner, whichever way its size points."""
    palette, numbers = _numbered([abs(side) for side in size], blocks)
    bits = max(2, (len(palette) - 1).bit_length())
    packed = sum(number << index * bits for index, number in enumerate(numbers))
    return {
        "Position": dict(zip("xyz", position, strict=True)),
        "Size": dict(zip("xyz", size, strict=True)),
        "BlockStatePalette": [_entry(block) for block in palette],
        "BlockStates": Longs(packed >> start & 2**64 - 1 for start in range(0, len(numbers) * bits, 64)),
        **more,
    }


def litematic(*regions, data_version=3953):
    named = {f"part {number}": each for number, each in enumerate(regions)}
    return nbt({"Version": 7, "MinecraftDataVersion": data_version, "Regions": named})


def structure(size, blocks, data_version=3953, other_palette=None, data=None):
    palette = list(dict.fromkeys(blocks.values()))
    entries = [_entry(block) for block in palette]
    palettes = (
        {"palettes": [entries, [_entry(other_palette)] * len(entries)]} if other_palette else {"palette": entries}
    )
    listed = [
        {"pos": list(spot), "state": palette.index(block), **({"nbt": data[spot]} if spot in (data or {}) else {})}
        for spot, block in blocks.items()
    ]
    return nbt({"DataVersion": data_version, "size": list(size), **palettes, "blocks": listed, "entities": []})


def mcedit(size, numbers, **more):
    """`numbers` has an id and its data for each block."""
    ids, data = map(bytes, zip(*numbers, strict=True))
    return nbt({"Materials": "Alpha", **_sides(size), "Blocks": ids, "Data": data, **more})


WRITERS = {
    "sponge 2": sponge,
    "sponge 3": lambda size, blocks: sponge(size, blocks, version=3),
    "litematic": lambda size, blocks: litematic(region(size, blocks)),
    "litematic, backwards": lambda size, blocks: litematic(region([-side for side in size], blocks, (5, -3, 9))),
    "structure": structure,
    "structure, with palettes": lambda size, blocks: structure(size, blocks, other_palette="dirt"),
}
