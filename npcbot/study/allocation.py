"""Which conditions the participant in each place has, and in which order."""

import itertools
from collections.abc import Collection, Iterator

from npcbot.study.protocol import ProtocolFile


def balanced_square(size: int) -> list[list[int]]:
    """Williams's: each comes equally often at each position and after each other. An odd size takes two squares."""
    first = [(step + 1) // 2 if step % 2 else -(step // 2) % size for step in range(size)]
    rows = [[(value + shift) % size for value in first] for shift in range(size)]
    return rows + [row[::-1] for row in rows] if size % 2 and size > 1 else rows


def orders(file: ProtocolFile) -> list[list[str]]:
    """One round of places, after which they repeat."""
    ids = [condition.id for condition in file.conditions]
    if file.design == "between":
        return [[each] for each in ids]
    return [[ids[index] for index in row] for row in balanced_square(len(ids))]


def order_at(file: ProtocolFile, place: int) -> list[str]:
    """Places count from 1."""
    every = orders(file)
    return every[(place - 1) % len(every)]


def free_places(taken: Collection[int]) -> Iterator[int]:
    """The lowest first, so that a dropout's is filled before a new one is begun."""
    return (place for place in itertools.count(1) if place not in taken)
