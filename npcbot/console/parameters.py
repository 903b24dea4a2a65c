"""What a route is given."""

from typing import Annotated

from fastapi import Body, Depends, Request

from npcbot.console.editor import LONGEST_FILE
from npcbot.console.state import ConsoleState

Text = Annotated[str, Body(embed=True, max_length=4000)]
MaybeText = Annotated[str | None, Body(embed=True, max_length=4000)]
FileText = Annotated[str, Body(embed=True, max_length=LONGEST_FILE)]
Flag = Annotated[bool, Body(embed=True)]
Number = Annotated[int | None, Body(embed=True, ge=0)]


async def _console(request: Request) -> ConsoleState:
    console: ConsoleState = request.app.state.console
    return console


Console = Annotated[ConsoleState, Depends(_console)]


async def _in_time(console: Console, moment: MaybeText = None) -> ConsoleState:
    console.moments.use(moment)
    return console


InTime = Annotated[ConsoleState, Depends(_in_time)]
"""The console, for a route that takes `moment` and is refused if that has passed."""
