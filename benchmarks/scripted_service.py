"""A model service that answers from a script, for the benchmarks that measure everything but the model."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager


@asynccontextmanager
async def scripted_service(reply_to: Callable[[str], Awaitable[str]]) -> AsyncIterator[str]:
    """Gives its base URL. `reply_to` gets the body of each request, and returns the model's text."""

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = re.search(r"content-length: (\d+)", head)
        text = await reply_to((await reader.readexactly(int(length[1]))).decode()) if length else ""
        body = json.dumps({"data": [{"id": "scripted"}], "choices": [{"message": {"content": text}}]})
        headers = f"Content-Type: application/json\r\nConnection: close\r\nContent-Length: {len(body)}"
        writer.write(f"HTTP/1.1 200 OK\r\n{headers}\r\n\r\n{body}".encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
