"""A sitting's lines, whether they are typed in the terminal, said in chat or sent from a web page."""

import asyncio
from collections.abc import Callable

from npcbot.study.facilitator import Facilitator
from npcbot.study.protocol import StudyStep


class Inbox:
    def __init__(self, facilitator: Facilitator) -> None:
        self._facilitator = facilitator
        self.chat: asyncio.Queue[str] = asyncio.Queue()
        self.from_a_page: asyncio.Queue[tuple[str, bool, Callable[[], bool]]] = asyncio.Queue()
        """Each with whether it is the facilitator's, and a test of whether its moment has yet to pass."""
        self._typing: asyncio.Task[str | None] | None = None
        self._input_ended = False

    def close(self) -> None:
        if self._typing:
            self._typing.cancel()

    def forget_chat(self) -> None:
        while not self.chat.empty():
            self.chat.get_nowait()

    async def next_line(self, step: StudyStep, hears_chat: bool) -> tuple[str, bool] | None:
        """A line, and whether it is the facilitator's. None, once, when the terminal's input ends."""
        while True:
            if not self._typing and not self._input_ended:
                self._typing = asyncio.create_task(self._facilitator.next_line(step))
            chat = asyncio.create_task(self.chat.get() if hears_chat else asyncio.Event().wait())
            page = asyncio.create_task(self.from_a_page.get())
            try:
                await asyncio.wait([chat, page, *filter(None, [self._typing])], return_when=asyncio.FIRST_COMPLETED)
            finally:
                chat.cancel()
                page.cancel()
            if page.done() and not page.cancelled():
                handed_in, by_facilitator, is_in_time = page.result()
                if is_in_time():
                    return handed_in, by_facilitator
            elif chat.done() and not chat.cancelled():
                return str(chat.result()), False
            elif self._typing:
                line, self._typing = self._typing.result(), None
                self._input_ended = line is None
                return None if line is None else (line.strip(), True)
