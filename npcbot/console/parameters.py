"""What a route is given."""

from typing import Annotated

from fastapi import Body, Depends, Request

from npcbot.console.state import ConsoleState


async def _console(request: Request) -> ConsoleState:
    console: ConsoleState = request.app.state.console
    return console


Console = Annotated[ConsoleState, Depends(_console)]
Text = Annotated[str, Body(embed=True, max_length=4000)]
MaybeText = Annotated[str | None, Body(embed=True, max_length=4000)]
Flag = Annotated[bool, Body(embed=True)]
Number = Annotated[int | None, Body(embed=True, ge=0)]
