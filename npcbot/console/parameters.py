"""What a route is given."""

from typing import Annotated

from fastapi import Body, Depends, Request

from npcbot.console.state import Desk


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


At = Annotated[Desk, Depends(_desk)]
Text = Annotated[str, Body(embed=True, max_length=4000)]
MaybeText = Annotated[str | None, Body(embed=True, max_length=4000)]
Flag = Annotated[bool, Body(embed=True)]
Number = Annotated[int | None, Body(embed=True, ge=0)]
