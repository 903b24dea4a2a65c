"""How long a prompt is, by the best means that the model allows."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial

import tiktoken

from npcbot.machine.children import in_background

Count = Callable[[str], Awaitable[int]]
DOWNLOAD_WAIT_S = 10


async def tiktoken_count(model: str) -> Count | None:
    """None for a model that tiktoken does not know, or whose vocabulary it can't download."""
    try:
        name = tiktoken.encoding_name_for_model(model)
        encoding = await asyncio.wait_for(in_background(partial(tiktoken.get_encoding, name)), DOWNLOAD_WAIT_S)
    except (KeyError, OSError, ValueError):
        return None

    async def count(text: str) -> int:
        return len(encoding.encode_ordinary(text))

    return count


class Estimate:
    """Counts by the rate that the service last reported."""

    def __init__(self) -> None:
        self._tokens_a_byte = 1 / 3.2

    def learn(self, text: str, tokens: int) -> None:
        if text and tokens:
            self._tokens_a_byte = tokens / len(text.encode())

    async def count(self, text: str) -> int:
        return math.ceil(len(text.encode()) * self._tokens_a_byte)
